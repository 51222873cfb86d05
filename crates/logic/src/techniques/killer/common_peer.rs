//! Common peers: a cell sees all of a digit's places in a house, some of them through its cage.
//!
//! The house has the digit in one of those places, so the cell cannot hold it.

use gridsmith_board::DigitSet;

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
                let (house, places) = (at.house_name(unit.house), at.either(places));
                let mut proof =
                    Proof::new(say!(at, "common_peer", house, digit = at.symbol(digit), places));
                proof.as_placed(at, unit.house, digit);
                proof
            });
        }
    }
}
