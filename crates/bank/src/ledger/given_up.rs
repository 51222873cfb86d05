//! What publications have deliberately given up.
//!
//! This is how a merge or a backup tells it from what a restore has forgotten. An unreleased puzzle
//! leaves by a *withdrawal*, and may come back. One that an editor rejects leaves by a
//! *replacement*, and never does.

use std::collections::HashMap;

use super::{Placement, Places, Publication, Retirement};
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

/// A condition on the column `publication`: it is `?1`, or `?1 (2)` and so on from a merge.
const IS_NAMED: &str = "(publication = ?1 OR instr(publication, ?1 || ' (') = 1)";

/// For each puzzle that an editor replaced in one publication, the puzzle that took its place.
pub(super) struct Successors(HashMap<Number, Number>);

impl Successors {
    /// The puzzle that has this one's place now, which is itself if it was never replaced.
    pub(super) fn latest(&self, mut puzzle: Number) -> Number {
        // The bound is for a damaged table, whose replacements could run in a circle.
        for _ in 0..self.0.len() {
            match self.0.get(&puzzle) {
                Some(&next) => puzzle = next,
                None => break,
            }
        }
        puzzle
    }
}

impl Bank {
    pub(super) fn successors(&self, name: &str) -> Result<Successors> {
        let sql = format!("SELECT old, new FROM replacement WHERE {IS_NAMED}");
        let pairs = self.rows(&sql, [name], |row| Ok(<(Number, Number)>::try_from(row)?))?;
        Ok(Successors(pairs.into_iter().collect()))
    }

    /// How many times a publication of this name has withdrawn each puzzle.
    pub(super) fn withdrawals(&self, name: &str) -> Result<HashMap<Number, u32>> {
        let sql = "SELECT puzzle, times FROM withdrawal WHERE publication = ?";
        let counts = self.rows(sql, [name], |row| Ok(<(Number, u32)>::try_from(row)?))?;
        Ok(counts.into_iter().collect())
    }

    /// The puzzles that a publication of this name has withdrawn, and that are still in stock.
    pub(super) fn withdrawn_in_stock(&self, name: &str) -> Result<Vec<Number>> {
        let sql = "SELECT puzzle FROM withdrawal AS w WHERE publication = ?
                   AND NOT EXISTS (SELECT 1 FROM retirement WHERE puzzle = w.puzzle)
                   AND NOT EXISTS (SELECT 1 FROM set_aside WHERE puzzle = w.puzzle)
                   AND NOT EXISTS (SELECT 1 FROM placement WHERE puzzle = w.puzzle)";
        self.column(sql, [name])
    }

    /// How many of those that it has withdrawn some publication has now.
    pub(super) fn count_withdrawn_and_taken(&self, name: &str) -> Result<usize> {
        let sql = "SELECT count(*) FROM withdrawal AS w WHERE publication = ?
                   AND EXISTS (SELECT 1 FROM placement WHERE puzzle = w.puzzle)";
        Ok(self.value::<u32>(sql, [name])?.unwrap_or(0) as usize)
    }

    /// How many of a snapshot's places this bank neither has nor has given up.
    pub(crate) fn count_missing_places(
        &self,
        snapshot: &Bank,
        theirs: &Publication,
    ) -> Result<u64> {
        let name = &theirs.name;
        let (successors, their_withdrawals) = (self.successors(name)?, snapshot.withdrawals(name)?);
        let sql = format!("SELECT puzzle, max(times) FROM withdrawal WHERE {IS_NAMED} GROUP BY 1");
        let counts = self.rows(&sql, [name], |row| Ok(<(Number, u32)>::try_from(row)?))?;
        let our_withdrawals: HashMap<Number, u32> = counts.into_iter().collect();
        let mut missing = 0;
        snapshot.each_placement(&Places::all(theirs), |place| {
            let Some(number) = self.number_of(&place.entry.canonical)? else {
                missing += 1;
                return Ok(());
            };
            let is_replaced = !place.served && successors.latest(number) != number;
            let withdrawn_here = our_withdrawals.get(&number).unwrap_or(&0);
            let withdrawn_there = their_withdrawals.get(&place.puzzle).unwrap_or(&0);
            let is_withdrawn = !place.released && withdrawn_here > withdrawn_there;
            missing +=
                u64::from(!is_replaced && !is_withdrawn && !self.has_place(name, number, &place)?);
            Ok::<_, BankError>(())
        })?;
        Ok(missing)
    }

    /// A back catalogue may stand in for the publication, as after a restore.
    fn has_place(&self, name: &str, puzzle: Number, place: &Placement) -> Result<bool> {
        let sql = format!(
            "SELECT 1 FROM (
                 SELECT name AS publication, kind, date, placement.released AS released, served
                 FROM placement JOIN publication ON number = placement.publication WHERE puzzle = ?2)
             WHERE kind = 'back-catalogue'
                OR {IS_NAMED} AND date IS ?3 AND released >= ?4 AND served >= ?5"
        );
        let date = place.date.map(|date| date.to_string());
        self.exists(&sql, (name, puzzle, date, place.released, place.served))
    }
}

impl Transaction<'_> {
    pub(super) fn note_withdrawal(&self, name: &str, puzzle: Number) -> Result<()> {
        let sql =
            "INSERT INTO withdrawal VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1";
        self.execute(sql, (name, puzzle)).map(drop)
    }

    /// Takes over another bank's count, if that is higher.
    pub(super) fn learn_withdrawals(&self, name: &str, puzzle: Number, times: u32) -> Result<()> {
        let sql = "INSERT INTO withdrawal VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET times = max(times, ?3)";
        self.execute(sql, (name, puzzle, times)).map(drop)
    }

    /// Retires the old puzzle. Its solution, as it was printed, counts as published for good.
    pub(super) fn note_replacement(
        &self,
        name: &str,
        old: Number,
        new: Number,
        solution: &str,
    ) -> Result<()> {
        self.execute(
            "INSERT OR IGNORE INTO replacement VALUES (?, ?, ?, ?)",
            (old, name, new, solution),
        )?;
        let reason = format!("it was replaced in {name:?} by {}", self.id_of(new)?);
        self.record_retirement(old, &Retirement::now(Some(&reason))).map(drop)
    }
}
