//! Keeping the stock index true to the rows and the ledger.

use gridsmith_board::Puzzle;
use gridsmith_catalog::{Entry, is_balanced};

use super::{STOCK_INDEX, Summary};
use crate::index::{ENTRIES_PER_BLOCK, REPAIR};
use crate::store::{Number, Stored};
use crate::{Bank, BankError, Result, Transaction};

impl Bank {
    /// The summary with the flags that the ledger implies for this puzzle.
    pub(crate) fn with_status(&self, number: Number, summary: Summary) -> Result<Summary> {
        let has_row = |sql| self.exists(sql, [number]);
        Ok(summary
            .with(Summary::PUBLISHED, has_row("SELECT 1 FROM placement WHERE puzzle = ?")?)
            .with(Summary::RETIRED, self.is_retired(number)?)
            .with(Summary::SET_ASIDE, has_row("SELECT 1 FROM set_aside WHERE puzzle = ?")?))
    }

    /// The summary of a row, as if it were in stock.
    pub(crate) fn summary_of(&self, stored: &Stored) -> Summary {
        let summary = Summary::of(&stored.entry, stored.grader, &self.codes);
        if self.version == 1 { summary.with(Summary::UNBALANCED, false) } else { summary }
    }

    /// The same by number, unless the row cannot be read.
    pub(crate) fn summary_from_row(&self, number: Number) -> Result<Option<Summary>> {
        match self.stored(number) {
            Ok(stored) => Ok(Some(self.summary_of(&stored))),
            Err(BankError::Damaged(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// What the stock index says of these puzzles.
    pub(crate) fn summaries(&self, numbers: &[Number]) -> Result<Vec<Summary>> {
        Ok(self.index_entries(STOCK_INDEX, numbers)?.into_iter().map(Summary).collect())
    }

    /// Reads a puzzle that was chosen by this entry of the index. It fails unless the row and the
    /// ledger say the same, so that a damaged index sends no wrong puzzle to readers.
    pub(crate) fn confirmed_stock(&self, number: Number, indexed: Summary) -> Result<Entry> {
        let stored = self.stored(number)?;
        let truth = self.with_status(number, self.summary_of(&stored))?;
        if truth != indexed || truth.has(Summary::OUT_OF_STOCK) {
            let id = stored.entry.canonical.id();
            let fault = format!("the stock index does not agree with puzzle {id}: {REPAIR}");
            return Err(BankError::Damaged(fault));
        }
        Ok(stored.entry)
    }
}

impl Transaction<'_> {
    /// Must follow every change to these puzzles' placements, retirement or setting aside.
    pub(crate) fn update_status(&self, numbers: &[Number]) -> Result<()> {
        self.edit_summaries(numbers, |at, old| self.with_status(numbers[at], old))
    }

    /// The one way to change entries of the stock index. `edit` is given the place in `numbers`.
    pub(crate) fn edit_summaries(
        &self,
        numbers: &[Number],
        mut edit: impl FnMut(usize, Summary) -> Result<Summary>,
    ) -> Result<()> {
        let mut gains_stock = false;
        self.edit_entries(STOCK_INDEX, numbers, |at, old| {
            let new = edit(at, Summary(old))?;
            gains_stock |= !new.has(Summary::OUT_OF_STOCK);
            Ok(new.0)
        })?;
        if gains_stock { self.forget_exhausted() } else { Ok(()) }
    }

    /// Marks the unbalanced puzzles of a bank of format 1, and retires its full grids.
    pub(crate) fn add_format_2_flags(&mut self) -> Result<()> {
        let sql = "SELECT number, variant, givens FROM puzzle WHERE number >= ? ORDER BY 1 LIMIT ?";
        for first in (1..=self.size()? as Number).step_by(ENTRIES_PER_BLOCK) {
            let (mut unbalanced, mut full) = (Vec::new(), Vec::new());
            self.rows(sql, (first, ENTRIES_PER_BLOCK as i64), |row| {
                let variant = row.get(1).ok().and_then(|code| self.codes.variants.value(code));
                // A damaged row is left for `verify` to name.
                let (Some(variant), Ok(givens)) = (variant, row.get_ref(2)?.as_str()) else {
                    return Ok(());
                };
                let Ok(puzzle) = Puzzle::parse(variant, givens) else { return Ok(()) };
                let number: Number = row.get(0)?;
                if !is_balanced(&puzzle) {
                    unbalanced.push(number);
                }
                if puzzle.is_full() {
                    full.push(number);
                }
                Ok(())
            })?;
            self.edit_summaries(&unbalanced, |_, old| Ok(old.with(Summary::UNBALANCED, true)))?;
            self.retire_full_grids(&full)?;
        }
        Ok(())
    }
}
