//! Opening and creating the file, without ever changing one that is not ours to change.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use crate::error::blame;
use crate::files::{FileStamp, foreign_logs, has_log, log_is_empty};
use crate::migrate::migrate;
use crate::schema::{self, Codes};
use crate::{Bank, BankError, Cancel, Result, lock, restore};

const PAGE_SIZE: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The bank may be a snapshot, read-only, of an earlier format or in use by a writer.
    Read,
    /// A bank of an earlier format is migrated.
    Write,
    /// Like `Write`, but a missing or empty file becomes an empty bank.
    Create,
}

impl Bank {
    /// `cancel` cuts short every wait for another writer.
    pub fn open(path: &Path, access: Access, cancel: &Cancel) -> Result<Self> {
        if access == Access::Read {
            return for_reading(path, cancel);
        }
        if access == Access::Create && !path.exists() {
            File::options().append(true).create(true).open(path).map_err(BankError::file(path))?;
        }
        let mut connection = connect(path, cancel)?;
        if !is_writable(&connection, path)? {
            // Say so only of a file that is a bank.
            drop(connection);
            for_reading(path, cancel)?;
            return Err(BankError::ReadOnly(path.into()));
        }
        if !foreign_logs(path).is_empty() {
            drop(connection);
            remove_foreign_logs(path, cancel)?;
            connection = connect(path, cancel)?;
        }
        match identify(&connection, path) {
            Err(BankError::Missing(_)) if access == Access::Create => {
                connection.pragma_update(None, "page_size", PAGE_SIZE)?;
            }
            Err(error) => return Err(error),
            Ok(_) => restore::note_if_snapshot(&connection, path)?,
        }
        use_write_ahead_log(&connection, cancel).map_err(|error| blame(error, path))?;
        // On macOS a plain fsync leaves a commit in the drive's cache, where a power cut loses it.
        connection.execute_batch(
            "PRAGMA synchronous = FULL;
             PRAGMA fullfsync = ON;
             PRAGMA journal_size_limit = 67108864;
             PRAGMA cache_size = -32768;",
        )?;
        migrate(connection, path)
    }
}

fn for_reading(path: &Path, cancel: &Cancel) -> Result<Bank> {
    // The stamp comes first, so that it misses no writer that starts after the look for a log.
    let stamp = FileStamp::of(existing_file(path)?);
    let connection = connect(path, cancel)?;
    // Log files that this user created would keep the bank's owner from writing.
    if is_writable(&connection, path)? || has_log(path) {
        match reader(connection, path) {
            // Reading in the usual way needs files for which there may be no right or no room.
            Err(BankError::ReadOnly(_) | BankError::LogAccess(_))
            | Err(BankError::DiskFull | BankError::WriteFailed)
                if log_is_empty(path) => {}
            Err(BankError::ReadOnly(_)) => return Err(BankError::LogAccess(path.into())),
            other => return other,
        }
    }
    let opened = reader(connect_without_locks(path)?, path);
    if stamp.is_outdated() {
        return Err(BankError::Changed);
    }
    let mut bank = opened?;
    bank.unlocked = Some(stamp);
    Ok(bank)
}

fn reader(connection: Connection, path: &Path) -> Result<Bank> {
    // One transaction, so that a migration cannot come between the version and the codes.
    connection.execute_batch("BEGIN")?;
    let version = identify(&connection, path)?;
    // A reader that closes last moves the log into the file, which must be as durable as a commit.
    connection.pragma_update(None, "fullfsync", true)?;
    schema::adapt(&connection, version)?;
    let bank = Bank::new(connection, path, false)?;
    bank.connection.execute_batch("COMMIT; PRAGMA query_only = ON")?;
    Ok(bank)
}

/// Another user's `sqlite3`, or a `chown` or `chmod` of the bank alone, leaves log files that would
/// block this writer or other readers. They can go if they are empty and nobody has the bank open.
fn remove_foreign_logs(path: &Path, cancel: &Cancel) -> Result<()> {
    let connection = connect(path, cancel)?;
    connection.busy_timeout(Duration::ZERO)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    if identify(&connection, path).is_ok() && log_is_empty(path) {
        // If one must stay and is in the way, the first write names it.
        foreign_logs(path).iter().for_each(|log| drop(fs::remove_file(log)));
    }
    Ok(())
}

/// Also makes the path absolute, so that SQLite cannot take it for `:memory:` or a URI.
fn existing_file(path: &Path) -> Result<PathBuf> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(BankError::Missing(path.into())),
        Ok(found) if !found.is_file() => Err(BankError::NotABank(path.into())),
        found => found.and_then(|_| std::path::absolute(path)).map_err(BankError::file(path)),
    }
}

fn connect(path: &Path, cancel: &Cancel) -> Result<Connection> {
    // Readers ask to write too: only such a connection can empty the log when it closes.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(existing_file(path)?, flags)
        .map_err(|error| File::open(path).map_or_else(BankError::file(path), |_| error.into()))?;
    connection.busy_handler(Some(lock::waiter(cancel)))?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// Reads the file as it lies, and is blind to writers: the caller must watch for one.
fn connect_without_locks(path: &Path) -> Result<Connection> {
    let absolute = existing_file(path)?;
    let bytes = absolute.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY
        | OpenFlags::SQLITE_OPEN_URI
        | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}

/// A file marked read-only counts as such even for root, who could write to it.
fn is_writable(connection: &Connection, path: &Path) -> Result<bool> {
    let marked = fs::metadata(path).map_err(BankError::file(path))?.permissions().readonly();
    Ok(!marked && !connection.is_readonly(MAIN_DB)?)
}

/// The format version of a bank that this release can use.
fn identify(connection: &Connection, path: &Path) -> Result<u32> {
    let header = "SELECT *, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    let (application, version, parts): (i64, i64, i64) =
        connection.query_row(header, [], |row| row.try_into()).map_err(|e| blame(e, path))?;
    let newer = |sign| Err(BankError::Newer { path: path.into(), sign });
    // This is also what a crash leaves of a bank that was being created.
    if (application, version, parts) == (0, 0, 0) {
        return Err(BankError::Missing(path.into()));
    }
    if application != i64::from(schema::APPLICATION_ID) || version < 1 {
        return Err(BankError::NotABank(path.into()));
    }
    if version > schema::VERSION.into() {
        return newer(format!(
            "format version {version}; this one reads up to {}",
            schema::VERSION
        ));
    }
    match Codes::read(connection)?.unknown() {
        Some(name) => newer(format!("it has {name}")),
        None => Ok(version as u32),
    }
}

/// SQLite does not wait for the lock that this change needs.
fn use_write_ahead_log(connection: &Connection, cancel: &Cancel) -> rusqlite::Result<()> {
    let (mut wait, mut tries) = (lock::waiter(cancel), 0);
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && wait(tries) =>
            {
                tries += 1;
            }
            other => return other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_connection_asks_the_drive_to_empty_its_cache() {
        let folder = tempfile::tempdir().unwrap();
        for access in [Access::Create, Access::Read] {
            let bank = Bank::open(&folder.path().join("bank"), access, &Cancel::default()).unwrap();
            assert_eq!(bank.value("PRAGMA fullfsync", []).unwrap(), Some(true));
        }
    }
}
