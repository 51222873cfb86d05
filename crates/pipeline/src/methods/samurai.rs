//! Samurai, made by removal that the grader steers.

use std::ops::RangeInclusive;

use gridsmith_logic::Rung;
use gridsmith_search::{Givens, Random, Solved, UniquenessCheck, make_samurai, samurai_grid};

use super::steering::{Steering, takes_any_easy_puzzle};
use super::{Made, Method};
use crate::Target;

/// About 34 in each grid, counting its shared boxes. Harder levels lose every clue that can go.
const EASY_CLUES: RangeInclusive<usize> = 140..=165;

pub(super) struct Samurai {
    steering: Steering,
    batch_size: usize,
}

impl Samurai {
    pub fn new(target: &Target) -> Self {
        let is_easy = *target.rungs.end() <= Rung::NakedSingle && takes_any_easy_puzzle(target);
        let givens = if is_easy { Givens::Count(EASY_CLUES) } else { Givens::Fewest };
        let is_quick =
            is_easy && target.selector.pattern.is_none() && target.selector.clues.is_none();
        Self {
            steering: Steering::new(target, givens, UniquenessCheck::Search),
            batch_size: if is_quick { 8 } else { 1 },
        }
    }
}

impl Method for Samurai {
    fn slowness(&self) -> u64 {
        if self.batch_size == 1 { 8 } else { 1 }
    }

    fn build(&self, _: u64, random: &mut Random) -> Vec<Solved> {
        let grids = (0..self.batch_size).filter_map(|_| samurai_grid(random));
        grids.map(|grid| Solved::complete(grid, None)).collect()
    }

    fn remove(&self, grids: Vec<Solved>, random: &mut Random) -> Vec<Made> {
        self.steering.with_requirements(|required| {
            grids
                .into_iter()
                .filter_map(|grid| make_samurai(grid.solution, required, random))
                .collect()
        })
    }
}
