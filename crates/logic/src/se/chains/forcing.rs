//! Chains that branch: Nishio, cell and region chains, and dynamic chains.
//!
//! An assumption that contradicts itself is false. A fact that follows from every one of a set of
//! alternatives is true. The proof with the fewest nodes is taken.

use std::cell::OnceCell;

use super::graph::{ANY_WAY, Graph, IN_HOUSE};
use super::rated;
use super::tree::{Fact, Rules, Tree, off, on};
use crate::se::Step;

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

pub(in crate::se) fn forcing(graph: &Graph) -> Option<Step> {
    let families = [(Family::Nishio, 75), (Family::Static, 80), (Family::Dynamic, 85)];
    families.into_iter().find_map(|(family, base)| {
        let ways = if family == Family::Nishio { IN_HOUSE } else { ANY_WAY };
        let rules = Rules::new(graph, ways, family != Family::Static);
        let trees: Vec<_> = (0..2 * graph.nodes.len()).map(|_| OnceCell::new()).collect();
        let mut search = Search { rules: &rules, trees: &trees, best: None };
        (0..81).for_each(|cell| search.try_cell(cell, family));
        search.best.map(|(size, _, fact)| graph.settle(fact / 2, rated(base, size)))
    })
}

struct Search<'a> {
    rules: &'a Rules<'a>,
    /// For each assumption.
    trees: &'a [OnceCell<Tree>],
    /// The size of the proof, its kind, and what it proves.
    best: Option<(usize, Argument, Fact)>,
}

impl<'a> Search<'a> {
    fn try_cell(&mut self, cell: u16, family: Family) {
        let graph = self.rules.graph;
        let members = graph.members(cell);
        // The scale starts no static chain at a bivalue cell, not even a region's.
        if members.is_empty() || family == Family::Static && members.len() == 2 {
            return;
        }
        for node in members.iter().map(|&node| usize::from(node)) {
            if family != Family::Static {
                self.try_contradiction(if graph.nodes[node].is_true {
                    off(node)
                } else {
                    on(node)
                });
            }
            if family == Family::Dynamic && members.len() > 2 {
                self.try_alternatives(Argument::OnOrOff, [on(node), off(node)].into_iter());
            }
            for &group in &graph.nodes[node].groups[IN_HOUSE] {
                if family != Family::Nishio && usize::from(graph.members(group)[0]) == node {
                    self.try_group(Argument::Region, group);
                }
            }
        }
        if family != Family::Nishio {
            self.try_group(Argument::Cell, cell);
        }
    }

    fn tree(&self, assumption: Fact) -> &'a Tree {
        self.trees[assumption].get_or_init(|| self.rules.follow(assumption))
    }

    fn try_contradiction(&mut self, assumption: Fact) {
        let tree = self.tree(assumption);
        if let Some(fact) = tree.contradiction {
            let size = self.rules.proof_size(tree, fact) + self.rules.proof_size(tree, fact ^ 1);
            self.offer(size, Argument::Contradiction, assumption ^ 1);
        }
    }

    fn try_group(&mut self, argument: Argument, group: u16) {
        let members = self.rules.graph.members(group).iter();
        self.try_alternatives(argument, members.map(|&node| on(usize::from(node))));
    }

    fn try_alternatives(&mut self, argument: Argument, assumptions: impl Iterator<Item = Fact>) {
        let trees: Vec<&Tree> = assumptions.map(|assumption| self.tree(assumption)).collect();
        let [offs, ons] = &trees[0].found;
        let ons = ons.iter().map(|&node| on(usize::from(node)));
        for fact in ons.chain(offs.iter().map(|&node| off(usize::from(node)))) {
            if trees[1..].iter().all(|tree| tree.holds(fact))
                && self.is_better(trees.iter().map(|tree| tree.depth(fact)).sum(), argument)
            {
                let size = trees.iter().map(|tree| self.rules.proof_size(tree, fact)).sum();
                self.offer(size, argument, fact);
            }
        }
    }

    fn is_better(&self, size: usize, argument: Argument) -> bool {
        self.best.is_none_or(|(least, other, _)| (size, argument) < (least, other))
    }

    fn offer(&mut self, size: usize, argument: Argument, fact: Fact) {
        if self.is_better(size, argument) {
            self.best = Some((size, argument, fact));
        }
    }
}
