//! Turbot fish, skyscraper and two-string kite: two conjugate pairs of a digit, weakly linked.
//!
//! A conjugate pair is a digit's only two places in a house, so one of its ends holds the digit.
//! Take two pairs in which an end of one sees an end of the other. Those two ends cannot both hold
//! the digit, so at least one pair has it at its far end. A cell that sees both far ends therefore
//! sees the digit, and loses it.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet, HouseKind};

use super::rule_out;
use crate::Candidate;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digits: DigitSet,
    sink: &mut dyn Sink<W, D>,
) {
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

fn continue_from<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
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

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    chain: [Cell; 4],
) -> Proof<W, D> {
    let mut proof = Proof::default();
    let houses = [&chain[..2], &chain[2..]].map(|pair| {
        let house = at.conjugate_house(digit, pair[0], pair[1]).expect("partners share a house");
        proof.as_placed(at, house, digit);
        house
    });
    let [first, second] = houses.map(|house| at.house_name(house));
    let [start, near, across, end] = chain.map(|cell| at.name(cell));
    let meeting = say!(at, "turbot_meeting", near, across);
    let meeting = named(at, houses, [chain[1], chain[2]], meeting);
    proof.reason = say!(
        at,
        "turbot",
        first,
        second,
        digit = at.symbol(digit),
        start,
        near,
        across,
        end,
        meeting
    );
    proof.chain(&chain.map(|cell| Candidate { cell, digit }), true);
    proof
}

/// Names the pattern, where the pairs' houses and the way that their ends meet give it a name.
fn named<const W: usize, const D: usize>(
    at: &Position<W, D>,
    houses: [usize; 2],
    ends: [Cell; 2],
    meeting: String,
) -> String {
    use HouseKind::{Box, Column, Region, Row};
    let kind = |house: usize| at.geometry.layout.houses()[house].kind;
    let meet_in = |wanted: HouseKind| {
        let mut units = at.geometry.houses_of(ends[0]).all.iter();
        units.any(|unit| kind(unit.house) == wanted && unit.cells.contains(ends[1]))
    };
    match houses.map(kind) {
        [Row, Row] if meet_in(Column) => say!(at, "skyscraper", meeting),
        [Column, Column] if meet_in(Row) => say!(at, "skyscraper", meeting),
        [Row, Column] | [Column, Row] if meet_in(Box) || meet_in(Region) => {
            say!(at, "kite", meeting)
        }
        _ => meeting,
    }
}
