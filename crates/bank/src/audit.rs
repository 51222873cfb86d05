//! Checking that a bank agrees with itself. Proving its puzzles is the caller's part.

use std::fmt;

use gridsmith_board::Canonical;
use rusqlite::Row;

use crate::stock::{STOCK_INDEX, Summary};
use crate::store::{ID_INDEX, IdPrefix, Number, Stored, columns, prefix_of, read_extra};
use crate::{Bank, BankError, Placement, Result, schema};

/// Each query returns one message for each fault that it finds.
const CHECKS: &[&str] = &[
    "SELECT 'the file: ' || integrity_check FROM pragma_integrity_check
     WHERE integrity_check != 'ok'",
    "SELECT 'a puzzle''s number is out of range: ' || number FROM puzzle WHERE number < 1",
    "SELECT printf('the %s index has %d entries for %d puzzles', name, entries, puzzles) FROM
     (SELECT 'stock' AS name, total(length(entries)) / 12 AS entries FROM stock_index
      UNION ALL SELECT 'id', total(length(entries)) / 8 FROM id_index),
     (SELECT count(*) AS puzzles FROM puzzle)
     WHERE entries != puzzles",
    "SELECT printf('the ledger: a row of table %s refers to a missing %s', \"table\", parent)
     FROM pragma_foreign_key_check",
    "SELECT printf('the ledger: %Q counts %d puzzles, %d released, but has %d, %d released',
                   name, puzzles, released, placed, out)
     FROM (SELECT name, puzzles, publication.released AS released, count(puzzle) AS placed,
                  total(placement.released) AS out
           FROM publication LEFT JOIN placement ON publication = number GROUP BY number)
     WHERE puzzles != placed OR released != out",
    "SELECT printf('the ledger: puzzle %s is published %d times',
                   (SELECT id FROM puzzle WHERE number = puzzle), count(*))
     FROM placement WHERE NOT repeated GROUP BY puzzle HAVING count(*) > 1",
    "SELECT printf('the index of published solutions does not agree with puzzle %s', id)
     FROM placement JOIN puzzle ON number = puzzle
     WHERE placement.givens IS NULL AND placement.solution IS NOT puzzle.solution",
];

/// Something wrong with a bank, in words that name the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub String);

impl Fault {
    pub fn in_puzzle(number: i64, id: impl fmt::Display, what: impl fmt::Display) -> Self {
        Self(format!("puzzle {id} (number {number}): {what}"))
    }
}

/// A run of rows, checked against the bank's indexes.
#[derive(Default)]
pub struct Audited {
    /// Those that could be read, but for retired ones that no publication has.
    pub rows: Vec<Stored>,
    pub faults: Vec<Fault>,
    /// The ids of the retired full grids.
    pub full_grids: Vec<String>,
    /// The last row's number, to go on from. Absent at the end of the bank.
    pub last: Option<i64>,
}

impl Bank {
    /// Checks the file, the sizes of its indexes and the ledger.
    pub fn audit(&self) -> Result<Vec<Fault>> {
        let missing = schema::missing_parts(&self.connection, self.version)?;
        let run = |check: &&str| self.rows(check, [], |row| Ok(Fault(row.get(0)?)));
        let are_readable = self.levels().and(self.runs()).and(self.positions()).map(|_| Vec::new());
        let mut faults = Vec::new();
        for found in CHECKS.iter().map(run).chain([are_readable, self.audit_publications()]) {
            match found {
                Err(BankError::Damaged(what)) => faults.push(Fault(what)),
                other => faults.extend(other?),
            }
        }
        faults.extend(missing.iter().map(|part| Fault(format!("the schema lacks {part}"))));
        faults.dedup();
        Ok(faults)
    }

    /// How many times a back catalogue or a merge has shown a puzzle to be published again.
    pub fn recorded_repeats(&self) -> Result<u64> {
        let sql = "SELECT count(*) - count(DISTINCT puzzle) FROM placement
                   WHERE puzzle IN (SELECT puzzle FROM placement WHERE repeated)";
        Ok(self.value::<u32>(sql, [])?.unwrap_or(0).into())
    }

