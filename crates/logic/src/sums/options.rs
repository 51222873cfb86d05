//! What a few cells may hold.

use gridsmith_board::{CellSet, Digit, DigitSet};

use crate::candidates::CandidateSet;

/// The candidates of a few empty cells, in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Options {
    pub digits: [DigitSet; 9],
    pub count: usize,
}

impl Options {
    pub fn emptied(self) -> Self {
        Self { digits: [DigitSet::EMPTY; 9], ..self }
    }

    #[inline]
    pub fn each(&self) -> &[DigitSet] {
        &self.digits[..self.count]
    }

    /// Gives each cell its digits in the others too.
    #[inline]
    pub fn add(&mut self, others: &Self) {
        self.digits = std::array::from_fn(|at| self.digits[at] | others.digits[at]);
    }

    /// Every other digit in the same cells.
    pub fn complement<const W: usize, const D: usize>(
        &self,
        cells: CellSet<W>,
    ) -> CandidateSet<W, D> {
        let mut others = CandidateSet::EMPTY;
        for (cell, digits) in cells.iter().zip(self.each()) {
            Digit::up_to(D)
                .for_each(|d| others[d] |= CellSet::only(cell).when(!digits.contains(d)));
        }
        others
    }

    /// Widens the options towards `widest` for as long as `holds`, so that an argument rests on no
    /// removal that made no difference to it.
    pub fn widened(mut self, widest: &Self, holds: impl Fn(&Self) -> bool) -> Self {
        for at in 0..self.count {
            let mut attempt = |digits: DigitSet| {
                let mut wider = self;
                wider.digits[at] |= digits;
                let is_good = wider == self || holds(&wider);
                self = if is_good { wider } else { self };
                is_good
            };
            if !attempt(widest.digits[at]) {
                widest.digits[at].iter().for_each(|digit| _ = attempt(DigitSet::only(digit)));
            }
        }
        self
    }
}

impl FromIterator<DigitSet> for Options {
    #[inline]
    fn from_iter<I: IntoIterator<Item = DigitSet>>(cells: I) -> Self {
        let mut options = Self { digits: [DigitSet::EMPTY; 9], count: 0 };
        for digits in cells {
            options.digits[options.count] = digits;
            options.count += 1;
        }
        options
    }
}
