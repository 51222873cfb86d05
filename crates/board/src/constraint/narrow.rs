//! What one constraint leaves of its cells' candidates.
//!
//! No digit that fits is ever removed. Once every cell has one candidate, a constraint that is not
//! met leaves some cell with none.

use crate::{Constraint, Digit, DigitSet, cage_combinations};

/// An arrow has the most cells of any sum: one for each digit, and its circle.
const MOST_CELLS: usize = 10;

impl Constraint {
    /// Narrows the candidates of a board, which are indexed by cell. It may take several calls to
    /// remove all that it can. Solvers have their own, faster forms of the common cases.
    pub fn narrow(&self, board: &mut [DigitSet]) {
        let cells = self.cells();
        let mut own = [DigitSet::EMPTY; MOST_CELLS];
        let own = &mut own[..cells.len()];
        own.iter_mut().zip(&cells).for_each(|(digits, cell)| *digits = board[cell.index()]);
        match self {
            Self::Allowed(_, digits) => own[0] &= *digits,
            Self::Distinct(_) => narrow_distinct(own),
            Self::Pair(_, _, table) => {
                own[0] &= table.firsts(own[1]);
                own[1] &= table.seconds(own[0]);
            }
            Self::Sum { plus, total, distinct, .. } => {
                let (plus, minus) = own.split_at_mut(plus.len());
                narrow_sum(plus, minus.first_mut(), *total);
                if *distinct {
                    narrow_distinct(plus);
                }
            }
            Self::Sandwich { total, .. } => narrow_sandwich(own, *total),
        }
        cells.iter().zip(own).for_each(|(cell, digits)| board[cell.index()] = *digits);
    }
}

fn narrow_distinct(cells: &mut [DigitSet]) {
    for solved in 0..cells.len() {
        if let Some(digit) = cells[solved].single() {
            (0..cells.len()).filter(|&at| at != solved).for_each(|at| cells[at].remove(digit));
        }
    }
}

/// For digits that may repeat, and that make `total` more than the one in `minus`.
///
/// A digit stays if it joins a total that the cells before it can make to one that those after it
/// can complete. Sets of totals are bits, and none above 63 is ever wanted.
#[inline]
pub fn narrow_sum(plus: &mut [DigitSet], minus: Option<&mut DigitSet>, total: u8) {
    let mut before = [1u64; MOST_CELLS + 1];
    for (at, digits) in plus.iter().enumerate() {
        before[at + 1] = digits.iter().fold(0, |all, digit| all | before[at] << digit.value());
    }
    let mut wanted = match minus {
        Some(digits) => {
            *digits &= DigitSet::from_bits((before[plus.len()] >> total >> 1) as u16);
            u64::from(digits.bits()) << 1 << total
        }
        None => 1 << total,
    };
    for (digits, before) in plus.iter_mut().zip(before).rev() {
        *digits = digits.iter().filter(|digit| wanted >> digit.value() & before != 0).collect();
        wanted = digits.iter().fold(0, |all, digit| all | wanted >> digit.value());
    }
}

/// For a whole row or column, whose digits between the least and the greatest make the total.
///
/// It tries each two places for those *crusts*, with each set of digits that could fill the gap.
pub fn narrow_sandwich(line: &mut [DigitSet], total: u8) {
    let size = line.len();
    let (least, greatest) = (Digit::from_index(0), Digit::from_index(size - 1));
    let crusts = DigitSet::only(least) | DigitSet::only(greatest);
    let others = DigitSet::up_to(size) - crusts;
    let mut kept = [DigitSet::EMPTY; MOST_CELLS];
    for left in (0..size).filter(|&at| !(line[at] & crusts).is_empty()) {
        for right in left + 1..size {
            let (mut left_crust, mut right_crust) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for (one, other) in [(least, greatest), (greatest, least)] {
                if line[left].contains(one) && line[right].contains(other) {
                    left_crust.insert(one);
                    right_crust.insert(other);
                }
            }
            if left_crust.is_empty() {
                continue;
            }
            let fillings = match (right - left - 1, total) {
                (0, 0) => &[DigitSet::EMPTY],
                (gap, _) => cage_combinations(gap, Some(total.into())),
            };
            let (mut inside, mut outside, mut fits) = (DigitSet::EMPTY, DigitSet::EMPTY, false);
            for &filling in fillings.iter().filter(|&&filling| (filling - others).is_empty()) {
                let outer = line[..left].iter().chain(&line[right + 1..]);
                if can_hold(&line[left + 1..right], filling) && can_hold(outer, others - filling) {
                    (inside, outside, fits) =
                        (inside | filling, outside | (others - filling), true);
                }
            }
            if fits {
                kept[..left].iter_mut().for_each(|digits| *digits |= outside);
                kept[left] |= left_crust;
                kept[left + 1..right].iter_mut().for_each(|digits| *digits |= inside);
                kept[right] |= right_crust;
                kept[right + 1..].iter_mut().for_each(|digits| *digits |= outside);
            }
        }
    }
    line.iter_mut().zip(kept).for_each(|(digits, kept)| *digits &= kept);
}

/// Whether each cell can hold one of the digits, and each digit has a cell.
#[inline]
fn can_hold<'a>(cells: impl IntoIterator<Item = &'a DigitSet>, digits: DigitSet) -> bool {
    let (mut placeable, mut is_stuck) = (DigitSet::EMPTY, false);
    for &own in cells {
        placeable |= own & digits;
        is_stuck |= (own & digits).is_empty();
    }
    placeable == digits && !is_stuck
}
