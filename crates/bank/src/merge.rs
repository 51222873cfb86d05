//! Folding one bank into another.

use crate::store::{Number, columns};
use crate::{Bank, BankError, MergedPublication, Replacement, Result, Transaction};

const ROWS_AT_A_TIME: u32 = 50_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: u64,
    pub duplicate: u64,
    pub publications: Vec<MergedPublication>,
    pub replacements: Vec<Replacement>,
}

impl Transaction<'_> {
    /// Adds the other bank's puzzles, ledger, positions and runs. Doing it twice adds nothing.
    ///
    /// It is all one transaction, so what is published there is never in stock here. This bank
    /// keeps its own level cuts, unless it is empty. `goes_on` hears how many puzzles are done.
    pub fn merge(&mut self, other: &Bank, goes_on: impl FnMut(u64) -> bool) -> Result<Merged> {
        let _frozen = other.freeze()?;
        if self.size()? == 0 {
            self.set_levels(&other.levels()?)?;
        }
        let has_only_restored_stock = self.restored_size()? == Some(self.size()? as Number);
        let mut merged = self.merge_puzzles(other, goes_on)?;
        // The stock of a later snapshot may have been published since, just as that of the first.
        if has_only_restored_stock && self.shares_origin(other)? {
            self.note_restored()?;
        }
        (merged.publications, merged.replacements) = self.merge_ledger(other)?;
        for (stream, next) in other.positions()? {
            self.advance(stream, next)?;
        }
        for run in other.runs()? {
            self.record_run(&run)?;
        }
        Ok(merged)
    }

    fn merge_puzzles(
        &mut self,
        other: &Bank,
        mut goes_on: impl FnMut(u64) -> bool,
    ) -> Result<Merged> {
        let (mut merged, mut after) = (Merged::default(), 0);
        while goes_on(merged.added + merged.duplicate) {
            let sql = "SELECT * FROM puzzle WHERE number > ? ORDER BY number LIMIT ?";
            let (mut rows, mut last) = (Vec::new(), after);
            other.each_row(sql, (after, ROWS_AT_A_TIME), |row| {
                last = row.get(columns::NUMBER)?;
                rows.extend(other.read_unless_written_off(row)?);
                Ok::<_, BankError>(true)
            })?;
            if last == after {
                return Ok(merged);
            }
            let ours = self.upsert(rows.iter().map(|row| (&row.entry, row.grader)))?;
            let sql = "SELECT number FROM puzzle
                       WHERE number > ? AND number <= ? AND extra IS NOT NULL ORDER BY number";
            let with_extra: Vec<Number> = other.column(sql, [after, last])?;
            after = last;
            for (theirs, row) in rows.iter().zip(ours) {
                if with_extra.binary_search(&theirs.number).is_ok() {
                    self.keep_extra(row.number, &other.extra_of(theirs.number)?)?;
                }
                merged.added += u64::from(row.is_new);
                merged.duplicate += u64::from(!row.is_new);
            }
        }
        Err(BankError::Cancelled)
    }
}
