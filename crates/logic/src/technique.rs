//! A technique, whether or not it is a rung, and what its row says about it.

use std::fmt;

use gridsmith_board::Variant;

use crate::geometry::SINGLE;
use crate::row::{Applies, Row};
use crate::{Rung, Technique};

/// Only the finders differ between sizes of board, so one size serves for the other columns.
static ROWS: [Row<SINGLE, 9>; Technique::COUNT] = Row::ALL;

impl Technique {
    /// Its row, with the finder for one size of board.
    #[inline]
    pub(crate) fn row<const W: usize, const D: usize>(self) -> &'static Row<W, D> {
        let rows: &'static [Row<W, D>] = &Row::ALL;
        &rows[self as usize]
    }

    pub const fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// The rung that it is, or is one case of.
    pub const fn rung(self) -> Option<Rung> {
        ROWS[self as usize].rung
    }

    /// The rung that it is. One case of a rung is not that rung.
    pub fn as_rung(self) -> Option<Rung> {
        Rung::ALL.get(self as usize).copied()
    }

    /// Its rung, or itself if it has none.
    pub fn family(self) -> Self {
        self.rung().map_or(self, Rung::technique)
    }

    pub(crate) const fn applies(self) -> Applies {
        ROWS[self as usize].applies
    }

    /// Refuses a variant on which it is never used.
    pub fn check(self, variant: Variant) -> Result<(), String> {
        let need = match self.applies() {
            applies if applies.to(variant) => return Ok(()),
            Applies::WithCages => return Err(format!("only a killer can need {self}")),
            Applies::Always | Applies::Classic => {
                return Err(format!("{self} is used only on classic puzzles, not {variant}"));
            }
            Applies::WithFurtherPeers => "cages or a chess rule",
            Applies::WithMarks => "marks",
            Applies::WithWideMarks => "marks of several cells",
            Applies::WithLinesOrSums => "marks that join cells",
            Applies::WithMarkSums => "marks that give sums",
        };
        Err(format!("only a puzzle with {need} can need {self}, and {variant} has none"))
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.name() == name)
    }

    /// As [`Technique::from_name`], but also by the names that guides and other programs use, in
    /// any case, singular or plural, with or without hyphens and spaces.
    pub fn from_common_name(name: &str) -> Option<Self> {
        let wanted = loosely_spelt(name);
        Self::ALL.into_iter().find(|it| it.names().any(|name| loosely_spelt(name) == wanted))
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

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_to_its_own_technique_however_it_is_spelt() {
        for technique in Technique::ALL {
            for name in technique.names() {
                assert_eq!(Technique::from_common_name(name), Some(technique), "{name}");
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
