//! One puzzle's place in one publication.

use std::fmt;

use gridsmith_board::{Symmetry, Variant};
use gridsmith_catalog::Entry;
use jiff::civil::Date;
use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde::Serialize;

use super::{Kind, Publication};
use crate::runs::parse;
use crate::store::{Number, Spelling};
use crate::{Bank, BankError, Result, Transaction};

const SELECT: &str = "SELECT puzzle, date, slot, released, givens, cages, solution, regions,
    position FROM placement WHERE publication = ?1";

/// A published puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// As it was published, which may be a disguise of the puzzle that the bank holds.
    pub entry: Entry,
    /// Counted from 1.
    pub position: i64,
    /// In a schedule, its day.
    pub date: Option<Date>,
    /// In a schedule, the name of its slot.
    pub slot: Option<String>,
    pub released: bool,
}

/// Where a puzzle stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub publication: String,
    /// Counted from 1.
    pub position: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<String>,
    pub released: bool,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.date.zip(self.slot.as_ref()) {
            Some((date, slot)) => write!(f, "{:?} on {date}, slot {slot:?}", self.publication),
            None => write!(f, "{:?}, number {}", self.publication, self.position),
        }
    }
}

/// Some or all of a publication's places.
#[derive(Clone, Debug)]
pub struct Places {
    pub publication: Publication,
    /// Of a schedule, only the days from this one.
    pub from: Option<Date>,
    /// Of a schedule, only the days up to and including this one.
    pub to: Option<Date>,
    pub(super) after_position: i64,
}

impl Places {
    pub fn all(publication: &Publication) -> Self {
        Self { publication: publication.clone(), from: None, to: None, after_position: 0 }
    }

    pub fn between(self, from: Option<Date>, to: Option<Date>) -> Self {
        Self { from, to, ..self }
    }

    /// The condition on `placement` that [`Places::values`] completes.
    const CONDITION: &str =
        "position > ?2 AND (?3 IS NULL OR date >= ?3) AND (?4 IS NULL OR date <= ?4)";

    fn values(&self) -> (i64, i64, Option<String>, Option<String>) {
        let text = |date: Option<Date>| date.map(|date| date.to_string());
        (self.publication.number, self.after_position, text(self.from), text(self.to))
    }
}

impl Bank {
    /// Visits their puzzles in the publication's own order, which for a schedule is by date.
    pub fn each_placement<E: From<BankError>>(
        &self,
        places: &Places,
        mut visit: impl FnMut(Placement) -> Result<(), E>,
    ) -> Result<(), E> {
        let _frozen = self.freeze()?;
        let is_dated = places.publication.kind == Kind::Schedule;
        let order = if is_dated { "date, position" } else { "position" };
        let sql = format!("{SELECT} AND {} ORDER BY {order}", Places::CONDITION);
        self.each_row(&sql, places.values(), |row| visit(self.read_placement(row)?).map(|()| true))
    }

    /// All that [`Bank::each_placement`] visits.
    pub fn placements(&self, places: &Places) -> Result<Vec<Placement>> {
        let mut placements = Vec::new();
        self.each_placement(places, |placement| {
            placements.push(placement);
            Ok::<_, BankError>(())
        })?;
        Ok(placements)
    }

    /// The variants that they have puzzles of.
    pub fn variants_in(&self, places: &Places) -> Result<Vec<Variant>> {
        let sql = format!(
            "SELECT DISTINCT variant FROM placement JOIN puzzle ON number = puzzle
             WHERE publication = ?1 AND {} ORDER BY 1",
            Places::CONDITION
        );
        let codes: Vec<u8> = self.column(&sql, places.values())?;
        Ok(codes.into_iter().filter_map(|code| self.codes.variants.value(code)).collect())
    }

    /// Those of its puzzles that were published in another spelling than the bank's.
    pub(crate) fn respelt_placements(&self, publication: &Publication) -> Result<Vec<Placement>> {
        let sql = format!("{SELECT} AND givens IS NOT NULL");
        self.rows(&sql, [publication.number], |row| self.read_placement(row))
    }

    /// The numbers of its puzzles, by position.
    pub(super) fn numbers_in(&self, publication: &Publication) -> Result<Vec<Number>> {
        let sql = "SELECT puzzle FROM placement WHERE publication = ? ORDER BY position";
        self.column(sql, [publication.number])
    }

