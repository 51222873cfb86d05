//! Entering what was published without this bank: a back catalogue, or another bank's ledger.
//!
//! Such history is a fact, so it is entered even where it repeats a puzzle.

use gridsmith_catalog::Entry;
use rusqlite::types::ValueRef;

use super::{Kind, Placement, Publication};
use crate::store::{Number, Spelling};
use crate::{Bank, Result, Transaction};

/// What became of one puzzle of a back catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogued {
    /// Whether the bank lacked it.
    pub is_new: bool,
    /// The other publications that have it.
    pub also_in: Vec<String>,
}

impl Bank {
    pub(super) fn other_publications(
        &self,
        puzzle: Number,
        but: &Publication,
    ) -> Result<Vec<String>> {
        let sql = "SELECT name FROM placement JOIN publication ON number = publication
                   WHERE puzzle = ? AND number != ? ORDER BY number";
        self.rows(sql, [puzzle, but.number], |row| Ok(row.get(0)?))
    }
}

impl Transaction<'_> {
    /// Stores puzzles as already published, at the end of the back catalogue with this name.
    pub fn catalogue(&mut self, name: &str, entries: &[Entry]) -> Result<Vec<Catalogued>> {
        self.publication_of_kind(name, Kind::BackCatalogue)?;
        if entries.is_empty() {
            return Ok(Vec::new());
        }
        let publication = self.enter(name, Kind::BackCatalogue, "[]")?;
        let homes = self.store_new(entries)?;
        let mut outcomes = Vec::with_capacity(entries.len());
        for (entry, home) in entries.iter().zip(&homes) {
            let placement =
                Placement { entry: entry.clone(), date: None, slot: None, released: true };
            let also_in = self.adopt(&publication, home.number, &placement)?;
            outcomes.push(Catalogued { is_new: home.is_new, also_in });
        }
        self.mark_published(&homes.iter().map(|home| home.number).collect::<Vec<_>>())?;
        Ok(outcomes)
    }

    /// Appends a stored puzzle unless the publication has it, and names the others that have it.
    ///
    /// The caller must mark it as published.
    pub(super) fn adopt(
        &self,
        publication: &Publication,
        puzzle: Number,
        placement: &Placement,
    ) -> Result<Vec<String>> {
        let others = self.other_publications(puzzle, publication)?;
        let keep = "UPDATE placement SET released = max(released, ?)
                    WHERE puzzle = ? AND publication = ?";
        if self.execute(keep, (placement.released, puzzle, publication.number))? > 0 {
            return Ok(others);
        }
        let mut spelling = Spelling::default();
        let [givens, cages, solution] = match self.stored(puzzle)?.entry.puzzle {
            stored if stored == placement.entry.puzzle => [ValueRef::Null; 3],
            _ => spelling.columns(&placement.entry),
        };
        let values = (
            publication.number,
            self.last_position(publication)? + 1,
            puzzle,
            placement.date.map(|date| date.to_string()),
            &placement.slot,
            placement.released,
            !others.is_empty(),
            givens,
            cages,
            solution,
        );
        self.execute("INSERT INTO placement VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        Ok(others)
    }
}
