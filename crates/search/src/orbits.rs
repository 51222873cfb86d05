//! A symmetry's orbits on one grid, in the form that the kernel's tasks use.

use gridsmith_board::{Symmetry, Variant};

/// Cells that gain or lose their clues together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orbit {
    cells: [u8; 8],
    size: u8,
}

impl Orbit {
    pub(crate) const EMPTY: Self = Self { cells: [0; 8], size: 0 };

    /// All the orbits of a symmetry.
    pub fn all(variant: Variant, symmetry: Symmetry) -> Vec<Self> {
        let orbits = symmetry.orbits(variant.layout());
        orbits.iter().map(|cells| Self::of(cells.iter().map(|cell| cell.index()))).collect()
    }

    /// At most eight cells.
    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut orbit = Self::EMPTY;
        for cell in cells {
            orbit.cells[orbit.size()] = cell as u8;
            orbit.size += 1;
        }
        orbit
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    #[inline]
    pub fn cell(&self, at: usize) -> usize {
        self.cells[at].into()
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.cells[..self.size()].iter().map(|&cell| cell.into())
    }
}
