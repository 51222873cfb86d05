//! The owner's own fields for a puzzle, such as those of the row that it was imported from.
//!
//! They are no part of an `Entry`, so nothing that publishes entries can show them by accident.

use gridsmith_board::Canonical;
use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde_json::Value;

use super::Number;
use crate::{Bank, BankError, Result, Transaction};

/// The fields by name, in the order in which they came.
pub type Extra = serde_json::Map<String, Value>;

/// Reads the column `extra`, or says what is wrong with it.
pub(crate) fn read_extra(column: ValueRef) -> Result<Extra, String> {
    if column == ValueRef::Null {
        return Ok(Extra::new());
    }
    serde_json::from_slice(column.as_bytes().unwrap_or_default())
        .map_err(|_| "its column extra is not a JSON object".to_owned())
}

/// Whether it came from a file that was not UTF-8, and so has lost letters.
fn is_garbled(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER))
}

impl Bank {
    /// It is empty if the puzzle has none.
    pub fn extra(&self, canonical: &Canonical) -> Result<Extra> {
        match self.number_of(canonical)? {
            Some(number) => self.extra_of(number),
            None => Ok(Extra::new()),
        }
    }

    pub(crate) fn extra_of(&self, number: Number) -> Result<Extra> {
        let read = |row: &Row| {
            read_extra(row.get_ref(0)?)
                .map_err(|fault| BankError::Damaged(format!("puzzle {number}: {fault}")))
        };
        let found = self.rows("SELECT extra FROM puzzle WHERE number = ?", [number], read)?.pop();
        Ok(found.unwrap_or_default())
    }

    /// How many puzzles of both banks have a field in the snapshot that they lack here.
    pub(crate) fn count_missing_extras(&self, snapshot: &Bank) -> Result<u64> {
        let mut missing = 0;
        snapshot.each_row("SELECT number FROM puzzle WHERE extra IS NOT NULL", [], |row| {
            match self.lacks_extra(snapshot, row.get(0)?) {
                Ok(lacks) => missing += u64::from(lacks),
                // Damage is no reason to keep a snapshot, and in this bank it fails the new one.
                Err(BankError::Damaged(_)) => {}
                Err(error) => return Err(error),
            }
            Ok(true)
        })?;
        Ok(missing)
    }

    fn lacks_extra(&self, other: &Bank, number_there: Number) -> Result<bool> {
        let Some(number) = self.number_of(&other.stored(number_there)?.entry.canonical)? else {
            return Ok(false);
        };
        let ours = self.extra_of(number)?;
        Ok(other.extra_of(number_there)?.keys().any(|name| !ours.contains_key(name)))
    }
}

impl Transaction<'_> {
    /// Gives stored puzzles these fields. A field that a puzzle already has keeps its value, unless
    /// that is garbled. A puzzle that the bank lacks is passed over.
    pub fn keep_extras<'a>(
        &mut self,
        extras: impl IntoIterator<Item = (&'a Canonical, &'a Extra)>,
    ) -> Result<()> {
        let (forms, extras): (Vec<_>, Vec<_>) =
            extras.into_iter().filter(|(_, extra)| !extra.is_empty()).unzip();
        let numbers = self.look_up(&*self.id_table(0)?, &forms)?;
        for (number, extra) in numbers.into_iter().zip(extras) {
            if let Some(number) = number {
                self.keep_extra(number, extra)?;
            }
        }
        Ok(())
    }

    pub(crate) fn keep_extra(&self, number: Number, fields: &Extra) -> Result<()> {
        let mut extra = self.extra_of(number)?;
        let mut is_changed = false;
        for (name, value) in fields {
            let gives_way = |own: &Value| is_garbled(own) && !is_garbled(value);
            if extra.get(name).is_none_or(gives_way) {
                extra.insert(name.clone(), value.clone());
                is_changed = true;
            }
        }
        if is_changed {
            let text = Value::Object(extra).to_string();
            self.execute("UPDATE puzzle SET extra = ? WHERE number = ?", (text, number))?;
        }
        Ok(())
    }
}
