//! Adding puzzles.

use gridsmith_catalog::Entry;
use gridsmith_logic::grader_version;
use rusqlite::types::ValueRef;
use rusqlite::{Statement, ToSql};

use super::id_table::prefix_of;
use super::row::pack_techniques;
use super::{ID_INDEX, IdTable, Number, Spelling, columns, form};
use crate::stock::{STOCK_INDEX, Summary};
use crate::{Result, Transaction};

/// One statement for many rows keeps its place in the tree between them. With more, the copies that
/// SQLite makes of their texts would outgrow its pool of small allocations.
const ROWS_PER_STATEMENT: usize = 16;

/// The row that holds a puzzle that was offered to the bank.
#[derive(Clone, Copy)]
pub(crate) struct Upserted {
    pub number: Number,
    pub is_new: bool,
}

struct NewRow<'a> {
    number: Number,
    id: [u8; 16],
    entry: &'a Entry,
    grader: u32,
    summary: Summary,
}

impl Transaction<'_> {
    /// Adds the puzzles in this order, and says of each whether it was new.
    ///
    /// One that is equivalent to a stored puzzle, or to an earlier one here, is left out.
    pub fn insert(&mut self, entries: &[Entry]) -> Result<Vec<bool>> {
        Ok(self.upsert_fresh(entries)?.iter().map(|row| row.is_new).collect())
    }

    /// Stores puzzles that this release has graded.
    pub(crate) fn upsert_fresh<'a>(
        &mut self,
        entries: impl IntoIterator<Item = &'a Entry, IntoIter: ExactSizeIterator>,
    ) -> Result<Vec<Upserted>> {
        self.upsert(entries.into_iter().map(|it| (it, grader_version(it.puzzle.variant()))))
    }

    /// Stores puzzles, each with the version of its grader.
    pub(crate) fn upsert<'a>(
        &mut self,
        graded: impl ExactSizeIterator<Item = (&'a Entry, u32)>,
    ) -> Result<Vec<Upserted>> {
        let size = self.size()? as Number;
        let graded = Vec::from_iter(graded);
        let mut ids = self.id_table(graded.len())?;
        let stored =
            self.look_up(&ids, &Vec::from_iter(graded.iter().map(|it| &it.0.canonical)))?;
        let (mut outcomes, mut rows) = (Vec::new(), Vec::<NewRow>::with_capacity(graded.len()));
        let mut new_ids = IdTable::default();
        new_ids.reserve(graded.len());
        for ((entry, grader), stored) in graded.into_iter().zip(stored) {
            let id = entry.canonical.id().ascii();
            let original = stored.or_else(|| {
                let mut alike =
                    new_ids.candidates(prefix_of(id)).map(|nth| &rows[nth as usize - 1]);
                alike.find(|row| row.entry.canonical == entry.canonical).map(|row| row.number)
            });
            let number = original.unwrap_or(size + rows.len() as Number + 1);
            outcomes.push(Upserted { number, is_new: original.is_none() });
            if original.is_none() {
                self.admit_variant(entry.puzzle.variant())?;
                new_ids.extend(&[prefix_of(id)]);
                let summary = Summary::of(entry, grader, &self.codes);
                rows.push(NewRow { number, id, entry, grader, summary });
            }
        }
        let prefixes: Vec<_> = rows.iter().map(|row| prefix_of(row.id)).collect();
        ids.extend(&prefixes);
        drop(ids);

        self.insert_rows(&rows)?;
        self.append_entries(ID_INDEX, size, &prefixes)?;
        self.append_entries(
            STOCK_INDEX,
            size,
            &Vec::from_iter(rows.iter().map(|it| it.summary.0)),
        )?;
        // A full grid is never balanced, so the flag spares most rows the count.
        let full = rows.iter().filter(|row| row.summary.has(Summary::UNBALANCED));
        let full = full.filter(|row| row.entry.puzzle.is_full()).map(|row| row.number);
        self.retire_full_grids(&full.collect::<Vec<_>>())?;
        Ok(outcomes)
    }

    fn insert_rows(&self, rows: &[NewRow]) -> Result<()> {
        let (mut spelling, mut form, mut techniques) = (Spelling::default(), vec![], vec![]);
        let mut bind = |to: &mut Binder, NewRow { number, id, entry, grader, summary }: &NewRow| {
            form::pack(&entry.canonical, &mut form);
            pack_techniques(&entry.grade.techniques, &self.codes, &mut techniques);
            let [givens, cages, solution, regions, marks] = spelling.columns(entry);
            to.bind(number)?;
            to.bind(ValueRef::Text(id))?;
            to.bind(self.codes.variants.code(entry.puzzle.variant()))?;
            [givens, cages, solution].into_iter().try_for_each(|column| to.bind(column))?;
            to.bind(&form)?;
            to.bind(summary.clues() as i64)?;
            to.bind(entry.symmetry as u8)?;
            to.bind(self.codes.rungs.code(entry.grade.hardest))?;
            to.bind(&techniques)?;
            to.bind(entry.grade.effort)?;
            to.bind(entry.se.map(|se| se.tenths))?;
            to.bind(entry.se.map(|se| se.exact))?;
            to.bind(grader)?;
            to.bind(regions)?;
            to.bind(marks)
        };
        // The last column is `extra`.
        let places = format!("({}, NULL)", ["?"; columns::COUNT].join(","));
        let (most, rest) = rows.split_at(rows.len() - rows.len() % ROWS_PER_STATEMENT);
        for (rows, at_once) in [(most, ROWS_PER_STATEMENT), (rest, 1)] {
            // A failure ends the whole transaction, so SQLite need not journal each statement.
            let values = vec![&*places; at_once].join(",");
            let sql = format!("INSERT OR ROLLBACK INTO puzzle VALUES {values}");
            let mut statement = self.connection.prepare_cached(&sql)?;
            for chunk in rows.chunks(at_once) {
                let mut binder = Binder { statement: &mut statement, bound: 0 };
                chunk.iter().try_for_each(|row| bind(&mut binder, row))?;
                statement.raw_execute()?;
            }
        }
        Ok(())
    }
}

/// Fills a statement's parameters from left to right.
struct Binder<'a, 'connection> {
    statement: &'a mut Statement<'connection>,
    bound: usize,
}

impl Binder<'_, '_> {
    fn bind(&mut self, value: impl ToSql) -> rusqlite::Result<()> {
        self.bound += 1;
        self.statement.raw_bind_parameter(self.bound, value)
    }
}
