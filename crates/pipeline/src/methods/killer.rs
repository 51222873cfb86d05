//! Killers, made by merging cages.

use gridsmith_board::{Symmetry, Variant};
use gridsmith_logic::Tier;
use gridsmith_search::{Givens, GridBuilder, Kernel, Random, Solved, UniquenessCheck, make_killer};

use super::steering::Steering;
use super::{Made, Method};
use crate::Target;

pub(super) struct Killer {
    variant: Variant,
    grids: GridBuilder,
    steering: Steering,
    is_hard: bool,
}

impl Killer {
    pub fn new(kernel: Kernel, target: &Target) -> Self {
        // Cages that mirror in both diagonals are large and few, and singles seldom finish them.
        let is_cramped = target.symmetry().includes(Symmetry::BothDiagonals);
        let quickest = if is_cramped { UniquenessCheck::Search } else { UniquenessCheck::Singles };
        Self {
            variant: target.recipe.variant,
            grids: GridBuilder::new(kernel, target.symmetry()),
            is_hard: target.rungs.start().tier() > Tier::Basics,
            steering: Steering::new(target, Givens::Fewest, quickest).trusting_nets(),
        }
    }
}

impl Method for Killer {
    fn slowness(&self) -> u64 {
        if self.is_hard { 4 } else { 1 }
    }

    fn build(&self, _: u64, random: &mut Random) -> Vec<Solved> {
        self.grids.build(if self.steering.is_unjudged() { 128 } else { 4 }, random)
    }

    fn remove(&self, grids: Vec<Solved>, random: &mut Random) -> Vec<Made> {
        let boards = grids.iter().map(|grid| grid.to_puzzle(self.variant).0);
        self.steering.with_requirements(|required| {
            boards.filter_map(|board| make_killer(&board, required, self.is_hard, random)).collect()
        })
    }
}
