//! The board as a reader of an explanation sees it.

use gridsmith_board::{Cage, Cell, DigitSet, Grid, Puzzle, Symbols};

use crate::sums::completing_digits;
use crate::{Candidate, Step};

/// Digits and candidates: start from a puzzle and apply its steps in turn.
#[derive(Clone, Debug)]
pub struct CandidateGrid<'a> {
    puzzle: &'a Puzzle,
    grid: Grid,
    candidates: Vec<DigitSet>,
    reads_sums: bool,
}

impl<'a> CandidateGrid<'a> {
    /// The givens, and in each other cell every digit that no peer holds. In a killer it must
    /// also be in some set of digits that would complete the cell's cage.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut pencilled = Self { reads_sums: true, ..Self::ignoring_sums(puzzle) };
        puzzle.cages().iter().for_each(|cage| pencilled.read_sum(cage));
        pencilled
    }

    /// Where grading starts, since pencilling a killer's cages is part of its effort.
    pub(crate) fn ignoring_sums(puzzle: &'a Puzzle) -> Self {
        let layout = puzzle.layout();
        let mut candidates = vec![DigitSet::EMPTY; layout.positions()];
        layout.cells().iter().for_each(|cell| candidates[cell.index()] = puzzle.variant().digits());
        let mut pencilled =
            Self { puzzle, grid: puzzle.givens().clone(), candidates, reads_sums: false };
        puzzle
            .givens()
            .filled()
            .for_each(|(cell, digit)| pencilled.place(Candidate { cell, digit }));
        pencilled
    }

    /// The puzzle with every digit placed so far as a given.
    pub(crate) fn as_puzzle(&self) -> Puzzle {
        self.puzzle.with_givens(self.grid.clone())
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    /// The givens and every digit placed so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Empty for a filled cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Each cell's candidates as a string, which [`crate::Progress::read`] reads back.
    pub fn notes(&self, symbols: &Symbols) -> Vec<String> {
        let spelt = |digits: &DigitSet| digits.iter().map(|digit| symbols.symbol(digit)).collect();
        self.candidates.iter().map(spelt).collect()
    }

    pub fn apply(&mut self, step: &Step) {
        step.place.iter().for_each(|&candidate| self.place(candidate));
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
    }

    pub(crate) fn keep_only(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell.index()] &= digits;
    }

    /// Writes the digit, and takes it from the cell's peers and its cage's sum.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.candidates[cell.index()] = DigitSet::EMPTY;
        let cage = self.puzzle.cages().iter().find(|cage| cage.cells.contains(&cell));
        let mates = cage.into_iter().flat_map(|cage| &cage.cells);
        for peer in self.puzzle.layout().peers(cell).iter().chain(mates) {
            self.candidates[peer.index()].remove(digit);
        }
        if let Some(cage) = cage {
            self.read_sum(cage);
        }
    }

    fn read_sum(&mut self, Cage { cells, sum }: &Cage) {
        let (true, Some(sum)) = (self.reads_sums, *sum) else { return };
        let placed: DigitSet = cells.iter().filter_map(|&cell| self.grid.get(cell)).collect();
        let empty = cells.iter().filter(|&&cell| self.grid.get(cell).is_none()).count();
        let allowed = completing_digits(self.puzzle.variant().digits(), placed, empty, sum);
        cells.iter().for_each(|cell| self.candidates[cell.index()] &= allowed);
    }
}
