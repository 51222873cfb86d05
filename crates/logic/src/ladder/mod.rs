//! Solving in rounds, each of which applies every deduction of the lowest rung that has any.

mod changes;
mod classic;

use changes::Changes;
use gridsmith_board::{CellSet, Grid, Puzzle, Variant};

use crate::bands::Bands;
use crate::position::{Position, with_position};
use crate::techniques::singles::Singles;
use crate::{Rung, Tier};

/// What a round did. It is the same for equivalent puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub rung: Rung,
    /// The empty cells before it.
    pub open: usize,
    /// The cells that it filled, or took candidates from.
    pub width: usize,
    /// In a round of singles, the cells that a hidden single of either kind could have filled.
    pub choices: usize,
}

/// One run up the ladder.
pub(crate) struct Grader<F> {
    ceiling: Rung,
    hardest: Rung,
    open: usize,
    /// Is told of each round.
    observe: F,
}

impl<F: FnMut(Round)> Grader<F> {
    /// Solves the puzzle and returns the hardest rung, unless one above the ceiling is needed.
    #[inline]
    pub fn run(puzzle: &Puzzle, solution: &Grid, ceiling: Rung, observe: F) -> Option<Rung> {
        let mut grader = Self::new(ceiling, observe);
        if puzzle.variant() == Variant::CLASSIC
            && let (Some(givens), Some(answers)) = (puzzle.givens().as_array(), solution.as_array())
        {
            grader.classic(&mut Bands::new(givens, answers), solution);
        } else {
            grader.any_variant(puzzle, solution);
        }
        (grader.hardest <= ceiling).then_some(grader.hardest)
    }

    fn new(ceiling: Rung, observe: F) -> Self {
        Self { ceiling, hardest: Rung::HiddenSingleBox, open: 0, observe }
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.open == 0 || self.hardest > self.ceiling || self.hardest == Rung::Backtracking
    }

    // Not inlined, so that a classic puzzle does not pay for a samurai's stack.
    #[inline(never)]
    fn any_variant(&mut self, puzzle: &Puzzle, solution: &Grid) {
        with_position!(puzzle, solution, |position| self.general(position));
    }

    fn general<const W: usize, const D: usize>(&mut self, position: &mut Position<W, D>) {
        self.open = position.open().len();
        let mut changes = Changes::new(position);
        let (mut singles, mut wrong) = (Singles::of(position), *position.wrong());
        while !self.is_over() {
            if position.cages.is_some() {
                self.record_removal(Rung::CageCombination, changes.settle_cages(position));
            }
            if position.marks.is_some()
                && self.record_removal(Rung::Mark, changes.settle_marks(position))
                && position.cages.is_some()
            {
                continue;
            }
            singles.update(position, &(wrong - *position.wrong()));
            wrong = *position.wrong();
            match self.choose(singles) {
                Some(cells) => position.fill(cells),
                None => self.remove(position, &mut changes, const { Tier::Basics.easiest() }),
            }
        }
    }

    /// Plays a round of the lowest rung from `floor` up that has one.
    #[inline]
    fn remove<const W: usize, const D: usize>(
        &mut self,
        position: &mut Position<W, D>,
        changes: &mut Changes<W, D>,
        floor: Rung,
    ) {
        match changes.remove_by_lowest(position, floor, self.ceiling) {
            Some((rung, cells)) => self.record(rung, cells.len(), 0),
            None => self.give_up(),
        }
    }

    /// Records that no rung up to the ceiling helps.
    fn give_up(&mut self) {
        self.record(Rung::Backtracking, 0, 0);
    }

    /// Records the round if it changed any cell, and says whether it did.
    #[inline]
    fn record_removal<const W: usize>(&mut self, rung: Rung, cells: CellSet<W>) -> bool {
        if !cells.is_empty() {
            self.record(rung, cells.len(), 0);
        }
        !cells.is_empty()
    }

    /// Records a round of the lowest kind of single that there is, and returns its cells.
    #[inline(always)]
    fn choose<const W: usize>(&mut self, singles: Singles<W>) -> Option<CellSet<W>> {
        let (rung, cells) = singles.lowest()?;
        let width = cells.len();
        self.record(rung, width, singles.hidden.len());
        self.open -= width;
        Some(cells)
    }

    #[inline(always)]
    fn record(&mut self, rung: Rung, width: usize, choices: usize) {
        self.hardest = self.hardest.max(rung);
        (self.observe)(Round { rung, open: self.open, width, choices });
    }
}
