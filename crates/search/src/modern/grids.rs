//! Complete grids for a variant with modern rules.

use gridsmith_board::{Grid, Puzzle, Symmetry, Variant};
use rand::RngExt;

use crate::general::{Patience, SMALL, Solver};
use crate::{GridBuilder, Kernel, Random, Solved};

/// The dead ends allowed to the first search for a grid. Starting again is mostly cheaper than
/// going on, but each new start gets a quarter more, for the mixes that have hardly any grids.
const FIRST_PATIENCE: u64 = 16;
const LAST_PATIENCE: u64 = 200_000;

/// Builds random grids that can be given true marks.
pub enum ModernGrids {
    /// Any grid of its houses will do.
    Free(GridBuilder),
    /// Those that solve this empty board, which has the rules that need no marks.
    Constrained(Puzzle),
}

impl ModernGrids {
    pub fn new(variant: Variant) -> Self {
        let bare = variant.without_cages_and_marks();
        match Kernel::new(bare) {
            Some(kernel) => Self::Free(GridBuilder::new(kernel, Symmetry::None)),
            None => Self::Constrained(Puzzle::new(bare, Grid::blank(bare))),
        }
    }

    /// It may give fewer than were asked for.
    pub fn build(&self, count: usize, random: &mut Random) -> Vec<Solved> {
        let board = match self {
            Self::Free(builder) => return builder.build(count, random),
            Self::Constrained(board) => board,
        };
        let mut solver = Solver::of(board.variant());
        let grids = (0..count).map_while(|_| search(&mut solver, board, random));
        grids.map(|grid| Solved::complete(grid, None)).collect()
    }
}

fn search(solver: &mut Solver<SMALL>, board: &Puzzle, random: &mut Random) -> Option<Grid> {
    let (size, mut patience) = (board.variant().size() as u8, FIRST_PATIENCE);
    solver.set_puzzle(board);
    let start = solver.candidates_of(board.givens());
    while patience <= LAST_PATIENCE {
        solver.prefer(&[(); SMALL].map(|()| random.random_range(1..=size)));
        let found = solver.count(&start, 1, Patience::DeadEnds(patience));
        if !found.gave_up {
            return found.first;
        }
        patience += patience / 4;
    }
    None
}
