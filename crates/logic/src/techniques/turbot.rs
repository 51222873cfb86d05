//! Turbot fish, skyscraper and two-string kite: two conjugate pairs of a digit, weakly linked.
//!
//! The ends that see each other cannot both hold the digit, so one of the far ends does.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::rule_out;
use crate::Candidate;
use crate::position::Position;
use crate::proof::{Proof, Sink};

pub(super) fn find<const W: usize>(at: &Position<W>, digits: DigitSet, sink: &mut dyn Sink<W>) {
    let partners = at.partners();
    let mut pairs: Vec<[Cell; 2]> = Vec::with_capacity(32);
    for digit in (digits & at.wrong().digits()).iter() {
        pairs.clear();
        for home in at.homes(digit).iter() {
            pairs.extend(partners[home].iter().map(|partner| [home, partner]));
        }
        for (done, &[a, b]) in pairs.iter().enumerate() {
            for &[c, d] in &pairs[..done] {
                // Two true cells never see each other, so `a` and `c` are not the near ends.
                for chain in [[a, b, d, c], [a, b, c, d], [b, a, d, c]] {
                    try_chain(at, sink, digit, chain);
                }
            }
        }
    }
}

#[inline]
fn try_chain<const W: usize>(
    at: &Position<W>,
    sink: &mut dyn Sink<W>,
    digit: Digit,
    chain: [Cell; 4],
) {
    let [start, near, across, end] = chain;
    let targets = (at.peers(start) & at.peers(end)).when(at.peers(near).contains(across));
    if !(targets & at.wrong()[digit]).is_empty() && CellSet::<W>::from_iter(chain).len() == 4 {
        rule_out(at, sink, (digit, targets), || prove(at, digit, chain));
    }
}

fn prove<const W: usize>(at: &Position<W>, digit: Digit, chain: [Cell; 4]) -> Proof<W> {
    let mut proof = Proof::default();
    let [first, second] = [&chain[..2], &chain[2..]].map(|pair| {
        let house = at.conjugate_house(digit, pair[0], pair[1]).expect("partners share a house");
        proof.as_placed(at, house, digit);
        at.house_name(house)
    });
    let [start, near, across, end] = chain.map(|cell| at.name(cell));
    proof.reason = format!(
        "In {first}, {digit} is in {start} or {near}; in {second}, it is in {across} or {end}. \
         {near} and {across} see each other, so at least one of {start} and {end} is {digit}."
    );
    proof.chain(&chain.map(|cell| Candidate { cell, digit }), true);
    proof
}
