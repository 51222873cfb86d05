//! An open bank.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Params, Row};

use crate::files::{FileIdentity, FileStamp, identities, log_is_empty};
use crate::schema::{self, Codes};
use crate::store::IdTable;
use crate::{BankError, Result, Taking};

pub struct Bank {
    pub taking: Taking,
    pub(crate) connection: Connection,
    pub(crate) codes: Codes,
    pub(crate) ids: RefCell<IdTable>,
    pub(crate) writable: bool,
    /// Of the format. Only a reader sees an earlier one.
    pub(crate) version: u32,
    /// The file as it was when opened, if it is read without locks.
    pub(crate) unlocked: Option<FileStamp>,
    /// A writer's files, as they were when it opened them.
    pub(crate) files: Option<[FileIdentity; 3]>,
    /// How often it has been resumed with no pause.
    pub(crate) calls_in_a_row: u32,
    path: PathBuf,
    seen_version: Cell<i64>,
}

impl Bank {
    pub(crate) fn new(connection: Connection, path: &Path, writable: bool) -> Result<Self> {
        let bank = Self {
            codes: Codes::read(&connection)?,
            version: schema::version_of(&connection)?,
            connection,
            taking: Taking::default(),
            ids: RefCell::default(),
            writable,
            unlocked: None,
            files: if writable { identities(path) } else { None },
            calls_in_a_row: 0,
            path: path.into(),
            seen_version: Cell::default(),
        };
        bank.changed_elsewhere()?;
        Ok(bank)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether another process has committed since this was last asked, or since opening.
    pub fn changed_elsewhere(&self) -> Result<bool> {
        let version = self.value("PRAGMA data_version", [])?.unwrap_or(0);
        Ok(self.seen_version.replace(version) != version)
    }

    /// How many puzzles it holds, published or not. They are numbered from 1 in making order.
    pub fn size(&self) -> Result<u64> {
        let last = self.value::<i64>("SELECT number FROM puzzle ORDER BY 1 DESC LIMIT 1", [])?;
        Ok(last.unwrap_or(0).max(0) as u64)
    }

    /// Whether one is a snapshot of the other, or both are of a third.
    pub fn shares_origin(&self, other: &Self) -> Result<bool> {
        let identity = |bank: &Self| bank.value::<String>("SELECT identity FROM bank", []);
        Ok(identity(self)? == identity(other)?)
    }

    /// Until the guard is dropped, every read sees the bank as it is now.
    pub fn freeze(&self) -> Result<impl Sized + '_> {
        if !self.connection.is_autocommit() {
            return Ok(None);
        }
        let guard = self.connection.unchecked_transaction()?;
        self.catch_up_on_codes()?;
        Ok(Some(guard))
    }

    /// Learns of the variants that other writers have brought in.
    pub(crate) fn catch_up_on_codes(&self) -> Result<()> {
        self.checked(self.codes.variants.catch_up(&self.connection))?;
        match self.codes.unknown() {
            Some(name) => {
                Err(BankError::Newer { path: self.path.clone(), sign: format!("it has {name}") })
            }
            None => Ok(()),
        }
    }

    /// Visits the rows of a query until `visit` returns false. Every read goes through here.
    pub(crate) fn each_row<E: From<BankError>>(
        &self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut statement = self.checked(self.connection.prepare_cached(sql))?;
        let mut rows = self.checked(statement.query(params))?;
        while let Some(row) = self.checked(rows.next())? {
            if !visit(row)? {
                break;
            }
        }
        Ok(())
    }

    /// Fails if the bank has changed under a reader in a way that SQLite could not hide from it.
    fn checked<T>(&self, result: rusqlite::Result<T>) -> Result<T> {
        let is_migrated =
            || schema::version_of(&self.connection).is_ok_and(|it| it != self.version);
        let is_rewritten = self.unlocked.as_ref().is_some_and(FileStamp::is_outdated);
        if is_rewritten || result.is_err() && is_migrated() {
            return Err(BankError::Changed);
        }
        Ok(result?)
    }

    /// The first column of the first row, if there is a row.
    pub(crate) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        let mut value = None;
        self.each_row(sql, params, |row| {
            value = Some(row.get(0)?);
            Ok::<_, BankError>(false)
        })?;
        Ok(value)
    }

    pub(crate) fn exists(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.value::<i64>(sql, params)?.is_some())
    }

    pub(crate) fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        mut read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.each_row(sql, params, |row| read(row).map(|one| all.push(one)).map(|()| true))?;
        Ok(all)
    }

    /// The first column of every row.
    pub(crate) fn column<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.rows(sql, params, |row| Ok(row.get(0)?))
    }

    pub(crate) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    /// Whether a writer's files have been deleted, replaced or given other rights since it opened.
    pub(crate) fn has_other_files(&self) -> bool {
        self.files.is_some() && self.files != identities(&self.path)
    }

    /// Moves the log into the file. That is not needed for safety, so it waits for no other process.
    pub(crate) fn empty_log(&self) {
        let _ = self.connection.busy_timeout(std::time::Duration::ZERO);
        let _ = self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

/// SQLite would delete `-wal` and `-shm` as the last connection closes. They are kept, with the log
/// emptied, because a user who may only read needs them and must not be the one to create them.
impl Drop for Bank {
    fn drop(&mut self) {
        if self.version != schema::VERSION {
            return;
        }
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        // The log of a bank that has taken this one's name must not be moved into the old file.
        if !log_is_empty(&self.path) && !self.has_other_files() {
            self.empty_log();
        }
    }
}
