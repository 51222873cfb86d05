//! What a run has done so far.

use std::time::Duration;

use serde_json::{Map, Value, json};

/// Why an attempt gave its target nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// Removal ended outside the clue range, or off the pattern.
    Clues,
    TooEasy,
    TooHard,
    Effort,
    Se,
    /// The bank or this run already has it, perhaps in disguise.
    Duplicate,
    /// It would have done, but the target was full.
    Surplus,
    /// A steered or directed search passed it by.
    Searched,
    Unbalanced,
    /// It does not teach the technique.
    Technique,
}

impl Rejection {
    pub const ALL: [Self; 10] = [
        Self::Clues,
        Self::TooEasy,
        Self::TooHard,
        Self::Effort,
        Self::Se,
        Self::Duplicate,
        Self::Surplus,
        Self::Searched,
        Self::Unbalanced,
        Self::Technique,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Clues => "clues",
            Self::TooEasy => "too_easy",
            Self::TooHard => "too_hard",
            Self::Effort => "effort",
            Self::Se => "se",
            Self::Duplicate => "duplicate",
            Self::Surplus => "surplus",
            Self::Searched => "searched",
            Self::Unbalanced => "unbalanced",
            Self::Technique => "teaches",
        }
    }

    /// As it reads after a number.
    pub const fn phrase(self) -> &'static str {
        match self {
            Self::Clues => "outside the clue range",
            Self::TooEasy => "too easy",
            Self::TooHard => "too hard",
            Self::Effort => "outside the effort range",
            Self::Se => "outside the se range",
            Self::Duplicate => "duplicate",
            Self::Surplus => "surplus",
            Self::Searched => "passed over in search",
            Self::Unbalanced => "unbalanced",
            Self::Technique => "needing another technique",
        }
    }

    /// The keys of a target that can decide it, the most direct first. A `level` does so through
    /// its profile too. None if it says nothing about the target.
    const fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Clues => &["pattern", "clues", "level"],
            Self::TooEasy | Self::TooHard => &["hardest", "teaches", "level", "se", "effort"],
            Self::Effort => &["effort", "level"],
            Self::Se => &["se"],
            Self::Unbalanced => &["balanced", "level"],
            Self::Technique => &["teaches"],
            Self::Duplicate | Self::Surplus | Self::Searched => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Build,
    /// Directed search included.
    Remove,
    Grade,
    Canonicalise,
    Rate,
    Write,
}

impl Stage {
    pub const ALL: [Self; 6] =
        [Self::Build, Self::Remove, Self::Grade, Self::Canonicalise, Self::Rate, Self::Write];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Build => "build",
            Self::Remove => "remove",
            Self::Grade => "grade",
            Self::Canonicalise => "canonicalise",
            Self::Rate => "rate",
            Self::Write => "write",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Running,
    /// Every target is met or given up.
    Finished,
    TimeLimit,
    Interrupted,
}

impl Ending {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Finished => "finished",
            Self::TimeLimit => "time_limit",
            Self::Interrupted => "interrupted",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct TargetReport {
    pub label: String,
    /// Those that its order gave, which alone can be blamed for a shortfall.
    pub(crate) keys: Vec<&'static str>,
    /// Its shortfall when the run began.
    pub wanted: u64,
    /// Its shortfall now.
    pub short: u64,
    pub added: u64,
    pub attempts: u64,
    /// Indexed by [`Rejection`].
    pub(crate) rejected: [u64; Rejection::ALL.len()],
    /// Whether directed search was used for it.
    pub directed: bool,
    /// Whether it went too long without progress, or ran out.
    pub gave_up: bool,
    /// Whether every puzzle of its kind has been tried.
    pub ran_out: bool,
    /// From the start of the run until it was met or given up, or until now.
    pub elapsed: Duration,
}

impl TargetReport {
    pub(crate) fn is_open(&self) -> bool {
        self.short > 0 && !self.gave_up
    }

    pub fn rejections(&self) -> impl Iterator<Item = (Rejection, u64)> {
        Rejection::ALL.into_iter().zip(self.rejected)
    }

