//! Snapshots: the whole bank at one moment, in one file that needs no log.

use std::path::Path;

use rusqlite::types::ValueRef;

use crate::index::{ENTRIES_PER_BLOCK, first_of, place_of};
use crate::store::{ID_INDEX, IdPrefix, Number};
use crate::{Bank, BankError, Result};

impl Bank {
    /// Writes a snapshot into an empty file, while writers carry on. The path must be absolute.
    pub fn copy_into(&self, empty: &Path) -> Result<()> {
        let name = ValueRef::Text(empty.as_os_str().as_encoded_bytes());
        // SQLite counts this as a write, though it only reads the bank.
        self.connection.pragma_update(None, "query_only", false)?;
        let copied = self.each_row("VACUUM INTO ?", [name], |_| Ok(true));
        self.connection.pragma_update(None, "query_only", !self.writable)?;
        copied
    }

    /// What a snapshot has that this bank neither has nor has deliberately given up, in words.
    pub fn lacks_of(&self, snapshot: &Bank) -> Result<Vec<String>> {
        let _frozen = (self.freeze()?, snapshot.freeze()?);
        let mut missing = Vec::new();
        let puzzles = self.count_missing_puzzles(snapshot)?;
        if puzzles > 0 {
            missing.push(format!("{puzzles} of its {} puzzles", snapshot.size()?));
        }
        let extras = self.count_missing_extras(snapshot)?;
        if extras > 0 {
            missing.push(format!("the extra fields of {extras} of its puzzles"));
        }
        for publication in snapshot.publications()? {
            let places = self.count_missing_places(snapshot, &publication)?;
            if places > 0 {
                missing.push(format!("{places} of the puzzles of {:?}", publication.name));
            }
        }
        for (canonical, _) in snapshot.retirements()? {
            let number = self.number_of(&canonical)?;
            if !self.exists("SELECT 1 FROM retirement WHERE puzzle = ?", [number])? {
                missing.push(format!("the retirement of {}", canonical.id()));
            }
        }
        for (stream, next) in snapshot.positions()? {
            if self.position(stream)? < next {
                missing.push(format!("how far the seed {} has been used", stream.seed));
            }
        }
        let our_runs = self.runs()?;
        for run in snapshot.runs()? {
            if !our_runs.iter().any(|ours| (ours.started, ours.stream) == (run.started, run.stream))
            {
                missing.push(format!("the fill of {:.0}", run.started));
            }
        }
        Ok(missing)
    }

    /// Up to a restore, the two banks have the same puzzle under each number. So their id indexes
    /// are compared, and rows are read only where those differ.
    fn count_missing_puzzles(&self, snapshot: &Bank) -> Result<u64> {
        let (size, mut missing) = (snapshot.size()? as Number, 0);
        for block in 0..=place_of(size).0 {
            let ours = self.read_block(ID_INDEX, block)?;
            let theirs = snapshot.read_block(ID_INDEX, block)?;
            let [ours, theirs]: [&[IdPrefix]; 2] = [ours.as_chunks().0, theirs.as_chunks().0];
            for (at, number) in (first_of(block)..=size).take(ENTRIES_PER_BLOCK).enumerate() {
                if at < ours.len() && ours.get(at) == theirs.get(at) {
                    continue;
                }
                match snapshot.stored(number) {
                    Ok(row) => {
                        missing += u64::from(self.number_of(&row.entry.canonical)?.is_none())
                    }
                    // A row that cannot be read is no reason to keep a snapshot.
                    Err(BankError::Damaged(_)) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(missing)
    }
}
