//! One bank's copy of a publication, in just enough detail to compare it with another's.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::ledger::placement::parse_date;
use crate::store::Number;
use crate::{Bank, Result};

pub(super) struct Edition {
    /// In the order of [`Bank::each_placement`]. There are none if the name is free.
    pub places: Vec<Held>,
    /// How many times it has withdrawn each puzzle.
    pub withdrawals: HashMap<Number, u32>,
}

/// A place, and the puzzle that it holds.
pub(super) struct Held {
    pub puzzle: Number,
    pub position: i64,
    pub date: Option<Date>,
    pub slot: Option<String>,
    pub released: bool,
    pub served: bool,
}

impl Edition {
    pub(super) fn read(bank: &Bank, name: &str) -> Result<Self> {
        let sql = "SELECT puzzle, position, date, slot, placement.released, served
                   FROM placement JOIN publication ON number = publication
                   WHERE name = ? ORDER BY date, position";
        let places = bank.rows(sql, [name], |row| {
            let (puzzle, position, date, slot, released, served) = row.try_into()?;
            Ok(Held { puzzle, position, date: parse_date(date)?, slot, released, served })
        })?;
        Ok(Self { places, withdrawals: bank.withdrawals(name)? })
    }

    /// With the numbers that its puzzles have in another bank.
    pub(super) fn translated(mut self, from: &Bank, to: &Bank) -> Result<Self> {
        for place in &mut self.places {
            place.puzzle = to.number_here(&from.stored(place.puzzle)?.entry.canonical)?;
        }
        let mut withdrawals = HashMap::new();
        for (theirs, times) in self.withdrawals {
            if let Some(ours) = to.translate(from, theirs)? {
                withdrawals.insert(ours, times);
            }
        }
        Ok(Self { places: self.places, withdrawals })
    }
}
