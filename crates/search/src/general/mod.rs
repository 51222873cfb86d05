//! A scalar solver for every variant, written against houses and cages.
//!
//! It is built not to blow up. Most boards fall to singles and a few guesses. One that does not is
//! searched again with locked candidates, the law of leftovers and the rule of 45, guessing first where the earlier
//! tries failed.

mod branch;
mod candidates;
mod geometry;
mod locks;
mod matching;
mod propagate;
mod rule_of_45;
mod solver;
mod sums;
#[cfg(test)]
mod tests;

use gridsmith_board::Puzzle;

pub(crate) use candidates::Candidates;
pub(crate) use geometry::Geometry;
pub(crate) use solver::Solver;
pub(crate) use sums::{Sum, SumKind, pair};

use crate::Solutions;
use crate::solutions::{DEAD_END_LIMIT, can_give_up};

/// Room for the positions of a board of up to 9 by 9.
pub(crate) const SMALL: usize = 81;
/// Room for those of any board. A samurai has the most, counting those off the board.
pub(crate) const LARGE: usize = 441;

/// Counts solutions, stopping at `limit`.
pub(crate) fn count_solutions(puzzle: &Puzzle, limit: u64) -> Solutions {
    let patience = if can_give_up(puzzle.variant()) { DEAD_END_LIMIT } else { u64::MAX };
    count_within(puzzle, limit, patience)
}

fn count_within(puzzle: &Puzzle, limit: u64, patience: u64) -> Solutions {
    fn count<const N: usize>(puzzle: &Puzzle, limit: u64, patience: u64) -> Solutions {
        let geometry = Geometry::of_puzzle(puzzle);
        let mut solver = Solver::<N>::new(&geometry);
        solver.set_cages(puzzle.cages().iter().map(|cage| (cage.cells.iter().copied(), cage.sum)));
        solver.count(&solver.candidates_of(puzzle.givens()), limit, patience)
    }
    let is_small = puzzle.givens().values().len() <= SMALL;
    (if is_small { count::<SMALL> } else { count::<LARGE> })(puzzle, limit, patience)
}
