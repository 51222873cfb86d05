//! Cage combinations.
//!
//! A cage's empty cells must take different digits that make up what is left of its sum. The
//! solution is one of the ways to do that, so a candidate that is in none of them is false.

use gridsmith_board::{CellSet, DigitSet};

use super::group::{Group, Source};
use super::{keep_only, limits, rest_on};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::sums::supported;
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let unsettled = at.wrong().cells();
    for &cage in at.cages.iter().flat_map(|cages| &cages.all) {
        if !(cage.cells & changed).is_empty() & !(cage.cells & unsettled).is_empty() {
            narrow(at, Source::Cage(cage), sink);
        }
    }
}

#[inline]
pub(super) fn narrow<const W: usize, const D: usize>(
    at: &Position<W, D>,
    source: Source<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let (open, combinations) = source.combinations(at);
    let options = at.options(open);
    let supported = combinations.supported(&options);
    if supported != options {
        keep_only(at, sink, (open, &supported), || {
            let group = Group::new(at, source);
            let mut proof = group.prove(at, DigitSet::EMPTY);
            lay_out(at, &group, &Vec::from_iter(group.sets()), &mut proof);
            proof
        });
    }
}

/// Adds to a proof that has listed the group's sets how they can be laid out in its cells.
pub(super) fn lay_out<const W: usize, const D: usize>(
    at: &Position<W, D>,
    group: &Group<W>,
    sets: &[DigitSet],
    proof: &mut Proof<W, D>,
) {
    let conclude = |options: &Options| supported(options, sets.iter().copied());
    let kept = conclude(&group.options);
    // The sets do not account for a digit that is in one of them, but not in this cell.
    let limits =
        limits(at, group.open, &kept, sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set));
    if !limits.is_empty() {
        proof.add(&say!(at, "cage_limits", limits));
    }
    group
        .open
        .iter()
        .zip(kept.each())
        .for_each(|(cell, &kept)| proof.pattern.insert_digits(cell, kept));
    rest_on(proof, at, group.open, conclude);
}
