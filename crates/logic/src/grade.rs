//! What the ladder says about a puzzle.

use crate::Rung;

/// Stored with each grade. Raise it when any puzzle's grade or rating would change.
pub const GRADER_VERSION: u32 = 1;

/// The same for all equivalent puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The lowest rung that, with those below it, finishes the puzzle.
    pub hardest: Rung,
    pub techniques: Techniques,
    /// A casual player's estimated solving time, in seconds.
    pub effort: u32,
}

/// How many rounds each rung took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Techniques([u16; Rung::COUNT]);

impl Techniques {
    #[inline]
    pub fn rounds(&self, rung: Rung) -> u16 {
        self.0[rung as usize]
    }

    #[inline]
    pub fn add(&mut self, rung: Rung, rounds: u16) {
        self.0[rung as usize] = self.rounds(rung).saturating_add(rounds);
    }

    /// The rungs that were used, easiest first, with their rounds.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Rung, u16)> + '_ {
        Rung::ALL.into_iter().map(|rung| (rung, self.rounds(rung))).filter(|&(_, n)| n > 0)
    }
}
