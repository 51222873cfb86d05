//! Two cells that a mark, or its absence, joins: a digit in one needs a partner in the other.
//!
//! A digit's *partners* are those that the clue allows beside it. The other cell takes one of its
//! own candidates, so a digit that has no partner among those is false. One that has no partner at
//! all, such as a 5 at a black dot, goes first, in a step of its own.

use gridsmith_board::{CellSet, DigitSet};

use crate::candidates::CandidateSet;
use crate::marks::{Clue, Form};
use crate::position::Position;
use crate::proof::Sink;
use crate::techniques::rule_out_all;
use crate::words::say;

/// For a line, or a sum of two cells.
pub(super) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let all = at.geometry.digits;
    let unpaired = all - partners(at, clue, [0, 1], all) - partners(at, clue, [1, 0], all);
    rule_out_all(at, sink, CandidateSet::of_digits(unpaired, clue.cells), || {
        let mut proof = clue.introduce(at);
        proof.add(&clue.never(at, unpaired));
        proof
    });
    for place in 1..clue.order.len() {
        across(at, clue, [place - 1, place], unpaired, sink);
        across(at, clue, [place, place - 1], unpaired, sink);
    }
}

/// The digits at one place that go with any of these at the place beside it.
fn partners<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    [from, to]: [usize; 2],
    digits: DigitSet,
) -> DigitSet {
    let all = at.geometry.digits;
    match clue.form {
        Form::Line(table) if from < to => table.seconds(digits) & all,
        Form::Line(table) => table.firsts(digits) & all,
        _ => {
            let mut options = clue.options(|_| all);
            options.digits[from] = digits;
            clue.supported(&options).digits[to]
        }
    }
}

/// Says what the one cell is, or what it is not, whichever is shorter.
fn across<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    [from, to]: [usize; 2],
    unpaired: DigitSet,
    sink: &mut dyn Sink<W, D>,
) {
    let (source, target) = (clue.order[from], clue.order[to]);
    let (held, is_filled) = (at.held(source), !at.open().contains(source));
    let kept = partners(at, clue, [from, to], held);
    let lost = at.digits()[target] - kept - unpaired;
    if lost.is_empty() {
        return;
    }
    let lacking = partners(at, clue, [to, from], lost);
    let tells_held = is_filled || held.len() <= lacking.len().max(2);
    let gone = if tells_held { at.geometry.digits - kept } else { lost };
    rule_out_all(at, sink, CandidateSet::of_digits(gone, CellSet::only(target)), || {
        let mut proof = clue.introduce(at);
        let cause = if tells_held {
            proof.as_pencilled(at, (CellSet::only(source) & at.open()).iter());
            at.is_among(source, held)
        } else {
            proof.needs_gone.insert_digits(source, lacking);
            say!(at, "cannot_be", cell = at.name(source), digits = at.digits_or(lacking))
        };
        // That the two cells differ goes without saying.
        let news = if is_filled && at.peers(source).contains(target) { gone - held } else { gone };
        let effect = match tells_held && kept.len() <= news.len() {
            true => say!(at, "must_be", cell = at.name(target), digits = at.digits_or(kept)),
            false => say!(at, "cannot_be", cell = at.name(target), digits = at.digits_or(news)),
        };
        proof.add(&say!(at, "mark_so", cause, effect));
        proof
    });
}
