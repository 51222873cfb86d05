//! A rating as a value.

use std::fmt;

/// A Sudoku Explainer rating, in tenths so that it compares exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeRating {
    pub tenths: u8,
    /// False where the puzzle needs steps beyond those implemented: `tenths` is a lower bound.
    pub exact: bool,
}

impl SeRating {
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }
}

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}{}", self.tenths / 10, self.tenths % 10, if self.exact { "" } else { "+" })
    }
}
