//! Chains of implications between candidates, as the Sudoku Explainer scale rates them.
//!
//! A rating is worked out for a puzzle whose solution is known, and the searches use that to skip
//! assumptions that cannot lead to a proof. The proofs that they find do not rely on it.
//!
//! The words used throughout:
//!
//! | word | meaning |
//! |---|---|
//! | node | a candidate |
//! | on, off | that a node is, or is not, its cell's digit under some assumption |
//! | true, wrong | that it is, or is not, its cell's digit in the solution |
//! | group | the candidates of one cell, or one digit's places in a house. Exactly one is true |
//! | weak link | two nodes of one group, which are *rivals*: if one is on, the other is off |
//! | strong link | the only two nodes of a group, which are *partners*: if one is off, the other is on |
//! | home | the true node of a group |
//! | bivalue cell | a cell with just two candidates |
//! | static, dynamic | using only the position's strong links, or also those an assumption makes |
//! | tenths | a rating times ten, so that 66 is 6.6 |
//!
//! A step is rated by its kind and by the number of nodes in its proof, so every search here is
//! breadth first. [`simple`] finds the chains that do not branch, and [`forcing`] those that do.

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
    let limits = (0..).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    base + limits.take_while(|limit| nodes > limit + 2).count() as u8
}

#[test]
fn length_adds_a_tenth_past_each_limit() {
    let nodes = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 98, 99];
    assert_eq!(nodes.map(|nodes| rated(0, nodes)), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9, 10]);
}
