//! 4 by 4 puzzles, which are so few that a run goes through them all and knows when they run out.

use gridsmith_search::{Census, Goal, Random, Solved};

use super::{Lanes, Made, Method};
use crate::Target;

const BATCH: usize = 1024;

/// A minimal 4x4 has four to six clues.
const MOST_MINIMAL_CLUES: usize = 6;

pub(super) struct Listed {
    target: Target,
    census: Census,
    lanes: Lanes,
}

impl Listed {
    /// The clue counts that removal would aim at come first, and then any that the target allows.
    pub fn new(lanes: &Lanes, target: &Target, random: &mut Random) -> Self {
        let (variant, allowed) = (target.recipe.variant, &target.recipe.clues);
        // A count's place in the order, or none if the target does not allow it.
        let rank = |clues: usize| {
            let is_allowed = allowed.as_ref().is_none_or(|range| range.contains(&clues));
            if !is_allowed || clues == variant.side().pow(2) {
                None
            } else if lanes.counts.is_empty() {
                Some(clues.max(MOST_MINIMAL_CLUES))
            } else {
                Some(lanes.clue_gap(clues))
            }
        };
        let orbits = if lanes.pattern.is_empty() { &lanes.orbits[..] } else { &[] };
        let census = Census::take(variant, (&lanes.pattern, orbits), &rank, random);
        Self { target: target.clone(), census, lanes: lanes.clone() }
    }

    /// Those from which removal can take nothing.
    fn only_minimal(&self, puzzles: Vec<Solved>, random: &mut Random) -> Vec<Solved> {
        let Lanes { kernel, orbits, balanced, .. } = &self.lanes;
        let mut thinned = puzzles.clone();
        let goal = Goal { balanced: *balanced, ..Goal::MINIMAL };
        kernel.remove_clues(&mut thinned, orbits, random, |_| goal);
        let pairs = puzzles.into_iter().zip(thinned);
        pairs.filter(|(before, after)| before.clues() == after.clues()).map(|pair| pair.0).collect()
    }
}

impl Method for Listed {
    fn batch_count(&self) -> Option<u64> {
        Some(self.census.count().div_ceil(BATCH) as u64)
    }

    fn build(&self, nth: u64, _: &mut Random) -> Vec<Solved> {
        (nth as usize * BATCH..).take(BATCH).map_while(|at| self.census.get(at)).collect()
    }

    /// The list has one disguise of each, so this only picks another.
    fn remove(&self, mut puzzles: Vec<Solved>, random: &mut Random) -> Vec<Made> {
        if self.target.recipe.minimal {
            puzzles = self.only_minimal(puzzles, random);
        }
        puzzles.iter().map(|puzzle| self.target.disguise(puzzle, random)).collect()
    }
}
