//! The steps of a sandwich: first where its crusts can go, and then what can lie between them.
//!
//! The *crusts* are the line's least and greatest digits. The solution puts them in some pair of
//! places, with a *filling* between them that makes the total. So a crust goes from a cell that is in
//! no such pair, and any other digit from a cell where no pair and filling leave room for it.

use gridsmith_board::{DigitSet, cage_combinations};

use super::{FEW_WAYS, rest_on};
use crate::candidates::CandidateSet;
use crate::marks::{Clue, crusts, filling};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::techniques::rule_out_all;
use crate::words::say;

pub(super) fn place_crusts<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    total: u8,
    sink: &mut dyn Sink<W, D>,
) {
    let (options, ends) = (at.options_of(clue), crusts(clue.order.len()));
    let without_crusts = |options: &Options| {
        clue.others::<D>(&clue.supported(options)) & CandidateSet::of_digits(ends, clue.cells)
    };
    let pairs_of = |options: &Options| {
        let mut pairs = Vec::from_iter(clue.ways(options).iter().map(|way| filling(way).0));
        pairs.dedup();
        pairs
    };
    let removed = without_crusts(&options) & at.candidates();
    rule_out_all(at, sink, removed, || {
        let (mut proof, pairs) = (clue.introduce(at), pairs_of(&options));
        proof.add(&lengths(at, total));
        if pairs.len() <= FEW_WAYS {
            let name = |pair: &[usize; 2]| {
                format!("({})", pair.map(|place| at.name(clue.order[place])).join(", "))
            };
            let places = at.one_of(pairs.iter().map(name));
            proof.add(&say!(at, "mark_crusts", digits = at.digits_and(ends), places));
            rest_on(&mut proof, at, clue, pairs_of);
        } else {
            let (digits, cells) = (at.digits_or(removed.digits()), at.either(removed.cells()));
            proof.add(&say!(at, "mark_no_crust", digits, cells));
        }
        rest_on(&mut proof, at, clue, |options| without_crusts(options) & removed);
        let kept = CandidateSet::of_digits(ends, clue.cells) & (at.candidates() - removed);
        Proof { pattern: kept, ..proof }
    });
}

/// The sentence that says how many cells the total takes.
fn lengths<const W: usize, const D: usize>(at: &Position<W, D>, total: u8) -> String {
    let size = at.geometry.layout.size();
    let others = at.geometry.digits - crusts(size);
    let can_take = |&count: &usize| {
        cage_combinations(count, Some(total.into())).iter().any(|&set| (set - others).is_empty())
    };
    match Vec::from_iter((1..=size - 2).filter(can_take))[..] {
        [] => say!(at, "mark_takes_no_cell"),
        [1] => say!(at, "mark_takes_one_cell"),
        ref counts => say!(at, "mark_takes_cells", counts = at.one_of(counts)),
    }
}

/// Where there are too many ways to list, lists only their sets of digits.
pub(super) fn by_fillings<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    kept: &Options,
    sink: &mut dyn Sink<W, D>,
) {
    let sets_of = |options: &Options| {
        let mut sets = Vec::from_iter(clue.ways(options).iter().map(|way| filling(way).1));
        sets.sort_by_key(|set: &DigitSet| (set.len(), Vec::from_iter(set.iter())));
        sets.dedup();
        sets
    };
    for (place, &cell) in clue.order.iter().enumerate() {
        let (mut removed, digits) = (CandidateSet::EMPTY, at.digits()[cell] - kept.digits[place]);
        removed.insert_digits(cell, digits);
        rule_out_all(at, sink, removed, || {
            let (mut proof, options) = (clue.introduce(at), at.options_of(clue));
            let sets = sets_of(&options);
            if sets != [DigitSet::EMPTY] {
                let ways = at.one_of(sets.iter().map(|&set| at.added(set)));
                proof.add(&say!(at, "mark_fillings", ways));
            }
            let ends = at.digits_and(crusts(clue.order.len()));
            let (cell, lost) = (at.name(cell), at.digits_or(digits));
            proof.add(&say!(at, "mark_no_room", ends, digits = lost, cell));
            rest_on(&mut proof, at, clue, |options| {
                (sets_of(options), clue.supported(options).digits[place] & digits)
            });
            proof
        });
    }
}
