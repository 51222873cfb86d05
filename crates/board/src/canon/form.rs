//! The canonical form as a value, its text and its id.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use super::{clashing, listed, minlex};
use crate::{Cage, Grid, Mark, Puzzle, Variant};

/// The least of a puzzle's equivalents. Two puzzles are the same exactly when these are equal.
///
/// It keeps its id once asked for it, so that a worker can spare the writer the hashing.
#[derive(Clone, Debug)]
pub struct Canonical(Puzzle, OnceLock<PuzzleId>);

impl PartialEq for Canonical {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Canonical {}

impl Hash for Canonical {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Canonical {
    /// The canonical form of any board, whether or not it is valid or has a solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        let variant = puzzle.variant();
        Self::from_stored(
            match puzzle.givens().as_array().filter(|_| variant == Variant::CLASSIC) {
                Some(values) => {
                    let least = minlex::least(values).unwrap_or_else(|| clashing::least(values));
                    Puzzle::new(variant, Grid::from_array(least))
                }
                None => listed::least(puzzle),
            },
        )
    }

    /// Wraps a puzzle that is already in canonical form, as one read back from a bank is.
    pub fn from_stored(puzzle: Puzzle) -> Self {
        Self(puzzle, OnceLock::new())
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.0
    }

    pub fn variant(&self) -> Variant {
        self.0.variant()
    }

    /// Appends the `canonical` field of a record, as ASCII.
    ///
    /// The cells are followed by `/` and a jigsaw's regions, then by `;` and a killer's cages, and
    /// then by `|` and any marks.
    pub fn push_text(&self, text: &mut Vec<u8>) {
        self.0.givens().push_text(text);
        if let Some(regions) = self.0.regions() {
            text.push(b'/');
            regions.push_text(text);
        }
        if !self.0.cages().is_empty() {
            text.push(b';');
            Cage::push_list(self.0.cages(), text);
        }
        if !self.0.marks().is_empty() {
            text.push(b'|');
            Mark::push_list(self.0.marks(), text);
        }
    }

    pub fn id(&self) -> PuzzleId {
        *self.1.get_or_init(|| {
            let mut text = Vec::with_capacity(96);
            text.extend(self.variant().name().bytes());
            text.push(b':');
            self.push_text(&mut text);
            let hash = Sha256::digest(&text);
            PuzzleId(std::array::from_fn(|at| hash[at]))
        })
    }
}

impl fmt::Display for Canonical {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.push_text(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// The first 80 bits of the SHA-256 of `variant:canonical`. It prints in base32 (RFC 4648).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId(pub [u8; 10]);

impl PuzzleId {
    pub fn ascii(self) -> [u8; 16] {
        let mut text = [0; 16];
        data_encoding::BASE32.encode_mut(&self.0, &mut text);
        text
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        data_encoding::BASE32.encode_write(&self.0, f)
    }
}
