//! What follows from each wrong candidate by links of every kind. See [`super::implications`].

use gridsmith_board::{CellSet, Digit};

use super::implications::{Implications, follow};
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::geometry::PerCell;
use crate::marks::MarkLinks;
use crate::position::Position;

/// A true cell, and the cells that form conjugate pairs with it.
#[derive(Clone, Copy)]
struct Pairs<const W: usize> {
    home: CellSet<W>,
    partners: CellSet<W>,
}

pub(super) struct Graph<'a, const W: usize, const D: usize> {
    position: &'a Position<'a, W, D>,
    mark_links: Option<&'a MarkLinks<W, D>>,
    bivalue: CellSet<W>,
    /// By digit: those of digit index `d` start at `bounds[d].0` and end before `bounds[d].1`.
    pairs: Vec<Pairs<W>>,
    bounds: [(usize, usize); D],
    /// The true cells that have a conjugate partner in each cell.
    homes_by_cell: PerCell<CellSet<W>, W>,
    /// The true candidates that have any partner.
    linked: CellSet<W>,
    implied: PerCell<Implications<W>, W>,
}

impl<'a, const W: usize, const D: usize> Graph<'a, W, D> {
    /// Lends the graph, which is too large to be worth moving.
    #[inline]
    pub fn with(position: &'a Position<'a, W, D>, read: impl FnOnce(&Self)) {
        let graph = &mut Self {
            position,
            mark_links: position.mark_links(),
            bivalue: position.bivalue(),
            pairs: Vec::with_capacity(32),
            bounds: [(0, 0); D],
            homes_by_cell: PerCell::default(),
            linked: position.bivalue(),
            implied: PerCell::default(),
        };
        graph.list_pairs();
        graph.take_first_steps();
        follow(&mut graph.implied, graph.linked);
        read(graph);
    }

    fn list_pairs(&mut self) {
        for digit in Digit::up_to(D) {
            let start = self.pairs.len();
            for cell in self.position.homes(digit).iter() {
                let (home, partners) = (CellSet::only(cell), self.position.partners(cell));
                if !partners.is_empty() {
                    self.pairs.push(Pairs { home, partners });
                    partners.iter().for_each(|partner| self.homes_by_cell[partner] |= home);
                    self.linked |= home;
                }
            }
            self.bounds[digit.index()] = (start, self.pairs.len());
        }
    }

    #[inline]
    fn pairs(&self, digit: Digit) -> &[Pairs<W>] {
        let (start, end) = self.bounds[digit.index()];
        &self.pairs[start..end]
    }

    fn take_first_steps(&mut self) {
        for digit in Digit::up_to(D) {
            let bivalue = self.bivalue & self.position.wrong()[digit];
            let partners =
                self.pairs(digit).iter().fold(bivalue, |all, pairs| all | pairs.partners);
            for cell in partners.iter() {
                let step = self.directly(Candidate { cell, digit });
                let homes = self.homes_by_cell[cell] & self.position.homes(digit);
                for home in (homes | bivalue & CellSet::only(cell)).iter() {
                    self.implied[home] |= step;
                }
            }
        }
    }

    /// What a wrong candidate excludes by its own weak links.
    #[inline]
    fn directly(&self, Candidate { cell, digit }: Candidate) -> Implications<W> {
        let (peers, homes) = (self.position.peers(cell), self.position.homes(digit));
        let mut clashes = peers & self.bivalue & self.position.wrong()[digit];
        clashes |= self.homes_by_cell[cell] - homes;
        for pairs in self.pairs(digit) {
            clashes |= pairs.home.when(!(pairs.partners & peers).is_empty());
        }
        let mut follows = Implications { denied: peers & homes | CellSet::only(cell), clashes };
        if let Some(links) = self.mark_links {
            follows |= self.losing(links.from(Candidate { cell, digit }));
        }
        follows
    }

    /// What it means to exclude these candidates.
    fn losing(&self, lost: &CandidateSet<W, D>) -> Implications<W> {
        let mut follows = Implications::default();
        for digit in lost.digits().iter() {
            let (homes, wrong) = (self.position.homes(digit), self.position.wrong()[digit]);
            follows.denied |= lost[digit] & homes;
            follows.clashes |= lost[digit] & wrong & self.bivalue;
            for cell in (lost[digit] & wrong).iter() {
                follows.clashes |= self.homes_by_cell[cell] & homes;
            }
        }
        follows
    }

    #[inline]
    pub fn assume(&self, wrong: Candidate) -> Implications<W> {
        let mut follows = self.directly(wrong);
        let others = (follows.denied & self.linked) - CellSet::only(wrong.cell);
        follows |= self.implied[wrong.cell];
        others.iter().for_each(|home| follows |= self.implied[home]);
        follows
    }
}
