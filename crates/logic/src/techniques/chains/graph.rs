//! What chains remove, worked out on sets of cells.
//!
//! Each strong link joins a true candidate, named here by its cell, to a wrong one: its partner.
//! Assuming a wrong candidate denies some true ones, which asserts their partners, which denies
//! more. A chain between two wrong candidates runs like that inwards from both ends, and meets
//! in a weak link between two wrong ones. So it is enough to know, for each true candidate, which
//! others fall with it, and whose partners clash with the partners asserted on the way.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::Links;
use crate::Candidate;
use crate::geometry::PerCell;
use crate::position::Position;

/// A strong link between the true candidate of `home` and a wrong one in `cell`.
#[derive(Clone, Copy)]
struct Strong<const W: usize> {
    home: Cell,
    home_set: CellSet<W>,
    cell: Cell,
}

/// What follows from denying a true candidate.
#[derive(Clone, Copy, Default)]
struct Fall<const W: usize> {
    denied: CellSet<W>,
    /// The true candidates that have a partner which would be excluded.
    clashes: CellSet<W>,
}

/// What follows from assuming a wrong candidate.
#[derive(Clone, Copy)]
pub(super) struct Assumption<const W: usize> {
    /// The cells whose true candidate is excluded.
    pub denied: CellSet<W>,
    clashes: CellSet<W>,
}

impl<const W: usize> Assumption<W> {
    /// Whether this excludes a partner that the other asserts.
    #[inline]
    pub fn contradicts(&self, other: &Self) -> bool {
        !(self.clashes & other.denied).is_empty()
    }
}

pub(super) struct Graph<'a, const W: usize> {
    position: &'a Position<'a, W>,
    links: Links,
    /// By the wrong candidate's digit: those of digit index `d` are at `bounds[d]..bounds[d + 1]`.
    strong: Vec<Strong<W>>,
    bounds: [usize; 10],
    /// The true candidates that have a partner in each cell.
    homes_by_cell: PerCell<CellSet<W>, W>,
    /// The true candidates that have a partner.
    linked: CellSet<W>,
    falls: PerCell<Fall<W>, W>,
}

impl<'a, const W: usize> Graph<'a, W> {
    #[inline]
    pub fn new(position: &'a Position<'a, W>, links: Links, digits: DigitSet) -> Self {
        let mut graph = Self {
            position,
            links,
            strong: Vec::with_capacity(if links.within_cell { 96 } else { 40 }),
            bounds: [0; 10],
            homes_by_cell: PerCell::default(),
            linked: CellSet::EMPTY,
            falls: PerCell::default(),
        };
        graph.list_strong_links(digits);
        graph.take_first_steps();
        graph.follow_to_the_end();
        graph
    }

    fn list_strong_links(&mut self, digits: DigitSet) {
        let position = self.position;
        let bivalue = position.bivalue().when(self.links.bivalue);
        for digit in Digit::all() {
            if self.links.conjugate && digits.contains(digit) {
                for home in position.homes(digit).iter() {
                    position.partners()[home].iter().for_each(|cell| self.link(home, cell));
                }
            }
            (bivalue & position.wrong()[digit]).iter().for_each(|cell| self.link(cell, cell));
            self.bounds[digit.index() + 1] = self.strong.len();
        }
    }

    #[inline]
    fn link(&mut self, home: Cell, cell: Cell) {
        let home_set = CellSet::only(home);
        self.strong.push(Strong { home, home_set, cell });
        self.homes_by_cell[cell] |= home_set;
        self.linked |= home_set;
    }

    fn take_first_steps(&mut self) {
        for digit in Digit::all() {
            for at in self.bounds[digit.index()]..self.bounds[digit.index() + 1] {
                let Strong { home, cell, .. } = self.strong[at];
                let direct = self.directly(Candidate { cell, digit });
                self.falls[home].denied |= direct.denied;
                self.falls[home].clashes |= direct.clashes;
            }
        }
    }

    /// Takes the transitive closure. A finished node brings in all that lies beyond it at once.
    fn follow_to_the_end(&mut self) {
        let mut finished = CellSet::<W>::EMPTY;
        for home in self.linked.iter() {
            let mut fall = self.falls[home];
            let mut unvisited = self.linked - CellSet::only(home);
            while let Some(next) = (fall.denied & unvisited).first() {
                let onward = self.falls[next];
                fall.denied |= onward.denied;
                fall.clashes |= onward.clashes;
                unvisited -= CellSet::only(next) | onward.denied.when(finished.contains(next));
            }
            self.falls[home] = fall;
            finished.insert(home);
        }
    }

    /// The digit's wrong candidates that set off any chain.
    #[inline]
    pub fn starts(&self, digit: Digit) -> CellSet<W> {
        let seeing = self.position.seeing_any(self.position.homes(digit) & self.linked);
        self.position.wrong()[digit] & (seeing | self.linked.when(self.links.within_cell))
    }

    /// What a wrong candidate excludes by its own weak links.
    #[inline]
    fn directly(&self, Candidate { cell, digit }: Candidate) -> Assumption<W> {
        let peers = self.position.peers(cell);
        let mut denied = peers & self.position.homes(digit);
        let (mut clashes, mut own) = (CellSet::EMPTY, CellSet::EMPTY);
        for link in &self.strong[self.bounds[digit.index()]..self.bounds[digit.index() + 1]] {
            clashes |= link.home_set.when(peers.contains(link.cell));
            own |= link.home_set.when(link.cell == cell);
        }
        if self.links.within_cell {
            denied.insert(cell);
            clashes |= self.homes_by_cell[cell] - own;
        }
        Assumption { denied, clashes }
    }

    #[inline]
    pub fn assume(&self, wrong: Candidate) -> Assumption<W> {
        let mut assumption = self.directly(wrong);
        for home in (assumption.denied & self.linked).iter() {
            assumption.denied |= self.falls[home].denied;
            assumption.clashes |= self.falls[home].clashes;
        }
        assumption
    }
}
