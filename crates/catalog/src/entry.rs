//! A finished puzzle.

use gridsmith_board::{Canonical, Grid, Puzzle, Symmetry};
use gridsmith_logic::{Grade, SeRating};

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
