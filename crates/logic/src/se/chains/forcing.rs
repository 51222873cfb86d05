//! Chains that branch: Nishio, cell and region chains, and dynamic chains.
//!
//! There are two arguments. If an assumption leads to some node being both on and off, the
//! assumption is false. And if one of several alternatives must hold, as one member of a group must
//! be on, then a fact that follows from each of them holds whichever it is. The proof with the
//! fewest nodes is taken.

use super::forest::{Causes, Forest, Tree};
use super::graph::{ANY_WAY, CELL_GROUPS, Fact, Graph, IN_HOUSE};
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
    /// The fact follows whether some node is on or off.
    OnOrOff,
    /// It follows from each candidate of a cell.
    Cell,
    /// It follows from each place for a digit in a house. The scale calls a house a region.
    Region,
    /// Its opposite contradicts itself.
    Contradiction,
}

/// The families in the scale's order, each with its rating before length is added.
const FAMILIES: [(Family, u8); 3] =
    [(Family::Nishio, 75), (Family::Static, 80), (Family::Dynamic, 85)];

/// The shortest proof of the first family that has any.
pub(in crate::se) fn forcing(at: &Position) -> Option<Step> {
    let graph = &Graph::of(at);
    let lists = &RivalLists::of(graph);
    for (family, base) in FAMILIES {
        let groups = match family {
            Family::Nishio => Vec::new(),
            Family::Static => with_shortest_proof(graph, lists, static_starts(graph)),
            Family::Dynamic => graph.groups().collect(),
        };
        if let Some(Best { size, node, .. }) = Search::run(graph, lists, family, &groups) {
            return Some(Step::settling(rated(base, size), graph.nodes[node].candidate, at));
        }
    }
    None
}

/// The scale starts no static chain at a bivalue cell, not even a region's.
fn static_starts(graph: &Graph) -> impl Iterator<Item = u16> {
    graph.groups().filter(|&group| !graph.is_in_bivalue_cell(graph.members(group)[0].into()))
}

/// The proof that comes first so far.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Best {
    /// Its number of nodes.
    size: usize,
    argument: Argument,
    /// The node that it shows to be true, or wrong.
    node: usize,
}

struct Search<'a> {
    graph: &'a Graph,
    forest: Forest<'a>,
    /// The trees of the alternatives being tried. It is a field only to keep its allocation.
    alternatives: Vec<Tree>,
    best: Option<Best>,
}

impl<'a> Search<'a> {
    /// The best proof of one family. Besides any arguments that the family makes from single nodes,
    /// the members of each of these groups are tried as alternatives.
    fn run(
        graph: &'a Graph,
        lists: &'a RivalLists,
        family: Family,
        groups: &[u16],
    ) -> Option<Best> {
        let ways = if family == Family::Nishio { IN_HOUSE } else { ANY_WAY };
        let forest = Forest::new(graph, lists, ways, family != Family::Static);
        let mut search = Self { graph, forest, alternatives: Vec::new(), best: None };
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
            let argument = if group < CELL_GROUPS { Argument::Cell } else { Argument::Region };
            let members = graph.members(group).iter();
            search
                .try_alternatives(argument, members.map(|&it| Fact { node: it.into(), on: true }));
        }
        search.best
    }

    /// Only an assumption against the solution can contradict itself, so no other is tried.
    fn try_contradiction(&mut self, assumption: Fact) {
        let tree = self.forest.tree(assumption);
        if let Some(node) = tree.contradiction() {
            let causes = self.forest.causes(&tree);
            let size = causes.proof_size(Fact { node, on: true })
                + causes.proof_size(Fact { node, on: false });
            self.offer(size, Argument::Contradiction, assumption.node);
        }
    }

    /// Offers each fact that follows from all of these, one of which must hold.
    fn try_alternatives(&mut self, argument: Argument, facts: impl IntoIterator<Item = Fact>) {
        self.alternatives.clear();
        self.alternatives.extend(facts.into_iter().map(|fact| self.forest.tree(fact)));
        let common = self.forest.common(&self.alternatives);
        if common.is_empty() {
            return;
        }
        let branches: Vec<Causes> =
            self.alternatives.iter().map(|tree| self.forest.causes(tree)).collect();
        'facts: for fact in common {
            debug_assert_eq!(fact.on, self.graph.nodes[fact.node].is_true);
            let mut size = 0;
            for branch in &branches {
                size += branch.proof_size(fact);
                if self.best.is_some_and(|best| size > best.size) {
                    continue 'facts;
                }
            }
            self.offer(size, argument, fact.node);
        }
    }

    /// Of equal proofs, the one that was offered first stays.
    fn offer(&mut self, size: usize, argument: Argument, node: usize) {
        if self.best.is_none_or(|best| (size, argument) < (best.size, best.argument)) {
            self.best = Some(Best { size, argument, node });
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
