//! Knowing that a bank was restored from a snapshot.
//!
//! The lost bank went on taking its oldest stock, so those are the puzzles that a restored one has
//! most likely published and forgotten. It leaves them until last: see `stock/order.rs`.

use std::path::Path;

use rusqlite::Connection;

use crate::error::blame;
use crate::store::Number;
use crate::transaction::begin;
use crate::{Bank, Result, Transaction};

/// A snapshot is the only kind of bank that has no write-ahead log, in every format. A writer must
/// call this before it turns the log on, after which nothing would tell.
pub(crate) fn note_if_snapshot(connection: &Connection, path: &Path) -> Result<()> {
    if uses_log(connection)? {
        return Ok(());
    }
    begin(connection, path)?;
    // Another writer may have been quicker.
    let note = if uses_log(connection)? { "" } else { NOTE_SIZE };
    connection.execute_batch(&format!("{note} COMMIT")).map_err(|error| blame(error, path))
}

const NOTE_SIZE: &str = "
    CREATE TABLE IF NOT EXISTS restore (size INTEGER NOT NULL);
    DELETE FROM restore;
    INSERT INTO restore SELECT coalesce(max(number), 0) FROM puzzle;";

pub(crate) fn uses_log(connection: &Connection) -> Result<bool> {
    let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    Ok(mode == "wal")
}

impl Bank {
    /// How many puzzles it had when it was last restored, if it ever was.
    pub(crate) fn restored_size(&self) -> Result<Option<Number>> {
        // A draft made from a snapshot shows what its first writer would take.
        if !uses_log(&self.connection)? && self.unlocked.is_none() {
            return Ok(Some(self.size()? as Number));
        }
        self.value("SELECT size FROM restore", [])
    }
}

impl Transaction<'_> {
    /// Counts all of today's puzzles as restored.
    pub(crate) fn note_restored(&self) -> Result<()> {
        Ok(self.connection.execute_batch(NOTE_SIZE)?)
    }
}
