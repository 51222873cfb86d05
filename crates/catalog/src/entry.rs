//! A finished puzzle.

use gridsmith_board::{Canonical, Grid, Puzzle, Symbols, Symmetry};
use gridsmith_logic::{Grade, Phrases, PracticeFields, SeRating, Technique, practice};

/// A puzzle with one solution, and all that is known about it: what a bank stores.
///
/// Its level is not here, because that depends on the [`Levels`](crate::Levels) in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub canonical: Canonical,
    /// The whole symmetry of its pattern, which may be more than was asked for.
    pub symmetry: Symmetry,
    pub grade: Grade,
    /// Absent for variants, and where rating was turned off.
    pub se: Option<SeRating>,
}

impl Entry {
    /// The `practice` of its record, if it teaches this technique.
    pub fn practice(
        &self,
        technique: Technique,
        symbols: Option<Symbols>,
    ) -> Option<PracticeFields> {
        let (symbols, phrases) = (symbols.unwrap_or_default(), Phrases::english());
        Some(
            practice(&self.puzzle, &self.solution, technique, &symbols, phrases)?
                .into_fields(&symbols),
        )
    }
}
