//! A classic puzzle's time, as a time of another variant.

use gridsmith_board::Variant;

use super::Profile;

/// The time that lies as far through the variant's bands as `seconds` lies through the classic
/// ones. So the start of classic medium becomes the start of the variant's medium.
pub(crate) fn scaled_time(seconds: u32, variant: Variant) -> u32 {
    let classic_and_own = Profile::all_of(Variant::CLASSIC).iter().zip(Profile::all_of(variant));
    let starts =
        classic_and_own.map(|(classic, own)| (*classic.effort.start(), *own.effort.start()));
    let mut below = (0, 0);
    for above in starts {
        if seconds < above.0 {
            return on_line(below, above, seconds);
        }
        below = above;
    }
    // The last band has no end, so there the times keep the proportion of its start.
    if below == (0, 0) { seconds } else { on_line((0, 0), below, seconds) }
}

/// The height at `x` of the rising line through two points.
fn on_line((x0, y0): (u32, u32), (x1, y1): (u32, u32), x: u32) -> u32 {
    let rise = u64::from(x - x0) * u64::from(y1 - y0) / u64::from(x1 - x0);
    u32::try_from(u64::from(y0) + rise).unwrap_or(u32::MAX)
}
