//! Every rung straight from its definition: slow, and never told the solution.

mod chains;
mod killer;
mod marks;
mod patterns;

use std::collections::BTreeSet;

use gridsmith_board::{Cell, Digit, DigitSet, House, Puzzle};

use crate::{Candidate, CandidateGrid, Rung};

pub type Found = BTreeSet<Candidate>;

pub struct Plain<'a> {
    puzzle: &'a Puzzle,
    peers: Vec<Vec<bool>>,
    pub pencilled: CandidateGrid<'a>,
}

impl<'a> Plain<'a> {
    pub fn new(puzzle: &'a Puzzle, pencilled: CandidateGrid<'a>) -> Self {
        let layout = puzzle.layout();
        let mut peers = vec![vec![false; layout.positions()]; layout.positions()];
        let houses = layout.houses().iter().map(|house| &house.cells[..]);
        for group in houses.chain(puzzle.cages().iter().map(|cage| &cage.cells[..])) {
            for one in group {
                group.iter().for_each(|other| peers[one.index()][other.index()] = one != other);
            }
        }
        for [one, other] in puzzle.variant().rules().flat_map(|rule| layout.pairs_apart(rule)) {
            (peers[one.index()][other.index()], peers[other.index()][one.index()]) = (true, true);
        }
        Self { puzzle, peers, pencilled }
    }

    /// What the rung places, if it is a single, or else removes.
    pub fn find(&self, rung: Rung) -> Found {
        if !rung.applies_to(self.puzzle.variant()) {
            return Found::new();
        }
        let found = match rung {
            Rung::CageCombination => self.combinations(&self.cages()),
            Rung::Mark => self.marks(),
            Rung::MarkLocked => self.mark_locked(),
            Rung::MarkConflict => self.mark_conflicts(),
            Rung::MarkSum => self.mark_sums(),
            Rung::HiddenSingleBox => self.hidden_singles(true),
            Rung::HiddenSingleLine => self.hidden_singles(false),
            Rung::NakedSingle => self.all().filter(|c| self.digits(c.cell).len() == 1).collect(),
            Rung::Pointing => self.locked(true),
            Rung::Claiming => self.locked(false),
            Rung::CageLocked => self.cage_locked(&self.cages()),
            Rung::InnieOutie => self.combinations(&self.remainders(1..=3)),
            Rung::CommonPeer => self.common_peer(),
            Rung::CageConflict => self.conflicts(&self.cages()),
            Rung::SplitCage => self.split_cages(),
            Rung::InnieOutieLarge => self.combinations(&self.remainders(4..=5)),
            Rung::InnieOutieDifference => self.combinations(&self.differences()),
            Rung::SumChain => self.sum_chains(),
            Rung::NakedPair => self.naked(2),
            Rung::HiddenPair => self.hidden(2),
            Rung::NakedTriple => self.naked(3),
            Rung::HiddenTriple => self.hidden(3),
            Rung::XWing => self.fish(2),
            Rung::TurbotFish => self.turbot(),
            Rung::XyWing => self.wing(2),
            Rung::XyzWing => self.wing(3),
            Rung::WWing => self.w_wing(),
            Rung::Swordfish => self.fish(3),
            Rung::SimpleColoring => self.coloring(),
            Rung::NakedQuad => self.naked(4),
            Rung::HiddenQuad => self.hidden(4),
            Rung::Jellyfish => self.fish(4),
            Rung::XChain | Rung::XyChain | Rung::Aic => self.chains(rung),
            Rung::ForcingChain => self.forcing_chains(),
            Rung::ForcingNet => self.forcing_nets(),
            Rung::Backtracking => Found::new(),
        };
        found.into_iter().filter(|&candidate| self.has(candidate)).collect()
    }

    fn houses(&self) -> &'a [House] {
        self.puzzle.layout().houses()
    }

    fn alphabet(&self) -> impl Iterator<Item = Digit> + use<> {
        self.puzzle.variant().digits().iter()
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        self.pencilled.candidates(cell)
    }

    fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    fn sees(&self, one: Cell, other: Cell) -> bool {
        self.peers[one.index()][other.index()]
    }

    /// Whether two candidates cannot both be true, whatever the marks.
    fn excludes(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            self.sees(one.cell, other.cell)
        } else {
            one.cell == other.cell
        }
    }

    fn open(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| !self.digits(cell).is_empty()).collect()
    }

    fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.digits(cell).contains(digit)).collect()
    }

    fn all(&self) -> impl Iterator<Item = Candidate> {
        let cells = self.puzzle.layout().cells().iter();
        cells.flat_map(|&cell| self.digits(cell).iter().map(move |digit| Candidate { cell, digit }))
    }

    /// The digit, in each cell that passes the test.
    fn wherever(&self, digit: Digit, test: impl Fn(Cell) -> bool) -> Vec<Candidate> {
        let cells = self.places(self.puzzle.layout().cells(), digit).into_iter();
        cells.filter(|&cell| test(cell)).map(|cell| Candidate { cell, digit }).collect()
    }

    fn seeing_all(&self, digit: Digit, cells: &[Cell]) -> Vec<Candidate> {
        self.wherever(digit, |cell| cells.iter().all(|&other| self.sees(cell, other)))
    }

    /// Each house with each digit that it lacks, and that digit's places.
    fn needs(&self) -> impl Iterator<Item = (&'a House, Digit, Vec<Cell>)> {
        let pairs = self.houses().iter().flat_map(|house| self.alphabet().map(move |d| (house, d)));
        let needs = pairs.map(|(house, digit)| (house, digit, self.places(&house.cells, digit)));
        needs.filter(|(_, _, places)| !places.is_empty())
    }

    /// Conjugate pairs, each in both orders.
    fn pairs(&self, digit: Digit) -> Vec<[Cell; 2]> {
        let places = self.houses().iter().map(|house| self.places(&house.cells, digit));
        places.filter(|p| p.len() == 2).flat_map(|p| [[p[0], p[1]], [p[1], p[0]]]).collect()
    }
}
