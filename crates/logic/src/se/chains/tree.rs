//! All that follows from one assumption, up to the first contradiction.

use super::graph::{GROUPS, Graph, Ways};

/// A node that is on (twice its number, plus one) or off (twice its number).
pub(super) type Fact = usize;

pub(super) const fn on(node: usize) -> Fact {
    2 * node + 1
}

pub(super) const fn off(node: usize) -> Fact {
    2 * node
}

#[derive(Clone, Copy, Default)]
struct Reason {
    /// The facts on the way from the assumption to this one, both included; 0 if it is not known.
    depth: u16,
    /// For a fact that is off, the node that is on. For one that is on, the group that it is left in.
    source: u16,
}

pub(super) struct Tree {
    assumption: Fact,
    reasons: Vec<Reason>,
    /// The nodes that are off, and those that are on, in the order found.
    pub found: [Vec<u16>; 2],
    /// A fact whose opposite was known when it was found. Both have reasons.
    pub contradiction: Option<Fact>,
}

/// How assumptions are followed in one position.
pub(super) struct Rules<'a> {
    pub graph: &'a Graph,
    ways: Ways,
    /// Whether a node that is off stays off, so that groups of any size can run down to one.
    dynamic: bool,
    /// Each node's rivals, once each, at `starts[node]..starts[node + 1]`.
    rivals: Vec<u16>,
    starts: Vec<usize>,
    /// The sum over each group of [`MEMBER`] plus the node, so that the last one can be read off.
    tallies: [u32; GROUPS],
}

const MEMBER: u32 = 1 << 16;

impl<'a> Rules<'a> {
    pub fn new(graph: &'a Graph, ways: Ways, dynamic: bool) -> Self {
        let (mut rivals, mut starts, mut tallies) =
            (Vec::with_capacity(2048), vec![0], [0; GROUPS]);
        let mut listed_for = vec![usize::MAX; graph.nodes.len()];
        for (number, node) in graph.nodes.iter().enumerate() {
            for rival in graph.rivals(number, ways.clone()) {
                if std::mem::replace(&mut listed_for[rival], number) != number {
                    rivals.push(rival as u16);
                }
            }
            starts.push(rivals.len());
            for group in node.groups {
                tallies[usize::from(group)] += MEMBER + number as u32;
            }
        }
        Self { graph, ways, dynamic, rivals, starts, tallies }
    }

    /// Nodes that are on take effect before any further node that is off.
    pub fn follow(&self, assumption: Fact) -> Tree {
        let count = self.graph.nodes.len();
        let mut tree = Tree {
            assumption,
            reasons: vec![Reason::default(); 2 * count],
            found: [Vec::with_capacity(count), Vec::with_capacity(81)],
            contradiction: None,
        };
        let (mut tallies, mut done) = (self.tallies, [0; 2]);
        tree.learn(assumption, 1, 0);
        while tree.contradiction.is_none() {
            if let Some(&node) = tree.found[1].get(done[1]) {
                done[1] += 1;
                self.spread_on(usize::from(node), &mut tree);
            } else if let Some(&node) = tree.found[0].get(done[0]) {
                done[0] += 1;
                self.spread_off(usize::from(node), &mut tree, &mut tallies);
            } else {
                break;
            }
        }
        tree
    }

    #[inline]
    fn spread_on(&self, node: usize, tree: &mut Tree) {
        let depth = tree.reasons[on(node)].depth + 1;
        for &rival in &self.rivals[self.starts[node]..self.starts[node + 1]] {
            if !tree.learn(off(usize::from(rival)), depth, node as u16) {
                return;
            }
        }
    }

    #[inline]
    fn spread_off(&self, node: usize, tree: &mut Tree, tallies: &mut [u32; GROUPS]) {
        let depth = tree.reasons[off(node)].depth + 1;
        for &group in &self.graph.nodes[node].groups[self.ways.clone()] {
            let rest = tallies[usize::from(group)].wrapping_sub(MEMBER + node as u32);
            if self.dynamic {
                tallies[usize::from(group)] = rest;
            }
            if rest / MEMBER == 1 && !tree.learn(on((rest % MEMBER) as usize), depth, group) {
                return;
            }
        }
    }

    /// The number of facts in the proof of a known one, itself included.
    pub fn proof_size(&self, tree: &Tree, fact: Fact) -> usize {
        if !self.dynamic {
            return tree.depth(fact);
        }
        self.count_unseen(tree, fact, &mut [0; (2 * 729usize).div_ceil(64)])
    }

    fn count_unseen(&self, tree: &Tree, fact: Fact, seen: &mut [u64]) -> usize {
        if seen[fact / 64] >> (fact % 64) & 1 != 0 {
            return 0;
        }
        seen[fact / 64] |= 1 << (fact % 64);
        let (node, source) = (fact / 2, tree.reasons[fact].source);
        if fact == tree.assumption {
            1
        } else if fact == off(node) {
            1 + self.count_unseen(tree, on(usize::from(source)), seen)
        } else {
            let others = self.graph.members(source).iter().map(|&other| usize::from(other));
            let causes = others.filter(|&other| other != node).map(off);
            1 + causes.map(|cause| self.count_unseen(tree, cause, seen)).sum::<usize>()
        }
    }
}

impl Tree {
    /// No more than the size of the fact's proof, and 0 if it does not follow.
    #[inline]
    pub fn depth(&self, fact: Fact) -> usize {
        usize::from(self.reasons[fact].depth)
    }

    /// False if the fact contradicts a known one.
    #[inline]
    fn learn(&mut self, fact: Fact, depth: u16, source: u16) -> bool {
        if self.depth(fact) == 0 {
            self.reasons[fact] = Reason { depth, source };
            if self.depth(fact ^ 1) != 0 {
                self.contradiction = Some(fact);
                return false;
            }
            self.found[fact & 1].push((fact / 2) as u16);
        }
        true
    }

    /// Whether the fact was found before any contradiction.
    #[inline]
    pub fn holds(&self, fact: Fact) -> bool {
        self.depth(fact) != 0 && self.contradiction != Some(fact)
    }
}
