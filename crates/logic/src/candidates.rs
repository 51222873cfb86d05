//! Sets of candidates, as one set of cells for each digit.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use wide::u16x8;

use crate::Candidate;
use crate::geometry::PerCell;

/// `W` words hold the cells, and there is room for `D` digits. Any beyond the board's stay empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CandidateSet<const W: usize, const D: usize>(pub [CellSet<W>; D]);

impl<const W: usize, const D: usize> CandidateSet<W, D> {
    pub const EMPTY: Self = Self([CellSet::EMPTY; D]);

    /// One digit in these cells.
    #[inline]
    pub fn of_digit(digit: Digit, cells: CellSet<W>) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = cells;
        set
    }

    /// Each of these digits in each of these cells.
    pub fn of_digits(digits: DigitSet, cells: CellSet<W>) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    /// Every digit but these in each of these cells.
    pub fn of_other_digits(digits: DigitSet, cells: CellSet<W>) -> Self {
        Self::of_digits(DigitSet::up_to(D) - digits, cells)
    }

    /// The digits that these cells lack on a board.
    #[inline]
    pub fn off_board(board: &PerCell<DigitSet, W>, cells: CellSet<W>) -> Self {
        let mut present = Self::EMPTY;
        cells.iter().for_each(|cell| present.insert_digits(cell, board[cell]));
        Self([cells; D]) - present
    }

    #[inline]
    pub fn only(Candidate { cell, digit }: Candidate) -> Self {
        Self::of_digit(digit, CellSet::only(cell))
    }

    #[inline]
    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self[digit].contains(cell)
    }

    #[inline]
    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self[digit].insert(cell);
    }

    #[inline]
    pub fn insert_digits(&mut self, cell: Cell, digits: DigitSet) {
        digits.iter().for_each(|digit| self[digit].insert(cell));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The cells that have any digit.
    #[inline]
    pub fn cells(&self) -> CellSet<W> {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The digits that have any cell.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digits_where(|cells| !cells.is_empty())
    }

    #[inline]
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        self.digits_where(|cells| cells.contains(cell))
    }

    #[inline]
    fn digits_where(&self, holds: impl Fn(&CellSet<W>) -> bool) -> DigitSet {
        DigitSet::from_bits((0..D).fold(0, |bits, at| bits | u16::from(holds(&self.0[at])) << at))
    }

    /// Every cell's digits, found eight cells at a time.
    pub fn by_cell(&self) -> PerCell<DigitSet, W> {
        static SPREAD: [u16x8; 256] = {
            let mut table = [u16x8::ZERO; 256];
            let mut byte = 0;
            while byte < 256 {
                let (mut bits, mut at) = ([0; 8], 0);
                while at < 8 {
                    bits[at] = byte as u16 >> at & 1;
                    at += 1;
                }
                table[byte] = u16x8::from_array(bits);
                byte += 1;
            }
            table
        };
        let bytes = self.0.map(|cells| cells.words().map(u64::to_le_bytes));
        let mut digits = PerCell::default();
        let used = self.cells().words().map(u64::to_le_bytes);
        let count =
            used.as_flattened().iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        for (at, eight) in
            digits.as_mut_slice().as_chunks_mut::<8>().0[..count].iter_mut().enumerate()
        {
            let spread =
                bytes.iter().rev().map(|cells| SPREAD[usize::from(cells.as_flattened()[at])]);
            let sets = spread.fold(u16x8::ZERO, |higher, bit| higher + higher + bit);
            *eight = sets.to_array().map(DigitSet::from_bits);
        }
        digits
    }

    /// Element `n` holds the cells that have more than `n` digits.
    #[inline]
    pub fn more_than<const N: usize>(&self) -> [CellSet<W>; N] {
        let mut more = [CellSet::EMPTY; N];
        for cells in self.0 {
            for n in (1..N).rev() {
                more[n] |= more[n - 1] & cells;
            }
            more[0] |= cells;
        }
        more
    }

    /// By digit, then in reading order.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::up_to(D)
            .flat_map(move |digit| self[digit].iter().map(move |cell| Candidate { cell, digit }))
    }
}

impl<const W: usize, const D: usize> Default for CandidateSet<W, D> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize, const D: usize> Index<Digit> for CandidateSet<W, D> {
    type Output = CellSet<W>;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet<W> {
        &self.0[digit.index()]
    }
}

impl<const W: usize, const D: usize> IndexMut<Digit> for CandidateSet<W, D> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet<W> {
        &mut self.0[digit.index()]
    }
}

macro_rules! by_digit {
    ($($trait:ident $method:ident,)*) => {$(
        impl<const W: usize, const D: usize> $trait for CandidateSet<W, D> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )*};
}

by_digit! { BitAnd bitand, BitOr bitor, Sub sub, }

impl<const W: usize, const D: usize> BitOrAssign for CandidateSet<W, D> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize, const D: usize> SubAssign for CandidateSet<W, D> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
