//! The four outer grids, each of which must need the centre.

use gridsmith_board::{Cell, Digit, Grid, Variant};

use super::VARIANT;
use crate::general::{Patience, SMALL, Solver};

#[derive(Clone, Copy)]
pub(super) struct Outer {
    top: usize,
    left: usize,
}

impl Outer {
    pub(super) const ALL: [Self; 4] = [
        Self { top: 0, left: 0 },
        Self { top: 0, left: 12 },
        Self { top: 12, left: 0 },
        Self { top: 12, left: 12 },
    ];

    /// Its 81 cells, row by row.
    pub(super) fn cells(self) -> [Cell; 81] {
        std::array::from_fn(|at| Cell::new((self.top + at / 9) * 21 + self.left + at % 9))
    }

    /// The box that it shares with the centre grid.
    pub(super) fn shared_box(self) -> [Cell; 9] {
        let (top, left) = (self.top.max(6), self.left.max(6));
        std::array::from_fn(|at| Cell::new((top + at / 3) * 21 + left + at % 3))
    }

    fn contains(self, cell: Cell) -> bool {
        let (row, column) = (cell.index() / 21, cell.index() % 21);
        (self.top..self.top + 9).contains(&row) && (self.left..self.left + 9).contains(&column)
    }

    /// Whether its own givens leave it several solutions.
    pub(super) fn needs_the_centre(self, givens: &Grid) -> bool {
        const PATIENCE: Patience = Patience::DeadEnds(1000);
        let own = Grid::from_array(self.cells().map(|cell| givens.values()[cell.index()]));
        let mut solver = Solver::<SMALL>::of(Variant::CLASSIC);
        solver.count(&solver.candidates_of(&own), 2, PATIENCE).count == 2
    }

    /// The fewest of its cells, `start` among them, in which that cell's digit and `other` can
    /// change places without breaking this grid. While all are blank it has a second solution.
    pub(super) fn swappable(self, solution: &Grid, start: Cell, other: Digit) -> Vec<Cell> {
        let digits = [solution.get(start), Some(other)];
        let mut cells = vec![start];
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            for &peer in VARIANT.layout().peers(cell) {
                if self.contains(peer)
                    && digits.contains(&solution.get(peer))
                    && !cells.contains(&peer)
                {
                    cells.push(peer);
                }
            }
            done += 1;
        }
        cells
    }
}
