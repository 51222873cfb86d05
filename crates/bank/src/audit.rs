//! Checking that a bank agrees with itself. Proving its puzzles is the caller's part.

use std::fmt;

use gridsmith_board::Canonical;
use rusqlite::Row;

use crate::stock::Card;
use crate::store::{Number, Stored, columns};
use crate::{Bank, BankError, Placement, Result, schema};

/// Each query returns one message for each fault that it finds.
const CHECKS: &[&str] = &[
    "SELECT 'the file: ' || integrity_check FROM pragma_integrity_check
     WHERE integrity_check != 'ok'",
    "SELECT 'a puzzle''s number is out of range: ' || number FROM puzzle WHERE number < 1",
    "SELECT printf('the index of canonical forms has %d entries for %d puzzles', forms, puzzles)
     FROM (SELECT count(*) AS forms FROM form), (SELECT count(*) AS puzzles FROM puzzle)
     WHERE forms != puzzles",
    "SELECT printf('the stock index has %d cards for %d puzzles', cards, puzzles)
     FROM (SELECT total(length(cards)) / 12 AS cards FROM drawer),
          (SELECT count(*) AS puzzles FROM puzzle)
     WHERE cards != puzzles",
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
    /// Those that could be read.
    pub rows: Vec<Stored>,
    pub faults: Vec<Fault>,
    /// The last row's number, to go on from. Absent at the end of the bank.
    pub last: Option<i64>,
}

impl Bank {
    /// Checks the file, the sizes of its indexes and the ledger.
    pub fn audit(&self) -> Result<Vec<Fault>> {
        let missing = schema::missing_parts(&self.connection)?;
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
            self.each_respelt_placement(&publication, |Placement { entry, .. }| {
                let is_same = Canonical::of(&entry.puzzle) == entry.canonical;
                if !is_same || !entry.puzzle.is_solved_by(&entry.solution) {
                    fault(format!("has a wrong copy of puzzle {}", entry.canonical.id()));
                }
            })?;
        }
        Ok(faults)
    }

    /// Reads and checks up to `limit` rows after the one numbered `after`.
    pub fn audit_rows(&self, after: i64, limit: u32) -> Result<Audited> {
        let mut audited = Audited::default();
        let end = "SELECT max(number)
                   FROM (SELECT number FROM puzzle WHERE number > ? ORDER BY 1 LIMIT ?)";
        let Some(end) = self.value(end, (after, limit))?.flatten() else { return Ok(audited) };
        let cards = self.cards(after + 1..=end)?;
        let sql = "SELECT *, EXISTS (SELECT 1 FROM placement WHERE puzzle = number)
                   FROM puzzle WHERE number > ? ORDER BY number LIMIT ?";
        self.rows(sql, (after, limit), |row| {
            let number: Number = row.get(columns::NUMBER)?;
            let next = audited.last.replace(number).unwrap_or(after) + 1;
            if number != next {
                audited.faults.push(Fault(format!("puzzles {next} to {} are missing", number - 1)));
            }
            let faults = match Stored::read(row, &self.rungs) {
                Ok(stored) => {
                    let faults = self.disagreements(row, &stored, cards.get(&number).copied())?;
                    audited.rows.push(stored);
                    faults
                }
                Err(fault) => vec![fault],
            };
            let id =
                String::from_utf8_lossy(row.get_ref(columns::ID)?.as_bytes().unwrap_or_default());
            audited.faults.extend(faults.iter().map(|what| Fault::in_puzzle(number, &id, what)));
            Ok(())
        })?;
        Ok(audited)
    }

    fn disagreements(&self, row: &Row, stored: &Stored, card: Option<Card>) -> Result<Vec<String>> {
        let Stored { number, entry, grader } = stored;
        let is_published: bool = row.get(columns::COUNT)?;
        let checks = [
            (
                row.get(columns::ID).ok() == Some(entry.canonical.id().to_string()),
                "its id is wrong",
            ),
            (
                row.get(columns::CLUES).ok() == Some(entry.puzzle.clues() as i64),
                "its clue count is wrong",
            ),
            (
                self.number_of(&entry.canonical)? == Some(*number),
                "the index of canonical forms does not lead to it",
            ),
            (
                card.map(|card| card.with_published(false))
                    == Some(Card::of(entry, *grader, &self.rungs)),
                "the stock index does not agree with it",
            ),
            (
                card.is_none_or(|card| card.is_published() == is_published),
                "the ledger and the stock index disagree on whether it is published",
            ),
        ];
        Ok(checks.into_iter().filter(|check| !check.0).map(|check| check.1.to_owned()).collect())
    }
}