    /// Everywhere that a puzzle stands, the first place first.
    pub(super) fn places_of(&self, puzzle: Number) -> Result<Vec<Place>> {
        let sql = "SELECT name, position, date, slot, placement.released
                   FROM placement JOIN publication ON number = publication
                   WHERE puzzle = ? ORDER BY repeated, number, position";
        self.rows(sql, [puzzle], |row| {
            let (publication, position, date, slot, released) = row.try_into()?;
            Ok(Place { publication, position, date: parse_date(date)?, slot, released })
        })
    }

    fn read_placement(&self, row: &Row) -> Result<Placement> {
        let (number, date, slot, released): (Number, _, _, _) = row.try_into()?;
        let mut entry = self.stored(number)?.entry;
        let columns = [4, 5, 6, 7].map(|column| row.get_ref_unwrap(column));
        if columns[0] != ValueRef::Null {
            let damaged = |fault| BankError::Damaged(format!("published puzzle {number}: {fault}"));
            (entry.puzzle, entry.solution) =
                Spelling::read(entry.puzzle.variant(), columns).map_err(damaged)?;
            entry.symmetry = Symmetry::of(&entry.puzzle);
        }
        Ok(Placement { entry, position: row.get(8)?, date: parse_date(date)?, slot, released })
    }

    pub(super) fn last_position(&self, publication: &Publication) -> Result<i64> {
        let sql = "SELECT position FROM placement WHERE publication = ? ORDER BY 1 DESC LIMIT 1";
        Ok(self.value(sql, [publication.number])?.unwrap_or(0))
    }
}

pub(super) fn parse_date(text: Option<String>) -> Result<Option<Date>> {
    text.as_deref().map(parse).transpose()
}

impl Transaction<'_> {
    /// Moves puzzles from stock to the positions from `first`. `day` gives each its date and slot.
    pub(super) fn place<'a>(
        &self,
        publication: &Publication,
        first: i64,
        numbers: &[Number],
        day: impl Fn(usize) -> Option<(Date, &'a str)>,
    ) -> Result<()> {
        let sql = "INSERT INTO placement
                   (publication, position, puzzle, date, slot, released, repeated)
                   VALUES (?, ?, ?, ?, ?, 0, 0)";
        for (at, number) in numbers.iter().enumerate() {
            let (date, slot) = day(at).map(|(date, slot)| (date.to_string(), slot)).unzip();
            self.execute(sql, (publication.number, first + at as i64, number, date, slot))?;
        }
        self.update_status(numbers)
    }

    /// Empties the unreleased places in this range of positions, and returns their puzzles.
    pub(super) fn vacate(
        &self,
        publication: &Publication,
        first: i64,
        last: i64,
    ) -> Result<Vec<Number>> {
        let sql = "DELETE FROM placement
                   WHERE publication = ? AND position BETWEEN ? AND ? AND NOT released
                   RETURNING puzzle";
        let numbers = self.column(sql, [publication.number, first, last])?;
        numbers.iter().try_for_each(|&number| self.note_withdrawal(publication, number))?;
        self.update_status(&numbers)?;
        Ok(numbers)
    }

    /// This is how a merge or a backup tells what was given up from what a restore has forgotten.
    pub(super) fn note_withdrawal(&self, publication: &Publication, puzzle: Number) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO withdrawal VALUES (?, ?)";
        self.execute(sql, (&publication.name, puzzle)).map(drop)
    }

    /// Puts a book's or batch's puzzles in this order, and gives up those that are not in it.
    pub(super) fn arrange(&self, publication: &Publication, order: &[Number]) -> Result<()> {
        let has_no_gap = self.last_position(publication)? == order.len() as i64;
        if has_no_gap && self.numbers_in(publication)? == order {
            return Ok(());
        }
        // Negative positions keep the old order out of the way of the new.
        let aside = "UPDATE placement SET position = -position WHERE publication = ?";
        self.execute(aside, [publication.number])?;
        let back = "UPDATE placement INDEXED BY placement_by_puzzle SET position = ?
                    WHERE puzzle = ? AND publication = ?";
        for (position, &number) in (1..).zip(order) {
            self.execute(back, [position, number, publication.number])?;
        }
        self.vacate(publication, i64::MIN, 0).map(drop)
    }
}
