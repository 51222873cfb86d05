//! Turns a target into requirements for the makers that a grader steers.

use gridsmith_board::{Grid, Puzzle};
use gridsmith_catalog::Profile;
use gridsmith_logic::{Rung, Tier, grade_up_to, hardest_up_to};
use gridsmith_search::{Fit, Givens, Requirements, UniquenessCheck};

use crate::Target;

pub(super) struct Steering {
    target: Target,
    givens: Givens,
    uniqueness: UniquenessCheck,
    is_unjudged: bool,
    trusts_nets: bool,
}

impl Steering {
    /// `usual_givens` apply where the target names no clues, and `usual_check` where it takes
    /// easy and harder puzzles alike.
    pub fn new(target: &Target, usual_givens: Givens, usual_check: UniquenessCheck) -> Self {
        let givens = match (&target.recipe.pattern, &target.recipe.clues) {
            (Some(pattern), _) => Givens::Pattern(pattern.cells().collect()),
            (None, Some(clues)) => Givens::Count(clues.clone()),
            (None, None) if target.recipe.minimal => Givens::Minimal,
            (None, None) => usual_givens,
        };
        let uniqueness = if target.rungs.end().tier() == Tier::Singles {
            UniquenessCheck::Singles
        } else if takes_any_easy_puzzle(target) {
            usual_check
        } else {
            UniquenessCheck::Search
        };
        let is_unjudged = uniqueness == UniquenessCheck::Singles && takes_any_easy_puzzle(target);
        Self { target: target.clone(), givens, uniqueness, is_unjudged, trusts_nets: false }
    }

    /// For a maker that can mend an easy puzzle that takes too long.
    pub fn always_judged(self) -> Self {
        Self { is_unjudged: false, ..self }
    }

    /// For a maker whose puzzles forcing nets nearly always finish. Those are the dearest rung, so
    /// they are left to the final grade where the target takes them and all that they may cost.
    pub fn trusting_nets(self) -> Self {
        let trusts_nets = self.target.rungs.contains(&Rung::ForcingNet) && !self.target.is_timed();
        Self { trusts_nets, ..self }
    }

    /// Whether puzzles are made without being graded on the way.
    pub fn is_unjudged(&self) -> bool {
        self.is_unjudged
    }

    pub fn with_requirements<T>(&self, make: impl FnOnce(&Requirements) -> T) -> T {
        let judge = |puzzle: &Puzzle, solution: &Grid| self.fit(puzzle, solution);
        make(&Requirements {
            symmetry: self.target.symmetry(),
            givens: self.givens.clone(),
            uniqueness: self.uniqueness,
            balanced: self.target.recipe.balanced,
            judge: (!self.is_unjudged()).then_some(&judge),
        })
    }

    fn fit(&self, puzzle: &Puzzle, solution: &Grid) -> Fit {
        let (floor, ceiling) = (*self.target.rungs.start(), *self.target.rungs.end());
        if self.target.is_timed() {
            let grade = grade_up_to(puzzle, solution, ceiling);
            return grade.map_or(Fit::TooHard, |grade| self.target.fit(&grade));
        }
        if self.trusts_nets {
            let Some(&below) = Rung::ALL[..floor as usize].last() else { return Fit::Right };
            let is_too_easy = hardest_up_to(puzzle, solution, below).is_some();
            return if is_too_easy { Fit::TooEasy } else { Fit::Right };
        }
        // The hardest rung alone is quicker to find than a whole grade.
        match hardest_up_to(puzzle, solution, ceiling) {
            None => Fit::TooHard,
            Some(hardest) if hardest < floor => Fit::TooEasy,
            Some(_) => Fit::Right,
        }
    }
}

/// Whether the target takes every puzzle of the easiest profile. Most of those that singles finish
/// are such, so it is quicker to make them with no steering and reject the rest.
pub(super) fn takes_any_easy_puzzle(target: &Target) -> bool {
    let easiest = Profile::all_of(target.recipe.variant).first();
    let band = easiest.map_or(0..=u32::MAX, |profile| profile.effort.clone());
    let takes_band = |rung| {
        target.efforts(rung).is_some_and(|it| it.contains(band.start()) && it.contains(band.end()))
    };
    takes_band(Rung::HiddenSingleBox) && takes_band(Rung::NakedSingle)
}
