//! What a count of solutions finds.

use gridsmith_board::Grid;

/// The result of a count that stops at a limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    pub count: u64,
    /// One of the solutions, if there is any.
    pub first: Option<Grid>,
    /// Whether the search met its limit of work first, so that there may be more than `count`.
    pub gave_up: bool,
}

/// Why a board is not a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotUnique {
    #[error("the board has no solution")]
    NoSolution,
    #[error("the board has multiple solutions")]
    Multiple,
    #[error("the search gave up at its limit of work, with no verdict")]
    GaveUp,
}

impl Solutions {
    /// The only solution. The count must have had a limit of 2 or more.
    pub fn unique(self) -> Result<Grid, NotUnique> {
        match self.first {
            _ if self.count > 1 => Err(NotUnique::Multiple),
            _ if self.gave_up => Err(NotUnique::GaveUp),
            Some(solution) => Ok(solution),
            None => Err(NotUnique::NoSolution),
        }
    }
}
