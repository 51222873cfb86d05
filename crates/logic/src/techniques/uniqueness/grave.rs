//! The bivalue universal grave (BUG).
//!
//! If every empty cell had two candidates, and every candidate two places in each house, any
//! solution would have a twin made of the other candidates. So where a few extra candidates are
//! all that stands in the way, one of them is true. In BUG+1 there is only one, and its cell loses
//! its other two candidates.

use gridsmith_board::{CellSet, Digit};

use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::techniques::rule_out_all;
use crate::words::say;

/// BUG+1.
pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let roomy = at.open() - at.bivalue();
    if roomy.has_several() || roomy != at.trivalue() {
        return;
    }
    let Some(extras) = extras_of_grave(at, roomy) else { return };
    let Some(extra) = extras.iter().next() else { return };
    let (cell, digit) = (extra.cell, extra.digit);
    let others = at.digits()[cell].without(digit);
    rule_out_all(at, sink, CandidateSet::of_digits(others, roomy), || {
        let (named, symbol) = (at.with_candidates(cell), at.symbol(digit));
        let reason = say!(at, "bug", cell = named, digit = symbol, fact = at.is(extra));
        let mut proof = Proof::new(reason);
        for unit in &at.geometry.houses_of(cell).all {
            proof.as_placed(at, unit.house, digit);
        }
        proof.needs_gone = CandidateSet::of_digits(at.geometry.digits, at.open()) - at.candidates();
        proof
    });
}

/// The candidates of the `roomy` cells without which the board would be a grave, if it would.
pub(crate) fn extras_of_grave<const W: usize, const D: usize>(
    at: &Position<W, D>,
    roomy: CellSet<W>,
) -> Option<CandidateSet<W, D>> {
    extra_candidates(at, roomy).filter(|&extras| leaves_grave(at, extras))
}

/// Where a digit has too many places in a house, the excess must be in cells with room for it.
fn extra_candidates<const W: usize, const D: usize>(
    at: &Position<W, D>,
    roomy: CellSet<W>,
) -> Option<CandidateSet<W, D>> {
    let (mut certain, mut possible) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for digit in Digit::up_to(D) {
        for &house in &at.geometry.houses {
            let places = at.places(digit) & house;
            if places.len() > 2 {
                let suspects = places & roomy;
                if suspects.is_empty() {
                    return None;
                }
                certain[digit] |= suspects.when(!suspects.has_several());
                possible[digit] |= suspects;
            }
        }
    }
    Some(if possible.digits().single().is_some() { possible } else { certain })
}

/// Whether without the extras every cell has two candidates, and every digit two places or none.
fn leaves_grave<const W: usize, const D: usize>(
    at: &Position<W, D>,
    extras: CandidateSet<W, D>,
) -> bool {
    let rest = at.candidates() - extras;
    let [_, two, three] = rest.more_than();
    let paired = |places: &CellSet<W>| {
        at.geometry.houses.iter().all(|&house| matches!((house & *places).len(), 0 | 2))
    };
    two - three == at.open() && rest.0.iter().all(paired)
}
