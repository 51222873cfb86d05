//! Orders other than oldest first.

use crate::store::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// The quickest first.
    Effort,
    Random {
        seed: u64,
    },
}

impl Sort {
    /// Puzzles go in the order of their keys. `number` tells one from the others of its bank or its
    /// publication, and settles ties.
    ///
    /// A random order is a key too, and not a shuffle, so that a puzzle's turn does not depend on
    /// which others match. A listing of the stock then shows what a batch with that seed would take.
    pub fn key(self, number: Number, effort: u32) -> (u64, Number) {
        match self {
            Self::Effort => (effort.into(), number),
            Self::Random { seed } => (scramble(scramble(seed).wrapping_add(number as u64)), number),
        }
    }
}

/// One step of the generator SplitMix64, after which each bit depends on all that went in.
fn scramble(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
