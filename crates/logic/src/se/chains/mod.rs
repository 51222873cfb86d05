//! Chains of implications between candidates, each of which is *on* (true) or *off* (false).
//!
//! A candidate that is on turns off the rest of its cell and of its digit in each house. When all
//! but one of such a group are off, the last is on. A step is rated by its kind and by the number
//! of nodes in its proof, so every search here is breadth first.

mod cycle;
mod forcing;
mod forest;
mod graph;
mod links;
mod parallel;
#[cfg(test)]
mod plain;
mod propagator;
mod simple;
mod static_sizes;

pub(super) use forcing::forcing;
pub(super) use simple::{MIXED, all_refuted, simple};

/// The rating of a proof with this many nodes: a tenth more for each of 4, 6, 8, 12, 16, 24 and
/// so on that the count, less two, exceeds.
fn rated(base: u8, nodes: usize) -> u8 {
    let limits = (0..).map(|at| (4 + at % 2 * 2) << (at / 2));
    base + limits.take_while(|limit| nodes > limit + 2).count() as u8
}

#[test]
fn length_adds_a_tenth_past_each_limit() {
    let nodes = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 98, 99];
    assert_eq!(nodes.map(|nodes| rated(0, nodes)), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9, 10]);
}
