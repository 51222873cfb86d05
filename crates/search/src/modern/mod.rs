//! Makes a puzzle with modern rules from a solved grid. It names none of them.
//!
//! The grid gets plenty of true marks. Givens and then marks are thinned to what singles need, which
//! takes no search. If the puzzle is to be harder, more go while it keeps its one solution.

mod clues;
mod grids;
mod lines;
mod marking;
mod sparse;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use gridsmith_board::{Grid, Puzzle, Rule, Variant};
use rand::RngExt;

use self::clues::{Clue, Clues};
pub use self::grids::ModernGrids;
pub use self::sparse::with_few_marks;
use crate::general::{Geometry, Patience, SMALL, Solver};
use crate::{Fit, Givens, Random, Requirements, UniquenessCheck};

/// The dead ends after which the search for a second solution without some rule gives up.
const PATIENCE: Patience = Patience::DeadEnds(40);

/// How many givens are added at a time to a puzzle that singles take too long to finish.
const SHORTENING: usize = 4;

/// The most grades that are spent on easing a puzzle that is too hard, and orbits that it gains.
const GRADES_TO_EASE: usize = 16;
const ORBITS_TO_EASE: usize = 5;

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
    let is_made = if maker.give_enough_for_singles() {
        maker.start_from_singles()
    } else {
        maker.thin_by_search()
    };
    if !is_made {
        return None;
    }
    let puzzle = maker.clues.puzzle();
    // With only a few marks, it would look and solve like a classic puzzle.
    if variant.has_marks() && puzzle.marks().len() < variant.size() / 2 {
        return None;
    }
    let needs_every_rule = variant.rules().all(|rule| needs(&puzzle, rule, solution));
    needs_every_rule.then_some(puzzle)
}

struct Maker<'a> {
    clues: Clues<'a>,
    solution: &'a Grid,
    required: &'a Requirements<'a>,
    /// From the number of givens that this attempt aims at to the most that it may have.
    givens: RangeInclusive<usize>,
}

impl Maker<'_> {
    /// False if the order does not allow as many givens as singles need.
    fn give_enough_for_singles(&mut self) -> bool {
        let (wanted, most) = self.givens.clone().into_inner();
        // Where many are wanted, any will mostly do.
        if wanted > 0
            && self.clues.add_givens(wanted, most)
            && self.clues.after_singles().is_solved()
        {
            return true;
        }
        self.clues.thin_givens()
            && !matches!(self.required.givens, Givens::Minimal)
            && self.clues.given_count() <= most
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
            wanted = self.clues.given_count() + SHORTENING;
        }
        let may_go_beyond_singles = self.required.uniqueness == UniquenessCheck::Search;
        fit == Fit::Right || (may_go_beyond_singles && self.harden())
    }

    /// Takes clues out of a puzzle that is too easy, until it is right.
    fn harden(&mut self) -> bool {
        for clue in self.clues.removable() {
            if !self.remove(clue) {
                continue;
            }
            match self.fit() {
                Fit::TooEasy => {}
                Fit::Right => return true,
                Fit::TooHard if self.ease() => {
                    return !self.clues.drop_idle_marks() || self.fit() == Fit::Right;
                }
                Fit::TooHard => self.clues.set(clue, true),
            }
        }
        false
    }

    /// Tries to make a puzzle that is too hard right, by giving digits that leave it stalled but
    /// nearer its end. The fewer cells are left, the likelier it is that a short pattern helps.
    fn ease(&mut self) -> bool {
        let (mut added, mut grades) = (Vec::new(), 0);
        let mut position = self.clues.after_singles();
        for clue in self.clues.hidden_givens() {
            if grades == GRADES_TO_EASE || added.len() == ORBITS_TO_EASE {
                break;
            }
            self.clues.set(clue, true);
            let next = self.clues.going_on(position, &[clue]);
            let is_useless = next.0 == position.0 || next.is_solved();
            if is_useless || self.clues.given_count() > *self.givens.end() {
                self.clues.set(clue, false);
                continue;
            }
            grades += 1;
            match self.fit() {
                Fit::Right => return true,
                Fit::TooEasy => self.clues.set(clue, false),
                Fit::TooHard => {
                    added.push(clue);
                    position = next;
                }
            }
        }
        added.into_iter().for_each(|clue| self.clues.set(clue, false));
        false
    }

    /// For an order that allows fewer givens than singles need. Every mark stays until they are gone.
    fn thin_by_search(&mut self) -> bool {
        if !self.clues.has_one_solution() {
            return false;
        }
        let mut fit = self.fit();
        for clue in self.clues.removable() {
            let has_too_many = self.clues.given_count() > *self.givens.end();
            // The marks come last, so by then no more givens can go.
            if fit == Fit::TooHard || (has_too_many && matches!(clue, Clue::Mark(_))) {
                return false;
            }
            if self.remove(clue) {
                match self.fit() {
                    Fit::TooHard => self.clues.set(clue, true),
                    thinner => fit = thinner,
                }
            }
        }
        fit == Fit::Right && self.clues.given_count() <= *self.givens.end()
    }

    /// Takes a clue out, unless that leaves too few givens or lets in a second solution.
    fn remove(&mut self, clue: Clue) -> bool {
        self.clues.set(clue, false);
        let can_go = match clue {
            Clue::Givens(orbit) => {
                self.clues.given_count() >= *self.givens.start() && self.clues.are_forced(orbit)
            }
            Clue::Mark(_) => self.clues.has_one_solution(),
        };
        self.clues.set(clue, !can_go);
        can_go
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
