//! A scalar solver for every variant, written against houses and constraints.
//!
//! Most boards fall to singles and a few guesses. One that does not is searched again with locked
//! candidates, the law of leftovers and the rule of 45, guessing first where the earlier tries
//! failed. Some boards defeat all of that, so every search is given a [`Patience`].

mod branch;
mod candidates;
mod geometry;
mod locks;
mod marks;
mod matching;
mod propagate;
mod rule_of_45;
mod solver;
mod sums;
mod sweep;
#[cfg(test)]
mod tests;

use gridsmith_board::Puzzle;

pub(crate) use candidates::Candidates;
pub(crate) use geometry::Geometry;
pub(crate) use solver::{Patience, Solver};
pub(crate) use sums::{Sum, SumKind};
pub(crate) use sweep::sweep_houses;

use crate::Solutions;

/// Room for the positions of a board of up to 9 by 9.
pub(crate) const SMALL: usize = 81;
/// Room for those of any board. A samurai has the most, counting those off the board.
pub(crate) const LARGE: usize = 441;

/// The steps after which the search of a board from outside gives up. The hardest published killers
/// take about half of this. It is counted in steps so that a verdict is the same on every machine.
const STEP_LIMIT: u64 = 400_000_000;

/// Counts solutions, stopping at `limit`.
pub(crate) fn count_solutions(puzzle: &Puzzle, limit: u64) -> Solutions {
    count_within(puzzle, limit, Patience::Steps(STEP_LIMIT))
}

fn count_within(puzzle: &Puzzle, limit: u64, patience: Patience) -> Solutions {
    fn count<const N: usize>(puzzle: &Puzzle, limit: u64, patience: Patience) -> Solutions {
        let geometry = Geometry::of_puzzle(puzzle);
        let mut solver = Solver::<N>::new(&geometry);
        solver.set_puzzle(puzzle);
        solver.count(&solver.candidates_of(puzzle.givens()), limit, patience)
    }
    let is_small = puzzle.givens().values().len() <= SMALL;
    (if is_small { count::<SMALL> } else { count::<LARGE> })(puzzle, limit, patience)
}
