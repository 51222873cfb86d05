//! Chains that branch: Nishio, cell and region chains, and dynamic chains.
//!
//! An assumption that contradicts itself is false. A fact that follows from every one of a set of
//! alternatives is true. The proof with the fewest nodes is taken.

use super::forest::{Causes, Forest, Tree};
use super::graph::{ANY_WAY, Fact, Graph, IN_HOUSE};
use super::propagator::RivalLists;
use super::rated;
use super::static_sizes::with_shortest_proof;
use crate::se::{Position, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    /// Contradictions within one digit.
    Nishio,
    /// Alternatives, each followed through the links that the position has.
    Static,
    /// Contradictions and alternatives, also through links that the assumption makes.
    Dynamic,
}

/// In the order that settles ties between proofs of one size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Argument {
    OnOrOff,
    Cell,
    Region,
    Contradiction,
}

pub(in crate::se) fn forcing(at: &Position) -> Option<Step> {
    let graph = &Graph::of(at);
    let lists = &RivalLists::of(graph);
    let families = [(Family::Nishio, 75), (Family::Static, 80), (Family::Dynamic, 85)];
    families.into_iter().find_map(|(family, base)| {
        let groups = match family {
            Family::Nishio => Vec::new(),
            Family::Static => with_shortest_proof(graph, lists, static_starts(graph)),
            Family::Dynamic => graph.groups().collect(),
        };
        let (size, _, node) = Search::run(graph, lists, family, &groups)?;
        Some(Step::settling(rated(base, size), graph.nodes[node].candidate, at))
    })
}

/// The scale starts no static chain at a bivalue cell, not even a region's.
fn static_starts(graph: &Graph) -> impl Iterator<Item = u16> {
    graph.groups().filter(|&group| !graph.is_in_bivalue_cell(graph.members(group)[0].into()))
}

/// The size of a proof, its kind, and the node that it settles.
type Best = (usize, Argument, usize);

struct Search<'a> {
    graph: &'a Graph,
    forest: Forest<'a>,
    /// Kept only to be used again.
    alternatives: Vec<Tree>,
    /// The nodes that can be in their wrong state with no contradiction, as far as is known.
    consistent: Vec<bool>,
    best: Option<Best>,
}

impl<'a> Search<'a> {
    /// The members of each of these groups are tried as alternatives.
    fn run(
        graph: &'a Graph,
        lists: &'a RivalLists,
        family: Family,
        groups: &[u16],
    ) -> Option<Best> {
        let ways = if family == Family::Nishio { IN_HOUSE } else { ANY_WAY };
        let forest = Forest::new(graph, lists, ways, family != Family::Static);
        let consistent = vec![false; graph.nodes.len()];
        let mut search = Self { graph, forest, alternatives: Vec::new(), consistent, best: None };
        for node in 0..graph.nodes.len() {
            if family != Family::Static {
                search.try_contradiction(Fact { node, on: !graph.nodes[node].is_true });
            }
            if family == Family::Dynamic && !graph.is_in_bivalue_cell(node) {
                search
                    .try_alternatives(Argument::OnOrOff, [true, false].map(|on| Fact { node, on }));
            }
        }
        for &group in groups {
            let argument = if group < 81 { Argument::Cell } else { Argument::Region };
            let members = graph.members(group).iter();
            search
                .try_alternatives(argument, members.map(|&it| Fact { node: it.into(), on: true }));
        }
        search.best
    }

    fn try_contradiction(&mut self, assumption: Fact) {
        if self.consistent[assumption.node] {
            return;
        }
        let tree = self.forest.tree(assumption);
        if let Some(node) = tree.contradiction() {
            let proofs = self.forest.proofs(&tree);
            let size = proofs.size(Fact { node, on: true }) + proofs.size(Fact { node, on: false });
            self.offer(size, Argument::Contradiction, assumption.node);
        } else {
            // Whatever follows from one of this tree's facts is in the tree too.
            for Fact { node, on } in self.forest.facts(&tree) {
                self.consistent[node] |= on != self.graph.nodes[node].is_true;
            }
        }
    }

    fn try_alternatives(&mut self, argument: Argument, facts: impl IntoIterator<Item = Fact>) {
        self.alternatives.clear();
        self.alternatives.extend(facts.into_iter().map(|fact| self.forest.tree(fact)));
        let common = self.forest.common(&self.alternatives);
        if common.is_empty() {
            return;
        }
        let proofs: Vec<_> =
            self.alternatives.iter().map(|tree| self.forest.proofs(tree)).collect();
        for fact in common {
            debug_assert_eq!(fact.on, self.graph.nodes[fact.node].is_true);
            let most = self.best.map_or(usize::MAX, |(least, ..)| least);
            let add = |sum, proofs: &Causes| Some(sum + proofs.size(fact)).filter(|&it| it <= most);
            if let Some(size) = proofs.iter().try_fold(0, add) {
                self.offer(size, argument, fact.node);
            }
        }
    }

    fn offer(&mut self, size: usize, argument: Argument, node: usize) {
        if self.best.is_none_or(|(least, other, _)| (size, argument) < (least, other)) {
            self.best = Some((size, argument, node));
        }
    }
}

#[test]
fn the_shortest_static_proof_is_the_one_that_trying_every_group_finds() {
    let mut found = 0;
    crate::se::tests::each_position_rated("7.5".."9", |at| {
        let graph = &Graph::of(at);
        let lists = &RivalLists::of(graph);
        let all: Vec<u16> = static_starts(graph).collect();
        let few = with_shortest_proof(graph, lists, all.iter().copied());
        let [plain, fast] = [all, few].map(|it| Search::run(graph, lists, Family::Static, &it));
        assert!(plain == fast, "{:?}", at.candidates());
        found += usize::from(plain.is_some());
    });
    assert!(found >= 20, "{found}");
}
