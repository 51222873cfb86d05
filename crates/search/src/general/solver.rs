//! Backtracking with restarts.

use gridsmith_board::{Cell, DigitSet, Grid, Variant};

use super::branch::Chooser;
use super::marks::{Marks, RuleSet};
use super::propagate::{Broken, Rules};
use super::sums::{Sum, SumKind};
use crate::Solutions;

/// The dead ends allowed before the first restart. Each restart allows half as many again.
const FIRST_ALLOWANCE: u64 = 24;
/// The further dead ends that a solution buys, so that a long and fruitful count is not restarted.
const ALLOWANCE_PER_SOLUTION: u64 = 16;

/// Solves boards of one variant with `N` positions. Reuse it to save setting it up.
pub(crate) struct Solver<const N: usize> {
    variant: Variant,
    rules: Rules<N>,
    chooser: Chooser<N>,
}

/// One run of the search, from the first guess.
struct Run {
    found: Solutions,
    limit: u64,
    dead_ends: u64,
    allowance: u64,
}

enum Stop {
    LimitReached,
    AllowanceSpent,
}

impl<const N: usize> Solver<N> {
    pub(crate) fn new(variant: Variant) -> Self {
        Self { variant, rules: Rules::new(variant), chooser: Chooser::new() }
    }

    /// Replaces the cages. They must not overlap, and each sum must be possible for its size.
    pub(crate) fn set_cages<C>(&mut self, cages: impl Iterator<Item = (C, Option<u8>)>)
    where
        C: IntoIterator<Item = Cell>,
    {
        self.rules.set_cages(cages.map(|(cells, sum)| Sum::new(cells, SumKind::Distinct(sum))));
    }

    /// Adds locked candidates and the rule of 45, until the cages are next replaced.
    pub(crate) fn strengthen(&mut self) {
        self.rules.strengthen();
    }

    /// Sets the digit that a guess tries first in each position.
    pub(crate) fn prefer(&mut self, values: &[u8]) {
        self.chooser.preferred.copy_from_slice(values);
    }

    /// Each given as its cell's only candidate, and every digit in the other cells.
    pub(crate) fn marks(&self, givens: &Grid) -> Marks<N> {
        let mut marks = Marks([DigitSet::EMPTY; N]);
        for &cell in self.variant.layout().cells() {
            marks[cell] = givens.get(cell).map_or(DigitSet::ALL, DigitSet::only);
        }
        marks
    }

    /// Applies the rules with no guess, and says whether the board survives them.
    pub(crate) fn settle(&self, marks: &mut Marks<N>) -> bool {
        self.rules.propagate(marks, self.rules.all()).is_ok()
    }

    /// Counts solutions up to `limit`, or gives up after about `patience` dead ends.
    pub(crate) fn count(
        &mut self,
        marks: &Marks<N>,
        limit: u64,
        mut patience: u64,
    ) -> Option<Solutions> {
        let mut start = *marks;
        let mut allowance = FIRST_ALLOWANCE;
        self.chooser.forget();
        loop {
            if limit == 0 || !self.settle(&mut start) {
                return Some(Solutions::default());
            }
            let found = Solutions::default();
            let mut run = Run { found, limit, dead_ends: 0, allowance: allowance.min(patience) };
            if !matches!(self.explore(start, &mut run), Err(Stop::AllowanceSpent)) {
                return Some(run.found);
            }
            patience = patience.checked_sub(run.dead_ends)?;
            allowance = run.dead_ends + run.dead_ends / 2;
            self.strengthen();
        }
    }

    /// Visits every solution of a board to which the rules have been applied.
    fn explore(&mut self, mut marks: Marks<N>, run: &mut Run) -> Result<(), Stop> {
        while let Some((cell, digit)) = self.chooser.choose(&marks, &self.rules.geometry.houses) {
            let due = self.rules.readers_of(cell);
            let mut guess = marks;
            guess[cell] = DigitSet::only(digit);
            if self.survives(&mut guess, cell, due, run)? {
                self.explore(guess, run)?;
            }
            marks[cell].remove(digit);
            if !self.survives(&mut marks, cell, due, run)? {
                return Ok(());
            }
        }
        run.found.count += 1;
        run.found.first.get_or_insert_with(|| marks.to_grid(self.variant));
        run.allowance = run.allowance.saturating_add(ALLOWANCE_PER_SOLUTION);
        if run.found.count == run.limit { Err(Stop::LimitReached) } else { Ok(()) }
    }

    /// Applies the rules after a change to one cell, and learns from a dead end.
    fn survives(
        &mut self,
        marks: &mut Marks<N>,
        changed: Cell,
        due: RuleSet,
        run: &mut Run,
    ) -> Result<bool, Stop> {
        let Err(Broken(rule)) = self.rules.propagate(marks, due) else { return Ok(true) };
        self.chooser.blame(changed, self.rules.cells_of(rule));
        run.dead_ends += 1;
        if run.dead_ends > run.allowance { Err(Stop::AllowanceSpent) } else { Ok(false) }
    }
}
