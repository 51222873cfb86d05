//! Whether a layout has one solution, and how its grade fits.

use gridsmith_board::{Grid, Puzzle, Variant};

use super::cages::Cages;
use super::singles::Singles;
use super::swaps::Swaps;
use crate::general::{Candidates, Geometry, Patience, SMALL, Solver};
use crate::{Fit, Requirements, UniquenessCheck};

/// The dead ends after which a layout counts as too hard.
const PATIENCE: Patience = Patience::DeadEnds(60);

pub(super) struct Checker<'a> {
    singles: Singles,
    swaps: Swaps,
    solver: Solver<'a, SMALL>,
    start: Candidates<SMALL>,
    /// The puzzle without its cages.
    pub(super) bare: &'a Puzzle,
    solution: &'a Grid,
    pub(super) required: &'a Requirements<'a>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(
        bare: &'a Puzzle,
        geometry: &'a Geometry,
        solution: &'a Grid,
        required: &'a Requirements<'a>,
    ) -> Self {
        let solver = Solver::new(geometry);
        let start = solver.candidates_of(bare.givens());
        let swaps = match required.uniqueness {
            // Singles take less time than it does to list the swaps.
            UniquenessCheck::Singles => Swaps::default(),
            UniquenessCheck::Search => Swaps::of(bare, solution),
        };
        Self { singles: Singles::default(), swaps, solver, start, bare, solution, required }
    }

    /// A quick test, which misses some second solutions.
    pub(super) fn is_plainly_ambiguous(&self, cages: &Cages) -> bool {
        self.swaps.any_solves(cages)
    }

    /// How the layout fits, unless it is too hard. One that is right has a single solution.
    pub(super) fn accept(&mut self, cages: &Cages) -> Option<Fit> {
        let may_search = self.required.uniqueness == UniquenessCheck::Search;
        if !may_search && !self.singles_finish(cages) {
            return None;
        }
        // A second solution stalls the grader, so a search need only confirm what that approves.
        match self.required.fit(|| self.puzzle(cages), self.solution) {
            Fit::TooHard => None,
            Fit::Right if may_search && !self.search_finds_one(cages) => None,
            fit => Some(fit),
        }
    }

    fn search_finds_one(&mut self, cages: &Cages) -> bool {
        self.solver.set_cages(cages.iter());
        self.solver.strengthen();
        self.solver.count(&self.start, 2, PATIENCE).unique().is_ok()
    }

    fn singles_finish(&mut self, cages: &Cages) -> bool {
        if self.bare.variant() == Variant::KILLER {
            return self.singles.finish(cages, self.start);
        }
        let mut candidates = self.start;
        self.solver.set_cages(cages.iter());
        self.solver.settle(&mut candidates) && candidates.is_solved()
    }

    pub(super) fn puzzle(&self, cages: &Cages) -> Puzzle {
        self.bare.clone().with_cages(cages.to_vec()).expect("merging keeps cages valid")
    }
}
