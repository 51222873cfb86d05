//! The candidates of a position, numbered, and the groups in which exactly one is true.

use std::ops::Range;

use gridsmith_board::{Cell, Digit};

use crate::Candidate;
use crate::se::{Action, Candidates, Cells, Position, Step};

pub(super) const MOST_NODES: usize = 9 * 81;
/// 81 cells, and nine digits in each of nine boxes, rows and columns.
pub(super) const GROUPS: usize = 4 * 81;

/// Which of a node's groups a chain may pass through, as indices into [`Node::groups`].
pub(super) type Ways = Range<usize>;
pub(super) const IN_CELL: Ways = 0..1;
pub(super) const IN_HOUSE: Ways = 1..4;
pub(super) const ANY_WAY: Ways = 0..4;

/// That a node is on, or that it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub node: usize,
    pub on: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub candidate: Candidate,
    pub is_true: bool,
    /// Its cell, and then its digit in its box, row and column.
    pub groups: [u16; 4],
}

/// Nodes are numbered by cell and then digit, which is the order that settles ties.
pub(in crate::se) struct Graph {
    pub(super) nodes: Vec<Node>,
    members: [[u16; 9]; GROUPS],
    sizes: [u8; GROUPS],
    /// The groups of two, which are the strong links. The first `cell_pairs` are cells.
    pairs: [[u16; 2]; GROUPS + 1],
    cell_pairs: usize,
    all_pairs: usize,
}

impl Graph {
    pub fn of(at: &Position) -> Self {
        let mut graph = Self {
            nodes: Vec::with_capacity(256),
            members: [[0; 9]; GROUPS],
            sizes: [0; GROUPS],
            pairs: [[0; 2]; GROUPS + 1],
            cell_pairs: 0,
            all_pairs: 0,
        };
        for cell in at.open().iter() {
            for digit in at.digits()[cell].iter() {
                graph.add(cell, digit, digit == at.answer(cell));
            }
        }
        graph.cell_pairs = graph.list_pairs(0..81, 0);
        graph.all_pairs = graph.list_pairs(81..GROUPS, graph.cell_pairs);
        graph
    }

    fn list_pairs(&mut self, groups: Range<usize>, listed: usize) -> usize {
        groups.fold(listed, |listed, group| {
            // Writing every group and keeping some is faster than a branch.
            self.pairs[listed] = [self.members[group][0], self.members[group][1]];
            listed + usize::from(self.sizes[group] == 2)
        })
    }

    pub(super) fn pairs(&self, ways: Ways) -> &[[u16; 2]] {
        match ways {
            IN_CELL => &self.pairs[..self.cell_pairs],
            IN_HOUSE => &self.pairs[self.cell_pairs..self.all_pairs],
            _ => &self.pairs[..self.all_pairs],
        }
    }

    #[inline]
    fn add(&mut self, cell: Cell, digit: Digit, is_true: bool) {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let of = |house: usize| (house * 9 + digit.index()) as u16;
        let in_box = of(9 + row / 3 * 3 + column / 3);
        let groups = [cell.index() as u16, in_box, of(18 + row), of(27 + column)];
        for group in groups {
            let size = &mut self.sizes[usize::from(group)];
            self.members[usize::from(group)][usize::from(*size)] = self.nodes.len() as u16;
            *size += 1;
        }
        let candidate = Candidate { cell, digit };
        self.nodes.push(Node { candidate, is_true, groups });
    }

    #[inline]
    pub(super) fn members(&self, group: u16) -> &[u16] {
        &self.members[usize::from(group)][..usize::from(self.sizes[usize::from(group)])]
    }

    /// The nodes that are off if this one is on. One may come twice.
    #[inline]
    pub(super) fn rivals(&self, node: usize, ways: Ways) -> impl Iterator<Item = usize> {
        let members = self.nodes[node].groups[ways].iter().flat_map(|&group| self.members(group));
        members.map(|&other| usize::from(other)).filter(move |&other| other != node)
    }

    /// The nodes that are on if this one is off. One may come twice.
    #[inline]
    pub(super) fn partners(&self, node: usize, ways: Ways) -> impl Iterator<Item = usize> {
        self.nodes[node].groups[ways].iter().filter_map(move |&group| match *self.members(group) {
            [one, other] => Some(usize::from(one ^ other) ^ node),
            _ => None,
        })
    }

    /// The step that places a true node, or removes a false one.
    pub(super) fn settle(&self, node: usize, tenths: u8) -> Step {
        let Node { candidate, is_true, .. } = self.nodes[node];
        let action = match is_true {
            true => Action::Fill(Cells::only(candidate.cell)),
            false => Action::Remove(Candidates::only(candidate)),
        };
        Step { tenths, action }
    }
}
