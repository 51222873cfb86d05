//! The state of a search: each cell's candidates, and the rules that are due another look.

use std::ops::{Index, IndexMut};

use gridsmith_board::{Cell, Digit, DigitSet, Grid, Variant, set_bits};

/// The candidates of each position. A solved cell has one, and a position off the board none.
#[derive(Clone, Copy)]
pub(crate) struct Candidates<const N: usize>(pub(crate) [DigitSet; N]);

impl<const N: usize> Candidates<N> {
    /// The cells that have more than one candidate.
    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..N).filter(|&at| has_several(self.0[at])).map(Cell::new)
    }

    pub(crate) fn is_solved(&self) -> bool {
        !self.0.iter().fold(false, |open, &digits| open | has_several(digits))
    }

    /// The digits of the cells that are solved.
    pub(crate) fn to_grid(self, variant: Variant) -> Grid {
        let mut grid = Grid::blank(variant);
        let digits = self.0.iter().map(|digits| digits.single().map_or(0, Digit::value));
        grid.values_mut().iter_mut().zip(digits).for_each(|(value, digit)| *value = digit);
        grid
    }
}

impl<const N: usize> Index<Cell> for Candidates<N> {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl<const N: usize> IndexMut<Cell> for Candidates<N> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

#[inline]
pub(super) fn has_several(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) != 0
}

/// What a row of cells holds between them.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) once: DigitSet,
    pub(super) twice: DigitSet,
}

impl Tally {
    #[inline]
    pub(super) fn add(&mut self, digits: DigitSet) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }

    /// The digits that have exactly one place.
    #[inline]
    pub(super) fn lone(self) -> DigitSet {
        self.once - self.twice
    }
}

/// A set of rules by number. The last word is for the wide rules, which wait until no other is due.
#[derive(Clone, Copy, Default)]
pub(super) struct RuleSet(pub(super) [u64; 4]);

impl RuleSet {
    /// The number of the first wide rule. Below it is room for 29 houses, the links from each of 81
    /// cells, and 81 cages.
    pub(super) const FIRST_WIDE: usize = 192;
    /// Wide constraints beyond this many share their numbers.
    pub(super) const WIDE: usize = 64;

    /// The rules numbered below `count`, and the first so many wide ones.
    pub(super) fn first(count: usize, wide: usize) -> Self {
        let counts = [count, count.saturating_sub(64), count.saturating_sub(128), wide];
        Self(counts.map(|count| ((1u128 << count.min(64)) - 1) as u64))
    }

    /// Takes out the wide rules, and gives their numbers among those.
    #[inline]
    pub(super) fn take_wide(&mut self) -> impl Iterator<Item = usize> + use<> {
        set_bits(std::mem::take(&mut self.0[Self::FIRST_WIDE / 64]))
    }

    #[inline]
    pub(super) fn insert(&mut self, rule: usize) {
        self.0[rule / 64] |= 1 << (rule % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, rule: usize) {
        self.0[rule / 64] &= !(1 << (rule % 64));
    }

    #[inline]
    pub(super) fn has_any_narrow(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }

    /// Adds the others if `wanted`, with no branch: whether a cell changed is a coin toss.
    #[inline]
    pub(super) fn add_if(&mut self, wanted: bool, others: Self) {
        let mask = u64::from(wanted).wrapping_neg();
        self.0.iter_mut().zip(others.0).for_each(|(word, other)| *word |= other & mask);
    }
}
