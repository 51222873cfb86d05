//! Finds digits for a fixed pattern of clues, by changing a few at a time where the trouble is.

use gridsmith_board::{Cell, Grid, Puzzle};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::VARIANT;
use super::outer::Outer;
use crate::general::{LARGE, Patience, Solver};
use crate::{Fit, Requirements, UniquenessCheck};

/// The changes that one attempt may try. A call to the judge counts as several.
const STEPS: usize = 1500;
const STEPS_PER_JUDGEMENT: usize = 10;
/// The dead ends allowed in one search.
const PATIENCE: Patience = Patience::DeadEnds(30);
/// An outer grid that can be finished alone is as bad as this many unsolved cells.
const COST_OF_A_LONE_GRID: usize = 8;
/// With more unsolved cells than this, a puzzle is hardly ever unique.
const WORTH_COUNTING: usize = 100;

struct Trial {
    givens: Grid,
    solution: Grid,
    /// Zero for a proper samurai that is not too hard.
    cost: usize,
    /// Where a change is most likely to help.
    trouble: Vec<Cell>,
    fits: bool,
}

/// Givens on exactly these cells, and their solution.
pub(super) fn fit_to(
    pattern: &[Cell],
    solution: Grid,
    required: &Requirements,
    rng: &mut impl Rng,
) -> Option<(Grid, Grid)> {
    let mut steps = 0;
    let mut best = assess(pattern, solution, usize::MAX, required, &mut steps)?;
    while steps < STEPS {
        steps += 1;
        if best.fits {
            return Some((best.givens, best.solution));
        }
        // Taking a slightly worse trial now and then gets out of a dead end.
        let bound = best.cost + if rng.random_ratio(1, 8) { 4 } else { 0 };
        if let Some(solution) = vary(&best, rng)
            && let Some(trial) = assess(pattern, solution, bound, required, &mut steps)
        {
            best = trial;
        }
    }
    None
}

/// Another solution, which keeps all but a few givens that see one troubled cell.
fn vary(trial: &Trial, rng: &mut impl Rng) -> Option<Grid> {
    let around = VARIANT.layout().peers(*trial.trouble.choose(rng)?).iter().copied();
    let near: Vec<Cell> = around.filter(|&cell| trial.givens.get(cell).is_some()).collect();
    let how_many = rng.random_range(2..=5);
    let freed: Vec<Cell> = near.sample(rng, how_many).copied().collect();
    let (mut givens, mut preferred) = (trial.givens.clone(), trial.solution.values().to_vec());
    for &cell in &freed {
        givens.set(cell, None);
        preferred[cell.index()] = rng.random_range(1..=9);
    }
    let mut solver = Solver::<LARGE>::of(VARIANT);
    solver.prefer(&preferred);
    let mut candidates = solver.candidates_of(&givens);
    let &changed = freed.first()?;
    candidates[changed].remove(trial.solution.get(changed)?);
    solver.count(&candidates, 1, PATIENCE).first
}

/// The solution's digits on the pattern, unless they cost more than `bound`.
fn assess(
    pattern: &[Cell],
    solution: Grid,
    bound: usize,
    required: &Requirements,
    steps: &mut usize,
) -> Option<Trial> {
    let mut givens = Grid::blank(VARIANT);
    pattern.iter().for_each(|&cell| givens.set(cell, solution.get(cell)));
    let mut solver = Solver::<LARGE>::of(VARIANT);
    let mut candidates = solver.candidates_of(&givens);
    solver.settle(&mut candidates);
    let mut trouble: Vec<Cell> = candidates.open_cells().collect();
    let unique = trouble.is_empty()
        || required.uniqueness == UniquenessCheck::Search
            && trouble.len() <= WORTH_COUNTING
            && solver.count(&candidates, 2, PATIENCE).unique().is_ok();
    let fit = unique.then(|| required.fit(|| Puzzle::new(VARIANT, givens.clone()), &solution));
    *steps += STEPS_PER_JUDGEMENT * usize::from(unique && required.judge.is_some());
    let mut cost = match fit {
        Some(Fit::Right | Fit::TooEasy) => 0,
        Some(Fit::TooHard) | None => trouble.len().max(1),
    };
    for outer in Outer::ALL {
        if cost <= bound && !outer.needs_the_centre(&givens) {
            cost += COST_OF_A_LONE_GRID;
            trouble.extend(outer.cells());
        }
    }
    if trouble.is_empty() {
        trouble.extend(pattern);
    }
    let fits = cost == 0 && fit == Some(Fit::Right);
    (cost <= bound).then_some(Trial { givens, solution, cost, trouble, fits })
}
