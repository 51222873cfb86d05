//! A solution that has been published in a variant is not published in it again.
//!
//! Two puzzles that differ by a clue have different ids, but a reader would know the second. They
//! are *twins*. Stock is not indexed by solution, so a twin is found when it would be taken, and is
//! then *set aside*: out of stock for as long as the other has a use.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridsmith_board::{Grid, Variant};
use gridsmith_catalog::{Entry, Selector};

use super::Place;
use super::few_grids::has_few_grids;
use super::offer::Want;
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

/// A puzzle of the stock, and the one that has its solution and goes first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Twin {
    pub puzzle: Number,
    pub first: Number,
}

/// Of a row with the columns `solution` and `puzzle`: it has the solution ?1, in the variant that is
/// named ?2. [`Solution::values`] gives both.
pub(super) const HAS_SOLUTION: &str = "solution = ?1 AND ?2 = (
    SELECT variant.name FROM puzzle AS own JOIN variant ON code = own.variant WHERE own.number = puzzle)";

/// A solution as it is spelt.
#[derive(Hash)]
pub(super) struct Solution {
    pub variant: Variant,
    pub text: String,
}

impl Solution {
    pub(super) fn new(variant: Variant, grid: &Grid) -> Self {
        Self { variant, text: grid.to_string() }
    }

    /// The parameters of [`HAS_SOLUTION`].
    pub(super) fn values(&self) -> (&str, &str) {
        (&self.text, self.variant.name())
    }

    /// Two solutions that collide are taken for twins, which can waste a puzzle but repeat none.
    pub(super) fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

impl Bank {
    pub(super) fn solution_of(&self, puzzle: Number) -> Result<Solution> {
        let sql = "SELECT variant, solution FROM puzzle WHERE number = ?";
        let row: Option<(_, String)> = self.rows(sql, [puzzle], |row| Ok(row.try_into()?))?.pop();
        let unreadable = || BankError::Damaged(format!("puzzle {puzzle} cannot be read"));
        let (code, text) = row.ok_or_else(unreadable)?;
        Ok(Solution { variant: self.codes.variants.value(code).ok_or_else(unreadable)?, text })
    }

    /// Another puzzle that has been published with this solution. Where grids are few, that is no
    /// bar: see `few_grids`.
    pub(super) fn published_twin(
        &self,
        puzzle: Number,
        solution: &Solution,
    ) -> Result<Option<Number>> {
        if has_few_grids(solution.variant) {
            return Ok(None);
        }
        let sql = format!("SELECT puzzle FROM published_solution WHERE {HAS_SOLUTION}");
        let puzzles: Vec<Number> = self.column(&sql, solution.values())?;
        Ok(puzzles.into_iter().find(|&other| other != puzzle))
    }

    /// The places that have this puzzle, or the solution with which it was printed.
    pub(super) fn places_alike(&self, puzzle: Number, printed: &Entry) -> Result<Vec<Place>> {
        let variant = printed.puzzle.variant();
        if has_few_grids(variant) {
            return self.places_of(puzzle);
        }
        let solution = Solution::new(variant, &printed.solution);
        let (text, variant) = solution.values();
        self.places_where(&format!("{HAS_SOLUTION} OR puzzle = ?3"), (text, variant, puzzle))
    }

    /// Lets a frozen reader of an earlier format find published solutions, until it thaws.
    pub(super) fn index_solutions_of_old_format(&self) -> Result<()> {
        if self.version < 3 {
            self.connection.execute_batch(
                "PRAGMA query_only = OFF;
                 INSERT INTO temp.published_solution SELECT solution, puzzle FROM placement;
                 PRAGMA query_only = ON",
            )?;
        }
        Ok(())
    }

    /// How many puzzles are set aside, and neither published nor retired: of one variant, or of all.
    pub fn count_set_aside(&self, only: Option<Variant>) -> Result<u64> {
        let sql = "SELECT count(*) FROM set_aside AS it
                   WHERE NOT EXISTS (SELECT 1 FROM placement WHERE puzzle = it.puzzle)
                   AND NOT EXISTS (SELECT 1 FROM retirement WHERE puzzle = it.puzzle)
                   AND (?1 IS NULL OR ?1 = (
                       SELECT name FROM puzzle JOIN variant ON code = variant WHERE number = it.puzzle))";
        Ok(self.value::<u32>(sql, [only.map(Variant::name)])?.unwrap_or(0).into())
    }
}

impl Transaction<'_> {
    /// Sets aside the twins that stand in the way of the next `count` puzzles of a selection.
    pub fn set_twins_aside(&mut self, selector: &Selector, count: usize) -> Result<()> {
        if has_few_grids(selector.variant) {
            return Ok(());
        }
        self.set_aside(&self.offer(&[Want { selector, count }], &[], None)?.twins)
    }

    pub(super) fn set_aside(&self, twins: &[Twin]) -> Result<()> {
        // Selectors go through stock in different orders. So a twin that one passed over may have
        // been taken by another, and two puzzles in stock may each have come after the other.
        let sql = "INSERT OR IGNORE INTO set_aside SELECT ?1, ?2
                   WHERE NOT EXISTS (SELECT 1 FROM placement WHERE puzzle = ?1)
                   AND (EXISTS (SELECT 1 FROM published_solution WHERE puzzle = ?2)
                        OR NOT EXISTS (SELECT 1 FROM set_aside WHERE puzzle = ?2))";
        for twin in twins {
            self.execute(sql, [twin.puzzle, twin.first])?;
        }
        self.update_status(&Vec::from_iter(twins.iter().map(|twin| twin.puzzle)))
    }

    /// Returns to stock what was set aside for these puzzles, unless they are still published.
    pub(super) fn free_twins_of(&self, puzzles: &[Number]) -> Result<()> {
        let sql = "DELETE FROM set_aside WHERE twin = ?1
                   AND NOT EXISTS (SELECT 1 FROM published_solution WHERE puzzle = ?1)
                   RETURNING puzzle";
        let mut freed = Vec::new();
        for &puzzle in puzzles {
            freed.extend(self.column::<Number>(sql, [puzzle])?);
        }
        self.update_status(&freed)
    }
}
