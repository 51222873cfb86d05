//! Naked and hidden pairs, triples and quads.
//!
//! If some cells of a house have only as many candidates between them as there are cells, they use
//! all of those digits up, since no two of them may be equal. So the digits leave the house's other
//! cells, and the subset is *naked*. If some digits have only as many places in a house as there
//! are digits, they fill all of those places, since the house must hold each. So other digits leave
//! those cells, and the subset is *hidden*.
//!
//! [`Matchings`](crate::position::Matchings) says how they are found.

use gridsmith_board::{CellSet, DigitSet};

use super::rule_out_all;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn naked<const W: usize, const D: usize>(
    position: &Position<W, D>,
    size: u32,
    sink: &mut dyn Sink<W, D>,
) {
    for reach in &position.subsets().0 {
        let house = position.geometry.houses[reach.table];
        for digits in reach.naked(size).map(DigitSet::from_bits) {
            let cells = position.homes_of(digits) & house;
            let prove = || prove_naked(position, reach.table, cells, digits);
            rule_out_all(position, sink, CandidateSet::of_digits(digits, house - cells), prove);
        }
    }
}

pub(crate) fn hidden<const W: usize, const D: usize>(
    position: &Position<W, D>,
    size: u32,
    sink: &mut dyn Sink<W, D>,
) {
    for reach in &position.subsets().0 {
        for digits in reach.hidden(size).map(DigitSet::from_bits) {
            let cells = position.homes_of(digits) & position.geometry.houses[reach.table];
            let prove = || prove_hidden(position, reach.table, cells, digits);
            rule_out_all(position, sink, CandidateSet::of_other_digits(digits, cells), prove);
        }
    }
}

fn prove_naked<const W: usize, const D: usize>(
    at: &Position<W, D>,
    house: usize,
    cells: CellSet<W>,
    digits: DigitSet,
) -> Proof<W, D> {
    let (list, name) = (at.digits_and(digits), at.house_name(house));
    let reason = say!(at, "naked_subset", cells = at.names(cells), digits = list, house = name);
    let needs_gone = CandidateSet::of_other_digits(digits, cells);
    Proof { reason, needs_gone, ..subset(at, house, cells, digits) }
}

fn prove_hidden<const W: usize, const D: usize>(
    at: &Position<W, D>,
    house: usize,
    cells: CellSet<W>,
    digits: DigitSet,
) -> Proof<W, D> {
    let (list, name) = (at.digits_and(digits), at.house_name(house));
    let reason = say!(at, "hidden_subset", cells = at.names(cells), digits = list, house = name);
    let needs_gone = CandidateSet::of_digits(digits, at.geometry.houses[house] - cells);
    Proof { reason, needs_gone, ..subset(at, house, cells, digits) }
}

fn subset<const W: usize, const D: usize>(
    at: &Position<W, D>,
    house: usize,
    cells: CellSet<W>,
    digits: DigitSet,
) -> Proof<W, D> {
    let pattern = CandidateSet::of_digits(digits, cells) & at.candidates();
    Proof { pattern, houses: vec![house], ..Proof::default() }
}
