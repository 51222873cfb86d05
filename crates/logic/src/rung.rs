//! A rung of the ladder, and what its row says about it.

use std::fmt;

use gridsmith_board::Variant;

use crate::row::{Cost, Row};
use crate::{Rung, Technique, Tier};

impl Rung {
    /// The rungs that place a digit, easiest first.
    pub const SINGLES: [Self; 3] =
        [Self::HiddenSingleBox, Self::HiddenSingleLine, Self::NakedSingle];

    #[inline]
    pub const fn technique(self) -> Technique {
        Technique::ALL[self as usize]
    }

    /// Its row, with the finder for one size of board.
    #[inline]
    pub(crate) fn row<const W: usize, const D: usize>(self) -> &'static Row<W, D> {
        self.technique().row()
    }

    pub const fn name(self) -> &'static str {
        self.technique().name()
    }

    pub const fn tier(self) -> Tier {
        Self::TIERS[self as usize]
    }

    /// Whether a puzzle of the variant can need it.
    pub fn applies_to(self, variant: Variant) -> bool {
        self.technique().applies().to(variant)
    }

    #[inline]
    pub(crate) fn cost(self) -> Cost {
        Self::COSTS[self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rung| rung.name() == name)
    }

    /// As [`Technique::from_common_name`]. The name of one case of a rung gives that rung.
    pub fn from_common_name(name: &str) -> Option<Self> {
        Technique::from_common_name(name)?.rung()
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
