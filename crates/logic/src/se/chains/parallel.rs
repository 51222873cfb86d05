//! Growing unbranched chains from every node at once.
//!
//! A chain from a wrong candidate goes: a true node off, its wrong partner on, a true node off, and
//! so on. Once it takes a weak link between two wrong candidates, it goes on in the opposite way,
//! which is the same kind of path walked backwards. So only true nodes are tracked, a bit each. A
//! start is refuted when one path from it turns a true node off and another turns that node on, and
//! a cycle is a path of the first kind that closes.

use gridsmith_board::{DigitSet, set_bits};

use super::graph::GROUPS;
use super::links::{Homes, Links, MOST_HOMES, Wrong};
use super::simple::Kind;
use crate::Candidate;

/// What follows for the true nodes.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
struct Effect {
    off: Homes,
    /// Only the first that a path turns on.
    on: Homes,
}

/// By true node: the effect of its being off.
type Effects = [Effect; MOST_HOMES];

/// A wrong candidate that is assumed to be on.
#[derive(Clone, Copy)]
struct Start {
    candidate: Candidate,
    /// The true nodes that it turns off. Some may come twice.
    homes: [u8; 4],
    /// Those that it turns on, by turning their partners off.
    on: Homes,
}

impl Start {
    #[inline(always)]
    fn effect(&self, effects: &Effects) -> Effect {
        let [a, b, c, d] = self.homes.map(|home| effects[usize::from(home) % MOST_HOMES]);
        Effect { off: a.off | b.off | c.off | d.off, on: a.on | b.on | c.on | d.on | self.on }
    }
}

pub(super) struct ParallelChains<'a> {
    links: &'a Links,
    starts: Vec<Start>,
    /// Each strong link's two ends.
    strong: Vec<(usize, Start)>,
    /// The effects by paths of at most one strong link, at most two, and so on.
    rounds: Vec<Effects>,
    /// The starts that turn some true node both off and on, though perhaps by paths that are too
    /// long when put together.
    suspects: Vec<Start>,
    refutes: bool,
}

impl<'a> ParallelChains<'a> {
    /// The chains of these digits with one strong link. Those refute nothing that locked candidates
    /// do not. `off` and `on` are the groups that may be weak links and strong ones.
    pub fn new(links: &'a Links, digits: DigitSet, kind: &Kind) -> Self {
        let allowed = links.strong.iter().filter_map(|&(node, way)| {
            let (node, way) = (&links.wrong[usize::from(node)], usize::from(way));
            (kind.strong.contains(&way) & digits.contains(node.candidate.digit))
                .then(|| (usize::from(node.homes[way]) % MOST_HOMES, node))
        });
        let mut ends = Vec::with_capacity(links.strong.len());
        ends.extend(allowed);
        let mut partnered: [Homes; GROUPS] = [0; _];
        for &(home, node) in &ends {
            node.groups.iter().for_each(|&group| partnered[usize::from(group)] |= 1 << home);
        }
        // Where cells are not weak links, the box stands in for the cell.
        let ways = [kind.weak.start % 4, 1, 2, 3];
        let start = |node: &Wrong| {
            let near = ways.iter().fold(0, |all, &w| all | partnered[usize::from(node.groups[w])]);
            // A true rival is among these only as this node's own partner.
            let rivals = node.homes.iter().fold(0, |all, home| all | 1 << home);
            let homes = ways.map(|way| node.homes[way]);
            Start { candidate: node.candidate, homes, on: near & !rivals }
        };
        let strong: Vec<_> = ends.into_iter().map(|(home, node)| (home, start(node))).collect();
        let mut first = [Effect::default(); MOST_HOMES];
        for &(home, end) in &strong {
            first[home] = Effect { off: 1 << home, on: first[home].on | end.on };
        }
        let (mut starts, mut rounds) =
            (Vec::with_capacity(links.wrong.len()), Vec::with_capacity(8));
        starts
            .extend(links.wrong.iter().filter(|it| digits.contains(it.candidate.digit)).map(start));
        rounds.push(first);
        let suspects = Vec::with_capacity(32);
        let chains = Self { links, starts, strong, rounds, suspects, refutes: true };
        if kind.refutation.is_some() { chains } else { chains.for_cycles_only() }
    }

    /// Gives up the starts that no cycle could remove.
    fn for_cycles_only(mut self) -> Self {
        self.starts.retain(|start| start.on != 0);
        self.strong.iter_mut().for_each(|(_, end)| end.on = 0);
        self.rounds[0].iter_mut().for_each(|effect| effect.on = 0);
        Self { refutes: false, ..self }
    }

    /// Adds a weak link and a strong one to every chain. False once nothing more can be found.
    pub fn advance(&mut self) -> bool {
        let count = self.rounds.len();
        if count > 1 && self.rounds[count - 1] == self.rounds[count - 2] {
            // Two paths that have stopped growing can still be too long together.
            let may_meet = self.refutes && !self.suspects.is_empty();
            if !may_meet || self.rounds[count / 2] == self.rounds[count / 2 - 1] {
                return false;
            }
        }
        self.rounds.extend_from_within(count - 1..);
        let [.., last, next] = &mut self.rounds[..] else { return false };
        for (home, end) in &self.strong {
            let (effect, known) = (end.effect(last), &mut next[home % MOST_HOMES]);
            *known = Effect { off: known.off | effect.off, on: known.on | effect.on };
        }
        self.suspects.clear();
        self.suspects.extend(self.starts.iter().filter(|start| {
            let Effect { off, on } = start.effect(next);
            off & on != 0
        }));
        true
    }

