//! Chains of alternating strong and weak links, of any length, without grouped nodes.
//!
//! [`graph`] finds what they remove. [`path`] finds the chain itself, for a reader.

mod forcing;
mod graph;
mod path;

pub(super) use forcing::forcing;
use graph::Graph;
use gridsmith_board::DigitSet;
use path::Paths;

use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};

/// The links that a chain may use, besides weak links between cells on one digit.
#[derive(Clone, Copy)]
struct Links {
    /// Strong, between a digit's only two places in a house.
    conjugate: bool,
    /// Strong, between a cell's only two candidates.
    bivalue: bool,
    /// Weak, between any two candidates of a cell.
    within_cell: bool,
}

impl Links {
    const X: Self = Self { conjugate: true, bivalue: false, within_cell: false };
    const XY: Self = Self { conjugate: false, bivalue: true, within_cell: false };
    const ALL: Self = Self { conjugate: true, bivalue: true, within_cell: true };
}

pub(super) fn x_chain<const W: usize>(at: &Position<W>, digits: DigitSet, sink: &mut dyn Sink<W>) {
    find(at, Links::X, digits, sink);
}

pub(super) fn xy_chain<const W: usize>(at: &Position<W>, sink: &mut dyn Sink<W>) {
    find(at, Links::XY, DigitSet::ALL, sink);
}

pub(super) fn aic<const W: usize>(at: &Position<W>, sink: &mut dyn Sink<W>) {
    find(at, Links::ALL, DigitSet::ALL, sink);
}

/// One end of a chain is true, so whatever is weakly linked to both is not. That is a candidate
/// that excludes itself, which covers the removals of loops too.
fn find<const W: usize>(at: &Position<W>, links: Links, digits: DigitSet, sink: &mut dyn Sink<W>) {
    let graph = Graph::new(at, links, digits);
    for digit in digits.iter() {
        for cell in graph.starts(digit).iter() {
            let target = Candidate { cell, digit };
            let assumption = graph.assume(target);
            if assumption.contradicts(&assumption) {
                sink.report(&CandidateSet::only(target), &|| prove(at, links, target));
            }
        }
    }
}

fn prove<const W: usize>(at: &Position<W>, links: Links, target: Candidate) -> Proof<W> {
    let round_trip =
        Paths::from(at, links, target).excluding(target).expect("the graph has a chain");
    let chain = &round_trip[1..round_trip.len() - 1];
    let (start, end) = (chain[0], chain[chain.len() - 1]);
    let mut proof = Proof::default();
    let steps = path::narrate(at, chain, false, &mut proof);
    let (first, last) = (at.name(start.cell), at.name(end.cell));
    let conclusion = if start == end {
        format!("That is a contradiction, so {first} is {}.", start.digit)
    } else {
        format!("So {first} is {}, or {last} is {}, or both.", start.digit, end.digit)
    };
    proof.reason = format!("If {first} is not {}, then {steps}. {conclusion}", start.digit);
    proof.rules_out = path::weak_links(at, links, start) & path::weak_links(at, links, end);
    proof
}
