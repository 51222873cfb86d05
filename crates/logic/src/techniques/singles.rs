//! Singles: a digit with one place in a house, or a cell with one digit.
//!
//! A house must hold every digit, so a digit with only one place left there goes in that place. A
//! cell must hold some digit, so it takes its last candidate. True candidates are never removed, so
//! a cell is a single just when its true digit has no wrong rival left in a house, or in the cell.

use gridsmith_board::{CellSet, Digit};

use crate::Rung;
use crate::candidates::CandidateSet;
use crate::geometry::Unit;
use crate::position::Position;

/// The cells that each kind of single would fill.
#[derive(Clone, Copy)]
pub(crate) struct Singles<const W: usize> {
    pub in_box: CellSet<W>,
    /// In a box or in a line.
    pub hidden: CellSet<W>,
    pub naked: CellSet<W>,
}

impl<const W: usize> Singles<W> {
    #[inline]
    pub fn of<const D: usize>(position: &Position<W, D>) -> Self {
        let mut singles =
            Self { in_box: CellSet::EMPTY, hidden: CellSet::EMPTY, naked: CellSet::EMPTY };
        singles.review(position, position.open());
        singles
    }

    /// Catches up with a position that has lost these wrong candidates.
    #[inline]
    pub fn update<const D: usize>(&mut self, position: &Position<W, D>, lost: &CandidateSet<W, D>) {
        // A single stays one until it is filled, and a new one appears only next to a loss.
        let near =
            Digit::up_to(D).map(|digit| position.seeing_any(lost[digit]) & position.homes(digit));
        self.review(position, near.fold(CellSet::EMPTY, |all, cells| all | cells) - self.in_box);
    }

    #[inline]
    fn review<const D: usize>(&mut self, position: &Position<W, D>, cells: CellSet<W>) {
        for cell in cells.iter() {
            let rivals = position.wrong()[position.answer(cell)];
            let alone = |units: &[Unit<W>]| {
                units.iter().fold(false, |alone, unit| alone | (rivals & unit.cells).is_empty())
            };
            let around = position.geometry.houses_of(cell);
            let boxed = alone(&around.boxes);
            self.in_box |= CellSet::only(cell).when(boxed);
            self.hidden |= CellSet::only(cell).when(boxed | alone(&around.lines));
        }
        self.in_box &= position.open();
        self.hidden &= position.open();
        self.naked = position.open() - position.wrong().cells();
    }

    /// The lowest rung that fills anything, and what it fills.
    #[inline]
    pub fn lowest(self) -> Option<(Rung, CellSet<W>)> {
        let (no_box, no_line) = (self.in_box.is_empty(), self.hidden.is_empty());
        // Which kind it is cannot be predicted, so it is chosen with no branch.
        let cells = self.in_box | self.hidden.when(no_box) | self.naked.when(no_line);
        (!cells.is_empty())
            .then_some((Rung::SINGLES[usize::from(no_box) + usize::from(no_line)], cells))
    }
}

/// The cells that a rung fills, where those below it fill none.
#[inline]
pub(crate) fn find<const W: usize, const D: usize>(
    rung: Rung,
    position: &Position<W, D>,
) -> CellSet<W> {
    match rung {
        Rung::HiddenSingleBox => Singles::of(position).in_box,
        Rung::HiddenSingleLine => Singles::of(position).hidden,
        Rung::NakedSingle => position.open() - position.wrong().cells(),
        _ => CellSet::EMPTY,
    }
}
