//! What a position knows of a puzzle's marks.

use gridsmith_board::{Cell, CellSet, DigitSet};

use super::Position;
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::marks::{Clue, MarkLinks};
use crate::sums::Options;

impl<'a, const W: usize, const D: usize> Position<'a, W, D> {
    /// Those of its marks and of their absences.
    #[inline]
    pub fn clues(&self) -> &'a [Clue<W>] {
        match self.marks {
            Some(marks) if Self::MAY_HAVE_CAGES_OR_MARKS => &marks.clues,
            _ => &[],
        }
    }

    /// An empty cell's candidates, or a filled cell's digit.
    #[inline]
    pub fn held(&self, cell: Cell) -> DigitSet {
        self.digits()[cell] | DigitSet::only(self.answer(cell))
    }

    #[inline]
    pub fn options_of(&self, clue: &Clue<W>) -> Options {
        clue.options(|cell| self.held(cell))
    }

    /// The options of a clue before any deduction.
    pub fn first_options_of(&self, clue: &Clue<W>) -> Options {
        clue.options(|cell| match self.open.contains(cell) {
            true => self.first_candidates(cell),
            false => self.held(cell),
        })
    }

    /// Nothing for a puzzle without marks.
    #[inline]
    pub fn mark_links(&self) -> Option<&MarkLinks<W, D>> {
        if self.clues().is_empty() {
            return None;
        }
        Some(self.cache.mark_links.get_or_init(|| MarkLinks::of(self)))
    }

    /// As [`Position::excluded_by`], with the candidates that a mark sets against it.
    #[inline]
    pub fn weakly_linked(&self, candidate: Candidate) -> CandidateSet<W, D> {
        match self.mark_links() {
            Some(links) => self.excluded_by(candidate) | *links.from(candidate),
            None => self.excluded_by(candidate),
        }
    }

    /// Removes all that the rung `mark` can, however often it must look, and returns the cells that
    /// lost a digit. It starts from the clues that have a `changed` cell.
    pub fn settle_marks(&mut self, changed: CellSet<W>) -> CellSet<W> {
        let Some(marks) = self.marks.filter(|_| Self::MAY_HAVE_CAGES_OR_MARKS) else {
            return CellSet::EMPTY;
        };
        let mut board = (self.wrong | self.truth).by_cell();
        let narrowed = marks.settle(&mut board, self.wrong.cells(), changed);
        if !narrowed.is_empty() {
            let removed = CandidateSet::off_board(&board, narrowed);
            debug_assert!((removed & self.truth).is_empty(), "a mark removed a true candidate");
            self.remove(&removed);
        }
        narrowed
    }
}
