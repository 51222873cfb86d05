//! Growing unbranched chains from every node at once. [`super::plain`] is the same search written
//! the obvious way, and the tests hold the two together.
//!
//! Every strong link joins a true node to a wrong one, and that limits the shape of a chain.
//! Suppose that a wrong candidate is on. It turns off its true rivals. Each of those turns on its
//! partner, which is wrong, and which turns off more true nodes. The chain stays in this *first
//! phase* until it takes a weak link from one wrong node to another. From there it is in its
//! *second phase* for good: a wrong node that is off turns on its true partner, whose rivals are
//! all wrong.
//!
//! ```text
//! first phase                                   second phase
//! wrong on - TRUE off = wrong on - ... wrong on - wrong off = TRUE on - wrong off = ...
//!                                                                 (- weak link, = strong link)
//! ```
//!
//! A second phase read backwards is a first phase. So it is enough to know two sets for each true
//! node that is off: the true nodes that the first phase turns off, and those that can begin a
//! second phase by being turned on. There are at most 64 true nodes, so each set is one word, and a
//! round of ORs makes every chain one strong link longer.
//!
//! A start is refuted if it turns some true node off by one path and on by another, since the first
//! path read backwards then leads on to the start being off. A cycle is a first phase that comes
//! back to where it began.

use gridsmith_board::{DigitSet, set_bits};

use super::graph::GROUPS;
use super::links::{Homes, Links, MOST_HOMES, Wrong};
use super::simple::Kind;
use crate::Candidate;

/// What follows for the true nodes.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
struct Effect {
    /// Those that the first phase turns off, counting only those that have a strong link.
    off: Homes,
    /// Those that a second phase turns on first. The rest of that phase is not followed.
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
    /// What it leads to, given what follows from each of its true rivals being off.
    #[inline(always)]
    fn effect(&self, effects: &Effects) -> Effect {
        let [a, b, c, d] = self.homes.map(|home| effects[usize::from(home) % MOST_HOMES]);
        Effect { off: a.off | b.off | c.off | d.off, on: a.on | b.on | c.on | d.on | self.on }
    }
}

pub(super) struct ParallelChains<'a> {
    links: &'a Links,
    starts: Vec<Start>,
    /// For each strong link, the bit of its true end, and its wrong end as a start.
    strong: Vec<(usize, Start)>,
    /// The effects by paths of at most one strong link, at most two, and so on.
    rounds: Vec<Effects>,
    /// The starts that turn some true node both off and on, though perhaps by paths that are too
    /// long when put together.
    suspects: Vec<Start>,
    /// Whether refutations are sought as well as cycles.
    refutes: bool,
}

