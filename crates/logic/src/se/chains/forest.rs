//! Trees of all that follows from an assumption, each grown up to its first contradiction.
//!
//! That a node is on is assumed by up to five of the arguments in [`super::forcing`]: one for each
//! of its four groups, and the one that tries it both on and off. So the forest keeps each tree
//! that it grows. All of them share two vectors, and a [`Tree`] only says where its part of each
//! is.

use super::graph::{Fact, Graph, MOST_NODES, Ways};
use super::propagator::{Finding, OFF, ON, Propagator, RivalLists, UNKNOWN};

/// Where a tree is kept in its forest.
#[derive(Clone, Copy)]
pub(super) struct Tree {
    assumption: Fact,
    /// Where its states start. It has one for each node: unknown, off or on.
    states: usize,
    /// Its findings are `ons..offs` for the nodes that are on, and `offs..end` for those that are
    /// off.
    ons: usize,
    offs: usize,
    end: usize,
    /// The finding that ended it: a node turned on that was already off, or the other way round.
    clash: Option<Finding>,
}

pub(super) struct Forest<'a> {
    graph: &'a Graph,
    propagator: Propagator<'a>,
    /// For each node, the trees that assume it off and on.
    trees: Vec<[Option<Tree>; 2]>,
    states: Vec<u8>,
    findings: Vec<Finding>,
}

impl<'a> Forest<'a> {
    pub fn new(graph: &'a Graph, lists: &'a RivalLists, ways: Ways, dynamic: bool) -> Self {
        let count = graph.nodes.len();
        Self {
            graph,
            propagator: Propagator::new(graph, lists, ways, dynamic),
            trees: vec![[None; 2]; count],
            states: Vec::with_capacity(2 * count * count),
            findings: Vec::with_capacity(64 * count),
        }
    }

    pub fn tree(&mut self, assumption: Fact) -> Tree {
        let (node, on) = (assumption.node, usize::from(assumption.on));
        if let Some(tree) = self.trees[node][on] {
            return tree;
        }
        let tree = self.grow(assumption);
        self.trees[node][on] = Some(tree);
        tree
    }

    fn grow(&mut self, assumption: Fact) -> Tree {
        let clash = self.propagator.grow(assumption).err();
        let (states, ons) = (self.states.len(), self.findings.len());
        self.states.extend_from_slice(self.propagator.states());
        let [offs, end] = self.propagator.findings().map(|findings| {
            self.findings.extend_from_slice(findings);
            self.findings.len()
        });
        Tree { assumption, states, ons, offs, end, clash }
    }

    fn states(&self, tree: &Tree) -> &[u8] {
        &self.states[tree.states..][..self.graph.nodes.len()]
    }

    fn findings(&self, tree: &Tree) -> &[Finding] {
        &self.findings[tree.ons..tree.end]
    }

    /// What holds in all the trees: in the first one's order, but nodes that are on come first.
    pub fn common(&self, trees: &[Tree]) -> Vec<Fact> {
        let mut shared = [UNKNOWN; MOST_NODES];
        let shared = &mut shared[..self.graph.nodes.len()];
        shared.copy_from_slice(self.states(&trees[0]));
        for tree in &trees[1..] {
            shared.iter_mut().zip(self.states(tree)).for_each(|(shared, state)| *shared &= state);
        }
        if shared.iter().fold(UNKNOWN, |any, state| any | state) == UNKNOWN {
            return Vec::new();
        }
        let nodes = self.findings(&trees[0]).iter().map(|finding| usize::from(finding.node));
        let nodes = nodes.filter(|&node| shared[node] != UNKNOWN);
        nodes.map(|node| Fact { node, on: shared[node] == ON }).collect()
    }

    pub fn causes(&self, tree: &Tree) -> Causes<'a> {
        let mut causes = vec![[0; 2]; self.graph.nodes.len()];
        for (at, finding) in self.findings(tree).iter().enumerate() {
            causes[usize::from(finding.node)][usize::from(tree.ons + at < tree.offs)] =
                finding.cause;
        }
        if let Some(Finding { node, cause }) = tree.clash {
            let node = usize::from(node);
            causes[node][usize::from(self.states(tree)[node] == OFF)] = cause;
        }
        Causes { graph: self.graph, assumption: tree.assumption, causes }
    }
}

impl Tree {
    /// A node that is both on and off.
    pub fn contradiction(&self) -> Option<usize> {
        self.clash.map(|clash| usize::from(clash.node))
    }
}

/// Why each fact of one tree holds: its [`Finding::cause`], by node and then off or on.
pub(super) struct Causes<'a> {
    graph: &'a Graph,
    assumption: Fact,
    causes: Vec<[u16; 2]>,
}

impl Causes<'_> {
    /// The number of facts in the proof of one that the tree has, itself included.
    pub fn proof_size(&self, fact: Fact) -> usize {
        self.count_unseen(fact, &mut [[0; 2]; MOST_NODES.div_ceil(64)])
    }

    /// A node that is on rests on the rest of its group being off, and one that is off rests on a
    /// rival being on. A fact that several others rest on is counted once.
    fn count_unseen(&self, fact: Fact, seen: &mut [[u64; 2]]) -> usize {
        let (word, bit) = (&mut seen[fact.node / 64][usize::from(fact.on)], 1 << (fact.node % 64));
        if *word & bit != 0 {
            return 0;
        }
        *word |= bit;
        let cause = self.causes[fact.node][usize::from(fact.on)];
        if fact == self.assumption {
            1
        } else if fact.on {
            let others = self.graph.members(cause).iter().map(|&other| usize::from(other));
            let offs =
                others.filter(|&node| node != fact.node).map(|node| Fact { node, on: false });
            1 + offs.map(|off| self.count_unseen(off, seen)).sum::<usize>()
        } else {
            1 + self.count_unseen(Fact { node: cause.into(), on: true }, seen)
        }
    }
}
