//! Solving in rounds, each of which applies every deduction of the lowest rung that has any.

use gridsmith_board::{CellSet, Digit};

use crate::Rung;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::techniques::{self, Scope, singles};

/// What a round did. It is the same for equivalent puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub rung: Rung,
    /// The empty cells before it.
    pub open: usize,
    /// The cells that it filled, or took candidates from.
    pub width: usize,
}

/// Solves the position and returns the hardest rung, unless one above the ceiling is needed.
pub(crate) fn climb<const W: usize>(
    position: &mut Position<W>,
    ceiling: Rung,
    mut observe: impl FnMut(Round),
) -> Option<Rung> {
    let mut changes = Changes::new(position);
    let mut hardest = Rung::HiddenSingleBox;
    let mut open = position.open().len();
    while open > 0 {
        let (rung, cells) = next_round(position, ceiling, &mut changes)?;
        let width = cells.len();
        observe(Round { rung, open, width });
        hardest = hardest.max(rung);
        match rung {
            Rung::Backtracking => break,
            _ if singles::RUNGS.contains(&rung) => open -= width,
            _ => {}
        }
    }
    (hardest <= ceiling).then_some(hardest)
}

/// Plays one round, and returns its rung and the cells that it changed.
#[inline]
fn next_round<const W: usize>(
    position: &mut Position<W>,
    ceiling: Rung,
    changes: &mut Changes<W>,
) -> Option<(Rung, CellSet<W>)> {
    if position.cages.is_some() {
        changes.note(position);
        if let Some(cells) = changes.apply(Rung::CageCombination, position) {
            // A cage has nothing more to give until something else changes it.
            changes.note(position);
            changes.unseen[Rung::CageCombination as usize] = Scope::NONE;
            return Some((Rung::CageCombination, cells));
        }
    }
    for rung in singles::RUNGS {
        if rung > ceiling {
            return None;
        }
        let cells = singles::find(rung, position);
        if !cells.is_empty() {
            position.fill(cells);
            return Some((rung, cells));
        }
    }
    changes.note(position);
    for &rung in Rung::ALL.get(Rung::NakedSingle as usize + 1..=ceiling as usize)? {
        if let Some(cells) = changes.apply(rung, position) {
            return Some((rung, cells));
        }
    }
    (ceiling == Rung::Backtracking).then_some((ceiling, CellSet::EMPTY))
}

/// Remembers what each rung has yet to look at.
struct Changes<const W: usize> {
    wrong: CandidateSet<W>,
    open: CellSet<W>,
    unseen: [Scope<W>; Rung::COUNT],
}

impl<const W: usize> Changes<W> {
    fn new(position: &Position<W>) -> Self {
        Self { wrong: *position.wrong(), open: position.open(), unseen: [Scope::ALL; Rung::COUNT] }
    }

    fn note(&mut self, position: &Position<W>) {
        let lost = self.wrong - *position.wrong();
        let filled = self.open - position.open();
        let (mut digits, cells) = (lost.digits(), lost.cells() | filled);
        digits |= Digit::all().filter(|&d| !(position.placed(d) & filled).is_empty()).collect();
        for scope in &mut self.unseen {
            scope.digits |= digits;
            scope.cells |= cells;
        }
        (self.wrong, self.open) = (*position.wrong(), position.open());
    }

    /// Makes the rung's removals, and returns the cells that had any.
    #[inline]
    fn apply(&mut self, rung: Rung, position: &mut Position<W>) -> Option<CellSet<W>> {
        let scope = std::mem::replace(&mut self.unseen[rung as usize], Scope::NONE);
        let mut removed = CandidateSet::EMPTY;
        techniques::find(rung, position, scope, &mut removed);
        debug_assert!((removed - *position.wrong()).is_empty(), "{rung} removed a true candidate");
        let cells = removed.cells();
        (!cells.is_empty()).then(|| {
            position.remove(&removed);
            cells
        })
    }
}
