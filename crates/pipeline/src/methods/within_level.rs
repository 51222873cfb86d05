//! Minimal puzzles of a level, on a board above 9 by 9.
//!
//! There, a puzzle from which no orbit can go is nearly always beyond the level. So an orbit also
//! stays if the puzzle would be too hard without it.

use gridsmith_logic::{Rung, Tier, hardest_up_to};
use gridsmith_search::{Orbit, Random, Solved};
use rand::seq::SliceRandom;

use super::{Lanes, Made, Method};
use crate::Target;

/// A puzzle is graded once for each orbit, so a few make a batch.
const BATCH: usize = 4;

pub(super) struct WithinLevel {
    lanes: Lanes,
    ceiling: Rung,
}

impl WithinLevel {
    /// Above this ceiling grading is too dear to repeat, and plain removal ends within it anyway.
    pub fn suits(target: &Target) -> bool {
        let recipe = &target.recipe;
        recipe.minimal && recipe.variant.size() > 9 && target.rungs.end().tier() <= Tier::Patterns
    }

    pub fn new(lanes: Lanes, target: &Target) -> Self {
        Self { lanes, ceiling: *target.rungs.end() }
    }

    /// Techniques make only sound deductions, so a puzzle that they finish has one solution.
    fn thin(&self, start: &Solved, random: &mut Random) -> Made {
        let (mut puzzle, solution) = start.to_puzzle(self.lanes.kernel.variant());
        let is_given = |orbit: &&Orbit| start.givens.values()[orbit.cell(0)] != 0;
        let mut orbits: Vec<&Orbit> = self.lanes.orbits.iter().filter(is_given).collect();
        orbits.shuffle(random);
        for orbit in orbits {
            let mut givens = puzzle.givens().clone();
            orbit.cells().for_each(|cell| givens.values_mut()[cell] = 0);
            let thinner = puzzle.with_givens(givens);
            if hardest_up_to(&thinner, &solution, self.ceiling).is_some() {
                puzzle = thinner;
            }
        }
        (puzzle, solution)
    }
}

impl Method for WithinLevel {
    fn slowness(&self) -> u64 {
        4
    }

    fn build(&self, _: u64, random: &mut Random) -> Vec<Solved> {
        self.lanes.grids.build(BATCH, random)
    }

    fn remove(&self, mut grids: Vec<Solved>, random: &mut Random) -> Vec<Made> {
        let Lanes { kernel, orbits, .. } = &self.lanes;
        kernel.remove_clues(&mut grids, orbits, random, |_| self.lanes.head_start());
        grids.iter().map(|start| self.thin(start, random)).collect()
    }
}
