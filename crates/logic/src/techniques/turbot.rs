//! Turbot fish, skyscraper and two-string kite: two conjugate pairs of a digit, weakly linked.
//!
//! A conjugate pair is a digit's only two places in a house, so one of its ends holds the digit.
//! Take two pairs in which an end of one sees an end of the other. Those two ends cannot both hold
//! the digit, so at least one pair has it at its far end. A cell that sees both far ends therefore
//! sees the digit, and loses it.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet, HouseKind};

use super::rule_out;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;
use crate::{Candidate, Technique};

/// With a `case`, it finds only the patterns of that name.
pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digits: DigitSet,
    case: Option<Technique>,
    sink: &mut dyn Sink<W, D>,
) {
    for digit in digits.iter().filter(|&digit| !at.x_chain_targets(digit).is_empty()) {
        // One of the far ends is true, and sees a cell that loses the digit.
        let starts = at.homes(digit) & at.seeing_any(at.x_chain_targets(digit));
        for start in starts.iter() {
            for near in at.partners(start).iter() {
                continue_from(at, sink, case, digit, [start, near]);
            }
        }
    }
}

fn continue_from<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
    case: Option<Technique>,
    digit: Digit,
    [start, near]: [Cell; 2],
) {
    let mut report = |across: Cell, end: Cell| {
        let (chain, targets) = ([start, near, across, end], at.peers(start) & at.peers(end));
        if case.is_none() || case == case_of(at, digit, chain) {
            rule_out(at, sink, (digit, targets), || prove(at, digit, chain));
        }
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
    let mut proof = Proof { case: case_of(at, digit, chain), ..Proof::default() };
    let houses = houses_of_pairs(at, digit, chain);
    houses.into_iter().for_each(|house| proof.as_placed(at, house, digit));
    let [first, second] = houses.map(|house| at.house_name(house));
    let [start, near, across, end] = chain.map(|cell| at.name(cell));
    let meeting = say!(at, "turbot_meeting", near, across);
    let meeting = match proof.case {
        Some(Technique::Skyscraper) => say!(at, "skyscraper", meeting),
        Some(Technique::TwoStringKite) => say!(at, "kite", meeting),
        _ => meeting,
    };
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

fn houses_of_pairs<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    [start, near, across, end]: [Cell; 4],
) -> [usize; 2] {
    [(start, near), (across, end)]
        .map(|(one, other)| at.conjugate_house(digit, one, other).expect("partners share a house"))
}

/// The pattern's name, where the pairs' houses and the way that their ends meet give it one.
fn case_of<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    chain: [Cell; 4],
) -> Option<Technique> {
    use HouseKind::{Box, Column, Region, Row};
    let [start, near, across, end] = chain;
    let kind = |house: usize| at.geometry.layout.houses()[house].kind;
    let share = |wanted: HouseKind, one: Cell, other: Cell| {
        let mut units = at.geometry.houses_of(one).all.iter();
        units.any(|unit| kind(unit.house) == wanted && unit.cells.contains(other))
    };
    // If the far ends were level too, it would be an X-wing.
    let stands_on = |line| share(line, near, across) && !share(line, start, end);
    match houses_of_pairs(at, digit, chain).map(kind) {
        [Row, Row] if stands_on(Column) => Some(Technique::Skyscraper),
        [Column, Column] if stands_on(Row) => Some(Technique::Skyscraper),
        [Row, Column] | [Column, Row]
            if share(Box, near, across) || share(Region, near, across) =>
        {
            Some(Technique::TwoStringKite)
        }
        _ => None,
    }
}
