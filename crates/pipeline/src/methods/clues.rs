//! How far removal goes for a target.

use std::ops::RangeInclusive;

use gridsmith_board::Variant;
use gridsmith_catalog::Profile;
use gridsmith_logic::{Tier, grade_up_to};
use gridsmith_search::{Fit, Goal, GridBuilder, Kernel, Orbit, Random, Solved, stream};

use crate::Target;
use crate::targets::possible_clue_counts;

pub(super) enum Depth {
    /// Until no orbit can go.
    Minimal,
    /// To a number of clues in this range.
    Clues(RangeInclusive<usize>),
}

/// Whether minimal puzzles suit it. With more houses they are bare for their level, and on a larger
/// board mostly beyond every technique.
pub(crate) fn is_plain(variant: Variant) -> bool {
    variant.size() <= 9 && variant.rules().next().is_none()
}

pub(super) fn depth_for(
    target: &Target,
    kernel: Kernel,
    grids: &GridBuilder,
    orbits: &[Orbit],
) -> Depth {
    let variant = target.recipe.variant;
    if let Some(range) = &target.recipe.clues {
        return Depth::Clues(range.clone());
    }
    if target.recipe.minimal {
        return Depth::Minimal;
    }
    let by_trial = || Trial::new(target, kernel, grids, orbits).run();
    if target.is_timed() && target.rungs.start().tier() == Tier::Singles {
        return by_trial();
    }
    if target.most_effort() < u32::MAX {
        // A hard rung in a short time. Easy clues are put back, to any count that may suit.
        let cells = variant.side().pow(2);
        return Depth::Clues(cells / 4..=2 * cells / 3);
    }
    if variant == Variant::CLASSIC || target.is_beyond_techniques() {
        return Depth::Minimal;
    }
    if !target.names_difficulty()
        && let [_easy, medium, ..] = Profile::all_of(variant)
    {
        return Depth::Clues(medium.clues.clone());
    }
    match Profile::usual_clues(&target.recipe, *target.rungs.end()) {
        Some(range) => Depth::Clues(range),
        None => by_trial(),
    }
}

/// The trial goes on until it has this many hits at some depth, or has had this many rounds.
const ENOUGH_HITS: usize = 8;
const TRIAL_ROUNDS: usize = 6;
const GRIDS_PER_ROUND: usize = 32;
const LARGEST_ORBIT: usize = 8;

/// Finds the clues that suit a target for which no profile has a range. A few grids, the same every
/// time, are thinned step by step and graded on the way.
struct Trial<'a> {
    target: &'a Target,
    kernel: Kernel,
    grids: &'a GridBuilder,
    orbits: &'a [Orbit],
    cells: usize,
    /// A larger board is dearer, so it gets this many times fewer steps and rounds.
    stride: usize,
    /// From the most clues to the fewest.
    steps: Vec<Step>,
    /// How many puzzles suited the target when they could lose no more clues.
    minimal_hits: usize,
    /// The fewest clues with which a puzzle was still too easy.
    deepest_too_easy: usize,
}

/// A number of clues, and how many puzzles suited the target when they had that many.
struct Step {
    clues: usize,
    hits: usize,
}

impl<'a> Trial<'a> {
    fn new(
        target: &'a Target,
        kernel: Kernel,
        grids: &'a GridBuilder,
        orbits: &'a [Orbit],
    ) -> Self {
        let cells = kernel.variant().side().pow(2);
        let stride = cells.div_ceil(81);
        let counts = possible_clue_counts(kernel.variant(), target.symmetry());
        let counts = counts.into_iter().rev().step_by(stride);
        Self {
            target,
            kernel,
            grids,
            orbits,
            cells,
            stride,
            steps: counts.map(|clues| Step { clues, hits: 0 }).collect(),
            minimal_hits: 0,
            deepest_too_easy: cells,
        }
    }

    fn run(mut self) -> Depth {
        let random = &mut stream(&[]);
        for _ in 0..TRIAL_ROUNDS / self.stride {
            self.thin_new_grids(random);
            if self.most_hits() >= ENOUGH_HITS {
                break;
            }
        }
        self.verdict()
    }

    fn thin_new_grids(&mut self, random: &mut Random) {
        let mut puzzles = self.grids.build(GRIDS_PER_ROUND, random);
        let balanced = self.target.recipe.balanced;
        for step in 0..self.steps.len() {
            let goal = Goal { clues: self.steps[step].clues, balanced, ..Goal::MINIMAL };
            self.kernel.remove_clues(&mut puzzles, self.orbits, random, |_| goal);
            puzzles.retain(|puzzle| self.note(puzzle, step));
        }
    }

    /// Counts how a puzzle fits at this step, and says whether to go on thinning it.
    fn note(&mut self, puzzle: &Solved, step: usize) -> bool {
        let goal = self.steps[step].clues;
        // If any orbit could still go, the puzzle would be nearer its goal than this.
        let is_minimal = puzzle.clues() >= goal + LARGEST_ORBIT || step + 1 == self.steps.len();
        if puzzle.clues() != goal && !is_minimal {
            return true;
        }
        let (board, solution) = puzzle.to_puzzle(self.kernel.variant());
        let Some(grade) = grade_up_to(&board, &solution, *self.target.rungs.end()) else {
            return false;
        };
        match self.target.fit(&grade) {
            Fit::TooHard => return false,
            Fit::TooEasy => self.deepest_too_easy = self.deepest_too_easy.min(puzzle.clues()),
            Fit::Right if is_minimal => self.minimal_hits += 1,
            Fit::Right => self.steps[step].hits += 1,
        }
        !is_minimal
    }

    fn most_hits(&self) -> usize {
        self.steps.iter().map(|step| step.hits).fold(self.minimal_hits, usize::max)
    }

    /// The deepest of the depths that did more than half as well as the best.
    fn verdict(&self) -> Depth {
        let is_good = |hits: usize| 2 * hits > self.most_hits();
        if is_good(self.minimal_hits) && is_plain(self.kernel.variant()) {
            return Depth::Minimal;
        }
        let good = || self.steps.iter().filter(|step| is_good(step.hits)).map(|step| step.clues);
        let widest = self.cells / 10;
        if let (Some(fewest), Some(most)) = (good().min(), good().max()) {
            return Depth::Clues(fewest..=most.min(fewest + widest));
        }
        // No step suited. Either the target is slower than nearly any puzzle, or its range of effort
        // is so narrow that the steps passed over it, just after the last that was too easy.
        if self.deepest_too_easy <= self.cells / 3 {
            Depth::Minimal
        } else {
            Depth::Clues(self.deepest_too_easy - widest / 2 - 1..=self.deepest_too_easy + widest)
        }
    }
}
