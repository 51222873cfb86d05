//! Making a publication final, or taking it back before it is.

use jiff::civil::Date;

use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

const UNRELEASED: &str = "publication = ?1 AND NOT released AND (?2 IS NULL OR date <= ?2)";

impl Bank {
    /// Whether [`Transaction::release`] would have nothing to do.
    pub fn is_released(&self, name: &str, through: Option<Date>) -> Result<bool> {
        let params = (self.existing(name)?.number, through.map(|date| date.to_string()));
        Ok(self
            .value::<u8>(&format!("SELECT 1 FROM placement WHERE {UNRELEASED}"), params)?
            .is_none())
    }
}

impl Transaction<'_> {
    /// Records that readers have a publication, or a schedule's days up to a date.
    ///
    /// Returns how many puzzles were not released before.
    pub fn release(&mut self, name: &str, through: Option<Date>) -> Result<usize> {
        let params = (self.existing(name)?.number, through.map(|date| date.to_string()));
        self.execute(&format!("UPDATE placement SET released = 1 WHERE {UNRELEASED}"), params)
    }

    /// Takes back all of a publication that is not released, and frees its name if none is.
    ///
    /// Returns how many puzzles are back in stock: not those that another publication has too.
    pub fn withdraw(&mut self, name: &str) -> Result<usize> {
        let publication = self.existing(name)?;
        if publication.released > 0 && publication.released == publication.puzzles {
            return Err(BankError::Released(publication.name));
        }
        let only_here = "SELECT puzzle FROM placement AS p WHERE publication = ?1 AND NOT released
            AND NOT EXISTS (SELECT 1 FROM placement WHERE puzzle = p.puzzle AND publication != ?1)";
        let key = [publication.number];
        let freed: Vec<Number> = self.rows(only_here, key, |row| Ok(row.get(0)?))?;
        self.execute("DELETE FROM placement WHERE publication = ? AND NOT released", key)?;
        self.execute("DELETE FROM publication WHERE number = ? AND puzzles = 0", key)?;
        self.edit_cards(&freed, |_, card| card.with_published(false))?;
        Ok(freed.len())
    }
}
