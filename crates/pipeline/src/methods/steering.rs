//! Turns a target into requirements for the makers that a grader steers.

use gridsmith_board::{Grid, Puzzle};
use gridsmith_logic::{Rung, grade_up_to, hardest_up_to};
use gridsmith_search::{Fit, Givens, Requirements, UniquenessCheck};

use crate::Target;

pub(super) struct Steering {
    target: Target,
    givens: Givens,
    uniqueness: UniquenessCheck,
}

impl Steering {
    /// `usual_givens` apply where the target names no clues, and `usual_check` where it takes
    /// easy and harder puzzles alike.
    pub fn new(target: &Target, usual_givens: Givens, usual_check: UniquenessCheck) -> Self {
        let givens = match (&target.selector.pattern, &target.selector.clues) {
            (Some(pattern), _) => Givens::Pattern(pattern.cells().collect()),
            (None, Some(clues)) => Givens::Count(clues.clone()),
            (None, None) => usual_givens,
        };
        let uniqueness = if *target.rungs.end() <= Rung::NakedSingle {
            UniquenessCheck::Singles
        } else if takes_any_easy_puzzle(target) {
            usual_check
        } else {
            UniquenessCheck::Search
        };
        Self { target: target.clone(), givens, uniqueness }
    }

    /// Whether any puzzle that passes the check will do, so that none is graded on the way.
    pub fn is_unjudged(&self) -> bool {
        self.uniqueness == UniquenessCheck::Singles && takes_any_easy_puzzle(&self.target)
    }

    pub fn with_requirements<T>(&self, make: impl FnOnce(&Requirements) -> T) -> T {
        let judge = |puzzle: &Puzzle, solution: &Grid| self.fit(puzzle, solution);
        make(&Requirements {
            symmetry: self.target.symmetry(),
            givens: self.givens.clone(),
            uniqueness: self.uniqueness,
            balanced: self.target.selector.balanced,
            judge: (!self.is_unjudged()).then_some(&judge),
        })
    }

    fn fit(&self, puzzle: &Puzzle, solution: &Grid) -> Fit {
        let (floor, ceiling) = (*self.target.rungs.start(), *self.target.rungs.end());
        let fit = if self.target.is_timed() {
            grade_up_to(puzzle, solution, ceiling).map(|grade| self.target.fit(&grade))
        } else {
            let fit = |hardest| if hardest < floor { Fit::TooEasy } else { Fit::Right };
            hardest_up_to(puzzle, solution, ceiling).map(fit)
        };
        fit.unwrap_or(Fit::TooHard)
    }
}

/// Whether every puzzle that singles finish has a grade that the target takes.
pub(super) fn takes_any_easy_puzzle(target: &Target) -> bool {
    target.rungs.contains(&Rung::HiddenSingleBox)
        && target.rungs.contains(&Rung::NakedSingle)
        && !target.is_timed()
}
