//! Finding and replacing grades that are out of date.

use std::ops::Range;

use gridsmith_board::Variant;
use gridsmith_logic::grader_version;

use super::Stored;
use super::row::pack_techniques;
use crate::stock::Summary;
use crate::{Bank, Result, Transaction};

/// Which puzzles to grade again. Those graded by a later release are always left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stale {
    /// Graded by an earlier grader.
    Grades,
    /// Those, and classic puzzles with no `se`.
    GradesAndRatings,
    Everything,
}

impl Bank {
    /// Such puzzles, among those with these numbers.
    pub fn stale(&self, which: Stale, numbers: Range<i64>) -> Result<Vec<Stored>> {
        let _frozen = self.freeze()?;
        let is_stale = |code, grader: u32, is_rated: bool| {
            let Some(variant) = self.codes.variants.value(code) else { return false };
            let is_wanted = match which {
                Stale::Grades => false,
                Stale::GradesAndRatings => variant == Variant::CLASSIC && !is_rated,
                Stale::Everything => true,
            };
            // A wanted row is also due at this release's version, but never at a later one.
            grader < grader_version(variant) + u32::from(is_wanted)
        };
        let sql = "SELECT number, variant, grader, se_tenths IS NOT NULL FROM puzzle
                   WHERE number >= ? AND number < ? ORDER BY number";
        let rows = self.rows(sql, (numbers.start, numbers.end), |row| Ok(row.try_into()?))?;
        let mut stale = Vec::new();
        for (number, variant, grader, is_rated) in rows {
            if is_stale(variant, grader, is_rated) {
                stale.extend(self.stored_unless_written_off(number)?);
            }
        }
        Ok(stale)
    }
}

impl Transaction<'_> {
    /// Writes these rows' grades, ratings and grader versions back, and nothing else of them.
    pub fn update_grades(&mut self, rows: &[Stored]) -> Result<()> {
        let sql = "UPDATE puzzle SET hardest = ?, techniques = ?, effort = ?,
                   se_tenths = ?, se_exact = ?, grader = ? WHERE number = ?";
        let mut techniques = Vec::new();
        for Stored { number, entry, grader } in rows {
            pack_techniques(&entry.grade.techniques, &self.codes, &mut techniques);
            let (tenths, exact) = entry.se.map(|se| (se.tenths, se.exact)).unzip();
            let (hardest, effort) =
                (self.codes.rungs.code(entry.grade.hardest), entry.grade.effort);
            self.execute(sql, (hardest, &techniques, effort, tenths, exact, grader, number))?;
        }
        let numbers: Vec<_> = rows.iter().map(|row| row.number).collect();
        self.edit_summaries(&numbers, |at, old| {
            let fresh = Summary::of(&rows[at].entry, rows[at].grader, &self.codes);
            Ok(fresh.with_status_of(old))
        })
    }
}
