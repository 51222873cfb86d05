//! A Bloom filter of the stored forms, which spares nearly every new puzzle its look-up.
//!
//! It only ever says "certainly new". Whether a puzzle is a duplicate is decided on the exact form.

use super::Number;

const ROWS_PER_WORD: Number = 8;
/// From 512 KB to 32 MB.
const WORDS: std::ops::RangeInclusive<Number> = 1 << 16..=1 << 22;

#[derive(Default)]
pub(crate) struct Filter {
    words: Vec<u64>,
    /// It holds the form of every puzzle up to this one.
    covered: Number,
}

impl Filter {
    pub(super) fn covered(&self) -> Number {
        self.covered
    }

    /// Starts again, larger, if a bank of this size would crowd it.
    pub(super) fn make_room(&mut self, size: Number) {
        let words_for = |rows: Number| (rows / ROWS_PER_WORD).clamp(*WORDS.start(), *WORDS.end());
        if (self.words.len() as Number) < words_for(size) {
            *self = Self { words: vec![0; words_for(size.saturating_mul(6)) as usize], covered: 0 };
        }
    }

    /// Adds a puzzle's form, if it is that of the next puzzle not yet covered.
    pub(super) fn cover(&mut self, number: Number, form: &[u8]) {
        if number == self.covered + 1 {
            let (word, bits) = self.probe(form);
            self.words[word] |= bits;
            self.covered = number;
        }
    }

    pub(super) fn may_hold(&self, form: &[u8]) -> bool {
        let (word, bits) = self.probe(form);
        self.words[word] & bits == bits
    }

    /// Four bits of one word, so that a probe is one cache miss.
    fn probe(&self, form: &[u8]) -> (usize, u64) {
        let hash = form.chunks(8).fold(0, |hash: u64, bytes| {
            let word = bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product >> 64) as u64 ^ product as u64
        });
        let bits = (0..4).fold(0, |bits, field| bits | 1 << (hash >> (6 * field) & 63));
        ((((hash >> 32) * self.words.len() as u64) >> 32) as usize, bits)
    }
}
