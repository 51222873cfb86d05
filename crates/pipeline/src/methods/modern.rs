//! Puzzles with marks or chess rules, which one maker serves for every mix.

use gridsmith_board::Variant;
use gridsmith_catalog::Profile;
use gridsmith_logic::Tier;
use gridsmith_search::{
    Givens, ModernGrids, Random, Solved, UniquenessCheck, make_modern, with_few_marks,
};

use super::steering::Steering;
use super::{Made, Method};
use crate::Target;

const BATCH: usize = 8;

/// How often a grid is tried when it was dear to build. It still gives one puzzle at most.
const TRIES_OF_A_DEAR_GRID: usize = 8;

pub(super) struct Modern {
    variant: Variant,
    grids: ModernGrids,
    steering: Steering,
    /// For the harder levels, and where another rule or balanced givens must be left something to say.
    wants_few_marks: bool,
}

impl Modern {
    pub fn new(target: &Target) -> Self {
        let (variant, ceiling) = (target.recipe.variant, *target.rungs.end());
        let usual_givens = match Profile::usual_clues(&target.recipe, ceiling) {
            Some(clues) if !target.is_timed() => Givens::Count(clues),
            _ => Givens::Fewest,
        };
        let steering = Steering::new(target, usual_givens, UniquenessCheck::Search).always_judged();
        let wants_few_marks = target.rungs.start().tier() > Tier::Basics
            || variant.rules().count() > 1
            || target.recipe.balanced;
        Self { variant, grids: ModernGrids::new(variant), steering, wants_few_marks }
    }

    fn tries(&self) -> usize {
        match self.grids {
            ModernGrids::Free(_) => 1,
            ModernGrids::Constrained(_) => TRIES_OF_A_DEAR_GRID,
        }
    }
}

impl Method for Modern {
    fn slowness(&self) -> u64 {
        if self.tries() == 1 { 1 } else { 8 }
    }

    fn build(&self, _: u64, random: &mut Random) -> Vec<Solved> {
        self.grids.build(BATCH, random)
    }

    fn remove(&self, grids: Vec<Solved>, random: &mut Random) -> Vec<Made> {
        self.steering.with_requirements(|required| {
            let make = |Solved { mut solution, .. }| {
                if self.wants_few_marks {
                    solution = with_few_marks(self.variant, solution, random);
                }
                let attempt = |_| make_modern(self.variant, &solution, required, random);
                Some(((0..self.tries()).find_map(attempt)?, solution))
            };
            grids.into_iter().filter_map(make).collect()
        })
    }
}
