//! The same search as [`super::simple`], written the slow and obvious way so that a test can
//! compare the two. It searches from each node in turn, and takes no hint from the solution about
//! where to look.

use std::collections::VecDeque;

use super::graph::{Fact, Graph};
use super::simple::{KINDS, Kind, Rank, Shape};
use super::{cycle, rated};
use crate::se::{Candidates, Position, Step};

/// The chains that [`super::simple`] should choose between, of which it should take the first.
fn simple(at: &Position) -> Option<Step> {
    let graph = Graph::of(at);
    let mut found: Vec<(Rank, Step)> = Vec::new();
    for (number, kind) in KINDS.iter().enumerate() {
        let Some(base) = kind.refutation else { continue };
        for (node, start) in graph.nodes.iter().map(|node| node.candidate).enumerate() {
            let lengths = [true, false].map(|on| refutation(&graph, kind, Fact { node, on }));
            if let Some(nodes) = lengths.into_iter().flatten().min() {
                let rank = Rank::new(base, nodes, number, Some(start), Shape::Refutation);
                found.push((rank, Step::settling(rank.tenths, start, at)));
            }
        }
    }
    for (number, kind) in KINDS.iter().enumerate() {
        // Whatever a cycle removes also refutes itself, so with nothing found there is no cycle.
        let &(best, _) = found.iter().min_by_key(|(rank, _)| *rank)?;
        for links in (2..).take_while(|links| rated(kind.cycle, 2 * links) <= best.tenths) {
            for (node, start) in graph.nodes.iter().map(|node| node.candidate).enumerate() {
                if let Some(removed) = cycle::through(at, &graph, kind, node, links, |_| true) {
                    let rank = Rank::new(kind.cycle, 2 * links, number, Some(start), Shape::Cycle);
                    found.extend(Step::removing(rank.tenths, removed, at).map(|step| (rank, step)));
                }
            }
        }
    }
    found.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, step)| step)
}

/// The number of nodes in the shortest chain that leads from an assumption to its opposite.
fn refutation(graph: &Graph, kind: &Kind, assumption: Fact) -> Option<usize> {
    let mut seen = vec![[false; 2]; graph.nodes.len()];
    let mut queue = VecDeque::from([(assumption, 1)]);
    while let Some((Fact { node, on }, nodes)) = queue.pop_front() {
        if node == assumption.node && on != assumption.on {
            return Some(nodes);
        }
        let mut reach = |next: usize| {
            if !std::mem::replace(&mut seen[next][usize::from(!on)], true) {
                queue.push_back((Fact { node: next, on: !on }, nodes + 1));
            }
        };
        if on {
            graph.rivals(node, kind.weak.clone()).for_each(&mut reach);
        } else {
            graph.partners(node, kind.strong.clone()).for_each(&mut reach);
        }
    }
    None
}

/// What [`super::all_refuted`] should find.
fn all_refuted(at: &Position, tenths: u8) -> Candidates {
    let (graph, mut refuted) = (Graph::of(at), Candidates::EMPTY);
    let [.., mixed] = &KINDS;
    for node in 0..graph.nodes.len() {
        let nodes = refutation(&graph, mixed, Fact { node, on: true });
        if nodes.is_some_and(|nodes| rated(mixed.cycle, nodes) <= tenths) {
            refuted.insert(graph.nodes[node].candidate);
        }
    }
    refuted
}

#[test]
fn chains_grown_all_at_once_are_those_found_from_each_node_in_turn() {
    let mut ratings = std::collections::BTreeSet::new();
    crate::se::tests::each_position_needing_chains(|at| {
        let [fast, plain] = [super::simple(at), simple(at)];
        assert_eq!(fast, plain, "{:?}", at.candidates());
        for tenths in [70, 72, 90] {
            let fast = super::all_refuted(at, tenths);
            assert_eq!(fast, all_refuted(at, tenths), "{tenths}: {:?}", at.candidates());
        }
        ratings.insert(plain.map(|step| step.tenths));
    });
    assert!(
        ratings.contains(&None) && (66..=74).all(|it| ratings.contains(&Some(it))),
        "{ratings:?}"
    );
}
