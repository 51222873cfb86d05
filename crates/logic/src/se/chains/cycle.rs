//! Tracing a cycle, and what it removes.
//!
//! A cycle alternates weak and strong links, and ends where it began. If its start is on, then
//! every second node is on and the rest are off. If its start is off, the links read backwards turn
//! on just the other nodes. Either way one of the two sides is on, so a candidate that sees its own
//! digit on both sides is false. The scale removes none from the cycle's own cells.

use super::graph::{Graph, MOST_NODES};
use super::simple::Kind;
use crate::se::{Candidates, Cells, DIGITS, Position};

/// A node that the search has turned on.
#[derive(Clone, Copy)]
struct Visit {
    on: usize,
    /// Nothing for the start.
    arrival: Option<Arrival>,
    /// The strong links between the start and here.
    links: usize,
}

/// How the search turned a node on: an earlier visit turned its partner off.
#[derive(Clone, Copy)]
struct Arrival {
    off: usize,
    /// An index into the visits.
    from: usize,
}

/// What is removed by the first useful cycle with this many strong links through `start`.
///
/// The search is breadth first, and a cycle is useful if it removes something. It passes only
/// through nodes that `leads_back` accepts, so that a caller who knows where the cycle can lie need
/// not search the rest.
pub(super) fn through(
    at: &Position,
    graph: &Graph,
    kind: &Kind,
    start: usize,
    links: usize,
    leads_back: impl Fn(usize) -> bool,
) -> Option<Candidates> {
    let mut seen = [false; MOST_NODES];
    seen[start] = true;
    let mut visits = Vec::with_capacity(64);
    visits.push(Visit { on: start, arrival: None, links: 0 });
    let mut from = 0;
    while let Some(&visit) = visits.get(from) {
        let must_close = visit.links + 1 == links;
        for off in graph.rivals(visit.on, kind.weak.clone()) {
            let arrival = Arrival { off, from };
            for on in graph.partners(off, kind.strong.clone()) {
                if must_close && on == start {
                    let removed = removed_by(at, graph, &visits, arrival);
                    if !removed.is_empty() {
                        return Some(removed);
                    }
                } else if !must_close && !seen[on] {
                    seen[on] = true;
                    if leads_back(on) {
                        visits.push(Visit { on, arrival: Some(arrival), links: visit.links + 1 });
                    }
                }
            }
        }
        from += 1;
    }
    None
}

/// Walks back round the cycle from the arrival that closes it. One that turns the closing node off
/// twice is no cycle, and removes nothing.
fn removed_by(at: &Position, graph: &Graph, visits: &[Visit], closing: Arrival) -> Candidates {
    // The candidates that see their digit at a node that is off, and at one that is on.
    let (mut seeing, mut cells) = ([Candidates::EMPTY; 2], Cells::EMPTY);
    let mut next = Some(closing);
    while let Some(Arrival { off, from }) = next {
        if off == closing.off && from != closing.from {
            return Candidates::EMPTY;
        }
        for (side, node) in seeing.iter_mut().zip([off, visits[from].on]) {
            let candidate = graph.nodes[node].candidate;
            side[candidate.digit] |= at.peers(candidate.cell);
            cells.insert(candidate.cell);
        }
        next = visits[from].arrival;
    }
    (seeing[0] & seeing[1] & *at.wrong()) - Candidates::of_digits(DIGITS, cells)
}
