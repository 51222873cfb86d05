//! The kinds of Sudoku.

use std::fmt;

use gridsmith_board::Variant as Inner;

/// Which rules a puzzle follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Rows, columns and boxes.
    #[default]
    Classic,
    /// Both main diagonals hold 1 to 9 as well.
    Diagonal,
    /// Four more boxes hold 1 to 9.
    Hyper,
    /// Cages have sums and repeat no digit.
    Killer,
    /// Five grids share their corner boxes, in a 21 by 21 square.
    Samurai,
}

impl Variant {
    pub(crate) fn from_inner(variant: Inner) -> Self {
        match variant {
            Inner::Classic => Self::Classic,
            Inner::Diagonal => Self::Diagonal,
            Inner::Hyper => Self::Hyper,
            Inner::Killer => Self::Killer,
            Inner::Samurai => Self::Samurai,
        }
    }

    pub(crate) fn inner(self) -> Inner {
        match self {
            Self::Classic => Inner::Classic,
            Self::Diagonal => Inner::Diagonal,
            Self::Hyper => Inner::Hyper,
            Self::Killer => Inner::Killer,
            Self::Samurai => Inner::Samurai,
        }
    }
}

/// Its name in lower case.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}
