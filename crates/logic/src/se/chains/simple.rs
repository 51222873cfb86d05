//! Chains that do not branch: those that refute their own start, and cycles.
//!
//! Such a chain alternates weak and strong links. If assuming that a node is on leads to its being
//! off, the assumption was false, and likewise the other way round. If it leads back to the node
//! being on, the chain is a cycle, and [`super::cycle`] says what that removes.

use std::cell::LazyCell;

use gridsmith_board::{Digit, DigitSet, set_bits};

use super::graph::{ANY_WAY, Graph, IN_CELL, IN_HOUSE, Ways};
use super::links::Links;
use super::parallel::ParallelChains;
use super::{cycle, rated};
use crate::Candidate;
use crate::se::{Candidates, Cells, DIGITS, Position, Step};

/// A kind of chain that the scale tells apart.
pub(super) struct Kind {
    /// The groups within which it may take a weak link, and a strong one.
    pub weak: Ways,
    pub strong: Ways,
    /// The rating of a cycle, before its length is added.
    pub cycle: u8,
    /// The same for a refutation, if the scale has one of this kind.
    pub refutation: Option<u8>,
}

/// The least rating of a chain that passes through both cells and houses.
pub(in crate::se) const MIXED: u8 = 70;

pub(super) const KINDS: [Kind; 3] = [
    // Chains on one digit.
    Kind { weak: IN_HOUSE, strong: IN_HOUSE, cycle: 65, refutation: Some(66) },
    // Chains of bivalue cells. The scale counts a refutation by these as a mixed one.
    Kind { weak: IN_HOUSE, strong: IN_CELL, cycle: 65, refutation: None },
    // Mixed chains.
    Kind { weak: ANY_WAY, strong: ANY_WAY, cycle: MIXED, refutation: Some(MIXED) },
];

/// A chain with one strong link does no more than locked candidates, which come earlier.
const FEWEST_STRONG_LINKS: usize = 2;

/// How a chain ends. Where all else in their [`Rank`] is equal, the one listed first is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Cycle,
    Refutation,
}

/// A chain's place in the scale's order. The least is taken, comparing the fields in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub tenths: u8,
    nodes: usize,
    /// An index into [`KINDS`].
    kind: usize,
    /// The node at which the chain starts. `None` sorts first, so a rank without a start is a
    /// bound: no chain of that kind and length can do better.
    start: Option<Candidate>,
    shape: Shape,
}

impl Rank {
    pub fn new(
        base: u8,
        nodes: usize,
        kind: usize,
        start: Option<Candidate>,
        shape: Shape,
    ) -> Self {
        Self { tenths: rated(base, nodes), nodes, kind, start, shape }
    }
}

/// The step of the unbranched chain that comes first in the scale's order.
pub(in crate::se) fn simple(at: &Position) -> Option<Step> {
    let links = Links::of(at)?;
    // Only tracing a cycle needs the graph, and most positions have none to trace.
    let graph = LazyCell::new(|| Graph::of(at));
    let mut best = Best(None);
    for (number, kind) in KINDS.iter().enumerate() {
        let cycle_rank = |strong_links: usize, start| {
            Rank::new(kind.cycle, 2 * strong_links, number, start, Shape::Cycle)
        };
        let digits = kind.digits(at);
        if digits.is_empty() || !best.loses_to(cycle_rank(FEWEST_STRONG_LINKS, None)) {
            continue;
        }
        let mut chains = ParallelChains::new(&links, digits, kind);
        // A cycle has two nodes fewer than a refutation with as many strong links, and its base
        // rating is no higher. So once no cycle of this length could win, no refutation and no
        // longer chain can.
        let mut strong_links = FEWEST_STRONG_LINKS;
        while best.loses_to(cycle_rank(strong_links, None)) && chains.advance() {
            for (start, homes) in chains.cycle_starts() {
                let rank = cycle_rank(strong_links, Some(start));
                if !best.loses_to(rank) {
                    continue;
                }
                let cells = set_bits(homes).map(|home| links.homes[home].cell).collect();
                if let Some(removed) = trace_cycle(at, &graph, kind, start, strong_links, cells)
                    && let Some(step) = Step::removing(rank.tenths, removed, at)
                {
                    best.offer(rank, step);
                }
            }
            if let Some(base) = kind.refutation
                && let Some(start) = chains.first_refuted()
            {
                let nodes = refutation_nodes(strong_links);
                let rank = Rank::new(base, nodes, number, Some(start), Shape::Refutation);
                best.offer(rank, Step::settling(rank.tenths, start, at));
            }
            strong_links += 1;
        }
    }
    best.0.map(|(_, step)| step)
}

/// Each strong link has two nodes, and the start is counted at both ends of the chain.
fn refutation_nodes(strong_links: usize) -> usize {
    2 * strong_links + 2
}

/// What a cycle through `start` removes, given the `cells` of the true nodes that it could pass.
fn trace_cycle(
    at: &Position,
    graph: &Graph,
    kind: &Kind,
    start: Candidate,
    strong_links: usize,
    cells: Cells,
) -> Option<Candidates> {
    let start = graph.node(start);
    // The nodes that a cycle turns on are all true or all wrong, like its start.
    let leads_back = |node| {
        let mut ends = graph.true_ends(node, kind.strong.clone());
        graph.agree(node, start) && ends.any(|cell| cells.contains(cell))
    };
    cycle::through(at, graph, kind, start, strong_links, leads_back)
}

/// The wrong candidates that a mixed chain of at most this rating refutes.
pub(in crate::se) fn all_refuted(at: &Position, tenths: u8) -> Candidates {
    let mut refuted = Candidates::EMPTY;
    let Some(links) = Links::of(at) else { return refuted };
    let [.., mixed] = &KINDS;
    let mut chains = ParallelChains::new(&links, DIGITS, mixed);
    let mut strong_links = FEWEST_STRONG_LINKS;
    while rated(MIXED, refutation_nodes(strong_links)) <= tenths && chains.advance() {
        strong_links += 1;
    }
    chains.refuted().for_each(|candidate| refuted.insert(candidate));
    refuted
}

impl Kind {
    /// The digits that are worth a search. The position already knows which have a chain of their
    /// own.
    fn digits(&self, at: &Position) -> DigitSet {
        let has_chain = |&digit: &Digit| !at.x_chain_targets(digit).is_empty();
        if self.strong == IN_HOUSE { DIGITS.iter().filter(has_chain).collect() } else { DIGITS }
    }
}

/// The step with the least rank so far.
struct Best(Option<(Rank, Step)>);

impl Best {
    /// Whether a step of this rank would replace the best so far. Any would, if there is none yet.
    fn loses_to(&self, rank: Rank) -> bool {
        self.0.as_ref().is_none_or(|(best, _)| rank < *best)
    }

    fn offer(&mut self, rank: Rank, step: Step) {
        if self.loses_to(rank) {
            self.0 = Some((rank, step));
        }
    }
}
