//! Following one assumption, breadth first, until nothing more follows or it contradicts itself.
//!
//! A node that is on turns off its rivals, and a group with one member left turns that member on.
//! The order in which they are followed decides the size of each proof, so it must be the scale's
//! own.

use super::graph::{CELL_GROUPS, Fact, GROUPS, Graph, IN_HOUSE, Ways};

// What a tree knows of a node, as bits so that trees can be intersected.
pub(super) const UNKNOWN: u8 = 0;
pub(super) const OFF: u8 = 1;
pub(super) const ON: u8 = 2;

/// A node that a tree has learnt about. The cause of one that is off is a node that is on, and
/// the cause of one that is on is the group in which it was left alone.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    pub node: u16,
    pub cause: u16,
}

/// Each node's rivals, once each: those in its cell, box, row and column in turn.
pub(super) struct RivalLists(Vec<RivalList>);

#[derive(Clone, Copy, Default)]
struct RivalList {
    /// At most 8 in the cell and 20 in peers, with room to write one more.
    nodes: [u16; 29],
    /// How many of them are in its own cell.
    in_cell: u8,
    len: u8,
}

impl RivalLists {
    pub fn of(graph: &Graph) -> Self {
        let mut lists = vec![RivalList::default(); graph.nodes.len()];
        let mut listed_for = vec![usize::MAX; graph.nodes.len()];
        for (number, (node, list)) in graph.nodes.iter().zip(&mut lists).enumerate() {
            listed_for[number] = number;
            let mut len = 0;
            for group in node.groups {
                for &rival in graph.members(group) {
                    // Writing every member and keeping the new ones is faster than a branch.
                    list.nodes[len] = rival;
                    let listed = std::mem::replace(&mut listed_for[usize::from(rival)], number);
                    len += usize::from(listed != number);
                }
            }
            (list.in_cell, list.len) = (graph.members(node.groups[0]).len() as u8 - 1, len as u8);
        }
        Self(lists)
    }

    #[inline]
    pub fn of_node(&self, node: usize) -> &[u16] {
        &self.0[node].nodes[..self.0[node].len.into()]
    }
}

/// A group's *tally* describes its members that are not off. Its high four bits count them, in
/// units of this, and its low twelve are the XOR of their numbers. So when the count falls to one,
/// the low bits name the member that is left.
const MEMBER: u16 = 1 << 12;
/// The tally of a group that must turn nothing on. It claims fifteen members, and a group has at
/// most nine to lose, so its count never falls to one.
const CLOSED: u16 = 15 * MEMBER;

/// Room for every node, and a power of two so that a masked index needs no bounds check.
const ROOM: usize = 1024;

pub(super) struct Propagator<'a> {
    graph: &'a Graph,
    lists: &'a RivalLists,
    /// False for chains on one digit, which never pass between the candidates of a cell.
    within_cells: bool,
    /// The tallies before any assumption.
    fresh_tallies: [u16; GROUPS],
    tallies: [u16; ROOM],
    states: [u8; ROOM],
    ons: Queue,
    offs: Queue,
}

struct Queue {
    findings: [Finding; ROOM],
    len: usize,
}

impl<'a> Propagator<'a> {
    /// If `dynamic`, groups of any size can run down to one node, and not only pairs.
    pub fn new(graph: &'a Graph, lists: &'a RivalLists, ways: Ways, dynamic: bool) -> Self {
        let within_cells = ways != IN_HOUSE;
        let mut tallies = [0; GROUPS];
        for (number, node) in (0..).zip(&graph.nodes) {
            for group in node.groups {
                let tally = &mut tallies[usize::from(group)];
                *tally = (*tally + MEMBER) ^ number;
            }
        }
        if !dynamic {
            tallies.iter_mut().for_each(|t| *t = if *t / MEMBER > 2 { CLOSED } else { *t });
        }
        if !within_cells {
            tallies[..CELL_GROUPS.into()].fill(CLOSED);
        }
        let queue = || Queue { findings: [Finding::default(); ROOM], len: 0 };
        Self {
            graph,
            lists,
            within_cells,
            fresh_tallies: tallies,
            tallies: [0; ROOM],
            states: [UNKNOWN; ROOM],
            ons: queue(),
            offs: queue(),
        }
    }

    /// What the last growth knows of each node.
    pub fn states(&self) -> &[u8] {
        &self.states[..self.graph.nodes.len()]
    }

    /// The nodes that the last growth turned on, and those that it turned off, in order.
    pub fn findings(&self) -> [&[Finding]; 2] {
        [&self.ons.findings[..self.ons.len], &self.offs.findings[..self.offs.len]]
    }

    /// Nodes that are on take effect before any further node that is off. An error is a finding
    /// that clashes with a known state.
    pub fn grow(&mut self, assumption: Fact) -> Result<(), Finding> {
        self.tallies[..GROUPS].copy_from_slice(&self.fresh_tallies);
        self.states[..self.graph.nodes.len()].fill(UNKNOWN);
        (self.ons.len, self.offs.len) = (0, 0);
        let (node, mut ons_done, mut offs_done) = (assumption.node as u16, 0, 0);
        match assumption.on {
            true => self.turn_on(Finding { node, cause: 0 })?,
            false => self.turn_off(&[node], 0)?,
        }
        loop {
            if ons_done < self.ons.len {
                self.spread_on(self.ons.findings[ons_done % ROOM].node)?;
                ons_done += 1;
            } else if offs_done < self.offs.len {
                self.spread_off(self.offs.findings[offs_done % ROOM].node)?;
                offs_done += 1;
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn spread_on(&mut self, node: u16) -> Result<(), Finding> {
        let list = &self.lists.0[usize::from(node)];
        let first = if self.within_cells { 0 } else { list.in_cell };
        self.turn_off(&list.nodes[first.into()..list.len.into()], node)
    }

    #[inline]
    fn spread_off(&mut self, node: u16) -> Result<(), Finding> {
        for cause in self.graph.nodes[usize::from(node)].groups {
            let tally = &mut self.tallies[usize::from(cause) % ROOM];
            *tally = tally.wrapping_sub(MEMBER) ^ node;
            if *tally / MEMBER == 1 {
                let node = *tally % MEMBER;
                self.turn_on(Finding { node, cause })?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn turn_on(&mut self, finding: Finding) -> Result<(), Finding> {
        let node = usize::from(finding.node) % ROOM;
        if self.states[node] == OFF {
            return Err(finding);
        }
        self.states[node] = ON;
        self.ons.findings[self.ons.len % ROOM] = finding;
        self.ons.len += 1;
        // Its rivals are about to go off, which would leave it alone in each of its groups and turn
        // it on again. Closing the groups prevents that.
        for group in self.graph.nodes[node].groups {
            self.tallies[usize::from(group) % ROOM] = CLOSED;
        }
        Ok(())
    }

    #[inline]
    fn turn_off(&mut self, nodes: &[u16], cause: u16) -> Result<(), Finding> {
        let mut len = self.offs.len;
        let outcome = nodes.iter().try_for_each(|&node| {
            let state = &mut self.states[usize::from(node) % ROOM];
            if *state == ON {
                return Err(Finding { node, cause });
            }
            // Writing every finding and keeping the new ones is faster than a branch.
            self.offs.findings[len % ROOM] = Finding { node, cause };
            len += usize::from(std::mem::replace(state, OFF) == UNKNOWN);
            Ok(())
        });
        self.offs.len = len;
        outcome
    }
}
