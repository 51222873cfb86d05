//! Finding which groups have the shortest static cell or region chain, without growing any tree.
//!
//! A static chain uses only the links that the position already has. Its proof is one shortest path
//! from each member of a group to the same fact, and its size is the sum of their lengths. So it is
//! enough to know, round by round, which facts each node reaches.
//!
//! One member of a group is true, so a fact that they all reach agrees with the solution. That
//! leaves one fact worth following for each node, and so one bit: that it is on if it is true, and
//! that it is off if it is wrong.

use gridsmith_board::set_bits;

use super::graph::{ANY_WAY, Graph};
use super::propagator::RivalLists;

/// Facts are followed this many at a time, which is nearly always all of them.
const AT_ONCE: usize = 256;
type Facts = [u64; AT_ONCE / 64];

/// Those of the groups that have a proof of the least size, in order.
pub(super) fn with_shortest_proof(
    graph: &Graph,
    lists: &RivalLists,
    groups: impl Iterator<Item = u16>,
) -> Vec<u16> {
    let mut sizes: Vec<_> = groups.map(|group| (group, usize::MAX)).collect();
    let (steps, mut least) = (steps(graph, lists), usize::MAX);
    for first in (0..graph.nodes.len()).step_by(AT_ONCE) {
        let mut paths = Paths::new(graph, lists, first);
        let mut proven = vec![Facts::default(); sizes.len()];
        loop {
            // A fact first proved in this round has a path with a strong link for each round so
            // far, and each link has two nodes. Every member adds at least one node more.
            let longest = 2 * (paths.rounds.len() - 1);
            for ((group, size), proven) in sizes.iter_mut().zip(&mut proven) {
                let members = graph.members(*group);
                if longest + members.len() > least {
                    continue;
                }
                let common = paths.common(members);
                if common != *proven {
                    let fresh = (0..common.len()).flat_map(|word| {
                        set_bits(common[word] & !proven[word]).map(move |bit| 64 * word + bit)
                    });
                    *size = fresh.map(|fact| paths.size(members, fact)).fold(*size, usize::min);
                    (*proven, least) = (common, least.min(*size));
                }
            }
            // A proof from the next round has one more strong link, and at least two members.
            if longest + 4 > least || !paths.advance(&steps) {
                break;
            }
        }
    }
    sizes.retain(|&(_, size)| size == least && size < usize::MAX);
    sizes.into_iter().map(|(group, _)| group).collect()
}

/// Every pair `[from, to]` in which `from` being on turns a rival off, and so turns on `to`, which
/// is that rival's partner.
fn steps(graph: &Graph, lists: &RivalLists) -> Vec<[u16; 2]> {
    let mut steps = Vec::with_capacity(2048);
    for off in 0..graph.nodes.len() {
        for on in graph.partners(off, ANY_WAY) {
            steps.extend(lists.of_node(off).iter().map(|&from| [from, on as u16]));
        }
    }
    steps
}

struct Paths<'a> {
    graph: &'a Graph,
    /// The bits of a [`Facts`] stand for consecutive nodes, starting with this one.
    first: usize,
    /// By node: what follows from its being on, by no strong link, by at most one, and so on.
    rounds: Vec<Vec<Facts>>,
}

impl<'a> Paths<'a> {
    fn new(graph: &'a Graph, lists: &RivalLists, first: usize) -> Self {
        let mut direct = vec![Facts::default(); graph.nodes.len()];
        for (fact, node) in (first..graph.nodes.len()).take(AT_ONCE).enumerate() {
            let itself = &[node as u16];
            for &cause in if graph.nodes[node].is_true { itself } else { lists.of_node(node) } {
                direct[usize::from(cause)][fact / 64] |= 1 << (fact % 64);
            }
        }
        Self { graph, first, rounds: vec![direct] }
    }

    /// Allows one more strong link. False if that adds nothing.
    fn advance(&mut self, steps: &[[u16; 2]]) -> bool {
        let last = &self.rounds[self.rounds.len() - 1];
        let mut next = last.clone();
        for [from, to] in steps.iter().map(|step| step.map(usize::from)) {
            next[from] = std::array::from_fn(|word| next[from][word] | last[to][word]);
        }
        let has_grown = next != *last;
        self.rounds.push(next);
        has_grown
    }

    #[inline]
    fn common(&self, members: &[u16]) -> Facts {
        let last = &self.rounds[self.rounds.len() - 1];
        members.iter().fold([u64::MAX; _], |common, &member| {
            std::array::from_fn(|word| common[word] & last[usize::from(member)][word])
        })
    }

    /// The nodes on the paths from these members to a fact that they all reach.
    #[inline]
    fn size(&self, members: &[u16], fact: usize) -> usize {
        let lacking = |round: &Vec<Facts>| -> usize {
            let lacks = |&member: &u16| !round[usize::from(member)][fact / 64] >> (fact % 64) & 1;
            members.iter().map(lacks).sum::<u64>() as usize
        };
        // A path has two nodes for each round in which it lacked the fact. It also has its start,
        // and if the fact is that a node is off, that node.
        let ends = if self.graph.nodes[self.first + fact].is_true { 1 } else { 2 };
        ends * members.len() + 2 * self.rounds.iter().map(lacking).sum::<usize>()
    }
}
