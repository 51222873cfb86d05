//! Identity: the one spelling that all equivalent puzzles share.

mod form;

pub use form::{Canonical, PuzzleId};
