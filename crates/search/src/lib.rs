//! Solution counting, grid building and clue removal.
//!
//! Internal to gridsmith: this API may change in any release.

mod count;
mod general;
pub mod reference;

pub use count::{NotUnique, Solutions, count_all, count_solutions};
