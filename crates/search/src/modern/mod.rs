//! Makes a puzzle with modern rules from a solved grid. It knows no rule by name.
//!
//! The grid gets plenty of true marks. Givens and then marks are thinned to what singles need, which
//! takes no search. If the puzzle is to be harder, more go while it keeps its one solution.

mod clues;
mod grids;
mod lines;
mod marking;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use gridsmith_board::{Grid, Puzzle, Rule, Variant};
use rand::RngExt;

use self::clues::{Clue, Clues};
pub use self::grids::ModernGrids;
use crate::general::{Geometry, Patience, SMALL, Solver};
use crate::{Fit, Givens, Random, Requirements, UniquenessCheck};

/// The dead ends after which a search of the maker's has no verdict.
const PATIENCE: Patience = Patience::DeadEnds(40);

/// How many givens are added at a time to a puzzle that takes too long.
const EASING: usize = 4;

/// One attempt at a puzzle with this solution. Its work is bounded, and it may find nothing.
pub fn make_modern(
    variant: Variant,
    solution: &Grid,
    required: &Requirements,
    random: &mut Random,
) -> Option<Puzzle> {
    let board = marking::marked_board(variant, solution, required, random)?;
    let geometry = Geometry::of_puzzle(&board);
    let clues = Clues::new(&board, &geometry, solution, required, random);
    let givens = match &required.givens {
        // A range from 0 only sets a limit. Givens to spare would make a harder level rare.
        Givens::Count(range)
            if *range.start() == 0 && required.uniqueness == UniquenessCheck::Search =>
        {
            range.clone()
        }
        Givens::Count(range) => random.random_range(range.clone())..=*range.end(),
        Givens::Fewest | Givens::Minimal | Givens::Pattern(_) => 0..=usize::MAX,
    };
    let mut maker = Maker { clues, solution, required, givens };
    let is_made = if maker.clues.thin_givens() && maker.can_keep_its_givens() {
        maker.start_from_singles()
    } else {
        maker.thin_by_search()
    };
    if !is_made {
        return None;
    }
    let puzzle = maker.clues.puzzle();
    variant.rules().all(|rule| needs(&puzzle, rule, solution)).then_some(puzzle)
}

struct Maker<'a> {
    clues: Clues<'a>,
    solution: &'a Grid,
    required: &'a Requirements<'a>,
    /// From the number of givens that this attempt aims at to the most that it may have.
    givens: RangeInclusive<usize>,
}

impl Maker<'_> {
    fn can_keep_its_givens(&self) -> bool {
        !matches!(self.required.givens, Givens::Minimal)
            && self.clues.given_count() <= *self.givens.end()
    }

    fn fit(&self) -> Fit {
        self.required.fit(|| self.clues.puzzle(), self.solution)
    }

    /// Takes a puzzle that singles finish to the grade that is wanted.
    fn start_from_singles(&mut self) -> bool {
        let (mut wanted, most) = self.givens.clone().into_inner();
        let mut fit = Fit::TooHard;
        while fit == Fit::TooHard {
            if !self.clues.add_givens(wanted, most) {
                return false;
            }
            self.clues.thin_marks();
            fit = self.fit();
            wanted = self.clues.given_count() + EASING;
        }
        if self.required.uniqueness == UniquenessCheck::Search {
            for clue in self.clues.removable() {
                if fit == Fit::Right {
                    break;
                }
                fit = self.remove(clue).unwrap_or(fit);
            }
        }
        fit == Fit::Right
    }

    /// For an order that allows fewer givens than singles need. Every mark stays until they are gone.
    fn thin_by_search(&mut self) -> bool {
        if !self.clues.has_one_solution() {
            return false;
        }
        let mut fit = self.fit();
        for clue in self.clues.removable() {
            let has_too_many = self.clues.given_count() > *self.givens.end();
            if fit == Fit::TooHard || has_too_many && matches!(clue, Clue::Mark(_)) {
                return false;
            }
            fit = self.remove(clue).unwrap_or(fit);
        }
        fit == Fit::Right && self.clues.given_count() <= *self.givens.end()
    }

    /// Takes a clue out and gives the new fit, unless the puzzle cannot spare it.
    fn remove(&mut self, clue: Clue) -> Option<Fit> {
        self.clues.set(clue, false);
        let has_enough =
            matches!(clue, Clue::Mark(_)) || self.clues.given_count() >= *self.givens.start();
        if has_enough && self.clues.has_one_solution() {
            let fit = self.fit();
            if fit != Fit::TooHard {
                return Some(fit);
            }
        }
        self.clues.set(clue, true);
        None
    }
}

/// Whether the puzzle is shown to have a second solution without one of its rules.
fn needs(puzzle: &Puzzle, rule: Rule, solution: &Grid) -> bool {
    let looser = puzzle.without(rule);
    let mut solver = Solver::<SMALL>::of(looser.variant());
    solver.set_puzzle(&looser);
    solver.prefer(solution.values());
    solver.count(&solver.candidates_of(looser.givens()), 2, PATIENCE).count > 1
}
