//! The few bytes that describe one puzzle in the stock index.

use gridsmith_board::Variant;
use gridsmith_catalog::{Entry, is_balanced};

use crate::schema::{Codes, VariantCode};

/// By byte: flags and bits 4 to 7 of the variant; its bits 0 to 3 and the symmetry; rung; `se` in
/// tenths; grader; then, with the low byte first, nine bits for clues and the variant's bits 8 to 14,
/// two bytes for the pattern and three for effort. Format 1 has the same layout, with only the first
/// flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary(pub [u8; Summary::SIZE]);

impl Summary {
    pub(crate) const SIZE: usize = 12;
    pub(super) const MOST_EFFORT: u32 = (1 << 24) - 1;

    pub(crate) const PUBLISHED: u8 = 1;
    pub(crate) const RETIRED: u8 = 2;
    pub(crate) const UNBALANCED: u8 = 4;
    pub(crate) const SET_ASIDE: u8 = 8;
    /// The flags that the ledger decides. Each takes a puzzle out of stock.
    pub(crate) const OUT_OF_STOCK: u8 = Self::PUBLISHED | Self::RETIRED | Self::SET_ASIDE;

    /// Stands for a row that cannot be read. No rung has the code 0, so nothing selects it.
    pub(crate) const UNREADABLE: Self = Self([0; Self::SIZE]);

    /// Of a puzzle that is in stock.
    pub(crate) fn of(entry: &Entry, grader: u32, codes: &Codes) -> Self {
        let [variant, variant_high] = codes.variants.code(entry.puzzle.variant()).to_le_bytes();
        let mut bytes = [0; Self::SIZE];
        bytes[0] = variant & 0xf0;
        bytes[1] = variant << 4 | entry.symmetry as u8;
        bytes[2] = codes.rungs.code(entry.grade.hardest);
        bytes[3] = entry.se.map_or(0, |se| se.tenths);
        bytes[4] = grader.min(255) as u8;
        bytes[5..7].copy_from_slice(&(entry.puzzle.clues() as u16).to_le_bytes());
        bytes[6] |= variant_high << 1;
        let pattern = pattern_hash(entry.puzzle.givens().values().iter().map(|&value| value != 0));
        bytes[7..9].copy_from_slice(&pattern.to_le_bytes());
        bytes[9..].copy_from_slice(&entry.grade.effort.min(Self::MOST_EFFORT).to_le_bytes()[..3]);
        Self(bytes).with(Self::UNBALANCED, !is_balanced(&entry.puzzle))
    }

    /// With these flags set or cleared.
    pub(crate) fn with(mut self, flags: u8, is_set: bool) -> Self {
        self.0[0] = self.0[0] & !flags | if is_set { flags } else { 0 };
        self
    }

    /// With the other's flags for being out of stock.
    pub(crate) fn with_status_of(self, other: Self) -> Self {
        self.with(Self::OUT_OF_STOCK, false).with(other.0[0] & Self::OUT_OF_STOCK, true)
    }

    /// Whether it has any of these flags.
    pub(crate) fn has(self, flags: u8) -> bool {
        self.0[0] & flags != 0
    }

    pub(crate) fn variant_code(self) -> VariantCode {
        VariantCode::from_le_bytes([self.0[0] & 0xf0 | self.0[1] >> 4, self.0[6] >> 1])
    }

    pub(super) fn symmetry_code(self) -> u8 {
        self.0[1] & 15
    }

    pub(crate) fn rung_code(self) -> u8 {
        self.0[2]
    }

    /// 0 if it is unrated.
    pub(super) fn se_tenths(self) -> u8 {
        self.0[3]
    }

    pub(super) fn grader(self) -> u32 {
        self.0[4].into()
    }

    pub(crate) fn clues(self) -> usize {
        u16::from_le_bytes([self.0[5], self.0[6] & 1]).into()
    }

    pub(super) fn pattern_hash(self) -> u16 {
        u16::from_le_bytes([self.0[7], self.0[8]])
    }

    pub(crate) fn effort(self) -> u32 {
        u32::from_le_bytes([self.0[9], self.0[10], self.0[11], 0])
    }
}

/// Those of a samurai, the largest board.
pub(super) const MOST_POSITIONS: usize = Variant::SAMURAI.side().pow(2);

/// A hash of which positions hold a given: the wrapping sum of a fixed weight for each.
pub(super) fn pattern_hash(givens: impl Iterator<Item = bool>) -> u16 {
    /// The high halves of a linear congruential sequence. They are part of the file format.
    static WEIGHTS: [u16; MOST_POSITIONS] = {
        let (mut weights, mut at, mut state) = ([0; MOST_POSITIONS], 0, 1_u32);
        while at < weights.len() {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            weights[at] = (state >> 16) as u16;
            at += 1;
        }
        weights
    };
    givens.zip(&WEIGHTS).fold(0, |sum, (given, weight)| sum.wrapping_add(u16::from(given) * weight))
}
