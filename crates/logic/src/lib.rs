//! Solving techniques, grades and explanations.
//!
//! Internal to gridsmith: this API may change in any release.

mod bands;
mod cages;
mod candidate_grid;
mod candidates;
mod effort;
mod explain;
mod geometry;
mod grade;
mod ladder;
mod position;
mod proof;
mod rung;
mod se;
mod step;
mod sums;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod tier;
mod words;

pub use candidate_grid::CandidateGrid;
pub use explain::{deductions, explain, explain_with, explain_with_remainders, next_steps_with};
pub use grade::{Grade, Techniques, grade, grade_up_to, grader_version, hardest_up_to, rounds};
pub use ladder::Round;
pub use rung::Rung;
pub use se::{SeRating, rate_se};
pub use step::{Candidate, Link, StatedRemainder, Step};
pub use tier::Tier;
