//! One puzzle's place in one publication, and reading such places.

use std::fmt;
use std::ops::RangeInclusive;

use gridsmith_board::{Symmetry, Variant};
use gridsmith_catalog::{Entry, Technique};
use jiff::civil::Date;
use rusqlite::types::ValueRef;
use rusqlite::{Params, Row};
use serde::Serialize;

use super::lessons::Lessons;
use super::{Kind, Publication};
use crate::runs::parse;
use crate::store::{Number, Spelling};
use crate::{Bank, BankError, Result};

const SELECT: &str = "SELECT puzzle, date, slot, released, givens, cages, solution, regions,
    marks, position, served FROM placement WHERE publication = ?1";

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
    /// The technique that its section, part or slot names with that key.
    pub teaches: Option<Technique>,
    pub released: bool,
    /// Whether a site has written its day. It is then released too.
    pub served: bool,
    /// Its row in this bank.
    pub(super) puzzle: Number,
}

impl Placement {
    /// An unreleased one, with no day.
    pub(super) fn new(puzzle: Number, entry: Entry, position: i64) -> Self {
        Self {
            entry,
            position,
            date: None,
            slot: None,
            teaches: None,
            released: false,
            served: false,
            puzzle,
        }
    }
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
    pub(super) positions: RangeInclusive<i64>,
}

impl Places {
    pub fn all(publication: &Publication) -> Self {
        Self { publication: publication.clone(), from: None, to: None, positions: 1..=i64::MAX }
    }

    pub fn between(self, from: Option<Date>, to: Option<Date>) -> Self {
        Self { from, to, ..self }
    }

    /// The condition on `placement` that [`Places::values`] completes.
    const CONDITION: &str = "position BETWEEN ?2 AND ?3
        AND (?4 IS NULL OR date >= ?4) AND (?5 IS NULL OR date <= ?5)";

    fn values(&self) -> (i64, i64, i64, Option<String>, Option<String>) {
        let text = |date: Option<Date>| date.map(|date| date.to_string());
        let (first, last) = self.positions.clone().into_inner();
        (self.publication.number, first, last, text(self.from), text(self.to))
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
        let lessons = self.lessons_of(&places.publication)?;
        self.each_row(&sql, places.values(), |row| {
            visit(self.read_placement(row, &lessons)?).map(|()| true)
        })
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

    /// Up to `count` of a publication's puzzles, from this position on, in the order of positions.
    pub fn placements_from(
        &self,
        publication: &Publication,
        first: i64,
        count: i64,
    ) -> Result<Vec<Placement>> {
        let _frozen = self.freeze()?;
        let sql = format!("{SELECT} AND position >= ?2 ORDER BY position LIMIT ?3");
        let lessons = self.lessons_of(publication)?;
        self.rows(&sql, [publication.number, first, count], |row| {
            self.read_placement(row, &lessons)
        })
    }

    /// The variants that they have puzzles of.
    pub fn variants_in(&self, places: &Places) -> Result<Vec<Variant>> {
        let sql = format!(
            "SELECT DISTINCT variant FROM placement JOIN puzzle ON number = puzzle
             WHERE publication = ?1 AND {} ORDER BY 1",
            Places::CONDITION
        );
        let codes = self.column(&sql, places.values())?;
        Ok(codes.into_iter().filter_map(|code| self.codes.variants.value(code)).collect())
    }

    /// Those of its puzzles that were published in another spelling than the bank's.
    pub(crate) fn respelt_placements(&self, publication: &Publication) -> Result<Vec<Placement>> {
        let sql = format!("{SELECT} AND givens IS NOT NULL");
        self.rows(&sql, [publication.number], |row| self.read_placement(row, &Lessons::None))
    }

    /// The numbers of its puzzles, by position.
    pub(super) fn numbers_in(&self, publication: &Publication) -> Result<Vec<Number>> {
        let sql = "SELECT puzzle FROM placement WHERE publication = ? ORDER BY position";
        self.column(sql, [publication.number])
    }

    /// Everywhere that a puzzle stands, the first place first.
    pub(super) fn places_of(&self, puzzle: Number) -> Result<Vec<Place>> {
        self.places_where("puzzle = ?", [puzzle])
    }

    /// The places that meet a condition on the columns of `placement`.
    pub(super) fn places_where(&self, condition: &str, params: impl Params) -> Result<Vec<Place>> {
        let sql = format!(
            "SELECT name, position, date, slot, placement.released
             FROM placement JOIN publication ON publication.number = placement.publication
             WHERE {condition} ORDER BY repeated, publication.number, position"
        );
        self.rows(&sql, params, |row| {
            let (publication, position, date, slot, released) = row.try_into()?;
            Ok(Place { publication, position, date: parse_date(date)?, slot, released })
        })
    }

    fn read_placement(&self, row: &Row, lessons: &Lessons) -> Result<Placement> {
        let (number, date, slot, released): (Number, _, _, _) = row.try_into()?;
        let mut entry = self.stored(number)?.entry;
        let columns = [4, 5, 6, 7, 8].map(|column| row.get_ref_unwrap(column));
        if columns[0] != ValueRef::Null {
            let damaged = |fault| BankError::Damaged(format!("published puzzle {number}: {fault}"));
            (entry.puzzle, entry.solution) =
                Spelling::read(entry.puzzle.variant(), columns).map_err(damaged)?;
            entry.symmetry = Symmetry::of(&entry.puzzle);
        }
        let (position, served) = (row.get("position")?, row.get("served")?);
        let placement = Placement {
            entry,
            teaches: None,
            position,
            date: parse_date(date)?,
            slot,
            released,
            served,
            puzzle: number,
        };
        Ok(Placement { teaches: lessons.at(&placement), ..placement })
    }

    pub(super) fn last_position(&self, publication: &Publication) -> Result<i64> {
        let sql = "SELECT position FROM placement WHERE publication = ? ORDER BY 1 DESC LIMIT 1";
        Ok(self.value(sql, [publication.number])?.unwrap_or(0))
    }
}

pub(super) fn parse_date(text: Option<String>) -> Result<Option<Date>> {
    text.as_deref().map(parse).transpose()
}