    fn audit_publications(&self) -> Result<Vec<Fault>> {
        let mut faults = Vec::new();
        for publication in self.publications()? {
            let mut fault =
                |what| faults.push(Fault(format!("the ledger: {:?} {what}", publication.name)));
            if let Some(asked) = publication.fixed_size()?.filter(|&n| n != publication.puzzles) {
                fault(format!("took {asked} puzzles, but has {}", publication.puzzles));
            }
            for Placement { entry, .. } in self.respelt_placements(&publication)? {
                let is_same = Canonical::of(&entry.puzzle) == entry.canonical;
                if !is_same || !entry.puzzle.is_solved_by(&entry.solution) {
                    fault(format!("has a wrong copy of puzzle {}", entry.canonical.id()));
                }
            }
        }
        Ok(faults)
    }

    /// Reads and checks up to `limit` rows after the one numbered `after`.
    pub fn audit_rows(&self, after: i64, limit: u32) -> Result<Audited> {
        let _frozen = self.freeze()?;
        let mut audited = Audited::default();
        let end = "SELECT max(number)
                   FROM (SELECT number FROM puzzle WHERE number > ? ORDER BY 1 LIMIT ?)";
        let Some(end) = self.value(end, (after, limit))?.flatten() else { return Ok(audited) };
        let summaries = self.entries_between(STOCK_INDEX, after + 1..=end)?;
        let prefixes = self.entries_between(ID_INDEX, after + 1..=end)?;
        let sql = "SELECT * FROM puzzle WHERE number > ? ORDER BY number LIMIT ?";
        self.rows(sql, (after, limit), |row| {
            let number: Number = row.get(columns::NUMBER)?;
            let next = audited.last.replace(number).unwrap_or(after) + 1;
            if number != next {
                audited.faults.push(Fault(format!("puzzles {next} to {} are missing", number - 1)));
            }
            let summary = summaries.get(&number).copied().map(Summary);
            self.audit_row(row, summary, prefixes.get(&number).copied(), &mut audited)
        })?;
        Ok(audited)
    }

    fn audit_row(
        &self,
        row: &Row,
        summary: Option<Summary>,
        prefix: Option<IdPrefix>,
        audited: &mut Audited,
    ) -> Result<()> {
        let number: Number = row.get(columns::NUMBER)?;
        let id_bytes = row.get_ref(columns::ID)?.as_bytes().unwrap_or_default();
        let id = String::from_utf8_lossy(id_bytes);
        let mut fault = |what: &str| audited.faults.push(Fault::in_puzzle(number, &id, what));
        let stored = Stored::read(row, &self.codes);
        let status = self.with_status(number, summary.unwrap_or(Summary::UNREADABLE))?;
        if summary.is_some_and(|summary| summary != status) {
            fault("the ledger and the stock index disagree on whether it is published or retired");
        }
        if let Ok(stored) = &stored
            && (summary.is_none() || status != self.summary_of(stored).with_status_of(status))
        {
            fault("the stock index does not agree with it");
        }
        if prefix != Some(prefix_of(id_bytes)) {
            fault("the id index does not lead to it");
        }
        let is_retired = status.has(Summary::RETIRED);
        if stored.as_ref().is_ok_and(|stored| stored.entry.puzzle.is_full()) {
            match is_retired {
                true => audited.full_grids.push(id.to_string()),
                false => fault("it is a full grid, not a puzzle: `gridsmith retire` it"),
            }
        }
        match stored {
            // Retiring a damaged row is how a bank with no good backup becomes sound again.
            _ if is_retired && !status.has(Summary::PUBLISHED) => {}
            Ok(stored) => {
                self.disagreements(row, &stored)?.into_iter().for_each(&mut fault);
                if let Err(what) = read_extra(row.get_ref(columns::EXTRA)?) {
                    fault(&what);
                }
                audited.rows.push(stored);
            }
            Err(what) => fault(&what),
        }
        Ok(())
    }

    /// How a row's columns disagree with each other, or with another row.
    fn disagreements(&self, row: &Row, Stored { number, entry, .. }: &Stored) -> Result<Vec<&str>> {
        let mut faults = Vec::new();
        if row.get(columns::ID).ok() != Some(entry.canonical.id().to_string()) {
            faults.push("its id is wrong");
        }
        if row.get(columns::CLUES).ok() != Some(entry.puzzle.clues() as i64) {
            faults.push("its clue count is wrong");
        }
        if self.number_of(&entry.canonical)?.is_some_and(|found| found != *number) {
            faults.push("another row is the same puzzle");
        }
        Ok(faults)
    }
}
