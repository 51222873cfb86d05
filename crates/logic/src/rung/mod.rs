//! A rung of the ladder, and what its row says about it.

mod table;

use std::fmt;

pub use table::Rung;

use crate::Tier;
use crate::geometry::SINGLE;
use crate::technique::{Applies, Cost, Technique};

/// Only the finders differ between sizes of board, so one size serves for the other columns.
static ROWS: [Technique<SINGLE, 9>; Rung::COUNT] = Technique::LADDER;

impl Rung {
    /// The rungs that place a digit, easiest first.
    pub const SINGLES: [Self; 3] =
        [Self::HiddenSingleBox, Self::HiddenSingleLine, Self::NakedSingle];

    /// Its row, with the finder for one size of board.
    #[inline]
    pub(crate) fn technique<const W: usize, const D: usize>(self) -> &'static Technique<W, D> {
        let rows: &'static [Technique<W, D>] = &Technique::LADDER;
        &rows[self as usize]
    }

    pub const fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    pub const fn tier(self) -> Tier {
        ROWS[self as usize].tier
    }

    /// Whether only a killer can need it.
    pub const fn needs_cages(self) -> bool {
        matches!(ROWS[self as usize].applies, Applies::WithCages)
    }

    #[inline]
    pub(crate) fn cost(self) -> Cost {
        ROWS[self as usize].cost
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rung| rung.name() == name)
    }

    /// As [`Rung::from_name`], but also by the names that guides and other programs use, in any
    /// case, singular or plural, with or without hyphens and spaces.
    pub fn from_common_name(name: &str) -> Option<Self> {
        let wanted = loosely_spelt(name);
        Self::ALL.into_iter().find(|rung| rung.names().any(|name| loosely_spelt(name) == wanted))
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        ROWS[self as usize].other_names.iter().copied().chain([self.name()])
    }
}

/// What all the spellings of a name have in common.
fn loosely_spelt(name: &str) -> String {
    let letters: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
    letters.to_lowercase().replace("colour", "color").trim_end_matches('s').to_owned()
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_to_its_own_rung_however_it_is_spelt() {
        for rung in Rung::ALL {
            for name in rung.names() {
                assert_eq!(Rung::from_common_name(name), Some(rung), "{name}");
            }
        }
        let read =
            ["Y Wing", "naked_pairs", "Simple Colouring", "wing", ""].map(Rung::from_common_name);
        assert_eq!(
            read,
            [Some(Rung::XyWing), Some(Rung::NakedPair), Some(Rung::SimpleColoring), None, None]
        );
    }
}
