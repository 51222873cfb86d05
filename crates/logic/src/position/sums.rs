//! What a position knows of a killer's cages and their sums.

use gridsmith_board::{Cell, CellSet, DigitSet};

use super::Position;
use crate::cages::Cages;
use crate::sums::{CageCells, Remainders, completing_digits};

impl<'a, const W: usize, const D: usize> Position<'a, W, D> {
    /// What the solution's digits in these cells add up to. Only ask where the rules tell as much.
    #[inline]
    pub fn total(&self, cells: CellSet<W>) -> usize {
        cells.iter().map(|cell| usize::from(self.solution[cell.index()])).sum()
    }

    /// Nothing for a puzzle without cages.
    pub fn remainders(&self) -> Option<&'a Remainders<W>> {
        let Cages { all, remainders, .. } = self.cages?;
        Some(remainders.get_or_init(|| Remainders::new(self.geometry, all)))
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&'a CageCells<W>> {
        self.cages?.all.iter().find(|cage| cage.cells.contains(cell))
    }

    /// The digits that the sum of an empty cell's cage allows, whatever else the cell sees.
    pub fn cage_digits(&self, cell: Cell) -> DigitSet {
        let Some(&CageCells { cells, sum: Some(sum) }) = self.cage_of(cell) else {
            return self.geometry.digits;
        };
        let placed = (cells - self.open).iter().map(|cell| self.answer(cell)).collect();
        completing_digits(self.geometry.digits, placed, (cells & self.open).len(), sum)
    }

    /// What a solver has pencilled into an empty cell before any deduction, as
    /// [`crate::CandidateGrid`] has.
    pub fn first_candidates(&self, cell: Cell) -> DigitSet {
        let seen = (self.peers[cell] - self.open).iter().map(|peer| self.answer(peer));
        self.cage_digits(cell) - seen.collect()
    }
}
