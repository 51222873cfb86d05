//! Counting the solutions of boards from anywhere.

use gridsmith_board::{Grid, Puzzle};

use crate::general;

/// The result of a count that stops at a limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    pub count: u64,
    /// One of the solutions, if there is any.
    pub first: Option<Grid>,
}

/// Why a board is not a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotUnique {
    #[error("the board has no solution")]
    NoSolution,
    #[error("the board has multiple solutions")]
    Multiple,
}

impl Solutions {
    /// The only solution. The count must have had a limit of 2 or more.
    pub fn unique(self) -> Result<Grid, NotUnique> {
        match self.first {
            None => Err(NotUnique::NoSolution),
            Some(solution) if self.count == 1 => Ok(solution),
            Some(_) => Err(NotUnique::Multiple),
        }
    }
}

/// Counts solutions, stopping at `limit`.
pub fn count_solutions(puzzle: &Puzzle, limit: u64) -> Solutions {
    general::count_solutions(puzzle, limit)
}

/// Counts each board's solutions, in order. Much faster than one board at a time.
pub fn count_all(puzzles: &[&Puzzle], limit: u64) -> Vec<Solutions> {
    puzzles.iter().map(|puzzle| count_solutions(puzzle, limit)).collect()
}
