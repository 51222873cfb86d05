//! Chains of alternating strong and weak links, of any length, without grouped nodes.
//!
//! Of two candidates with a strong link at least one is true, and of two with a weak link at most
//! one is. Take a chain that begins and ends with a strong link. If its first candidate is false,
//! the second is true, so the third is false, and so on until the last is true. So one end or the
//! other is true, and a candidate that is weakly linked to both ends is false. That covers the
//! removals of loops too.
//!
//! Removals are found in bulk by [`implications`], without the chains themselves. [`path`] finds a
//! chain only when a reader is to be shown it.

mod bivalue;
mod forcing;
mod graph;
mod implications;
mod path;
mod sum;

pub(crate) use forcing::forcing;
use graph::Graph;
use gridsmith_board::{CellSet, Digit};
use path::Paths;
pub(crate) use sum::sum_chain;

use super::remote_pair;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;
use crate::{Candidate, Link, Technique};

/// The links that a chain may use, besides weak links between cells on one digit.
#[derive(Clone, Copy)]
struct Links {
    /// Strong, between a digit's only two places in a house.
    conjugate: bool,
    /// Strong, between a cell's only two candidates.
    bivalue: bool,
    /// Weak, between any two candidates of a cell, and any two that a mark sets against each other.
    within_cell: bool,
}

impl Links {
    const X: Self = Self { conjugate: true, bivalue: false, within_cell: false };
    const XY: Self = Self { conjugate: false, bivalue: true, within_cell: false };
    const ALL: Self = Self { conjugate: true, bivalue: true, within_cell: true };
}

pub(crate) fn x_chain<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    let targets = CandidateSet(std::array::from_fn(|d| at.x_chain_targets(Digit::from_index(d))));
    report(at, Links::X, &targets, sink);
}

pub(crate) fn xy_chain<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    sink.report_each(&bivalue::xy_chain_targets(at), &|target| {
        let proof = prove(at, Links::XY, target);
        let case = remote_pair::is_one(&proof.pattern).then_some(Technique::RemotePair);
        Proof { case, ..proof }
    });
}

pub(crate) fn aic<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let mut targets = CandidateSet::EMPTY;
    Graph::with(at, |graph| {
        for digit in Digit::up_to(D) {
            for cell in at.wrong()[digit].iter() {
                let follows = graph.assume(Candidate { cell, digit });
                targets[digit] |= CellSet::only(cell).when(follows.contradicts(&follows));
            }
        }
    });
    report(at, Links::ALL, &targets, sink);
}

fn report<const W: usize, const D: usize>(
    at: &Position<W, D>,
    links: Links,
    targets: &CandidateSet<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    sink.report_each(targets, &|target| prove(at, links, target));
}

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    links: Links,
    target: Candidate,
) -> Proof<W, D> {
    let round_trip =
        Paths::from(at, links, target).excluding(target).expect("the graph has a chain");
    let chain = &round_trip[1..round_trip.len() - 1];
    let (start, end) = (chain[0], chain[chain.len() - 1]);
    let mut proof = Proof::default();
    let steps = path::narrate(at, chain, false, &mut proof);
    proof.reason = say!(at, "chain", fact = at.is_not(start), steps);
    proof.add(&if start == end {
        say!(at, "chain_loop", fact = at.is(start))
    } else {
        say!(at, "chain_ends", start = at.is(start), end = at.is(end))
    });
    let [from_start, from_end] = [start, end].map(|it| path::plain_weak_links(at, links, it));
    proof.rules_out = from_start & from_end;
    if !proof.rules_out.contains(target) {
        let facts = [start, end].map(|from| {
            let denial = path::denial(at, Link { from, to: target, strong: false }, &mut proof);
            say!(at, "chain", fact = at.is(from), steps = denial)
        });
        proof.add(&facts[..if start == end { 1 } else { 2 }].join(" "));
        proof.rules_out.insert(target);
    }
    proof
}
