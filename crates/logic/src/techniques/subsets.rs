//! Naked and hidden pairs, triples and quads. See [`super::matching`] for how they are found.

use gridsmith_board::{CellSet, DigitSet};

use super::rule_out_all;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::all_of;

/// Some cells of a house have only as many digits as there are cells, and so use them all up.
pub(super) fn naked<const W: usize>(position: &Position<W>, size: u32, sink: &mut dyn Sink<W>) {
    for uneven in &position.subsets().0 {
        let house = position.geometry.houses[uneven.table];
        for digits in uneven.naked(size).map(DigitSet::from_bits) {
            let cells = position.homes_of(digits) & house;
            let prove = || prove_naked(position, uneven.table, cells, digits);
            rule_out_all(position, sink, CandidateSet::of_digits(digits, house - cells), prove);
        }
    }
}

/// Some digits have only as many places in a house as there are digits, and so fill them all.
pub(super) fn hidden<const W: usize>(position: &Position<W>, size: u32, sink: &mut dyn Sink<W>) {
    for uneven in &position.subsets().0 {
        for digits in uneven.hidden(size).map(DigitSet::from_bits) {
            let cells = position.homes_of(digits) & position.geometry.houses[uneven.table];
            let prove = || prove_hidden(position, uneven.table, cells, digits);
            rule_out_all(position, sink, CandidateSet::of_digits(!digits, cells), prove);
        }
    }
}

fn prove_naked<const W: usize>(
    position: &Position<W>,
    house: usize,
    cells: CellSet<W>,
    digits: DigitSet,
) -> Proof<W> {
    let mut proof = Proof::new(format!(
        "{} can hold only {} between them, so those digits go nowhere else in {}.",
        position.names(cells),
        all_of(digits.iter()),
        position.house_name(house),
    ));
    proof.pattern = CandidateSet::of_digits(digits, cells) & position.candidates();
    proof.needs_gone = CandidateSet::of_digits(!digits, cells);
    proof.about(house);
    proof
}

fn prove_hidden<const W: usize>(
    position: &Position<W>,
    house: usize,
    cells: CellSet<W>,
    digits: DigitSet,
) -> Proof<W> {
    let mut proof = Proof::new(format!(
        "In {}, {} fit only in {}, so those cells hold nothing else.",
        position.house_name(house),
        all_of(digits.iter()),
        position.names(cells),
    ));
    proof.pattern = CandidateSet::of_digits(digits, cells) & position.candidates();
    proof.needs_gone = CandidateSet::of_digits(digits, position.geometry.houses[house] - cells);
    proof.about(house);
    proof
}
