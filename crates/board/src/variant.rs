//! The kinds of Sudoku.

use std::fmt;

use crate::Layout;

/// Which rules a puzzle follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    #[default]
    Classic,
    /// Both main diagonals hold 1 to 9.
    Diagonal,
    /// Four more boxes hold 1 to 9.
    Hyper,
    /// Cages have sums and no repeated digit.
    Killer,
    /// Five grids share their corner boxes.
    Samurai,
}

impl Variant {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Diagonal, Self::Hyper, Self::Killer, Self::Samurai];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Diagonal => "diagonal",
            Self::Hyper => "hyper",
            Self::Killer => "killer",
            Self::Samurai => "samurai",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    /// The width and height of the square that the board fits in.
    #[inline]
    pub const fn side(self) -> usize {
        if matches!(self, Self::Samurai) { 21 } else { 9 }
    }

    /// The cells and houses. A killer's cages belong to the puzzle.
    pub fn layout(self) -> &'static Layout {
        Layout::of(self)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
