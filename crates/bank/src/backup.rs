//! Snapshots: the whole bank at one moment, in one file that needs no log.

use std::fs::{self, File};
use std::path::Path;

use rusqlite::types::ValueRef;

use crate::files::{draft_beside, folder_of, is_database, is_snapshot};
use crate::{Bank, BankError, Result};

impl Bank {
    /// Writes a snapshot, whole or not at all, while writers carry on.
    ///
    /// The only thing that it replaces is an unused snapshot of this same bank.
    pub fn backup(&self, path: &Path) -> Result<()> {
        self.check_replaceable(path)?;
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
        let target = target.map_err(BankError::file(path))?;
        let draft = draft_beside(&target)?;
        self.copy_into(&draft).map_err(|error| match error {
            BankError::DiskFull | BankError::WriteFailed => BankError::NoRoom(path.into()),
            other => other,
        })?;
        let synced = File::options().write(true).open(&draft).and_then(|file| file.sync_all());
        synced.map_err(BankError::file(path))?;
        self.check_replaceable(path)?;
        draft.persist(&target).map_err(|failure| BankError::file(path)(failure.error))?;
        // Makes the new name durable where a folder can be synced, which is not everywhere.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn copy_into(&self, draft: &Path) -> Result<()> {
        let name = ValueRef::Text(draft.as_os_str().as_encoded_bytes());
        // SQLite counts this as a write, though it only reads the bank.
        self.connection.pragma_update(None, "query_only", false)?;
        let copied = self.execute("VACUUM INTO ?", [name]);
        self.connection.pragma_update(None, "query_only", !self.writable)?;
        copied.map(drop)
    }

    fn check_replaceable(&self, path: &Path) -> Result<()> {
        let is_free = match fs::metadata(path) {
            Ok(found) if !found.is_file() => false,
            Ok(found) if found.len() > 0 => self.has_snapshot_at(path)?,
            _ => !is_database(path),
        };
        is_free.then_some(()).ok_or_else(|| BankError::Occupied(path.into()))
    }

    fn has_snapshot_at(&self, path: &Path) -> Result<bool> {
        let identity = |bank: &Bank| bank.value::<String>("SELECT identity FROM bank", []);
        let is_this_file = fs::canonicalize(path).ok() == fs::canonicalize(self.path()).ok();
        if is_this_file || !is_snapshot(path) {
            return Ok(false);
        }
        let theirs = Bank::open_read_only(path).and_then(|other| identity(&other));
        Ok(theirs.ok() == Some(identity(self)?))
    }
}
