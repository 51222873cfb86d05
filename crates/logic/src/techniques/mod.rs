//! The finders, each in a file that argues why its technique is sound. [`crate::table`] lists them.
//!
//! A finder reports every removal that it can make in a position. It may leave out one that a
//! smaller pattern of its own family also makes, such as a triple that is a pair and a single.

pub(crate) mod als;
pub(crate) mod chains;
pub(crate) mod coloring;
pub(crate) mod empty_rectangle;
pub(crate) mod finned;
pub(crate) mod fish;
pub(crate) mod killer;
pub(crate) mod locked;
pub(crate) mod marks;
pub(crate) mod net;
pub(crate) mod remote_pair;
pub(crate) mod single_proofs;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod turbot;
pub(crate) mod uniqueness;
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

/// Every choice of the bits of a mask, from none to all.
fn submasks(mask: u16) -> impl Iterator<Item = u16> {
    // Subtracting the mask carries through the bits that it lacks, and so counts in the others.
    let next = move |&bits: &u16| Some(bits.wrapping_sub(mask) & mask).filter(|&next| next != 0);
    std::iter::successors(Some(0), next)
}
