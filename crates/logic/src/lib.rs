//! Solving techniques, grades and explanations.
//!
//! Internal to gridsmith: this API may change in any release.

mod grade;
mod rung;
mod se;

pub use grade::{GRADER_VERSION, Grade, Techniques};
pub use rung::Rung;
pub use se::SeRating;
