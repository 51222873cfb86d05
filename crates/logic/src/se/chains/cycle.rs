//! Tracing a cycle, and what it removes.
//!
//! Around a cycle, either every odd node is true or every even one. So a candidate that sees its
//! own digit at both an odd and an even node is false. The scale removes none from the cycle's cells.

use super::graph::{Graph, MOST_NODES};
use super::simple::Kind;
use crate::se::{Candidates, Cells, DIGITS, Position};

/// A node that is on, and how the search came to it.
#[derive(Clone, Copy)]
struct Visit {
    on: usize,
    /// The node that was off, and the index of the visit that turned it off.
    from: Option<(usize, usize)>,
    links: usize,
}

/// What is removed by the first useful cycle with this many strong links through `start`.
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
    visits.push(Visit { on: start, from: None, links: 0 });
    let mut next = 0;
    while let Some(&visit) = visits.get(next) {
        for off in graph.rivals(visit.on, kind.weak.clone()) {
            for on in graph.partners(off, kind.strong.clone()) {
                if visit.links + 1 < links
                    && !std::mem::replace(&mut seen[on], true)
                    && leads_back(on)
                {
                    visits.push(Visit { on, from: Some((off, next)), links: visit.links + 1 });
                } else if visit.links + 1 == links && on == start {
                    let removed = removed_by(at, graph, &visits, (off, next));
                    if !removed.is_empty() {
                        return Some(removed);
                    }
                }
            }
        }
        next += 1;
    }
    None
}

/// Nothing if the closing node is already on the path.
fn removed_by(
    at: &Position,
    graph: &Graph,
    visits: &[Visit],
    closing: (usize, usize),
) -> Candidates {
    let (mut seeing, mut cells) = ([Candidates::EMPTY; 2], Cells::EMPTY);
    for (off, visit) in std::iter::successors(Some(closing), |&(_, visit)| visits[visit].from) {
        if off == closing.0 && visit != closing.1 {
            return Candidates::EMPTY;
        }
        for (side, node) in seeing.iter_mut().zip([off, visits[visit].on]) {
            let candidate = graph.nodes[node].candidate;
            side[candidate.digit] |= at.peers(candidate.cell);
            cells.insert(candidate.cell);
        }
    }
    (seeing[0] & seeing[1] & *at.wrong()) - Candidates::of_digits(DIGITS, cells)
}
