//! Locked candidates: pointing and claiming.
//!
//! One house must have the digit somewhere. If all its places lie in a second house too, that is
//! the second house's copy as well, so the digit leaves the rest of the second.

use gridsmith_board::{Digit, DigitSet};

use super::rule_out;
use crate::geometry::{Crossing, Crossings};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

/// The first house is a box.
pub(crate) fn pointing<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digits: DigitSet,
    sink: &mut dyn Sink<W, D>,
) {
    find(at, digits, sink, |crossings| &crossings.of_boxes);
}

/// The first house is a line.
pub(crate) fn claiming<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digits: DigitSet,
    sink: &mut dyn Sink<W, D>,
) {
    find(at, digits, sink, |crossings| &crossings.of_lines);
}

fn find<const W: usize, const D: usize>(
    position: &Position<W, D>,
    digits: DigitSet,
    sink: &mut dyn Sink<W, D>,
    crossings: impl Fn(&Crossings<W>) -> &[Crossing<W>],
) {
    let by_cell = position.geometry.crossings();
    // The digit's true cell is one of the places, so only crossings through it can lock it.
    for home in position.homes_of(digits).iter() {
        let digit = position.answer(home);
        let wrong = position.wrong()[digit];
        for crossing in crossings(&by_cell[home.index()]) {
            let locked = (wrong & crossing.base_only).is_empty();
            if !(wrong & crossing.cover_only).when(locked).is_empty() {
                let prove = || prove(position, digit, crossing);
                rule_out(position, sink, (digit, crossing.cover_only), prove);
            }
        }
    }
}

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    crossing: &Crossing<W>,
) -> Proof<W, D> {
    let places = at.either(at.places(digit) & at.geometry.houses[crossing.base]);
    let (base, cover) = (at.house_name(crossing.base), at.house_name(crossing.cover));
    let mut proof = Proof::new(say!(at, "locked", base, digit = at.symbol(digit), places, cover));
    proof.as_placed(at, crossing.base, digit);
    proof.about(crossing.cover);
    proof
}
