//! Chains that do not branch: those that refute their own start, and cycles.
//!
//! Chains grow from every node at once. Each node holds a bit for each start that has reached it,
//! so one pass over the nodes adds a link to all of them.

use gridsmith_board::{Cell, CellSet};

use super::graph::{ANY_WAY, GROUPS, Graph, IN_CELL, IN_HOUSE, Ways};
use super::{cycle, rated};
use crate::se::{Position, Step};

/// A kind of chain: the groups that turn nodes off and on, and the ratings before length.
pub(super) struct Kind {
    pub off: Ways,
    pub on: Ways,
    cycle: u8,
    refutation: Option<u8>,
}

/// One digit, bivalue cells alone, and both. A refutation by bivalue cells counts as mixed.
const KINDS: [Kind; 3] = [
    Kind { off: IN_HOUSE, on: IN_HOUSE, cycle: 65, refutation: Some(66) },
    Kind { off: IN_HOUSE, on: IN_CELL, cycle: 65, refutation: None },
    Kind { off: ANY_WAY, on: ANY_WAY, cycle: 70, refutation: Some(70) },
];

/// The least is taken: by rating, node count, kind, and starting node.
type Rank = (u8, usize, usize, usize);

pub(in crate::se) fn simple(at: &Position, graph: &Graph) -> Option<Step> {
    let mut best = None;
    for kind in 0..KINDS.len() {
        match graph.nodes.len() {
            ..=128 => improve::<2>(at, graph, kind, &mut best),
            129..=256 => improve::<4>(at, graph, kind, &mut best),
            _ => improve::<12>(at, graph, kind, &mut best),
        }
    }
    best.map(|(_, step)| step)
}

fn improve<const W: usize>(
    at: &Position,
    graph: &Graph,
    number: usize,
    best: &mut Option<(Rank, Step)>,
) {
    let kind = &KINDS[number];
    let beats =
        |best: &Option<(Rank, Step)>, rank: Rank| best.is_none_or(|(other, _)| rank < other);
    let rank = |base: u8, nodes: usize, start: usize| (rated(base, nodes), nodes, number, start);
    if !beats(best, rank(kind.cycle, 4, 0)) {
        return;
    }
    let mut wave = Wave::<W>::new(graph, kind);
    for links in 1.. {
        if !beats(best, rank(kind.cycle, 2 * links, 0)) || !wave.advance() {
            return;
        }
        for start in wave.cycle_starts() {
            let rank = rank(kind.cycle, 2 * links, start);
            if !beats(best, rank) {
                break;
            }
            let removed = cycle::through(at, graph, kind, start, links);
            if let Some(step) = removed.and_then(|removed| Step::removing(rank.0, removed, at)) {
                *best = Some((rank, step));
            }
        }
        if let Some((base, start)) = kind.refutation.zip(wave.first_refuted()) {
            let rank = rank(base, 2 * links + 2, start);
            // A cycle from the same start goes first, and is met one round later.
            let rank = (rank.0, rank.1, rank.2, rank.3 + 1);
            if beats(best, rank) {
                *best = Some((rank, graph.settle(start, rank.0)));
            }
        }
    }
}

/// A set of starting nodes.
type Starts<const W: usize> = CellSet<W>;

struct Wave<'a, const W: usize> {
    graph: &'a Graph,
    kind: &'a Kind,
    /// Each strong link in each direction, from the node that is off.
    links: Vec<(usize, usize)>,
    /// For each node, the starts that have ever turned it on, and those that did so last round.
    reached: Vec<Starts<W>>,
    front: Vec<Starts<W>>,
    /// For each node, the starts whose front turns it off.
    off: Vec<Starts<W>>,
    /// The starts that have turned themselves off.
    refuted: Starts<W>,
    /// The starts that last round turned themselves on again.
    returned: Starts<W>,
}

impl<'a, const W: usize> Wave<'a, W> {
    fn new(graph: &'a Graph, kind: &'a Kind) -> Self {
        let nodes = 0..graph.nodes.len();
        let mut links = Vec::with_capacity(256);
        for off in nodes.clone() {
            links.extend(graph.partners(off, kind.on.clone()).map(|on| (off, on)));
        }
        let front: Vec<_> = nodes.map(|node| Starts::only(Cell::new(node))).collect();
        let (reached, off, none) = (front.clone(), front.clone(), Starts::EMPTY);
        let mut wave =
            Self { graph, kind, links, reached, front, off, refuted: none, returned: none };
        wave.turn_off();
        wave
    }

    /// Adds a strong link and a weak one to every chain. False once none can grow or close.
    fn advance(&mut self) -> bool {
        self.front.fill(Starts::EMPTY);
        self.returned = Starts::EMPTY;
        for &(off, on) in &self.links {
            self.front[on] |= self.off[off];
        }
        let mut any = Starts::EMPTY;
        for (node, (front, reached)) in self.front.iter_mut().zip(&mut self.reached).enumerate() {
            self.returned |= *front & Starts::only(Cell::new(node));
            *front -= *reached;
            *reached |= *front;
            any |= *front;
        }
        self.turn_off();
        !(any | self.returned).is_empty()
    }

    fn turn_off(&mut self) {
        let mut tallies = [[Starts::<W>::EMPTY; 2]; GROUPS];
        for (node, &front) in self.graph.nodes.iter().zip(&self.front) {
            for &group in &node.groups[self.kind.off.clone()] {
                let [once, twice] = &mut tallies[usize::from(group)];
                *twice |= *once & front;
                *once |= front;
            }
        }
        for (number, node) in self.graph.nodes.iter().enumerate() {
            let [once, twice] = node.groups.iter().fold([Starts::EMPTY; 2], |all, &group| {
                let [once, twice] = tallies[usize::from(group)];
                [all[0] | once, all[1] | twice]
            });
            self.off[number] = (once - self.front[number]) | twice;
            self.refuted |= self.off[number] & Starts::only(Cell::new(number));
        }
    }

    /// Whatever a cycle removes is refuted by a chain that goes round it, so only starts that a
    /// refuted node reaches can be on a useful one.
    fn cycle_starts(&self) -> impl Iterator<Item = usize> {
        let starts = self.returned.when(!self.refuted.is_empty()).iter().map(Cell::index);
        starts.filter(|&start| !(self.reached[start] & self.refuted).is_empty())
    }

    /// The first node that turns itself off when on, or on when off.
    fn first_refuted(&self) -> Option<usize> {
        let false_one = self.refuted.first()?.index();
        let proven = |&&(off, on): &&(usize, usize)| self.reached[off].contains(Cell::new(on));
        let true_one = self.links.iter().find(proven).map(|&(off, _)| off);
        Some(true_one.map_or(false_one, |true_one| true_one.min(false_one)))
    }
}
