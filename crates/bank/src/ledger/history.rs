//! Entering what was published without this ledger: a back catalogue, or a site's days.
//!
//! Such history is a fact, so it is entered even where it repeats a puzzle.

use gridsmith_catalog::{Entry, Schedule};
use jiff::civil::Date;

use super::placing::Standing;
use super::solutions::Solution;
use super::{Kind, Placement, Publication};
use crate::{Bank, Result, Transaction};

/// What became of one puzzle of a back catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogued {
    /// Whether the bank lacked it.
    pub is_new: bool,
    /// The other publications that keep it or its solution. An unreleased day does not.
    pub also_in: Vec<String>,
}

/// A puzzle that a site has shown.
#[derive(Clone, Debug)]
pub struct ServedPuzzle {
    pub date: Date,
    pub slot: String,
    pub entry: Entry,
}

impl Bank {
    /// The position of whatever fills a day's slot, and whether it is released.
    fn occupant(&self, schedule: &Publication, day: &Placement) -> Result<Option<(i64, bool)>> {
        let sql = "SELECT position, released FROM placement
                   WHERE publication = ? AND date = ? AND slot = ?";
        let values = (schedule.number, day.date.map(|date| date.to_string()), &day.slot);
        Ok(self.rows(sql, values, |row| Ok(row.try_into()?))?.pop())
    }
}

impl Transaction<'_> {
    /// Stores puzzles as already published, at the end of the back catalogue with this name.
    ///
    /// [`Transaction::replace_in_schedules`] must follow the last of them.
    pub fn catalogue(&mut self, name: &str, entries: &[Entry]) -> Result<Vec<Catalogued>> {
        self.publication_of_kind(name, Kind::BackCatalogue)?;
        if entries.is_empty() {
            return Ok(Vec::new());
        }
        let catalogue = self.enter(name, Kind::BackCatalogue, &[(); 0])?;
        let rows = self.upsert_fresh(entries)?;
        let mut outcomes = Vec::with_capacity(entries.len());
        for (entry, row) in entries.iter().zip(&rows) {
            let placement = Placement::new(row.number, entry.clone(), 0);
            self.enter_placement(&catalogue, Placement { released: true, ..placement }, None)?;
            let places = self.places_alike(row.number, entry)?.into_iter();
            let others =
                places.filter(|it| it.publication != name && (it.released || it.date.is_none()));
            let also_in = others.map(|place| place.publication).collect();
            outcomes.push(Catalogued { is_new: row.is_new, also_in });
        }
        self.update_status(&rows.iter().map(|row| row.number).collect::<Vec<_>>())?;
        Ok(outcomes)
    }

    /// Gives a schedule, which is made if need be, the puzzles that its site has served.
    ///
    /// [`Transaction::replace_in_schedules`] must follow.
    pub fn record_served(
        &mut self,
        name: &str,
        needs: &Schedule,
        served: Vec<ServedPuzzle>,
    ) -> Result<()> {
        self.publication_of_kind(name, Kind::Schedule)?;
        if served.is_empty() {
            return Ok(());
        }
        let schedule = self.enter(name, Kind::Schedule, needs)?;
        let rows = self.upsert_fresh(served.iter().map(|puzzle| &puzzle.entry))?;
        for (ServedPuzzle { date, slot, entry }, row) in served.into_iter().zip(&rows) {
            let (date, slot, placement) =
                (Some(date), Some(slot), Placement::new(row.number, entry, 0));
            let day = Placement { date, slot, released: true, served: true, ..placement };
            self.enter_placement(&schedule, day, None)?;
        }
        self.update_status(&rows.iter().map(|row| row.number).collect::<Vec<_>>())
    }

    /// Gives a publication a stored puzzle, at its end unless an empty position is named, and says
    /// whether that was news. The caller must update the puzzle's status.
    ///
    /// In a day's slot, a released puzzle prevails over one that is not, and else the one that is
    /// there. If both are released the day keeps both.
    pub(super) fn enter_placement(
        &self,
        publication: &Publication,
        mut placement: Placement,
        position: Option<i64>,
    ) -> Result<bool> {
        let (puzzle, date) = (placement.puzzle, placement.date.map(|date| date.to_string()));
        let keep = "UPDATE placement INDEXED BY placement_by_puzzle
                    SET released = max(released, ?), served = max(served, ?)
                    WHERE puzzle = ? AND publication = ? AND date IS ?";
        let values = (placement.released, placement.served, puzzle, publication.number, date);
        if self.execute(keep, values)? > 0 {
            return Ok(false);
        }
        while let Some((occupied, is_released)) = self.occupant(publication, &placement)? {
            if !placement.released {
                self.note_withdrawal(&publication.name, puzzle)?;
                return Ok(false);
            } else if is_released {
                // A slot holds one puzzle, so the second gets a slot of its own.
                placement.slot = placement.slot.map(|slot| format!("{slot}-again"));
            } else {
                self.vacate(publication, occupied, occupied)?;
            }
        }
        placement.position = match position {
            Some(position) => position,
            None => self.last_position(publication)? + 1,
        };
        let Entry { puzzle: printed, solution, .. } = &placement.entry;
        let twin = self.published_twin(puzzle, &Solution::new(printed.variant(), solution))?;
        let standing = Standing {
            is_respelt: self.stored(puzzle)?.entry.puzzle != *printed,
            is_repeated: twin.is_some()
                || self.exists("SELECT 1 FROM placement WHERE puzzle = ?", [puzzle])?,
        };
        self.insert_placement(publication, &placement, standing)?;
        Ok(true)
    }
}
