//! The ways to fill a line whose digits between the least and the greatest make a total.
//!
//! A way is two places for those *crusts* and a set of digits for the *filling* between them. It
//! leaves each cell the digits that it could then take.

use std::ops::ControlFlow;

use gridsmith_board::{Digit, DigitSet, cage_combinations};

use crate::sums::{Options, supported};

/// The least and the greatest of this many digits.
pub(crate) fn crusts(size: usize) -> DigitSet {
    DigitSet::only(Digit::from_index(0)) | DigitSet::only(Digit::from_index(size - 1))
}

/// The places of a way's crusts, and the digits between them.
pub(crate) fn filling(way: &Options) -> ([usize; 2], DigitSet) {
    let is_crust = |digits: &DigitSet| !(*digits & crusts(way.count)).is_empty();
    let places = [way.each().iter().position(is_crust), way.each().iter().rposition(is_crust)];
    let [left, right] = places.map(|place| place.expect("a way has both crusts"));
    ([left, right], union(&way.digits[left + 1..right]))
}

pub(super) fn each_way(
    line: &Options,
    total: u8,
    visit: &mut impl FnMut(&Options) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (size, crusts) = (line.count, crusts(line.count));
    let others = DigitSet::up_to(size) - crusts;
    for left in (0..size).filter(|&at| !(line.digits[at] & crusts).is_empty()) {
        for right in left + 1..size {
            let ends = [line.digits[left] & crusts, line.digits[right] & crusts];
            if ends[1].is_empty() || ends[0] | ends[1] != crusts {
                continue;
            }
            let fillings = match (right - left - 1, total) {
                (0, 0) => &[DigitSet::EMPTY],
                (gap, _) => cage_combinations(gap, Some(total.into())),
            };
            let inside = union(&line.digits[left + 1..right]) & others;
            let outside = union(&line.digits[..left]) | union(&line.digits[right + 1..size]);
            // A digit with no place outside must be in the filling.
            let needed = others - outside;
            for &filling in fillings {
                if (filling - inside).is_empty()
                    && (needed - filling).is_empty()
                    && let Some(way) = lay_out(line, [left, right], filling)
                {
                    visit(&way)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Nothing if the filling does not fit its cells, or leaves a cell outside no digit.
#[inline]
fn lay_out(line: &Options, [left, right]: [usize; 2], filling: DigitSet) -> Option<Options> {
    let crusts = crusts(line.count);
    let mut way = Options { digits: line.digits.map(|own| own - crusts - filling), ..*line };
    let ends = [line.digits[left] & crusts, line.digits[right] & crusts];
    let taken = |digits: DigitSet| if digits == crusts { DigitSet::EMPTY } else { digits };
    (way.digits[left], way.digits[right]) = (ends[0] - taken(ends[1]), ends[1] - taken(ends[0]));
    let mut outside = way.digits[..left].iter().chain(&way.digits[right + 1..line.count]);
    if outside.any(|digits| digits.is_empty()) {
        return None;
    }
    if !filling.is_empty() {
        let inside = line.digits[left + 1..right].iter().copied().collect();
        let inside = supported(&inside, std::iter::once(filling));
        if inside.digits[0].is_empty() {
            return None;
        }
        way.digits[left + 1..right].copy_from_slice(inside.each());
    }
    Some(way)
}

#[inline]
fn union(cells: &[DigitSet]) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits)
}
