//! Names for difficulty: limits on the rung and the solving time.

mod built_in;
mod table;

use std::collections::HashSet;

use gridsmith_board::Variant;
use gridsmith_logic::Rung;

pub use self::table::LevelTable;
use crate::Entry;

/// The level of every puzzle beyond the last cut.
pub const EXTREME: &str = "extreme";

/// One cut. A puzzle's level is the first whose limits it is within.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub up_to: Rung,
    /// In seconds.
    pub effort_up_to: Option<u32>,
    /// The variant whose own table it belongs to, if not to the general one.
    pub variant: Option<Variant>,
}

impl Level {
    /// A cut of the general table, by rung alone.
    pub fn new(name: &str, up_to: Rung) -> Self {
        Self { name: name.to_owned(), up_to, effort_up_to: None, variant: None }
    }

    fn most_effort(&self) -> u32 {
        self.effort_up_to.unwrap_or(u32::MAX)
    }

    /// Why it cannot follow these cuts of its table.
    fn objection<'a>(&self, mut earlier: impl Iterator<Item = &'a Self> + Clone) -> Option<String> {
        let Self { name, up_to, .. } = self;
        let covers =
            |other: &&Self| other.up_to >= *up_to && other.most_effort() >= self.most_effort();
        if name.trim().is_empty() {
            Some("a level needs a name".to_owned())
        } else if name == EXTREME {
            Some(format!("{EXTREME:?} always names what is beyond the last level: choose another"))
        } else if earlier.clone().any(|level| level.name == *name) {
            Some(format!("level {name:?} is defined twice"))
        } else if *up_to == Rung::Backtracking {
            Some(format!(
                "{up_to} is always {EXTREME:?}: end the last level at forcing-net or below"
            ))
        } else {
            // An earlier level that reaches as far in both rung and time leaves this one nothing.
            let before = earlier.find(covers)?;
            Some(format!(
                "level {name:?} ends at {}, which is not above {}, where {:?} ends",
                self.limits(),
                before.limits(),
                before.name
            ))
        }
    }

    /// `hidden-triple`, or `hidden-triple and 900 s`.
    pub fn limits(&self) -> String {
        let time = self.effort_up_to.map(|seconds| format!(" and {seconds} s"));
        format!("{}{}", self.up_to, time.unwrap_or_default())
    }
}

/// The general table of cuts, then those of single variants. Each has its easiest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels(Vec<Level>);

/// What is wrong with a list of cuts, and with which of them (counted from 0).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct LevelsError {
    pub index: usize,
    pub reason: String,
}

impl Levels {
    /// If every cut belongs to a variant, the general table is the default one.
    pub fn new(mut cuts: Vec<Level>) -> Result<Self, LevelsError> {
        for (index, cut) in cuts.iter().enumerate() {
            let earlier = cuts[..index].iter().filter(|other| other.variant == cut.variant);
            if let Some(reason) = cut.objection(earlier) {
                return Err(LevelsError { index, reason });
            }
        }
        if cuts.iter().all(|cut| cut.variant.is_some()) {
            cuts.extend(built_in::general());
        }
        cuts.sort_by_key(|cut| cut.variant);
        Ok(Self(cuts))
    }

    /// Those that were configured: not the built-in tables of single variants.
    pub fn cuts(&self) -> &[Level] {
        &self.0
    }

    /// The cuts in force for a variant: its own, else its built-in ones, else the general ones.
    pub fn table(&self, variant: Variant) -> LevelTable<'_> {
        let mut cuts = self.cuts_of(Some(variant));
        if cuts.is_empty() {
            cuts = built_in::of(variant);
        }
        if cuts.is_empty() {
            cuts = self.cuts_of(None);
        }
        LevelTable::new(cuts, variant)
    }

    /// The name of every level of every table, each once.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let mut seen = HashSet::new();
        let all = Variant::traditional().iter().flat_map(|&variant| self.table(variant).names());
        all.filter(move |name| seen.insert(*name))
    }

    pub fn name_of(&self, entry: &Entry) -> &str {
        self.table(entry.puzzle.variant()).name_of(entry.grade.hardest, entry.grade.effort)
    }

    fn cuts_of(&self, variant: Option<Variant>) -> &[Level] {
        let start = self.0.partition_point(|cut| cut.variant < variant);
        &self.0[start..self.0.partition_point(|cut| cut.variant <= variant)]
    }
}

impl Default for Levels {
    fn default() -> Self {
        Self(built_in::general())
    }
}

/// A level's name, or any other, as a heading shows it.
pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timed(name: &str, up_to: Rung, seconds: u32) -> Level {
        Level { effort_up_to: Some(seconds), ..Level::new(name, up_to) }
    }

    fn mixed() -> Levels {
        let cuts = vec![
            Level { variant: Some(Variant::KILLER), ..timed("short", Rung::ForcingNet, 900) },
            timed("quick", Rung::NakedSingle, 300),
            timed("steady", Rung::HiddenTriple, 600),
            Level::new("slow", Rung::HiddenTriple),
        ];
        Levels::new(cuts).unwrap()
    }

    #[test]
    fn a_level_is_the_first_whose_limits_hold_and_general_times_are_scaled_to_the_variant() {
        for (variant, rung, effort, level) in [
            (Variant::CLASSIC, Rung::NakedSingle, 300, "quick"),
            (Variant::CLASSIC, Rung::NakedSingle, 301, "steady"),
            (Variant::CLASSIC, Rung::Pointing, 10, "steady"),
            (Variant::CLASSIC, Rung::HiddenSingleBox, 601, "slow"),
            (Variant::CLASSIC, Rung::XWing, 10, EXTREME),
            (Variant::SAMURAI, Rung::NakedSingle, 1400, "quick"),
            (Variant::SAMURAI, Rung::NakedSingle, 1600, "steady"),
            (Variant::SAMURAI, Rung::NakedSingle, 5000, "slow"),
            (Variant::KILLER, Rung::XWing, 900, "short"),
            (Variant::KILLER, Rung::NakedSingle, 901, EXTREME),
        ] {
            assert_eq!(mixed().table(variant).name_of(rung, effort), level);
        }
    }

    #[test]
    fn the_efforts_of_a_level_are_exactly_those_that_get_its_name() {
        let levels = mixed();
        for table in [Variant::CLASSIC, Variant::HYPER, Variant::KILLER].map(|v| levels.table(v)) {
            for (name, rung) in table.names().flat_map(|name| Rung::ALL.map(|rung| (name, rung))) {
                for effort in [0, 300, 301, 600, 601, 900, 901, u32::MAX] {
                    let is_within =
                        table.efforts(name, rung).is_some_and(|it| it.contains(&effort));
                    assert_eq!(is_within, table.name_of(rung, effort) == name);
                }
            }
        }
    }

    #[test]
    fn a_level_that_no_puzzle_could_reach_is_refused() {
        let cuts = vec![timed("a", Rung::XWing, 600), timed("b", Rung::NakedSingle, 600)];
        assert_eq!(Levels::new(cuts).unwrap_err().index, 1);
    }
}