impl<'a> ParallelChains<'a> {
    /// The chains of these digits that have one strong link.
    pub fn new(links: &'a Links, digits: DigitSet, kind: &Kind) -> Self {
        let allowed = links.strong.iter().filter_map(|&(node, way)| {
            let (node, way) = (&links.wrong[usize::from(node)], usize::from(way));
            (kind.strong.contains(&way) & digits.contains(node.candidate.digit))
                .then(|| (usize::from(node.homes[way]) % MOST_HOMES, node))
        });
        let mut ends = Vec::with_capacity(links.strong.len());
        ends.extend(allowed);
        // For each group, the true nodes whose wrong partner is in it. If another member of the
        // group is on, it turns that partner off, and so turns the true node on.
        let mut partnered: [Homes; GROUPS] = [0; _];
        for &(home, node) in &ends {
            node.groups.iter().for_each(|&group| partnered[usize::from(group)] |= 1 << home);
        }
        // The ways are the cell, box, row and column. If this kind takes no weak link within a
        // cell, the first is the box again. That changes nothing, and keeps the length at four.
        let ways = [kind.weak.start, 1, 2, 3];
        let start = |node: &Wrong| {
            let near = ways.iter().fold(0, |all, &w| all | partnered[usize::from(node.groups[w])]);
            // A node is a member of its own groups, so `near` has its own true partners. It turns
            // those off and not on, so its true rivals are taken out.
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

    /// Stops following second phases. A cycle removes only a candidate that sees one of its wrong
    /// nodes, and such a candidate turns some true node on at once, so other starts are dropped.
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
            // No path is growing any more. But a refutation is two paths joined, so it may need up
            // to twice as many rounds as the longest path did.
            let may_meet = self.refutes && !self.suspects.is_empty();
            let has_doubled = self.rounds[count / 2] == self.rounds[count / 2 - 1];
            if !may_meet || has_doubled {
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

    /// The wrong nodes that turn themselves off when on, by a chain with no more strong links than
    /// there are rounds.
    pub fn refuted(&self) -> impl Iterator<Item = Candidate> {
        let is_refuted = |start: &&Start| self.meets(start, |round| start.effect(round).off);
        self.suspects.iter().filter(is_refuted).map(|start| start.candidate)
    }

    /// The first node in reading order that turns itself off when on, or on when off.
    ///
    /// A chain that proves a true node refutes its partner on the way, so there is no such chain
    /// unless some wrong node is refuted.
    pub fn first_refuted(&self) -> Option<Candidate> {
        let wrong = self.refuted().min()?;
        let partners = self.strong.iter().map(|(home, end)| (self.links.homes[*home], *home, end));
        let proven = partners.filter(|&(candidate, home, end)| {
            candidate < wrong && self.meets(end, |round| round[home].off)
        });
        Some(proven.map(|(candidate, ..)| candidate).fold(wrong, Candidate::min))
    }

    /// Whether the start turns on a true node that `off` has, by two paths that together have no
    /// more strong links than there are rounds. The longer the one path, the shorter the other must
    /// be.
    #[inline]
    fn meets(&self, start: &Start, off: impl Fn(&Effects) -> Homes) -> bool {
        let ons = std::iter::once(start.on).chain(self.rounds.iter().map(|it| start.effect(it).on));
        self.rounds.iter().rev().zip(ons).any(|(round, on)| off(round) & on != 0)
    }

    /// The nodes that may start a useful cycle with as many strong links as there are rounds, in
    /// order, each with the true nodes that its cycle could pass. This only narrows the search:
    /// [`super::cycle`] decides whether there is such a cycle.
    pub fn cycle_starts(&self) -> Vec<(Candidate, Homes)> {
        let (targets, pivots) = self.cycle_targets();
        if pivots == 0 {
            return Vec::new();
        }
        // A true node is on a cycle through a pivot only if each of the two leads to the other.
        let last = &self.rounds[self.rounds.len() - 1];
        let reached = set_bits(pivots).fold(0, |all, home| all | last[home].off);
        let leads_back = |home: &usize| last[*home].off & pivots != 0;
        let on_cycles: Homes =
            set_bits(reached).filter(leads_back).fold(0, |all, home| all | 1 << home);
        // For each true node, those that turn it off by one strong link and one weak one.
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
        for (home, end) in self.strong.iter().filter(|(home, _)| on_cycles >> home & 1 == 1) {
            offer(end.candidate, self.cycles_from_wrong(*home, end, &before));
        }
        for home in set_bits(on_cycles) {
            offer(self.links.homes[home], self.cycles_from_true(home));
        }
        starts.sort_unstable();
        starts
    }

    /// The candidates that a cycle might remove, and the *pivots*: their true rivals on such
    /// cycles.
    ///
    /// A candidate that a cycle removes turns one of the cycle's true nodes off at once, and
    /// another on. Being on one cycle, each of those two leads to the other.
    fn cycle_targets(&self) -> (Vec<&Start>, Homes) {
        let last = &self.rounds[self.rounds.len() - 1];
        let leads = |from: usize, to: usize| last[from % MOST_HOMES].off >> to & 1 == 1;
        let (mut targets, mut pivots) = (Vec::new(), 0);
        for start in &self.suspects {
            let mut own_pivots: Homes = 0;
            // The first of its true rivals is in its own cell, from which a cycle removes nothing.
            for home in start.homes[1..].iter().map(|&home| usize::from(home)) {
                if set_bits(last[home].off & start.on).any(|far| leads(far, home)) {
                    own_pivots |= 1 << home;
                }
            }
            if own_pivots != 0 {
                targets.push(start);
                pivots |= own_pivots;
            }
        }
        (targets, pivots)
    }

    /// The true nodes of the cycles that leave a wrong node by a shortest path, and come back in
    /// the last round by its strong link with `home`. The set is empty if there is no such cycle.
    ///
    /// They are traced backwards from `home`, a layer for each round. A layer holds the nodes that
    /// lead to the one after it, and that the start first reaches in that round.
    #[inline]
    fn cycles_from_wrong(&self, home: usize, start: &Start, before: &[Homes; MOST_HOMES]) -> Homes {
        let within = |round: usize| start.effect(&self.rounds[round]).off;
        let (mut all, mut layer) = (1 << home, 1 << home);
        for round in (0..self.rounds.len() - 1).rev() {
            let earlier = if round == 0 { 0 } else { within(round - 1) };
            let fresh = within(round) & !earlier & !(1 << home);
            layer = set_bits(layer).fold(0, |all, next| all | before[next]) & fresh;
            if layer == 0 {
                return 0;
            }
            all |= layer;
        }
        all
    }

    /// The same for a start that is true. From there a chain is all second phase, so it is traced
    /// as the first phases that lead to `home`, each layer one round nearer to it than the last.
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
