//! Whether singles and cage combinations finish a layout of the plain 9 by 9 killer.
//!
//! Making an easy killer is mostly this question. The layout is known to have a solution, so
//! nothing looks for contradictions.

use gridsmith_board::{Cell, DigitSet, narrow_pair};

use super::cages::Cages;
use crate::general::{Candidates, SMALL, Sum, SumKind, sweep_houses};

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
            sweep_houses(&mut candidates.0);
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
            (candidates[one], candidates[other]) =
                narrow_pair(candidates[one], candidates[other], total);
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
