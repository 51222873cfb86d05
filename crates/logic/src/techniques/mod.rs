//! The finders, each in a file that argues why its technique is sound. [`crate::rung`] lists them.
//!
//! A finder reports every removal that it can make in a position. It may leave out one that a
//! smaller pattern of its own family also makes, such as a triple that is a pair and a single.

pub(crate) mod chains;
pub(crate) mod coloring;
pub(crate) mod fish;
pub(crate) mod killer;
pub(crate) mod locked;
pub(crate) mod net;
pub(crate) mod single_proofs;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod turbot;
pub(crate) mod w_wing;
pub(crate) mod wings;

use gridsmith_board::{CellSet, Digit};

use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};

/// Reports that a digit is in none of these cells, if that is news.
#[inline]
fn rule_out<const W: usize, const D: usize>(
    position: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
    (digit, cells): (Digit, CellSet<W>),
    prove: impl Fn() -> Proof<W, D>,
) {
    let removed = cells & position.places(digit);
    if !removed.is_empty() {
        let prove = || Proof { rules_out: CandidateSet::of_digit(digit, cells), ..prove() };
        sink.report(&CandidateSet::of_digit(digit, removed), &prove);
    }
}

/// Reports that none of these candidates is true, if that is news.
fn rule_out_all<const W: usize, const D: usize>(
    position: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
    rules_out: CandidateSet<W, D>,
    prove: impl Fn() -> Proof<W, D>,
) {
    let removed = rules_out & position.candidates();
    if !removed.is_empty() {
        sink.report(&removed, &|| Proof { rules_out, ..prove() });
    }
}
