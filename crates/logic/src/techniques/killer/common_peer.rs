//! Common peers: a cell sees all of a digit's places in a house, some of them through its cage or
//! by a chess move.
//!
//! The house has the digit in one of those places, so the cell cannot hold it.

use std::collections::BTreeSet;

use gridsmith_board::{CellSet, Digit, DigitSet};

use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::techniques::rule_out;
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digits: DigitSet,
    sink: &mut dyn Sink<W, D>,
) {
    for home in at.homes_of(digits).iter() {
        let digit = at.answer(home);
        for unit in &at.geometry.houses_of(home).all {
            let places = at.places(digit) & unit.cells;
            rule_out(at, sink, (digit, at.seeing_all(places)), || {
                let mut proof = Proof::new(reason(at, unit.house, digit, places));
                proof.as_placed(at, unit.house, digit);
                proof
            });
        }
    }
}

fn reason<const W: usize, const D: usize>(
    at: &Position<W, D>,
    house: usize,
    digit: Digit,
    places: CellSet<W>,
) -> String {
    let targets = at.seeing_all(places) & at.places(digit);
    let pairs = targets.iter().flat_map(|target| places.iter().map(move |place| (target, place)));
    let rules = BTreeSet::from_iter(pairs.filter_map(|(one, other)| at.move_between(one, other)));
    let (house, digit, places) = (at.house_name(house), at.symbol(digit), at.either(places));
    if rules.is_empty() {
        return say!(at, "common_peer", house, digit, places);
    }
    let meaning = |rule| at.phrases().get(&format!("unmarked.{rule}.meaning"));
    let rules = Vec::from_iter(rules.into_iter().map(meaning)).join(" ");
    say!(at, "common_peer_by_move", house, digit, places, rules)
}
