//! The candidates of a position, numbered, and the groups in which exactly one is true.

use std::ops::Range;

use gridsmith_board::{Cell, Digit};

use crate::Candidate;
use crate::se::Position;

pub(super) const MOST_NODES: usize = 9 * 81;
/// Groups are numbered: the 81 cells, and then each digit in each box, each row and each column.
pub(super) const GROUPS: usize = 4 * 81;
pub(super) const CELL_GROUPS: u16 = 81;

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
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    members: [[u16; 9]; GROUPS],
    sizes: [u8; GROUPS],
}

/// A candidate's [`Node::groups`].
#[inline]
pub(super) fn groups_of(cell: Cell, digit: Digit) -> [u16; 4] {
    const OF_FIRST_DIGIT: [[u16; 4]; 81] = {
        let (mut table, mut cell) = ([[0; 4]; 81], 0);
        while cell < 81 {
            let (row, column) = (cell / 9, cell % 9);
            let in_box = 81 + 9 * (row / 3 * 3 + column / 3);
            table[cell as usize] = [cell, in_box, 162 + 9 * row, 243 + 9 * column];
            cell += 1;
        }
        table
    };
    let ([cell, in_box, row, column], digit) = (OF_FIRST_DIGIT[cell.index()], digit.index() as u16);
    [cell, in_box + digit, row + digit, column + digit]
}

impl Graph {
    pub fn of(at: &Position) -> Self {
        let mut graph =
            Self { nodes: Vec::with_capacity(256), members: [[0; 9]; GROUPS], sizes: [0; GROUPS] };
        for cell in at.open().iter() {
            for digit in at.digits()[cell].iter() {
                graph.add(cell, digit, digit == at.answer(cell));
            }
        }
        graph
    }

    #[inline]
    fn add(&mut self, cell: Cell, digit: Digit, is_true: bool) {
        let groups = groups_of(cell, digit);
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

    /// The groups that have members, in the order of their first ones.
    pub(super) fn groups(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.nodes).flat_map(move |(number, node)| {
            node.groups.into_iter().filter(move |&group| self.members(group)[0] == number)
        })
    }

    #[inline]
    pub(super) fn is_in_bivalue_cell(&self, node: usize) -> bool {
        self.members(self.nodes[node].groups[0]).len() == 2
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
            // This is whichever of the two is not `node`.
            [one, other] => Some(usize::from(one ^ other) ^ node),
            _ => None,
        })
    }

    /// The number of a candidate that the position has.
    pub(super) fn node(&self, candidate: Candidate) -> usize {
        self.nodes.partition_point(|node| node.candidate < candidate)
    }

    /// Whether both are true, or both wrong.
    pub(super) fn agree(&self, one: usize, other: usize) -> bool {
        self.nodes[one].is_true == self.nodes[other].is_true
    }

    /// The cell of the true node of each of this one's strong links.
    pub(super) fn true_ends(&self, node: usize, ways: Ways) -> impl Iterator<Item = Cell> {
        let true_end = move |other| if self.nodes[node].is_true { node } else { other };
        self.partners(node, ways).map(move |other| self.nodes[true_end(other)].candidate.cell)
    }
}
