//! Digits locked in a mark.
//!
//! If every way to fill a clue puts some digit where a cell sees it, so does the solution, and the
//! cell cannot hold that digit.

use gridsmith_board::{CellSet, Digit};

use super::words::Opening;
use super::{FEW_WAYS, rest_on};
use crate::marks::{Clue, Form};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::techniques::rule_out;
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    for clue in at.clues() {
        let open = clue.cells & at.open();
        // A sandwich is a house, which holds every digit anyway.
        if (clue.cells & changed).is_empty()
            || !open.has_several()
            || matches!(clue.form, Form::Sandwich(_))
        {
            continue;
        }
        let options = at.options_of(clue);
        for home in open.iter() {
            let digit = at.answer(home);
            let mut targets = (at.peers(home) & at.wrong()[digit]) - clue.cells;
            while let Some(target) = targets.first() {
                let places = at.peers(target) & at.places(digit) & open;
                if must_hold(clue, &options, digit, places) {
                    let seeing = at.seeing_all(places) - clue.cells;
                    rule_out(at, sink, (digit, seeing), || prove(at, clue, digit, places));
                    targets -= seeing;
                } else {
                    // A cell that sees no other place than these fares no better.
                    targets &= at.seeing_any((at.places(digit) & open) - places);
                }
            }
        }
    }
}

fn must_hold<const W: usize>(
    clue: &Clue<W>,
    options: &Options,
    digit: Digit,
    places: CellSet<W>,
) -> bool {
    let mut without = *options;
    places.iter().for_each(|cell| without.digits[clue.place_of(cell)].remove(digit));
    !clue.can_be_filled(&without)
}

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    digit: Digit,
    places: CellSet<W>,
) -> Proof<W, D> {
    let (mut proof, ways) = (clue.introduce(at), clue.ways(&at.options_of(clue)));
    let (symbol, names) = (at.symbol(digit), at.either(places));
    if ways.len() <= FEW_WAYS {
        proof.add(&clue.only_ways(at, &ways, Opening::Here));
        proof.add(&say!(at, "mark_has", digit = symbol, places = names));
        rest_on(&mut proof, at, clue, |options| clue.ways(options));
    } else {
        proof.add(&say!(at, "mark_needs", digit = symbol, places = names));
        rest_on(&mut proof, at, clue, |options| must_hold(clue, options, digit, places));
    }
    proof.pattern[digit] |= places;
    proof
}