    /// The wrong nodes that turn themselves off when on.
    pub fn refuted(&self) -> impl Iterator<Item = Candidate> {
        let is_refuted = |start: &&Start| self.meets(start, |round| start.effect(round).off);
        self.suspects.iter().filter(is_refuted).map(|start| start.candidate)
    }

    /// The first node that turns itself off when on, or on when off.
    pub fn first_refuted(&self) -> Option<Candidate> {
        let wrong = self.refuted().min()?;
        let partners = self.strong.iter().map(|(home, end)| (self.links.homes[*home], *home, end));
        let proven = partners.filter(|&(candidate, home, end)| {
            candidate < wrong && self.meets(end, |round| round[home].off)
        });
        Some(proven.map(|(candidate, ..)| candidate).fold(wrong, Candidate::min))
    }

    /// Whether the start turns on a node that is `off`, with no more links in all than the rounds.
    #[inline]
    fn meets(&self, start: &Start, off: impl Fn(&Effects) -> Homes) -> bool {
        let ons = std::iter::once(start.on).chain(self.rounds.iter().map(|it| start.effect(it).on));
        self.rounds.iter().rev().zip(ons).any(|(round, on)| off(round) & on != 0)
    }

    /// The nodes that may start a useful cycle with as many strong links as there are rounds, in
    /// order, and the true nodes that it could pass.
    pub fn cycle_starts(&self) -> Vec<(Candidate, Homes)> {
        let last = &self.rounds[self.rounds.len() - 1];
        let (mut targets, mut pivots) = (Vec::new(), 0);
        let leads = |from: usize, to: usize| last[from % MOST_HOMES].off >> to & 1 == 1;
        for start in &self.suspects {
            let closes =
                |&home: &usize| set_bits(last[home].off & start.on).any(|far| leads(far, home));
            let homes = start.homes[1..].iter().map(|&home| usize::from(home));
            let closing = homes.filter(closes).fold(0, |all, home| all | 1 << home);
            targets.extend((closing != 0).then_some(start));
            pivots |= closing;
        }
        if pivots == 0 {
            return Vec::new();
        }
        let leads_back = |home: &usize| last[*home].off & pivots != 0;
        let reached = set_bits(pivots).fold(0, |all, home| all | last[home].off);
        let near: Homes = set_bits(reached).filter(leads_back).fold(0, |all, home| all | 1 << home);
        let mut before = [0; MOST_HOMES];
        for (home, end) in &self.strong {
            end.homes.iter().for_each(|&next| before[usize::from(next) % MOST_HOMES] |= 1 << home);
        }
        let mut starts: Vec<(Candidate, Homes)> = Vec::new();
        let mut offer = |start, cycle| {
            if cycle != 0 && targets.iter().any(|target| self.could_remove(cycle, target)) {
                match starts.iter_mut().find(|(known, _)| *known == start) {
                    Some((_, homes)) => *homes |= cycle,
                    None => starts.push((start, cycle)),
                }
            }
        };
        for (home, end) in self.strong.iter().filter(|(home, _)| near >> home & 1 == 1) {
            offer(end.candidate, self.cycles_from_wrong(*home, end, &before));
        }
        for home in set_bits(near) {
            offer(self.links.homes[home], self.cycles_from_true(home));
        }
        starts.sort_unstable();
        starts
    }

    /// The true nodes on shortest paths from a wrong node that take all the rounds but one, and
    /// then close by its link to `home`. They are traced from the far end.
    #[inline]
    fn cycles_from_wrong(&self, home: usize, start: &Start, before: &[Homes; MOST_HOMES]) -> Homes {
        let within = |round: usize| start.effect(&self.rounds[round]).off;
        let (mut all, mut layer) = (1 << home, 1 << home);
        for round in (0..self.rounds.len() - 1).rev() {
            let fresh = within(round) & !round.checked_sub(1).map_or(0, within) & !(1 << home);
            layer = set_bits(layer).fold(0, |all, next| all | before[next]) & fresh;
            if layer == 0 {
                return 0;
            }
            all |= layer;
        }
        all
    }

    /// The same for a true node. Its paths run against the tracked ones, so those lead to it.
    #[inline]
    fn cycles_from_true(&self, home: usize) -> Homes {
        let (mut all, mut layer) = (1 << home, 1 << home);
        for pair in self.rounds.windows(2).rev() {
            let next = set_bits(layer).fold(0, |all, from| all | self.rounds[1][from].off);
            let arrival = |from: usize| (pair[1][from].off & !pair[0][from].off) >> home & 1;
            layer = set_bits(next).fold(0, |all, from| all | arrival(from) << from);
            if layer == 0 {
                return 0;
            }
            all |= layer;
        }
        all
    }

    /// Whatever a cycle removes sees its digit at a true node of the cycle and at a wrong one.
    fn could_remove(&self, cycle: Homes, target: &Start) -> bool {
        let sees_any = |homes: &[u8], set: Homes| homes.iter().any(|home| set >> home & 1 == 1);
        // Two candidates that share a true node by a house have one digit and see each other.
        let sees = |end: &Start| (1..4).any(|way| end.homes[way] == target.homes[way]);
        let passes = |&(home, end): &(usize, Start)| {
            (cycle & target.on) >> home & 1 == 1
                && sees(&end)
                && sees_any(&end.homes, cycle & !(1 << home))
        };
        cycle & target.on != 0
            && sees_any(&target.homes[1..], cycle)
            && self.strong.iter().any(passes)
    }
}
