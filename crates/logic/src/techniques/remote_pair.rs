//! Remote pairs: a chain of cells that all have the same two candidates.
//!
//! Each cell of the chain sees the next, so they take the two digits in turn. If the chain has an
//! even number of cells, its ends differ, and between them hold both digits. A cell that sees both
//! ends therefore loses both. A chain of two cells is only a naked pair.

use std::collections::VecDeque;

use gridsmith_board::{Cell, CellSet, DigitSet};

use super::rule_out_all;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;
use crate::{Candidate, Link};

const FEWEST_CELLS: usize = 4;

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let bivalue = at.bivalue();
    for start in bivalue.iter() {
        let pair = at.digits()[start];
        let mut unreached = pair.iter().fold(bivalue, |alike, digit| alike & at.places(digit));
        if unreached.len() < FEWEST_CELLS {
            continue;
        }
        unreached.remove(start);
        // Breadth first, so that each end is reached by its shortest chain.
        let mut chains = VecDeque::from([vec![start]]);
        while let Some(chain) = chains.pop_front() {
            let end = chain[chain.len() - 1];
            if chain.len() >= FEWEST_CELLS && chain.len().is_multiple_of(2) && start < end {
                let rules_out = CandidateSet::of_digits(pair, at.peers(start) & at.peers(end));
                rule_out_all(at, sink, rules_out, || prove(at, pair, &chain));
            }
            for next in (unreached & at.peers(end)).iter() {
                unreached.remove(next);
                chains.push_back([&chain[..], &[next]].concat());
            }
        }
    }
}

/// Whether the candidates of an XY-chain make a remote pair.
pub(super) fn is_one<const W: usize, const D: usize>(chain: &CandidateSet<W, D>) -> bool {
    chain.digits().len() == 2 && chain.cells().len() >= FEWEST_CELLS
}

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    pair: DigitSet,
    chain: &[Cell],
) -> Proof<W, D> {
    let ends: CellSet<W> = [chain[0], chain[chain.len() - 1]].into_iter().collect();
    let mut proof = Proof::new(say!(
        at,
        "remote_pair",
        cells = at.all_of(chain.iter().map(|&cell| at.name(cell))),
        digits = at.digits_or(pair),
        ends = at.names(ends)
    ));
    proof.as_pencilled(at, chain.iter().copied());
    for (cells, digit) in chain.windows(2).zip(pair.iter().cycle()) {
        let [from, to] = [cells[0], cells[1]].map(|cell| Candidate { cell, digit });
        proof.links.push(Link { from, to, strong: false });
    }
    proof
}
