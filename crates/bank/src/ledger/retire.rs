//! Taking single puzzles out of use, and looking one up.

use gridsmith_board::Canonical;
use gridsmith_catalog::Entry;
use jiff::Timestamp;
use rusqlite::Row;

use super::{Place, Placement, Publication, Replacement};
use crate::runs::parse;
use crate::store::{Extra, Number};
use crate::{Bank, BankError, Result, Transaction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retirement {
    pub time: Timestamp,
    pub reason: Option<String>,
}

impl Retirement {
    pub(super) fn now(reason: Option<&str>) -> Self {
        Self { time: Timestamp::now(), reason: reason.map(str::to_owned) }
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self { time: parse(&row.get::<_, String>("time")?)?, reason: row.get("reason")? })
    }
}

/// All that the bank knows of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleHistory {
    pub entry: Entry,
    pub extra: Extra,
    pub places: Vec<Place>,
    pub retirement: Option<Retirement>,
    /// If it is set aside, the id of the puzzle that has its solution.
    pub twin: Option<String>,
}

/// What [`Transaction::retire`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Retired {
    /// Not counting those that were retired before.
    pub count: usize,
    pub replacements: Vec<Replacement>,
    /// The released places that keep one, each with its id.
    pub kept: Vec<(String, Place)>,
}

impl Bank {
    pub fn history(&self, id: &str) -> Result<PuzzleHistory> {
        let _frozen = self.freeze()?;
        let number = self.required(id)?;
        let sql = "SELECT * FROM retirement WHERE puzzle = ?";
        let twin = "SELECT id FROM set_aside JOIN puzzle ON number = twin WHERE puzzle = ?";
        Ok(PuzzleHistory {
            entry: self.stored(number)?.entry,
            extra: self.extra_of(number)?,
            places: self.places_of(number)?,
            retirement: self.rows(sql, [number], Retirement::read)?.pop(),
            twin: self.value(twin, [number])?,
        })
    }

    /// A puzzle as the bank has it, and as its first place has it, if it has a place.
    pub fn puzzle_with_id(&self, id: &str) -> Result<(Entry, Option<Placement>)> {
        let _frozen = self.freeze()?;
        let PuzzleHistory { entry, places, .. } = self.history(id)?;
        let Some(first) = places.first() else { return Ok((entry, None)) };
        let publication = self.existing(&first.publication)?;
        Ok((entry, self.placements_from(&publication, first.position, 1)?.pop()))
    }

    /// A publication's released places whose puzzles have since been retired, each with its id. Days
    /// that a site has served are left out, since nothing can change them.
    pub fn retired_places(&self, publication: &Publication) -> Result<Vec<(String, Place)>> {
        let mut found = Vec::new();
        for puzzle in self.column("SELECT puzzle FROM retirement", [])? {
            let condition =
                "puzzle = ? AND placement.publication = ? AND placement.released AND NOT served";
            for place in self.places_where(condition, [puzzle, publication.number])? {
                found.push((self.id_of(puzzle)?, place));
            }
        }
        found.sort_by_key(|(_, place)| place.position);
        Ok(found)
    }

    pub(super) fn id_of(&self, puzzle: Number) -> Result<String> {
        Ok(self.value("SELECT id FROM puzzle WHERE number = ?", [puzzle])?.unwrap_or_default())
    }

    /// Ids are read in either case, since people copy them by hand.
    fn required(&self, id: &str) -> Result<Number> {
        self.number_of_id(&id.trim().to_uppercase())?.ok_or_else(|| BankError::NoPuzzle(id.into()))
    }

    /// Every retired puzzle whose row can be read.
    pub(crate) fn retirements(&self) -> Result<Vec<(Canonical, Retirement)>> {
        let read = |row: &Row| Ok((row.get("puzzle")?, Retirement::read(row)?));
        let mut retirements = Vec::new();
        for (number, retirement) in self.rows("SELECT * FROM retirement", [], read)? {
            if let Some(stored) = self.stored_unless_written_off(number)? {
                retirements.push((stored.entry.canonical, retirement));
            }
        }
        Ok(retirements)
    }

    pub fn retired_ids(&self) -> Result<Vec<String>> {
        self.column("SELECT id FROM retirement JOIN puzzle ON number = puzzle", [])
    }

    pub(crate) fn is_retired(&self, puzzle: Number) -> Result<bool> {
        self.exists("SELECT 1 FROM retirement WHERE puzzle = ?", [puzzle])
    }
}

impl Transaction<'_> {
    /// Sees that these puzzles are never offered again, and replaces them where not yet released.
    pub fn retire(&mut self, ids: &[String], reason: Option<&str>) -> Result<Retired> {
        let (mut numbers, mut retired) = (Vec::new(), Retired::default());
        for id in ids {
            let number = self.required(id)?;
            if !numbers.contains(&number) {
                numbers.push(number);
                retired.count +=
                    usize::from(self.record_retirement(number, &Retirement::now(reason))?);
                let released = self.places_of(number)?.into_iter().filter(|place| place.released);
                retired.kept.extend(released.map(|place| (id.trim().to_uppercase(), place)));
            }
        }
        retired.replacements = self.replace_where(numbers, |_| true)?;
        Ok(retired)
    }

    pub(crate) fn retire_full_grids(&self, numbers: &[Number]) -> Result<()> {
        let retirement = Retirement::now(Some("it is a full grid"));
        numbers.iter().try_for_each(|&number| self.record_retirement(number, &retirement).map(drop))
    }

    /// False if it was retired before, whose time and reason then stand.
    pub(super) fn record_retirement(&self, number: Number, why: &Retirement) -> Result<bool> {
        let values = (number, format!("{:.0}", why.time), &why.reason);
        let added = self.execute("INSERT OR IGNORE INTO retirement VALUES (?, ?, ?)", values)?;
        // The row may be retired for its damage, which the index must then match.
        self.reindex(number)?;
        self.free_twins_of(&[number])?;
        Ok(added > 0)
    }
}
