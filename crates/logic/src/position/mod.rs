//! A puzzle part of the way through being solved.
//!
//! A position knows the solution, and techniques use it to know where to look: every pattern that
//! removes anything is arranged around true candidates. It never decides what follows. Any other
//! solution of the same board would lead to the same deductions, and the tests hold each technique
//! to a plain version that has no solution to look at.

mod marks;
mod matching;
mod sums;
mod x_chains;

use std::cell::OnceCell;

use gridsmith_board::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Symbols};
use gridsmith_phrases::Phrases;

pub(crate) use self::matching::Matchings;
use self::x_chains::x_chain_targets;
use crate::Candidate;
use crate::cages::Cages;
use crate::candidates::CandidateSet;
use crate::geometry::{Geometry, PerCell, SINGLE};
use crate::marks::{MarkLinks, Marks};
use crate::sums::Options;

/// Evaluates an expression with `$position` bound to a puzzle's start, in the least of three sizes
/// that holds it. The techniques are compiled once for each.
macro_rules! with_position {
    ($puzzle:expr, $solution:expr, |$position:ident| $body:expr) => {{
        use $crate::geometry::{LARGE, SAMURAI, SINGLE};
        let puzzle: &gridsmith_board::Puzzle = $puzzle;
        match puzzle.variant().side() {
            ..=9 => with_position!(SINGLE, 9, puzzle, $solution, |$position| $body),
            10..=16 => with_position!(LARGE, 16, puzzle, $solution, |$position| $body),
            17.. => with_position!(SAMURAI, 9, puzzle, $solution, |$position| $body),
        }
    }};
    ($words:ident, $digits:literal, $puzzle:ident, $solution:expr, |$position:ident| $body:expr) => {{
        use $crate::{cages::Cages, geometry::Geometry, marks::Marks, position::Position};
        let own = Geometry::of_jigsaw($puzzle);
        let geometry = own.as_deref().unwrap_or(Geometry::<$words>::shared($puzzle.variant()));
        let cages = Cages::of(geometry, $puzzle);
        let $position =
            &mut Position::<$words, $digits>::new(geometry, cages.as_deref(), $puzzle, $solution);
        let marks = Marks::of($puzzle, $position.all_peers());
        $position.marks = marks.as_ref();
        $body
    }};
}
pub(crate) use with_position;

#[derive(Clone)]
pub(crate) struct Position<'a, const W: usize, const D: usize> {
    pub geometry: &'a Geometry<W>,
    pub cages: Option<&'a Cages<W>>,
    pub marks: Option<&'a Marks<'a, W>>,
    /// The alphabet that proofs are worded in, if not the usual one.
    pub symbols: Option<&'a Symbols>,
    /// Their language, if not English.
    pub phrases: Option<&'a Phrases>,
    peers: &'a PerCell<CellSet<W>, W>,
    solution: &'a [u8],
    /// Where the solution has each digit, filled cells included.
    truth: CandidateSet<W, D>,
    /// The candidates that are not in the solution: all that is left to remove.
    wrong: CandidateSet<W, D>,
    open: CellSet<W>,
    cache: Cache<W, D>,
    x_chains: [std::cell::Cell<XChains<W>>; D],
}

/// A digit's X-chain removals, which stand until its candidates change.
#[derive(Clone, Copy, Default)]
struct XChains<const W: usize> {
    wrong: CellSet<W>,
    targets: CellSet<W>,
}

/// What several techniques want to know, worked out once for each state.
#[derive(Clone, Default)]
struct Cache<const W: usize, const D: usize> {
    digits: OnceCell<PerCell<DigitSet, W>>,
    subsets: OnceCell<Matchings<D>>,
    fish: OnceCell<Matchings<D>>,
    mark_links: OnceCell<MarkLinks<W, D>>,
}

impl<const W: usize, const D: usize> Cache<W, D> {
    /// Clearing each field writes one flag, where replacing the whole would write every table.
    #[inline]
    fn forget(&mut self) {
        self.digits = OnceCell::new();
        self.subsets = OnceCell::new();
        self.fish = OnceCell::new();
        self.mark_links = OnceCell::new();
    }
}

impl<'a, const W: usize, const D: usize> Position<'a, W, D> {
    /// No larger board has cages or marks, so their techniques are not compiled for them.
    pub const MAY_HAVE_CAGES_OR_MARKS: bool = W == SINGLE;

    pub fn new(
        geometry: &'a Geometry<W>,
        cages: Option<&'a Cages<W>>,
        puzzle: &Puzzle,
        solution: &'a Grid,
    ) -> Self {
        let mut truth = CandidateSet::EMPTY;
        solution.filled().for_each(|(cell, digit)| truth[digit].insert(cell));
        let mut position = Self::bare(geometry, cages, solution, truth);
        position.fill(puzzle.givens().filled().map(|(cell, _)| cell).collect());
        position
    }

    /// A board with no cell filled.
    #[inline]
    pub fn bare(
        geometry: &'a Geometry<W>,
        cages: Option<&'a Cages<W>>,
        solution: &'a Grid,
        truth: CandidateSet<W, D>,
    ) -> Self {
        Self {
            geometry,
            cages,
            marks: None,
            peers: cages.map_or(&geometry.peers, |cages| &cages.peers),
            solution: solution.values(),
            truth,
            wrong: CandidateSet::of_digits(geometry.digits, geometry.cells) - truth,
            open: geometry.cells,
            cache: Cache::default(),
            x_chains: std::array::from_fn(|_| Default::default()),
            symbols: None,
            phrases: None,
        }
    }

