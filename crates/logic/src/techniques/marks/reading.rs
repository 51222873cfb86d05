//! Reading one mark, or its absence.
//!
//! The solution is one of the ways to fill a clue, so a candidate that is in none of them is false.
//! A grade takes all that follows from that at once, by [`Position::settle_marks`]. This reports it
//! in the small steps that a person would take, which lead to the same end.

use gridsmith_board::CellSet;

use super::words::Opening;
use super::{FEW_WAYS, bounds, pair, rest_on, sandwich};
use crate::candidates::CandidateSet;
use crate::marks::{Clue, Form};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::techniques::rule_out_all;
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    for clue in at.clues().iter().filter(|clue| !(clue.cells & changed).is_empty()) {
        let options = at.options_of(clue);
        let kept = clue.supported(&options);
        if kept == options {
            continue;
        }
        let mut simple = CandidateSet::EMPTY;
        simply(at, clue, &mut simple);
        if simple.is_empty() {
            by_ways(at, clue, &kept, sink);
        } else {
            simply(at, clue, sink);
        }
    }
}

/// Reports what follows without going through the ways.
fn simply<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    sink: &mut dyn Sink<W, D>,
) {
    if let Some(direction) = clue.form.direction() {
        return bounds::along_line(at, clue, direction, sink);
    }
    match clue.form {
        Form::Allowed(digits) => {
            let others = CandidateSet::of_other_digits(digits, clue.cells);
            rule_out_all(at, sink, others, || clue.introduce(at));
        }
        Form::Line(_) => pair::find(at, clue, sink),
        Form::Sum { .. } if clue.order.len() == 2 => pair::find(at, clue, sink),
        Form::Sum { .. } => bounds::of_sum(at, clue, sink),
        Form::Sandwich(total) => sandwich::place_crusts(at, clue, total, sink),
        Form::Distinct => {}
    }
}

fn by_ways<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    kept: &Options,
    sink: &mut dyn Sink<W, D>,
) {
    let ways = clue.ways(&at.options_of(clue));
    if ways.len() <= FEW_WAYS {
        return rule_out_all(at, sink, clue.others(kept), || {
            let mut proof = clue.introduce(at);
            proof.add(&clue.only_ways(at, &ways, Opening::Here));
            rest_on(&mut proof, at, clue, |options| clue.ways(options));
            Proof { pattern: clue.candidates(kept) & at.candidates(), ..proof }
        });
    }
    if let Form::Sandwich(_) = clue.form {
        return sandwich::by_fillings(at, clue, kept, sink);
    }
    // There are too many to list, so each cell is told against what the others can be.
    for (&cell, &kept) in clue.order.iter().zip(kept.each()) {
        let digits = at.digits()[cell] - kept;
        rule_out_all(at, sink, CandidateSet::of_digits(digits, CellSet::only(cell)), || {
            let (mut proof, others) = (clue.introduce(at), clue.cells - CellSet::only(cell));
            let facts = at.clauses(others.iter().map(|other| at.is_among(other, at.held(other))));
            let (cell, digits) = (clue.cell_name(at, cell), at.digits_or(digits));
            proof.add(&say!(at, "mark_no_way", facts, cell, digits));
            proof.as_pencilled(at, (others & at.open()).iter());
            proof
        });
    }
}
