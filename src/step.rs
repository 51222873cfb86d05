//! One step of an explanation.

/// A deduction that a person can follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The name of its rung, such as `x-wing`. For a technique that has no rung, it is `name`.
    pub technique: &'static str,
    /// The exact technique, such as `skyscraper`, whose rung is `turbot-fish`.
    pub name: &'static str,
    /// The reasoning, in `r1c1` notation. The wording may change between releases.
    pub text: String,
    /// Digits to write.
    pub place: Vec<Candidate>,
    /// Candidates to strike out, other than those that a placed digit rules out among its peers.
    pub remove: Vec<Candidate>,
    /// The cells that prove it.
    pub cells: Vec<usize>,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// From 0, row by row.
    pub cell: usize,
    /// From 1 to the variant's size.
    pub digit: u8,
}

impl Step {
    pub(crate) fn from_inner(step: gridsmith_logic::Step) -> Self {
        let candidate = |inner: &gridsmith_logic::Candidate| Candidate {
            cell: inner.cell.index(),
            digit: inner.digit.value(),
        };
        Self {
            technique: step.technique.family().name(),
            name: step.technique.name(),
            text: step.text,
            place: step.place.iter().map(candidate).collect(),
            remove: step.remove.iter().map(candidate).collect(),
            cells: step.cells.iter().map(|cell| cell.index()).collect(),
        }
    }
}
