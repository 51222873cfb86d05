//! A digit that a cage needs leaves every cell that sees all its places there.

use gridsmith_board::{Cell, DigitSet};

use super::geometry::{Cells, Geometry};

/// Sixteen bits for each cell of a cage, four cells to a word.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Packed([u64; 3]);

impl Packed {
    #[inline]
    pub fn of(masks: impl Iterator<Item = u16>) -> Self {
        let mut words = [0; 3];
        for (at, mask) in masks.enumerate() {
            words[at / 4 % 3] |= u64::from(mask) << (at % 4 * 16);
        }
        Self(words)
    }
}

/// Cells outside a cage that all see the same cells of it, and at least two.
pub(super) struct Lock {
    /// All ones for each cell of the cage that they do not see.
    unseen: Packed,
    /// Filled up with repeats.
    pub outside: [Cell; 8],
}

impl Lock {
    pub fn all(geometry: &Geometry, cage: &[Cell]) -> Vec<Self> {
        let (members, peers) = (cage.iter().copied().collect::<Cells>(), &geometry.peers);
        let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
        for cell in cage {
            twice |= once & peers[cell.index()];
            once |= peers[cell.index()];
        }
        let (mut left, mut locks) = (twice - members, Vec::new());
        while let Some(first) = left.first() {
            let sees = |cell: &Cell| peers[cell.index()].contains(first);
            let alike = cage.iter().fold(left, |alike, cell| match sees(cell) {
                true => alike & peers[cell.index()],
                false => alike - peers[cell.index()],
            });
            let mut outside = [first; 8];
            outside.iter_mut().zip(alike.iter()).for_each(|(slot, cell)| *slot = cell);
            left -= outside.into_iter().collect();
            let unseen = Packed::of(cage.iter().map(|cell| if sees(cell) { 0 } else { u16::MAX }));
            locks.push(Self { unseen, outside });
        }
        locks
    }

    /// The cage's candidates in the cells that these do not see.
    #[inline]
    pub fn unseen_digits(&self, candidates: Packed) -> DigitSet {
        let four = (0..3).fold(0, |all, at| all | candidates.0[at] & self.unseen.0[at]);
        let two = four | four >> 32;
        DigitSet::from_bits((two | two >> 16) as u16)
    }
}
