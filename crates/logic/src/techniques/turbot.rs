//! Turbot fish, skyscraper and two-string kite: two conjugate pairs of a digit, weakly linked.
//!
//! The ends that see each other cannot both hold the digit, so one of the far ends does.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::rule_out;
use crate::Candidate;
use crate::position::Position;
use crate::proof::{Proof, Sink};

pub(super) fn find<const W: usize>(at: &Position<W>, digits: DigitSet, sink: &mut dyn Sink<W>) {
    for digit in digits.iter().filter(|&digit| !at.x_chain_targets(digit).is_empty()) {
        // One of the far ends is true, and sees a cell that loses the digit.
        let starts = at.homes(digit) & at.seeing_any(at.x_chain_targets(digit));
        for start in starts.iter() {
            for near in at.partners(start).iter() {
                continue_from(at, sink, digit, [start, near]);
            }
        }
    }
}

fn continue_from<const W: usize>(
    at: &Position<W>,
    sink: &mut dyn Sink<W>,
    digit: Digit,
    [start, near]: [Cell; 2],
) {
    let mut report = |across: Cell, end: Cell| {
        let targets = at.peers(start) & at.peers(end);
        rule_out(at, sink, (digit, targets), || prove(at, digit, [start, near, across, end]));
    };
    for home in (at.homes(digit) - CellSet::only(start)).iter() {
        let partners = at.partners(home) - CellSet::only(near);
        (partners & at.peers(near)).iter().for_each(|across| report(across, home));
        partners.when(at.peers(near).contains(home)).iter().for_each(|end| report(home, end));
    }
}

fn prove<const W: usize>(at: &Position<W>, digit: Digit, chain: [Cell; 4]) -> Proof<W> {
    let mut proof = Proof::default();
    let [first, second] = [&chain[..2], &chain[2..]].map(|pair| {
        let house = at.conjugate_house(digit, pair[0], pair[1]).expect("partners share a house");
        proof.as_placed(at, house, digit);
        at.house_name(house)
    });
    let [start, near, across, end] = chain.map(|cell| at.name(cell));
    proof.reason = format!(
        "In {first}, {digit} is in {start} or {near}; in {second}, it is in {across} or {end}. \
         {near} and {across} see each other, so at least one of {start} and {end} is {digit}."
    );
    proof.chain(&chain.map(|cell| Candidate { cell, digit }), true);
    proof
}
