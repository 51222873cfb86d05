//! A killer's cages as sets of cells.

use std::cell::OnceCell;

use gridsmith_board::{CellSet, Constraint, Puzzle, Source};

use crate::geometry::{Geometry, PerCell};
use crate::sums::{CageCells, Remainders};

pub(crate) struct Cages<const W: usize> {
    pub all: Vec<CageCells<W>>,
    /// The geometry's peers, and each cell's cage mates.
    pub peers: PerCell<CellSet<W>, W>,
    /// The sums that the rule of 45 gives, which easy puzzles never ask for.
    pub remainders: OnceCell<Remainders<W>>,
}

impl<const W: usize> Cages<W> {
    /// Nothing for a puzzle without cages.
    #[inline]
    pub fn of(geometry: &Geometry<W>, puzzle: &Puzzle) -> Option<Box<Self>> {
        (!puzzle.cages().is_empty()).then(|| Box::new(Self::new(geometry, puzzle)))
    }

    fn new(geometry: &Geometry<W>, puzzle: &Puzzle) -> Self {
        let mut all = Vec::with_capacity(puzzle.cages().len());
        puzzle.lower(|source, constraint| {
            let (cells, sum) = match (source, constraint) {
                (Source::Cage(_), Constraint::Sum { plus, total, .. }) => (plus, Some(total)),
                (Source::Cage(_), Constraint::Distinct(cells)) => (cells, None),
                _ => return,
            };
            all.push(CageCells { cells: cells.iter().copied().collect(), sum });
        });
        let mut peers = geometry.peers.clone();
        for cage in &all {
            cage.cells.iter().for_each(|cell| peers[cell] |= cage.cells - CellSet::only(cell));
        }
        Self { all, peers, remainders: OnceCell::new() }
    }
}
