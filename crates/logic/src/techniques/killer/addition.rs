//! The ways in which a few cells, which need not all differ, can make a remainder.

use gridsmith_board::{CellSet, Digit, DigitSet};

use crate::position::Position;
use crate::sums::{Combinations, MOST_CELLS, Options};

/// Cells in reading order, of which some are added and the others subtracted.
#[derive(Clone, Copy)]
pub(super) struct Addition {
    /// A bit for each subtracted cell. Its digit `d` counts as `10 - d`, so that nothing is negative.
    subtracted: u8,
    /// For each cell, a bit for each that it sees.
    sees: [u8; MOST_CELLS],
    total: u32,
    /// Whether all are added and see each other, as in a cage.
    is_like_a_cage: bool,
}

impl Addition {
    pub fn new<const W: usize, const D: usize>(
        at: &Position<W, D>,
        added: CellSet<W>,
        subtracted: CellSet<W>,
    ) -> Self {
        let cells = added | subtracted;
        let bits = |among: CellSet<W>| {
            cells
                .iter()
                .enumerate()
                .fold(0, |bits, (at, cell)| bits | u8::from(among.contains(cell)) << at)
        };
        // With nothing added, the cells' plain sum is known too.
        let subtracted = if added.is_empty() { 0 } else { bits(subtracted) };
        let mut addition =
            Self { subtracted, sees: [0; _], total: 0, is_like_a_cage: subtracted == 0 };
        for (place, cell) in cells.iter().enumerate() {
            addition.sees[place] = bits(at.peers(cell));
            addition.is_like_a_cage &= cells - at.peers(cell) == CellSet::only(cell);
            addition.total += addition.value(place, at.answer(cell));
        }
        addition
    }

    #[inline]
    fn value(&self, place: usize, digit: Digit) -> u32 {
        let value = u32::from(digit.value());
        if self.subtracted >> place & 1 != 0 { 10 - value } else { value }
    }

    /// The digits that each cell takes in some way of making the total in which peers differ.
    ///
    /// One way is enough to keep a candidate, and keeps all the others in it too. So this seeks a
    /// way for each candidate that has none yet, instead of listing them all.
    pub fn supported(&self, options: &Options) -> Options {
        if self.is_like_a_cage {
            return Combinations::of(options.count, Some(self.total as usize)).supported(options);
        }
        let (mut left, mut kept) = (*options, options.emptied());
        let mut search =
            Search { addition: self, order: [0; _], count: options.count, totals: [1; _] };
        for first in 0..options.count {
            if left.digits[first] == kept.digits[first] {
                continue;
            }
            search.start_from(first, &left);
            for digit in (left.digits[first] - kept.digits[first]).iter() {
                let mut digits = std::array::from_fn(|at| left.digits[at]);
                digits[first] = DigitSet::only(digit);
                search.extend(0, digits, self.total, &mut kept);
            }
            if kept.digits[first].is_empty() {
                break;
            }
            left.digits[first] = kept.digits[first];
        }
        kept
    }

    /// Every way of making the total in which peers differ, as the digit of each cell.
    pub fn ways(&self, options: &Options) -> Vec<Way> {
        let mut search =
            Search { addition: self, order: [0; _], count: options.count, totals: [1; _] };
        search.start_from(0, options);
        let (digits, mut ways) = (std::array::from_fn(|at| options.digits[at]), Vec::new());
        search.list(0, digits, self.total, &mut [Digit::from_index(0); _], &mut ways);
        ways
    }
}

pub(super) type Way = [Digit; MOST_CELLS];

struct Search<'a> {
    addition: &'a Addition,
    /// The cells, in the order in which they are tried.
    order: [usize; MOST_CELLS],
    count: usize,
    /// For each depth, a bit for each total that the later cells could make if peers could repeat.
    totals: [u64; MOST_CELLS],
}

impl Search<'_> {
    fn start_from(&mut self, first: usize, options: &Options) {
        let mut totals = 1;
        for depth in (0..self.count).rev() {
            let place = first + depth - if first + depth < self.count { 0 } else { self.count };
            (self.order[depth], self.totals[depth]) = (place, totals);
            let values =
                options.digits[place].iter().map(|digit| self.addition.value(place, digit));
            totals = values.fold(0, |all, value| all | totals << value);
        }
    }

    /// Says whether the cells from this depth on can make what is left, and keeps the way found.
    fn extend(
        &self,
        depth: usize,
        digits: [DigitSet; MOST_CELLS],
        left: u32,
        kept: &mut Options,
    ) -> bool {
        let place = self.order[depth];
        let known = digits[place] & kept.digits[place];
        for digit in (digits[place] - known).iter().chain(known.iter()) {
            let value = self.addition.value(place, digit);
            if !self.can_make(depth, value, left) {
                continue;
            }
            if depth + 1 == self.count
                || self.extend(depth + 1, self.after(place, digit, digits), left - value, kept)
            {
                kept.digits[place].insert(digit);
                return true;
            }
        }
        false
    }

    /// Lists the ways that go on from the digits chosen before this depth.
    fn list(
        &self,
        depth: usize,
        digits: [DigitSet; MOST_CELLS],
        left: u32,
        chosen: &mut Way,
        ways: &mut Vec<Way>,
    ) {
        let place = self.order[depth];
        for digit in digits[place].iter() {
            let value = self.addition.value(place, digit);
            if !self.can_make(depth, value, left) {
                continue;
            }
            chosen[place] = digit;
            if depth + 1 == self.count {
                ways.push(*chosen);
            } else {
                self.list(depth + 1, self.after(place, digit, digits), left - value, chosen, ways);
            }
        }
    }

    /// Whether the later cells might make what is left, once this one has this value.
    #[inline]
    fn can_make(&self, depth: usize, value: u32, left: u32) -> bool {
        self.totals[depth] << value >> left & 1 != 0
    }

    /// The cells' digits, once one of them takes a digit from its peers.
    #[inline]
    fn after(
        &self,
        place: usize,
        digit: Digit,
        digits: [DigitSet; MOST_CELLS],
    ) -> [DigitSet; MOST_CELLS] {
        let sees = |at: usize| self.addition.sees[place] >> at & 1 != 0;
        std::array::from_fn(|at| if sees(at) { digits[at].without(digit) } else { digits[at] })
    }
}
