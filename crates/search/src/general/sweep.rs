//! Singles in all 27 rows, columns and boxes of a 9 by 9 board, side by side and without a branch.

use gridsmith_board::{CellSet, DigitSet};
use wide::i16x8;

use super::SMALL;

pub(super) const SWEPT_HOUSES: usize = 27;

/// The houses, padded to a width that the compiler turns into vector code.
const LANES: usize = 32;

/// Applies every naked and hidden single that is on the board now, and gives the number of a
/// house that has no place for some digit.
///
/// It sees no other fault. A digit that is solved twice leaves another without a place in the end.
#[inline]
pub(crate) fn sweep_houses(candidates: &mut [DigitSet; SMALL]) -> Option<usize> {
    let mut members = [[0u16; LANES]; 9];
    gather::<0>(candidates, &mut members);
    gather::<1>(candidates, &mut members);
    gather::<2>(candidates, &mut members);
    let (mut once, mut twice, mut solved) = ([0u16; LANES], [0u16; LANES], [0u16; LANES]);
    for member in &members {
        for (house, &bits) in member.iter().enumerate() {
            twice[house] |= once[house] & bits;
            once[house] |= bits;
            solved[house] |= if bits & bits.wrapping_sub(1) == 0 { bits } else { 0 };
        }
    }
    let (taken, shared) = (spread(&solved, |a, b| a | b), spread(&twice, |a, b| a & b));
    for ((own, taken), shared) in candidates.iter_mut().zip(taken).zip(shared) {
        let bits = own.bits();
        let rest = if bits & bits.wrapping_sub(1) == 0 { bits } else { bits & !taken };
        *own = DigitSet::from_bits(if bits & !shared == 0 { rest } else { bits & !shared });
    }
    let (houses, all) = (&once[..SWEPT_HOUSES], DigitSet::ALL.bits());
    if houses.iter().fold(all, |common, house| common & house) == all {
        return None;
    }
    houses.iter().position(|&house| house != all)
}

/// Copies each cell of a band into the lanes of its row, column and box. With a constant band
/// the loop unrolls, and every place is a constant.
#[inline(always)]
fn gather<const BAND: usize>(candidates: &[DigitSet; SMALL], members: &mut [[u16; LANES]; 9]) {
    for line in 0..3 {
        let row = BAND * 3 + line;
        for column in 0..9 {
            let bits = candidates[row * 9 + column].bits();
            members[column][row] = bits;
            members[row][9 + column] = bits;
            members[line * 3 + column % 3][18 + BAND * 3 + column / 3] = bits;
        }
    }
}

/// For each cell, what its row, column and box have between them.
#[inline(always)]
fn spread(lanes: &[u16; LANES], combine: impl Fn(u16, u16) -> u16) -> [u16; SMALL] {
    let mut cells = [0; SMALL];
    for band in 0..3 {
        let across: [u16; 9] = std::array::from_fn(|column| {
            combine(lanes[9 + column], lanes[18 + band * 3 + column / 3])
        });
        for row in band * 3..band * 3 + 3 {
            for (cell, &others) in cells[row * 9..][..9].iter_mut().zip(&across) {
                *cell = combine(lanes[row], others);
            }
        }
    }
    cells
}

/// The cells in which two boards differ.
#[inline]
pub(super) fn differences(one: &[DigitSet; SMALL], other: &[DigitSet; SMALL]) -> CellSet<2> {
    let mut cells = u128::from(one[SMALL - 1] != other[SMALL - 1]);
    for start in (0..SMALL - 1).step_by(8).rev() {
        let eight = |board: &[DigitSet; SMALL]| {
            i16x8::from_array(std::array::from_fn(|at| board[start + at].bits() as i16))
        };
        cells = cells << 8 | u128::from(!eight(one).simd_eq(eight(other)).to_bitmask() as u8);
    }
    CellSet::from_words([cells as u64, (cells >> 64) as u64])
}
