//! Identity: the one spelling that all equivalent puzzles share.

mod clashing;
mod form;
mod group;
mod labels;
mod listed;
mod minlex;
mod relabelling;
mod transform;

pub use form::{Canonical, PuzzleId};
pub use relabelling::Relabelling;
pub use transform::Transform;
