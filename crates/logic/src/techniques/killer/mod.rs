//! The rungs that only a killer needs.
//!
//! A [`Sum`] is a cage or a [`Remainder`](crate::sums::Remainder) of the rule of 45. A
//! [`group::Group`] is a sum whose cells all differ, and so has combinations.

mod addition;
pub(crate) mod combination;
pub(crate) mod common_peer;
pub(crate) mod conflict;
mod group;
pub(crate) mod innie_outie;
pub(crate) mod locked;
mod remainder;
pub(crate) mod split;
mod sum;
mod way_table;

use gridsmith_board::{CellSet, DigitSet};
pub(super) use sum::Sum;

use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::words::say;

/// These cells and the rest of their cages. Filling one cell may cost a cage some combinations
/// while leaving its other cells as they were, so a change to one counts as a change to all.
fn with_their_cages<const W: usize, const D: usize>(
    at: &Position<W, D>,
    cells: CellSet<W>,
) -> CellSet<W> {
    let cages = at.cages.iter().flat_map(|cages| &cages.all);
    cages.fold(cells, |all, cage| all | cage.cells.when(!(cage.cells & cells).is_empty()))
}

/// Reports that some empty cells have no digits but those kept, if that is news.
#[inline]
fn keep_only<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
    (open, kept): (CellSet<W>, &Options),
    prove: impl Fn() -> Proof<W, D>,
) {
    let mut removed = CandidateSet::EMPTY;
    for (cell, &kept) in open.iter().zip(kept.each()) {
        removed.insert_digits(cell, at.digits()[cell] - kept);
    }
    if !removed.is_empty() {
        sink.report(&removed, &|| Proof { rules_out: kept.complement(open), ..prove() });
    }
}

/// Rests a proof on no more of the empty cells' earlier removals than `conclude` needs, so that
/// an explanation does not carry steps that made no difference.
fn rest_on<const W: usize, const D: usize, T: PartialEq>(
    proof: &mut Proof<W, D>,
    at: &Position<W, D>,
    open: CellSet<W>,
    conclude: impl Fn(&Options) -> T,
) {
    let options = at.options(open);
    let conclusion = conclude(&options);
    let widest = open.iter().map(|cell| at.first_candidates(cell)).collect();
    let needed = options.widened(&widest, |options| conclude(options) == conclusion);
    proof.needs_gone |= needed.complement(open);
    proof.cells |= open;
}

/// `r1c1 must be 2 or 5; r1c2 must be 7`, for each cell whose `kept` digits are not `expected`.
fn limits<const W: usize, const D: usize>(
    at: &Position<W, D>,
    open: CellSet<W>,
    kept: &Options,
    expected: DigitSet,
) -> String {
    let cells = open.iter().zip(kept.each());
    let narrowed =
        cells.filter(|&(cell, &kept)| !((at.digits()[cell] & expected) - kept).is_empty());
    let limit =
        |(cell, &kept)| say!(at, "must_be", cell = at.name(cell), digits = at.digits_or(kept));
    at.clauses(narrowed.map(limit))
}
