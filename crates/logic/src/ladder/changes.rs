//! Rounds of removals, in which each rung looks only at what has changed since it last looked.

use gridsmith_board::{CellSet, DigitSet};

use crate::Rung;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::row::Scope;

/// How many rungs come before the singles. They read cages and marks, by the cells that changed.
const EVERY_ROUND: usize = Rung::HiddenSingleBox as usize;

pub(super) struct Changes<const W: usize, const D: usize> {
    /// The candidates when changes were last noted.
    candidates: CandidateSet<W, D>,
    /// For each rung, the digits that have lost a place.
    digits: [DigitSet; Rung::COUNT],
    /// For each rung, the cells that have lost a digit. Only those for cages and marks ask.
    cells: [CellSet<W>; Rung::COUNT],
    /// What has changed that the later rungs have not been told of.
    unshared: Scope<W>,
}

impl<const W: usize, const D: usize> Changes<W, D> {
    pub fn new(position: &Position<W, D>) -> Self {
        let Scope { digits, cells } = Scope::ALL;
        let unshared = Scope { digits: DigitSet::EMPTY, cells: CellSet::EMPTY };
        Self { candidates: position.candidates(), digits: [digits; _], cells: [cells; _], unshared }
    }

    /// Plays a round of cage combinations, and returns the cells that it changed.
    pub fn settle_cages(&mut self, position: &mut Position<W, D>) -> CellSet<W> {
        self.note(position);
        let Some(cells) = self.apply(Rung::CageCombination, position) else {
            return CellSet::EMPTY;
        };
        // Cages do not overlap, so they have no more to give until something else changes them.
        self.note(position);
        self.take_scope(Rung::CageCombination);
        cells
    }

    /// Plays a round of reading marks, and returns the cells that it changed.
    pub fn settle_marks(&mut self, position: &mut Position<W, D>) -> CellSet<W> {
        self.note(position);
        let cells = position.settle_marks(self.take_scope(Rung::Mark).cells);
        if !cells.is_empty() {
            // The round went on until the marks had no more to give.
            self.note(position);
            self.take_scope(Rung::Mark);
        }
        cells
    }

    /// Plays a round of the lowest of these rungs that has one.
    #[inline]
    pub fn remove_by_lowest(
        &mut self,
        position: &mut Position<W, D>,
        floor: Rung,
        ceiling: Rung,
    ) -> Option<(Rung, CellSet<W>)> {
        self.note(position);
        self.share_out();
        for &rung in Rung::ALL[..=ceiling as usize].iter().skip(floor as usize) {
            if rung.row().applies_to(position)
                && let Some(cells) = self.apply(rung, position)
            {
                return Some((rung, cells));
            }
        }
        None
    }

    /// Adds the candidates that have gone since the last call to the scopes of the rungs that are
    /// played in every round. The others get theirs only if singles run out.
    #[inline]
    fn note(&mut self, position: &Position<W, D>) {
        let now = position.candidates();
        let lost = std::mem::replace(&mut self.candidates, now) - now;
        self.unshared.digits |= lost.digits();
        if position.cages.is_some() || position.marks.is_some() {
            let cells = lost.cells();
            self.unshared.cells |= cells;
            self.cells[..EVERY_ROUND].iter_mut().for_each(|unseen| *unseen |= cells);
        }
    }

    #[inline]
    fn share_out(&mut self) {
        let digits = std::mem::take(&mut self.unshared.digits);
        self.digits.iter_mut().for_each(|unseen| *unseen |= digits);
        let cells = std::mem::take(&mut self.unshared.cells);
        if !cells.is_empty() {
            self.cells[EVERY_ROUND..].iter_mut().for_each(|unseen| *unseen |= cells);
        }
    }

    #[inline]
    fn take_scope(&mut self, rung: Rung) -> Scope<W> {
        Scope {
            digits: std::mem::take(&mut self.digits[rung as usize]),
            cells: std::mem::take(&mut self.cells[rung as usize]),
        }
    }

    /// Plays a round of the rung, if it has one, and returns the cells that it changed.
    #[inline]
    fn apply(&mut self, rung: Rung, position: &mut Position<W, D>) -> Option<CellSet<W>> {
        let mut removed = None;
        rung.row().find(position, self.take_scope(rung), &mut removed);
        let removed: &CandidateSet<W, D> = removed.as_ref()?;
        debug_assert!((*removed - *position.wrong()).is_empty(), "{rung} removed a true candidate");
        position.remove(removed);
        Some(removed.cells())
    }
}
