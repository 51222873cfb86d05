//! What a board would be left without, if it lost some candidates.
//!
//! The solution fills every cell, house and clue. So a gap can open only where a true candidate is
//! lost, and only those places are looked at. What is then said of a gap needs no solution to check.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::rest_on;
use crate::candidates::CandidateSet;
use crate::marks::Clue;
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::Options;
use crate::words::say;

/// A longer clue is told only by the cells that lose something.
const MOST_CELLS_TOLD: usize = 3;

#[derive(Clone, Copy)]
pub(super) enum Gap<'a, const W: usize> {
    /// It has no digit.
    Cell(Cell),
    /// It has no place for the digit.
    House(usize, Digit),
    /// It has no way to be filled.
    Clue(&'a Clue<W>),
}

impl<'a, const W: usize> Gap<'a, W> {
    /// Looks among the cells, the houses and these clues.
    #[inline]
    pub fn find<const D: usize>(
        at: &Position<W, D>,
        lost: &CandidateSet<W, D>,
        clues: &'a [Clue<W>],
    ) -> Option<Self> {
        let denied = ((*lost - *at.wrong()) & at.candidates()).cells();
        let standing = *at.wrong() - *lost;
        if let Some(cell) = (denied - standing.cells()).first() {
            return Some(Self::Cell(cell));
        }
        for home in denied.iter() {
            let digit = at.answer(home);
            let mut houses = at.geometry.houses_of(home).all.iter();
            if let Some(unit) = houses.find(|unit| (unit.cells & standing[digit]).is_empty()) {
                return Some(Self::House(unit.house, digit));
            }
        }
        let mut hit = clues.iter().filter(|clue| !(clue.cells & denied).is_empty());
        hit.find(|clue| !survives(at, clue, &at.options_of(clue), lost)).map(Self::Clue)
    }

    /// The candidates whose loss makes it.
    pub fn candidates<const D: usize>(self, at: &Position<W, D>) -> CandidateSet<W, D> {
        self.room(at) & at.candidates()
    }

    fn room<const D: usize>(self, at: &Position<W, D>) -> CandidateSet<W, D> {
        match self {
            Self::Cell(cell) => CandidateSet([CellSet::only(cell); D]),
            Self::House(house, digit) => CandidateSet::of_digit(digit, at.geometry.houses[house]),
            Self::Clue(clue) => CandidateSet([clue.cells; D]),
        }
    }

    /// As a clause, which the proof then rests on.
    pub fn tell<const D: usize>(
        self,
        at: &Position<W, D>,
        lost: &CandidateSet<W, D>,
        proof: &mut Proof<W, D>,
    ) -> String {
        match self {
            Self::Cell(cell) => {
                proof.needs_gone |= self.room(at) - *lost;
                proof.pattern |= self.candidates(at);
                say!(at, "net_empty_cell", cell = at.name(cell))
            }
            Self::House(house, digit) => {
                proof.needs_gone |= self.room(at) - *lost;
                proof.pattern |= self.candidates(at);
                proof.about(house);
                say!(at, "net_no_place", house = at.house_name(house), digit = at.symbol(digit))
            }
            Self::Clue(clue) => {
                let is_short = clue.order.len() <= MOST_CELLS_TOLD;
                let touched = (self.candidates(at) & *lost).cells();
                let cells = if is_short { clue.cells } else { touched };
                let mut facts = Vec::new();
                for cell in cells.iter() {
                    let left = at.held(cell) - lost_in(at, cell, lost);
                    proof.needs_gone |=
                        CandidateSet::of_other_digits(left, CellSet::only(cell)) - *lost;
                    facts.push(at.is_among(cell, left));
                }
                rest_on(proof, at, clue, |options| survives(at, clue, options, lost));
                say!(at, "mark_broken_by", facts = at.all_of(facts), mark = clue.cite(at, proof))
            }
        }
    }
}

/// What a cell loses: nothing if it is filled.
#[inline]
fn lost_in<const W: usize, const D: usize>(
    at: &Position<W, D>,
    cell: Cell,
    lost: &CandidateSet<W, D>,
) -> DigitSet {
    if at.open().contains(cell) { lost.digits_at(cell) } else { DigitSet::EMPTY }
}

#[inline]
fn survives<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    options: &Options,
    lost: &CandidateSet<W, D>,
) -> bool {
    let cells = clue.order.iter().zip(options.each());
    clue.can_be_filled(&cells.map(|(&cell, &digits)| digits - lost_in(at, cell, lost)).collect())
}
