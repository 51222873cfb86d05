//! Makes a samurai: the whole has one solution, and no outer grid can be finished alone.

mod outer;
mod pattern;
mod removal;
#[cfg(test)]
mod tests;

use gridsmith_board::{Grid, Puzzle, Variant};
use rand::{Rng, RngExt};

use crate::general::{LARGE, Patience, Solver};
use crate::{Givens, Requirements};

const VARIANT: Variant = Variant::SAMURAI;

/// One attempt at a samurai, with its solution: this one, or for a pattern one derived from it.
///
/// Its work is bounded, and it may find nothing.
pub fn make_samurai(
    solution: Grid,
    required: &Requirements,
    rng: &mut impl Rng,
) -> Option<(Puzzle, Grid)> {
    let (givens, solution) = match &required.givens {
        Givens::Pattern(cells) => pattern::fit_to(cells, solution, required, rng)?,
        Givens::Count(range) => (removal::remove(&solution, Some(range), required, rng)?, solution),
        Givens::Fewest | Givens::Minimal => {
            (removal::remove(&solution, None, required, rng)?, solution)
        }
    };
    Some((Puzzle::new(VARIANT, givens), solution))
}

/// A complete samurai, from solving the empty board with random guesses.
pub fn samurai_grid(rng: &mut impl Rng) -> Option<Grid> {
    const PATIENCE: Patience = Patience::DeadEnds(1000);
    let mut solver = Solver::<LARGE>::of(VARIANT);
    solver.prefer(&[(); LARGE].map(|()| rng.random_range(1..=9)));
    solver.count(&solver.candidates_of(&Grid::blank(VARIANT)), 1, PATIENCE).first
}
