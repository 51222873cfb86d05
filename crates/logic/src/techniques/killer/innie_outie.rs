//! Innies and outies.
//!
//! The rule of 45 gives the sum or difference of a few cells, as [`Remainder`] explains. The
//! solution is one of the ways to make it in which cells that see each other differ, so a candidate
//! that is in none of those ways is false.

use gridsmith_board::CellSet;

use super::addition::Addition;
use super::{keep_only, limits, rest_on};
use crate::Candidate;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Remainder;
use crate::words::say;

/// The most cells whose sum a solver sees at a glance.
const SMALL: usize = 3;

pub(crate) fn small<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let Some(sums) = at.remainders().map(|known| known.sums(at.open())) else { return };
    sums.iter()
        .filter(|sum| sum.cells().len() <= SMALL)
        .for_each(|sum| narrow(at, sum, changed, sink));
}

pub(crate) fn large<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let Some(sums) = at.remainders().map(|known| known.sums(at.open())) else { return };
    sums.iter()
        .filter(|sum| sum.cells().len() > SMALL)
        .for_each(|sum| narrow(at, sum, changed, sink));
}

pub(crate) fn difference<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let Some(known) = at.remainders() else { return };
    known
        .differences(at.open())
        .iter()
        .for_each(|difference| narrow(at, difference, changed, sink));
}

fn narrow<const W: usize, const D: usize>(
    at: &Position<W, D>,
    remainder: &Remainder<W>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let cells = remainder.cells();
    if (changed & (cells | (remainder.fringe - at.open()))).is_empty() {
        return;
    }
    let addition = Addition::new(at, remainder.innies, remainder.outies);
    let options = at.options(cells);
    let kept = addition.supported(&options);
    keep_only(at, sink, (cells, &kept), || {
        let mut proof = remainder.prove(at);
        cells
            .iter()
            .zip(kept.each())
            .for_each(|(cell, &kept)| proof.pattern.insert_digits(cell, kept));
        if !cells.has_several()
            && let Some(cell) = cells.first()
        {
            return Proof { place: Some(Candidate { cell, digit: at.answer(cell) }), ..proof };
        }
        proof.add(&say!(at, "sum_limits", limits = limits(at, cells, &kept, at.geometry.digits)));
        rest_on(&mut proof, at, cells, |options| addition.supported(options));
        proof
    });
}
