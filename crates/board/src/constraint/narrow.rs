//! What one constraint leaves of its cells' candidates.
//!
//! No digit that fits is ever removed. Once every cell has one candidate, a constraint that is not
//! met leaves some cell with none.

use crate::{Cell, Constraint, Digit, DigitSet, cage_combinations, set_bits};

/// An arrow has the most cells of any sum: one for each digit, and its circle.
const MOST_CELLS: usize = 10;

impl Constraint {
    /// Narrows the candidates of a board, which are indexed by cell. It may take several calls to
    /// remove all that it can. Solvers have their own, faster forms of the common cases.
    pub fn narrow(&self, board: &mut [DigitSet]) {
        self.narrow_at(&self.cells(), board);
    }

    /// The same, for a caller that has kept its [`Constraint::cells`].
    #[inline]
    pub fn narrow_at(&self, cells: &[Cell], board: &mut [DigitSet]) {
        let mut own = [DigitSet::EMPTY; MOST_CELLS];
        let own = &mut own[..cells.len()];
        own.iter_mut().zip(cells).for_each(|(digits, cell)| *digits = board[cell.index()]);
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
    // Every digit is tried, with a mask in place of a branch.
    let has = |own: DigitSet, digit: u32| u64::from(own.bits() >> (digit - 1) & 1).wrapping_neg();
    let mut before = [1u64; MOST_CELLS + 1];
    for (at, &own) in plus.iter().enumerate() {
        before[at + 1] =
            (1..10).fold(0, |all, digit| all | ((before[at] << digit) & has(own, digit)));
    }
    let mut wanted = match minus {
        Some(own) => {
            *own &= DigitSet::from_bits((before[plus.len()] >> total >> 1) as u16);
            u64::from(own.bits()) << 1 << total
        }
        None => 1 << total,
    };
    for (own, &before) in plus.iter_mut().zip(&before).rev() {
        let joins = |digit: u32| u16::from((wanted >> digit) & before != 0) << (digit - 1);
        *own &= DigitSet::from_bits((1..10).fold(0, |all, digit| all | joins(digit)));
        wanted = (1..10).fold(0, |all, digit| all | ((wanted >> digit) & has(*own, digit)));
    }
}

/// Each set of digits with d turned into 10 - d.
static REVERSED: [u16; 512] = {
    let mut table = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        table[bits] = (bits as u16).reverse_bits() >> 7;
        bits += 1;
    }
    table
};

/// The candidates with which two different digits make the total.
#[inline]
pub fn narrow_pair(one: DigitSet, other: DigitSet, total: u8) -> (DigitSet, DigitSet) {
    // Reversed and then shifted, each d becomes total - d. Half of the total would be its own
    // partner.
    let partners = |digits: DigitSet| {
        let reversed = u64::from(REVERSED[usize::from(digits.bits() % 512)]);
        DigitSet::from_bits((reversed << total >> 10) as u16 % 512)
    };
    let half = DigitSet::from_bits((u64::from(total.is_multiple_of(2)) << (total / 2) >> 1) as u16);
    let one = (one & partners(other)) - half;
    (one, partners(one))
}

/// For a whole row or column, whose digits between the least and the greatest make the total.
///
/// It tries each two places for those *crusts*, with each set of digits that could fill the gap.
/// A set fits if each of its digits has a cell in the gap and each cell there has one of its digits,
/// and likewise for the other digits outside.
pub fn narrow_sandwich(line: &mut [DigitSet], total: u8) {
    let size = line.len();
    let (least, greatest) = (Digit::from_index(0), Digit::from_index(size - 1));
    let others = DigitSet::up_to(size).without(least).without(greatest);
    // Sets of places in the line are bits.
    let places_of = |digits: DigitSet| {
        let holds = |own: &DigitSet| u64::from(!(*own & digits).is_empty());
        line.iter().rev().fold(0, |places, own| places << 1 | holds(own))
    };
    let digits_in = |places: u64| set_bits(places).fold(DigitSet::EMPTY, |all, at| all | line[at]);
    let [lows, highs] = [least, greatest].map(|crust| places_of(DigitSet::only(crust)));
    let mut kept = [DigitSet::EMPTY; MOST_CELLS];
    for gap in 0..size - 1 {
        let (rising, falling) = (lows & highs >> (gap + 1), highs & lows >> (gap + 1));
        if rising | falling == 0 {
            continue;
        }
        let fillings = match (gap, total) {
            (0, 0) => &[DigitSet::EMPTY],
            _ => cage_combinations(gap, Some(total.into())),
        };
        for &filling in fillings.iter().filter(|&&filling| (filling - others).is_empty()) {
            let rest = others - filling;
            let (can_fill, can_rest) = (places_of(filling), places_of(rest));
            for left in set_bits(rising | falling) {
                let right = left + gap + 1;
                let inside = (1 << right) - (2 << left);
                let outside = (1 << size) - (2 << right) + (1 << left) - 1;
                let fits = (inside & !can_fill) | (outside & !can_rest) == 0
                    && (filling - digits_in(inside)).is_empty()
                    && (rest - digits_in(outside)).is_empty();
                if !fits {
                    continue;
                }
                for (at, digits) in kept.iter_mut().enumerate() {
                    *digits |= if inside >> at & 1 == 1 { filling } else { DigitSet::EMPTY };
                    *digits |= if outside >> at & 1 == 1 { rest } else { DigitSet::EMPTY };
                }
                for (starts, first, last) in [(rising, least, greatest), (falling, greatest, least)]
                {
                    if starts >> left & 1 == 1 {
                        kept[left].insert(first);
                        kept[right].insert(last);
                    }
                }
            }
        }
    }
    line.iter_mut().zip(kept).for_each(|(digits, kept)| *digits &= kept);
}