    /// Why it is still short, as a clause: what ran out, or which key rejected most.
    pub fn shortfall_reason(&self) -> Option<String> {
        let duplicates = self.rejected[Rejection::Duplicate as usize];
        let causes = self.rejections().filter(|&(why, count)| count > 0 && !why.keys().is_empty());
        let most = causes.max_by_key(|&(_, count)| count);
        if self.short == 0 || self.attempts == 0 && !self.ran_out {
            None
        } else if self.ran_out && self.added + duplicates == 0 {
            Some("no puzzle of this kind exists".into())
        } else if self.ran_out {
            Some("the puzzles of this kind have run out: every one has been made".into())
        } else if duplicates > self.added {
            Some(format!("new ones are getting scarce: {duplicates} were duplicates"))
        } else if let Some((why, count)) = most {
            let rejected = format!("{count} of {} attempts were {}", self.attempts, why.phrase());
            Some(match why.keys().iter().find(|key| self.keys.contains(key)) {
                Some(key) => format!("`{key}` rejected most: {rejected}"),
                None => rejected,
            })
        } else {
            Some(format!("{} attempts were steered towards it, and too few arrived", self.attempts))
        }
    }

    pub fn per_second(&self) -> f64 {
        per_second(self.added, self.elapsed)
    }

    fn to_json(&self) -> Value {
        let rejected = self.rejections().map(|(why, count)| (why.name().to_owned(), count.into()));
        json!({
            "target": self.label,
            "wanted": self.wanted,
            "added": self.added,
            "short": self.short,
            "attempts": self.attempts,
            "rejected": rejected.collect::<Map<_, _>>(),
            "directed": self.directed,
            "gave_up": self.gave_up,
            "ran_out": self.ran_out,
            "per_second": self.per_second().round(),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub seed: u64,
    pub threads: usize,
    pub ending: Ending,
    /// A puzzle counts once here, however many targets it served.
    pub added: u64,
    pub elapsed: Duration,
    pub targets: Vec<TargetReport>,
    /// CPU time, indexed by [`Stage`] and summed over the threads.
    pub(crate) stage_times: [Duration; Stage::ALL.len()],
}

impl Report {
    /// How many puzzles the targets still lack.
    pub fn short(&self) -> u64 {
        self.targets.iter().fold(0, |total, target| total.saturating_add(target.short))
    }

    pub fn per_second(&self) -> f64 {
        per_second(self.added, self.elapsed)
    }

    pub fn stages(&self) -> impl Iterator<Item = (Stage, Duration)> {
        Stage::ALL.into_iter().zip(self.stage_times)
    }

    /// As `fill --json` prints it and the bank records it.
    pub fn to_json(&self) -> Value {
        let seconds = |time: Duration| Value::from(time.as_micros() as f64 / 1e6);
        let stages = self.stages().map(|(stage, time)| (stage.name().to_owned(), seconds(time)));
        json!({
            "seed": self.seed,
            "version": env!("CARGO_PKG_VERSION"),
            "threads": self.threads,
            "simd": gridsmith_search::Simd::current().name(),
            "ending": self.ending.name(),
            "added": self.added,
            "short": self.short(),
            "seconds": seconds(self.elapsed),
            "per_second": self.per_second().round(),
            "targets": self.targets.iter().map(TargetReport::to_json).collect::<Vec<_>>(),
            "stage_seconds": stages.collect::<Map<_, _>>(),
        })
    }
}

fn per_second(count: u64, time: Duration) -> f64 {
    if count == 0 { 0.0 } else { count as f64 / time.as_secs_f64().max(1e-6) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortfall_is_blamed_only_on_a_key_that_was_given() {
        let reason = |keys: &[&'static str], why: Rejection| {
            let keys = keys.to_vec();
            let mut report = TargetReport { keys, short: 1, attempts: 9, ..Default::default() };
            report.rejected[why as usize] = 8;
            report.shortfall_reason().unwrap()
        };
        assert_eq!(reason(&["pattern"], Rejection::TooHard), "8 of 9 attempts were too hard");
        assert!(reason(&["level", "pattern"], Rejection::TooHard).starts_with("`level` rejected"));
        assert!(reason(&["level", "pattern"], Rejection::Clues).starts_with("`pattern` rejected"));
        assert!(reason(&["level"], Rejection::Effort).starts_with("`level` rejected"));
    }
}
