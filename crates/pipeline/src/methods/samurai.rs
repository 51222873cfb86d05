//! Samurai, made by removal that the grader steers.

use std::ops::RangeInclusive;

use gridsmith_board::Variant;
use gridsmith_catalog::Profile;
use gridsmith_logic::Tier;
use gridsmith_search::{Givens, Random, Solved, UniquenessCheck, make_samurai, samurai_grid};

use super::steering::{Steering, takes_any_easy_puzzle};
use super::{Made, Method};
use crate::Target;

pub(super) struct Samurai {
    steering: Steering,
    batch_size: usize,
}

impl Samurai {
    pub fn new(target: &Target) -> Self {
        let easy_clues = Profile::all_of(Variant::SAMURAI).first().map(|easy| easy.clues.clone());
        let is_easy = target.rungs.end().tier() == Tier::Singles && takes_any_easy_puzzle(target);
        let usual_clues = if is_easy { easy_clues.clone() } else { clues_for_times(target) };
        let givens = usual_clues.map_or(Givens::Fewest, Givens::Count);
        let has_easy_clues = !target.names_clues() || target.recipe.clues == easy_clues;
        let is_quick = is_easy && has_easy_clues;
        Self {
            steering: Steering::new(target, givens, UniquenessCheck::Search),
            batch_size: if is_quick { 8 } else { 1 },
        }
    }
}

/// The clues of the profiles whose bands a timed target overlaps. Removal that went as far as it
/// could would pass its longest time. One that takes the quickest puzzles may need any number more
/// than the profiles have, so it gets no range, and removal stops where the puzzle would be too long.
fn clues_for_times(target: &Target) -> Option<RangeInclusive<usize>> {
    let profiles = Profile::all_of(Variant::SAMURAI);
    let (least, most) = (target.least_effort(), target.most_effort());
    if most == u32::MAX || least < *profiles.first()?.effort.start() {
        return None;
    }
    let quickest = profiles.iter().find(|profile| least <= *profile.effort.end())?;
    let slowest = profiles.iter().find(|profile| most <= *profile.effort.end())?;
    Some(*slowest.clues.start()..=*quickest.clues.end())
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
