//! Folding one bank into another.

use gridsmith_catalog::Entry;

use crate::store::Stored;
use crate::{Bank, MergedPublication, Result, Transaction};

const ROWS_AT_A_TIME: u32 = 50_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: u64,
    pub duplicate: u64,
    pub publications: Vec<MergedPublication>,
}

impl Transaction<'_> {
    /// Adds the other bank's puzzles, publications, positions and runs. Doing it twice adds nothing.
    ///
    /// It is all one transaction, so what is published there is never in stock here.
    /// This bank keeps its own level cuts, unless it is empty.
    pub fn merge(&mut self, other: &Bank) -> Result<Merged> {
        let _frozen = other.freeze()?;
        if self.size()? == 0 {
            self.set_levels(&other.levels()?)?;
        }
        let mut merged = self.merge_puzzles(other)?;
        for publication in other.publications()? {
            merged.publications.push(self.merge_publication(other, &publication)?);
        }
        for (stream, next) in other.positions()? {
            self.advance(stream, next)?;
        }
        for run in other.runs()? {
            self.record_run(&run)?;
        }
        Ok(merged)
    }

    fn merge_puzzles(&mut self, other: &Bank) -> Result<Merged> {
        let (mut merged, mut after) = (Merged::default(), 0);
        loop {
            let sql = "SELECT * FROM puzzle WHERE number > ? ORDER BY number LIMIT ?";
            let rows = other.stored_rows(sql, (after, ROWS_AT_A_TIME))?;
            let Some(last) = rows.last() else { return Ok(merged) };
            after = last.number;
            let split = |Stored { entry, grader, .. }| (entry, grader);
            let (entries, graders): (Vec<Entry>, Vec<u32>) = rows.into_iter().map(split).unzip();
            for home in self.store(&entries, |at| graders[at])? {
                *if home.is_new { &mut merged.added } else { &mut merged.duplicate } += 1;
            }
        }
    }
}
