//! Says early that a target's puzzles are rare, so that a slow run does not look broken.

use std::time::Duration;

use gridsmith_pipeline::{Report, TargetReport};

/// How long a target is watched before anything is said of it.
const WATCHED: Duration = Duration::from_secs(3);

/// A target is rare if it gains fewer puzzles a second than this, and has longer than `WATCHED` to go.
const RARE_RATE: f64 = 10.0;

/// For each target, how many puzzles it had when it was last spoken of.
pub struct Forecasts(Vec<Option<u64>>);

impl Forecasts {
    pub fn new(targets: usize) -> Self {
        Self(vec![None; targets])
    }

    /// What there is to say now. A rate from a few puzzles is rough, so a target is spoken of again
    /// each time that it has four times as many.
    pub fn due(&mut self, report: &Report) -> Vec<String> {
        let mut due = Vec::new();
        for (target, told_at) in report.targets.iter().zip(&mut self.0) {
            if told_at.is_none_or(|added| target.added > 4 * added)
                && let Some(forecast) = forecast(target)
            {
                *told_at = Some(target.added);
                due.push(format!("target \"{}\" is rare: {forecast}", target.label));
            }
        }
        due
    }
}

fn forecast(target: &TargetReport) -> Option<String> {
    let TargetReport { added, short, attempts, elapsed, .. } = *target;
    if short == 0 || target.gave_up || elapsed < WATCHED || target.per_second() >= RARE_RATE {
        return None;
    }
    // Its first search is still under way, and may yet give many.
    if attempts == 0 {
        return None;
    }
    // With none found, the rate is at most that of one.
    let left = elapsed.as_secs_f64() * short as f64 / added.max(1) as f64;
    let (so_far, left_text) = (roughly(elapsed.as_secs_f64()), roughly(left));
    if added == 0 {
        return Some(format!(
            "none in {attempts} attempts and {so_far}, so {short} will probably take over \
             {left_text}; the run gives up if it goes on finding none"
        ));
    }
    (left >= WATCHED.as_secs_f64()).then(|| {
        format!("{added} in {attempts} attempts and {so_far}, so the other {short} will take about {left_text}")
    })
}

/// To the second, the minute or the hour, whichever is enough.
fn roughly(seconds: f64) -> String {
    let unit = [3600, 60].into_iter().find(|&unit| seconds >= 5.0 * unit as f64).unwrap_or(1);
    let rounded = ((seconds / unit as f64).round() as u64).saturating_mul(unit);
    humantime::format_duration(Duration::from_secs(rounded)).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(seconds: u64, added: u64, short: u64) -> Option<String> {
        let mut target = TargetReport::default();
        (target.added, target.short, target.attempts) = (added, short, 900);
        target.elapsed = Duration::from_secs(seconds);
        forecast(&target)
    }

    #[test]
    fn only_a_slow_target_with_long_to_go_is_spoken_of() {
        let slow = "2 in 900 attempts and 4s, so the other 98 will take about 3m 16s";
        assert_eq!(after(4, 2, 98).as_deref(), Some(slow));
        assert!(after(4, 0, 100).unwrap().contains("100 will probably take over 7m;"));
        assert!(after(4, 0, u64::MAX).is_some());
        assert_eq!(
            [after(2, 0, 100), after(4, 400, 1_000_000), after(4, 20, 1)],
            [None, None, None]
        );
    }
}
