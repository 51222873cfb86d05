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
mod live;
mod marks;
mod position;
mod proof;
mod row;
mod rung;
mod se;
mod step;
mod sums;
mod table;
mod teaching;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod tier;
mod words;

pub use candidate_grid::CandidateGrid;
pub use explain::{Question, explain, explain_from, explain_with, explain_with_remainders};
pub use grade::{Grade, Techniques, grade, grade_up_to, grader_version, hardest_up_to, rounds};
pub use gridsmith_phrases::Phrases;
pub use ladder::Round;
pub use live::{Mistake, MistakeKind, Progress};
pub use se::{SeRating, rate_se};
pub use step::{Candidate, Link, StatedRemainder, Step};
pub use table::{Rung, Technique};
pub use teaching::{Practice, PracticeFields, Role, is_upstaged, practice, role_of, teaches};
pub use tier::Tier;
