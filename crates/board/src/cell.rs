//! Positions on a board, and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A position: its offset in the puzzle's text, row by row from 0.
///
/// A samurai's offsets run over the whole 21 by 21 square, so some are off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells. Two words hold a 9 by 9 board, four a 16 by 16 and seven a samurai.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub const fn from_words(words: [u64; WORDS]) -> Self {
        Self(words)
    }

    #[inline]
    pub const fn words(self) -> [u64; WORDS] {
        self.0
    }

    #[inline]
    pub const fn only(cell: Cell) -> Self {
        debug_assert!(cell.index() < WORDS * 64);
        // Writing one word by index would force the whole set out of registers.
        let (mut words, mut at) = ([0; WORDS], 0);
        while at < WORDS {
            words[at] = ((cell.index() / 64 == at) as u64) << (cell.index() % 64);
            at += 1;
        }
        Self(words)
    }

    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        let (only, mut at) = (Self::only(cell), 0);
        while at < WORDS {
            self.0[at] |= only.0[at];
            at += 1;
        }
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        *self -= Self::only(cell);
    }

    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        let word = match self.0.as_slice() {
            &[low, high] => {
                if cell.index() < 64 {
                    low
                } else {
                    high
                }
            }
            words => words[cell.index() / 64],
        };
        word >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether it holds two cells or more: quicker than counting them.
    #[inline]
    pub fn has_several(&self) -> bool {
        let within = self.0.iter().fold(0, |any, word| any | word & word.wrapping_sub(1));
        (within != 0) | (self.0.iter().filter(|&&word| word != 0).count() > 1)
    }

    /// This set or the empty one, chosen without a branch.
    #[inline]
    pub fn when(self, keep: bool) -> Self {
        let mask = std::hint::select_unpredictable(keep, !0, 0);
        Self(self.0.map(|word| word & mask))
    }

    /// Which of the `count` cells from `start` on it holds, as bits: a row of one grid.
    #[inline]
    pub fn run_from(&self, start: Cell, count: usize) -> u16 {
        let at = start.index() / 64;
        let next = self.0.get(at + 1).copied().unwrap_or(0);
        let bits = (u128::from(next) << 64 | u128::from(self.0[at])) >> (start.index() % 64);
        bits as u16 & u16::MAX >> (16 - count)
    }

    /// The lowest cell.
    #[inline]
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells in rising order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone + use<WORDS> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            // As one number, two words make one loop with one exit to predict.
            if let [low, high] = rest.as_mut_slice() {
                let bits = std::num::NonZero::new(u128::from(*high) << 64 | u128::from(*low))?;
                let left = bits.get() & (bits.get() - 1);
                (*low, *high) = (left as u64, (left >> 64) as u64);
                return Some(Cell::new(bits.trailing_zeros() as usize));
            }
            let (at, word) = rest.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let cell = Cell::new(at * 64 + word.trailing_zeros() as usize);
            *word &= *word - 1;
            Some(cell)
        })
    }
}

/// The positions of a number's set bits, lowest first.
#[inline]
pub fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl<const WORDS: usize> Default for CellSet<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<Cell> for CellSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const WORDS: usize> $trait for CellSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    $bits
                }))
            }
        }

        impl<const WORDS: usize> $assign_trait for CellSet<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub SubAssign sub_assign, |a, b| a & !b);
