//! Backtracking with restarts.

use gridsmith_board::{Cell, DigitSet, Grid, Puzzle, Variant};

use super::branch::Chooser;
use super::candidates::{Candidates, RuleSet};
use super::geometry::Geometry;
use super::matching::can_match;
use super::propagate::{Broken, Constraints};
use super::sums::{Sum, SumKind};
use crate::Solutions;

/// The dead ends allowed before the first restart. Each restart allows half as many again.
const FIRST_ALLOWANCE: u64 = 24;
/// A search that has met this many dead ends is checked for a pigeonhole before it goes on.
const LONG_SEARCH: u64 = 200;
/// The further dead ends that a solution buys, so that a long and fruitful count is not restarted.
const ALLOWANCE_PER_SOLUTION: u64 = 16;

/// A long run is not restarted while each doubling of its work covers this much of what was left.
const STEADY_PROGRESS: f64 = 1.0 / 256.0;

/// When a search gives up.
#[derive(Clone, Copy)]
pub(crate) enum Patience {
    /// After about this many dead ends, and a few more for each solution. It measures how hard a
    /// board is, so the makers of puzzles use it.
    DeadEnds(u64),
    /// After this many [steps](Constraints::steps), whatever they have found. It bounds the time.
    Steps(u64),
}

/// Solves boards of one layout with up to `N` positions. Reuse it to save setting it up.
pub(crate) struct Solver<'a, const N: usize> {
    constraints: Constraints<'a, N>,
    chooser: Chooser<N>,
}

/// One run of the search, from the first guess.
struct Run {
    found: Solutions,
    limit: u64,
    /// The count of [`Constraints::steps`] at which the whole search gives up.
    last_step: u64,
    dead_ends: u64,
    /// The dead ends after which this run is restarted.
    allowance: u64,
    /// The most that the allowance may grow to by steady progress.
    utmost: u64,
    /// The share of the tree that is left, if each guess has an even share of its cell's; and what
    /// it was when the allowance last grew.
    left: f64,
    left_before: f64,
}

impl Run {
    fn new(limit: u64, last_step: u64, allowance: u64, utmost: u64) -> Self {
        let (found, left, left_before) = (Solutions::default(), 1.0, 1.0);
        Self { found, limit, last_step, dead_ends: 0, allowance, utmost, left, left_before }
    }

    /// A restart rescues a search that is stuck under a bad early guess. It would only waste one
    /// that is working through a large tree.
    fn may_go_on(&mut self) -> bool {
        if self.dead_ends > self.allowance && self.left < self.left_before * (1.0 - STEADY_PROGRESS)
        {
            self.allowance = self.allowance.saturating_mul(2).min(self.utmost).max(self.allowance);
            self.left_before = self.left;
        }
        self.dead_ends <= self.allowance
    }
}

enum Stop {
    LimitReached,
    AllowanceSpent,
    StepsSpent,
}

impl<'a, const N: usize> Solver<'a, N> {
    pub(crate) fn new(geometry: &'a Geometry) -> Self {
        Self { constraints: Constraints::new(geometry), chooser: Chooser::new() }
    }

    /// For a variant other than a jigsaw.
    pub(crate) fn of(variant: Variant) -> Self {
        Self::new(Geometry::of(variant))
    }

    /// Takes up a puzzle's cages, marks and chess moves, in place of any others.
    pub(crate) fn set_puzzle(&mut self, puzzle: &Puzzle) {
        self.constraints.set_puzzle(puzzle);
    }

    /// Puts one of the puzzle's marks in or out of force.
    pub(crate) fn switch_mark(&mut self, mark: usize, is_on: bool) {
        self.constraints.marks.switch(mark, is_on);
    }

    /// Replaces the cages. They must not overlap, and each sum must be possible for its size.
    pub(crate) fn set_cages<C>(&mut self, cages: impl Iterator<Item = (C, Option<u8>)>)
    where
        C: IntoIterator<Item = Cell>,
    {
        self.constraints
            .set_cages(cages.map(|(cells, sum)| Sum::new(cells, SumKind::Distinct(sum))));
    }

    /// Adds locked candidates and the rule of 45, until the cages are next replaced.
    pub(crate) fn strengthen(&mut self) {
        self.constraints.strengthen();
    }

    /// Sets the digit that a guess tries first in each position.
    pub(crate) fn prefer(&mut self, values: &[u8]) {
        self.chooser.preferred[..values.len()].copy_from_slice(values);
    }

    /// Each given as its cell's only candidate, and every digit in the other cells.
    pub(crate) fn candidates_of(&self, givens: &Grid) -> Candidates<N> {
        let mut candidates = Candidates([DigitSet::EMPTY; N]);
        let variant = self.constraints.geometry.variant;
        for &cell in variant.layout().cells() {
            candidates[cell] = givens.get(cell).map_or(variant.digits(), DigitSet::only);
        }
        candidates
    }

