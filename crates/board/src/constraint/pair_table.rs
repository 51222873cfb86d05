//! Which digits two cells may hold together.

use std::fmt;
use std::sync::OnceLock;

use crate::{Digit, DigitSet};

/// How many sets of nine digits there are.
const SETS: usize = 512;

/// A relation between two digits from 1 to 9. Each is a static, and is tabulated on first use.
pub struct PairTable {
    allows: fn(u8, u8) -> bool,
    partners: OnceLock<[[DigitSet; SETS]; 2]>,
}

impl PairTable {
    pub const fn new(allows: fn(u8, u8) -> bool) -> Self {
        Self { allows, partners: OnceLock::new() }
    }

    pub fn allows(&self, first: Digit, second: Digit) -> bool {
        (self.allows)(first.value(), second.value())
    }

    /// The digits that the second cell may hold, if the first has these candidates.
    #[inline]
    pub fn seconds(&self, firsts: DigitSet) -> DigitSet {
        self.partners()[0][usize::from(firsts.bits()) % SETS]
    }

    /// The digits that the first cell may hold, if the second has these candidates.
    #[inline]
    pub fn firsts(&self, seconds: DigitSet) -> DigitSet {
        self.partners()[1][usize::from(seconds.bits()) % SETS]
    }

    /// [`PairTable::seconds`] and then [`PairTable::firsts`], indexed by the bits of a set.
    #[inline]
    pub fn partners(&self) -> &[[DigitSet; SETS]; 2] {
        self.partners.get_or_init(|| {
            [
                tabulate(|own, partner| self.allows(own, partner)),
                tabulate(|own, partner| self.allows(partner, own)),
            ]
        })
    }
}

fn tabulate(allows: impl Fn(Digit, Digit) -> bool) -> [DigitSet; SETS] {
    let mut table = [DigitSet::EMPTY; SETS];
    for bits in 1..SETS {
        let (lowest, rest) = (Digit::from_index(bits.trailing_zeros() as usize), bits & (bits - 1));
        table[bits] = table[rest] | Digit::all().filter(|&it| allows(lowest, it)).collect();
    }
    table
}

impl fmt::Debug for PairTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let partners = |digit| self.seconds(DigitSet::only(digit)).bits();
        f.debug_list().entries(Digit::all().map(partners)).finish()
    }
}