    /// Takes up a state that was reached elsewhere.
    #[inline]
    pub fn restore(&mut self, wrong: CandidateSet<W, D>, open: CellSet<W>) {
        (self.wrong, self.open) = (wrong, open);
        self.cache.forget();
    }

    /// Writes the true digit in each of these cells.
    #[inline]
    pub fn fill(&mut self, cells: CellSet<W>) {
        for cell in cells.iter() {
            let digit = self.answer(cell);
            self.wrong[digit] -= self.peers[cell];
        }
        self.open -= cells;
        self.remove(&CandidateSet([cells; D]));
    }

    /// Removes candidates, none of which may be true.
    #[inline]
    pub fn remove(&mut self, candidates: &CandidateSet<W, D>) {
        self.wrong -= *candidates;
        self.cache.forget();
    }

    /// The empty cells.
    #[inline]
    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    /// The solution's digit.
    #[inline]
    pub fn answer(&self, cell: Cell) -> Digit {
        Digit::from_index(usize::from(self.solution[cell.index()] - 1))
    }

    /// The empty cells where the solution has this digit.
    #[inline]
    pub fn homes(&self, digit: Digit) -> CellSet<W> {
        self.truth[digit] & self.open
    }

    /// The empty cells where the solution has any of these digits.
    #[inline]
    pub fn homes_of(&self, digits: DigitSet) -> CellSet<W> {
        let homes = Digit::up_to(D).map(|digit| self.truth[digit].when(digits.contains(digit)));
        homes.fold(CellSet::EMPTY, |all, cells| all | cells) & self.open
    }

    /// The cells that are filled with this digit.
    pub fn placed(&self, digit: Digit) -> CellSet<W> {
        self.truth[digit] - self.open
    }

    #[inline]
    pub fn wrong(&self) -> &CandidateSet<W, D> {
        &self.wrong
    }

    /// The empty cells that have this digit as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.wrong[digit] | self.homes(digit)
    }

    pub fn candidates(&self) -> CandidateSet<W, D> {
        self.wrong | self.truth & CandidateSet([self.open; D])
    }

    /// Each cell's candidates: none for a filled cell.
    #[inline]
    pub fn digits(&self) -> &PerCell<DigitSet, W> {
        self.cache.digits.get_or_init(|| self.candidates().by_cell())
    }

    #[inline]
    pub fn options(&self, cells: CellSet<W>) -> Options {
        let digits = self.digits();
        cells.iter().map(|cell| digits[cell]).collect()
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub fn bivalue(&self) -> CellSet<W> {
        let [some, several] = self.wrong.more_than();
        some - several
    }

    /// The cells with exactly three candidates.
    #[inline]
    pub fn trivalue(&self) -> CellSet<W> {
        let [_, two, three] = self.wrong.more_than();
        two - three
    }

    /// The cells that form a conjugate pair with an empty cell, on its true digit.
    ///
    /// One end of every conjugate pair is true, so this can list them all.
    #[inline]
    pub fn partners(&self, home: Cell) -> CellSet<W> {
        let wrong = self.wrong[self.answer(home)];
        self.geometry.houses_of(home).all.iter().fold(CellSet::EMPTY, |partners, unit| {
            let rivals = wrong & unit.cells;
            partners | rivals.when(!rivals.has_several())
        })
    }

    /// The cells from which an X-chain removes the digit.
    #[inline]
    pub fn x_chain_targets(&self, digit: Digit) -> CellSet<W> {
        let known = &self.x_chains[digit.index()];
        if known.get().wrong != self.wrong[digit] {
            known.set(XChains { wrong: self.wrong[digit], targets: x_chain_targets(self, digit) });
        }
        known.get().targets
    }

    pub fn subsets(&self) -> &Matchings<D> {
        self.cache.subsets.get_or_init(|| Matchings::of_houses(self))
    }

    pub fn fish(&self) -> &Matchings<D> {
        self.cache.fish.get_or_init(|| Matchings::of_digits(self))
    }

    #[inline]
    pub fn all_peers(&self) -> &'a PerCell<CellSet<W>, W> {
        self.peers
    }

    /// The other cells that share a house or a cage with this one, or are a chess move from it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.peers[cell]
    }

    /// The cells that see all of these.
    #[inline]
    pub fn seeing_all(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(self.geometry.cells, |all, cell| all & self.peers[cell])
    }

    /// The cells that see any of these.
    #[inline]
    pub fn seeing_any(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(CellSet::EMPTY, |any, cell| any | self.peers[cell])
    }

    /// Whatever cannot be true together with this, whether or not it is still a candidate.
    pub fn excluded_by(&self, Candidate { cell, digit }: Candidate) -> CandidateSet<W, D> {
        let mut excluded = CandidateSet([CellSet::only(cell); D]);
        excluded[digit] = self.peers[cell];
        excluded
    }

    /// A house in which these are the digit's only two places.
    pub fn conjugate_house(&self, digit: Digit, one: Cell, other: Cell) -> Option<usize> {
        let pair = CellSet::only(one) | CellSet::only(other);
        let mut units = self.geometry.houses_of(one).all.iter();
        units.find(|unit| unit.cells & self.places(digit) == pair).map(|unit| unit.house)
    }
}