    /// Applies the rules with no guess, and says whether the board survives them.
    pub(crate) fn settle(&self, candidates: &mut Candidates<N>) -> bool {
        self.apply(candidates, self.constraints.all())
    }

    /// As [`Solver::settle`], for a board that was settled until these cells changed or had marks
    /// put in force.
    pub(crate) fn settle_after(
        &self,
        candidates: &mut Candidates<N>,
        changed: impl IntoIterator<Item = Cell>,
    ) -> bool {
        let mut due = RuleSet::default();
        changed.into_iter().for_each(|cell| due.add_if(true, self.constraints.readers_of(cell)));
        self.apply(candidates, due)
    }

    fn apply(&self, candidates: &mut Candidates<N>, mut due: RuleSet) -> bool {
        self.constraints.restrict(candidates, &mut due)
            && self.constraints.propagate(candidates, due).is_ok()
    }

    /// As [`Solver::count`], but gives up after so many dead ends. It never restarts, and so leaves
    /// the solver no stronger than it was.
    pub(crate) fn count_cheaply(
        &mut self,
        candidates: &Candidates<N>,
        limit: u64,
        dead_ends: u64,
    ) -> Solutions {
        let mut start = *candidates;
        if !self.settle(&mut start) {
            return Solutions::default();
        }
        self.chooser.forget();
        let mut run = Run::new(limit, u64::MAX, dead_ends, 0);
        let gave_up = matches!(self.explore(start, 1.0, &mut run), Err(Stop::AllowanceSpent));
        Solutions { gave_up, ..run.found }
    }

    /// Counts solutions up to `limit`, or gives up.
    pub(crate) fn count(
        &mut self,
        candidates: &Candidates<N>,
        limit: u64,
        patience: Patience,
    ) -> Solutions {
        let (most_dead_ends, last_step) = match patience {
            Patience::DeadEnds(most) => (most, u64::MAX),
            Patience::Steps(most) => (u64::MAX, self.constraints.steps() + most),
        };
        let mut start = *candidates;
        let (mut allowance, mut spent, mut best) = (FIRST_ALLOWANCE, 0, Solutions::default());
        self.chooser.forget();
        while spent <= most_dead_ends && self.constraints.steps() <= last_step {
            if limit == 0
                || !self.settle(&mut start)
                || spent >= LONG_SEARCH && !can_match(self.constraints.geometry, &start)
            {
                return Solutions::default();
            }
            allowance = allowance.min(most_dead_ends - spent);
            let utmost = if spent >= LONG_SEARCH { most_dead_ends - spent } else { 0 };
            let mut run = Run::new(limit, last_step, allowance, utmost);
            match self.explore(start, 1.0, &mut run) {
                Ok(()) | Err(Stop::LimitReached) => return run.found,
                Err(Stop::AllowanceSpent | Stop::StepsSpent) => {}
            }
            best = std::cmp::max_by_key(best, run.found, |found| found.count);
            spent += run.dead_ends;
            allowance = run.dead_ends + run.dead_ends / 2;
            self.strengthen();
        }
        Solutions { gave_up: true, ..best }
    }

    /// Visits every solution of a board to which the rules have been applied, and which is this
    /// share of the tree.
    fn explore(
        &mut self,
        mut candidates: Candidates<N>,
        mut share: f64,
        run: &mut Run,
    ) -> Result<(), Stop> {
        while let Some((cell, digit)) = self.chooser.choose(&candidates, self.constraints.geometry)
        {
            let due = self.constraints.readers_of(cell);
            let (mut guess, part, left) =
                (candidates, share / candidates[cell].len() as f64, run.left);
            guess[cell] = DigitSet::only(digit);
            if self.survives(&mut guess, cell, due, run)? {
                self.explore(guess, part, run)?;
            }
            (share, run.left) = (share - part, left - part);
            candidates[cell].remove(digit);
            if !self.survives(&mut candidates, cell, due, run)? {
                return Ok(());
            }
        }
        run.found.count += 1;
        run.found
            .first
            .get_or_insert_with(|| candidates.to_grid(self.constraints.geometry.variant));
        run.allowance = run.allowance.saturating_add(ALLOWANCE_PER_SOLUTION);
        if run.found.count == run.limit { Err(Stop::LimitReached) } else { Ok(()) }
    }

    /// Applies the rules after a change to one cell, and learns from a dead end.
    fn survives(
        &mut self,
        candidates: &mut Candidates<N>,
        changed: Cell,
        due: RuleSet,
        run: &mut Run,
    ) -> Result<bool, Stop> {
        if self.constraints.steps() > run.last_step {
            return Err(Stop::StepsSpent);
        }
        let Err(Broken(rule)) = self.constraints.propagate(candidates, due) else {
            return Ok(true);
        };
        self.chooser.blame(
            changed,
            &self.constraints.cells_of(rule),
            rule >= self.constraints.geometry.house_count,
        );
        run.dead_ends += 1;
        if run.may_go_on() { Ok(false) } else { Err(Stop::AllowanceSpent) }
    }
}
