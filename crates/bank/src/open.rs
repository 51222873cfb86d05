//! Opening and creating the file, without ever changing one that is not ours to change.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use crate::files::{draft_beside, has_log, is_whole};
use crate::lock::{self, LOCK_WAIT};
use crate::schema::{self, RungCodes};
use crate::{Bank, BankError, Result};

const PAGE_SIZE: u32 = 8192;

impl Bank {
    /// Opens an existing bank for reading and writing, and migrates it if it is old.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let connection = connect(path)?;
        if !is_writable(&connection, path)? {
            // Say so only of a file that is a bank.
            drop(connection);
            Self::open_read_only(path)?;
            return Err(BankError::ReadOnly(path.into()));
        }
        identify(&connection, path)?;
        Self::for_writing(connection, path)
    }

    /// Like [`Bank::open`], but makes an empty bank if the file is missing or has no bytes.
    pub fn open_or_create(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if !path.exists() {
            create(path)?;
        }
        if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0) {
            return Self::initialise(path);
        }
        Self::open(path)
    }

    /// Opens a bank only to read it. It may be a snapshot, read-only, or in use by a writer.
    pub fn open_read_only(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let mut connection = connect(path)?;
        if !is_writable(&connection, path)? && !has_log(path) {
            connection = connect_immutable(path)?;
        }
        let version = match identify(&connection, path) {
            // Reading in the usual way creates files, for which there may be no right or no room.
            Err(BankError::ReadOnly(_) | BankError::DiskFull | BankError::WriteFailed)
                if is_whole(path) =>
            {
                connection = connect_immutable(path)?;
                identify(&connection, path)?
            }
            other => other?,
        };
        if version < schema::VERSION {
            drop(connection);
            return Self::open(path);
        }
        connection.pragma_update(None, "query_only", true)?;
        Self::new(connection, path, false)
    }

    fn initialise(path: &Path) -> Result<Self> {
        let mut connection = connect(path)?;
        if !is_writable(&connection, path)? {
            return Err(BankError::ReadOnly(path.into()));
        }
        connection.pragma_update(None, "page_size", PAGE_SIZE)?;
        schema::migrate(&mut connection)?;
        Self::for_writing(connection, path)
    }

    fn for_writing(mut connection: Connection, path: &Path) -> Result<Self> {
        use_write_ahead_log(&connection).map_err(|error| blame(error, path))?;
        connection.execute_batch(
            "PRAGMA synchronous = FULL;
             PRAGMA journal_size_limit = 67108864;
             PRAGMA cache_size = -32768;",
        )?;
        schema::migrate(&mut connection)?;
        Self::new(connection, path, true)
    }
}

/// Builds the bank under another name, so that a crash or a rival never sees half of one.
fn create(path: &Path) -> Result<()> {
    if has_log(path) || path.is_symlink() {
        // SQLite discards the log of a deleted bank only if it finds the new file empty.
        let file = File::options().append(true).create(true).open(path);
        return file.map(drop).map_err(BankError::file(path));
    }
    let draft = draft_beside(path)?;
    drop(Bank::initialise(&draft)?);
    match draft.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => {
            Err(BankError::file(path)(failure.error))
        }
        _ => Ok(()),
    }
}

/// Also makes the path absolute, so that SQLite cannot take it for `:memory:` or a URI.
fn existing_file(path: &Path) -> Result<PathBuf> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(BankError::Missing(path.into())),
        Ok(found) if !found.is_file() => Err(BankError::NotABank(path.into())),
        found => found.and_then(|_| std::path::absolute(path)).map_err(BankError::file(path)),
    }
}

fn connect(path: &Path) -> Result<Connection> {
    // Readers ask to write too: only such a connection clears the log away when it closes last.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(existing_file(path)?, flags)
        .map_err(|error| File::open(path).map_or_else(BankError::file(path), |_| error.into()))?;
    connection.busy_handler(Some(lock::wait))?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// Reads the file as it lies. The usual way needs, or leaves behind, files beside it.
fn connect_immutable(path: &Path) -> Result<Connection> {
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
    let header = "SELECT * FROM pragma_application_id, pragma_user_version";
    let (application, version): (i64, i64) =
        connection.query_row(header, [], |row| row.try_into()).map_err(|e| blame(e, path))?;
    let newer = |sign| Err(BankError::Newer { path: path.into(), sign });
    if application != i64::from(schema::APPLICATION_ID) || version < 1 {
        return Err(BankError::NotABank(path.into()));
    }
    if version > schema::VERSION.into() {
        return newer(format!(
            "format version {version}; this one reads up to {}",
            schema::VERSION
        ));
    }
    match RungCodes::read(connection)?.unknown {
        Some(rung) => newer(format!("it has the rung {rung:?}")),
        None => Ok(version as u32),
    }
}

/// SQLite does not wait for the lock that this change needs.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let start = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && start.elapsed() < LOCK_WAIT =>
            {
                std::thread::sleep(Duration::from_millis(10));
            }
            other => return other,
        }
    }
}

/// Turns the errors that are about the file itself into ones that name it.
pub(crate) fn blame(error: rusqlite::Error, path: &Path) -> BankError {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => BankError::NotABank(path.into()),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => BankError::ReadOnly(path.into()),
        _ => error.into(),
    }
}
