//! Solving techniques, grades and explanations.
//!
//! Internal to gridsmith: this API may change in any release.

mod grade;
mod marks;
mod rung;
mod se;
mod step;

pub use grade::{GRADER_VERSION, Grade, Techniques};
pub use marks::Marks;
pub use rung::Rung;
pub use se::SeRating;
pub use step::{Candidate, Link, Step};
