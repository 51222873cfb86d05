//! Whether singles and cage combinations finish a layout of the plain 9 by 9 killer.
//!
//! Making an easy killer is mostly this question. The layout is known to have a solution, so
//! nothing looks for contradictions, and all 27 houses are swept side by side without a branch.

use gridsmith_board::{Cell, DigitSet};

use super::cages::Cages;
use crate::general::{Candidates, SMALL, Sum, SumKind, pair};

/// The 27 houses, padded to a width that the compiler turns into vector code.
const LANES: usize = 32;
/// The total of the candidate bits of a solved grid. Every other board's is higher.
const SOLVED: u32 = 9 * DigitSet::up_to(9).bits() as u32;

#[derive(Default)]
pub(super) struct Singles {
    pairs: Vec<(Cell, Cell, u8)>,
    /// Each with the total of its cells' candidate bits when it was last narrowed.
    others: Vec<(Sum, u32)>,
}

impl Singles {
    pub(super) fn finish(&mut self, cages: &Cages, mut candidates: Candidates<SMALL>) -> bool {
        self.load(cages);
        let mut before = u32::MAX;
        loop {
            self.narrow_cages(&mut candidates);
            sweep_houses(&mut candidates);
            let after = candidates.0.iter().map(|digits| u32::from(digits.bits())).sum();
            if after == SOLVED || after == before {
                return after == SOLVED;
            }
            before = after;
        }
    }

    fn load(&mut self, cages: &Cages) {
        self.pairs.clear();
        self.others.clear();
        for (cell, digits) in cages.heads() {
            let (next, total) = (cages.next(cell), digits.sum());
            if next != cell && cages.next(next) == cell {
                self.pairs.push((cell, next, total));
            } else {
                self.others.push((Sum::new(cages.around(cell), SumKind::Distinct(Some(total))), 0));
            }
        }
    }

    fn narrow_cages(&mut self, candidates: &mut Candidates<SMALL>) {
        for &(one, other, total) in &self.pairs {
            (candidates[one], candidates[other]) = pair(candidates[one], candidates[other], total);
        }
        for (sum, seen) in &mut self.others {
            let bits = |candidates: &Candidates<SMALL>| {
                sum.cells().iter().map(|&c| u32::from(candidates[c].bits())).sum::<u32>()
            };
            if bits(candidates) != *seen {
                sum.narrow_in_place(candidates);
                *seen = bits(candidates);
            }
        }
    }
}

/// Applies every naked and hidden single that is on the board now.
fn sweep_houses(candidates: &mut Candidates<SMALL>) {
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
    for ((own, taken), shared) in candidates.0.iter_mut().zip(taken).zip(shared) {
        let bits = own.bits();
        let rest = if bits & bits.wrapping_sub(1) == 0 { bits } else { bits & !taken };
        *own = DigitSet::from_bits(if bits & !shared == 0 { rest } else { bits & !shared });
    }
}

/// Copies each cell of a band into the lanes of its row, column and box. With a constant band
/// the loop unrolls, and every place is a constant.
#[inline(always)]
fn gather<const BAND: usize>(candidates: &Candidates<SMALL>, members: &mut [[u16; LANES]; 9]) {
    for line in 0..3 {
        let row = BAND * 3 + line;
        for column in 0..9 {
            let bits = candidates.0[row * 9 + column].bits();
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
