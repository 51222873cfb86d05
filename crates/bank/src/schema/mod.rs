//! The tables of the file format, in each of its versions.

mod codes;

use rusqlite::Connection;

pub(crate) use self::codes::{Codes, RungCodes, VariantCode, position_of};
use crate::{BankError, Result};

/// "GSmt", in the file's header.
pub(crate) const APPLICATION_ID: u32 = 0x4753_6d74;

/// Each takes a bank from the version of its index to the next. Append; never edit.
const MIGRATIONS: &[&str] =
    &[include_str!("v1.sql"), include_str!("v2.sql"), include_str!("v3.sql")];

pub(crate) const VERSION: u32 = MIGRATIONS.len() as u32;

pub(crate) fn version_of(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Lets a reader put its usual queries to a bank of an earlier version.
pub(crate) fn adapt(connection: &Connection, version: u32) -> Result<()> {
    let own_views = match version {
        1 => include_str!("read_v1.sql"),
        2 => include_str!("read_v2.sql"),
        _ => return Ok(()),
    };
    connection.execute_batch(own_views)?;
    Ok(connection.execute_batch(include_str!("read_before_v3.sql"))?)
}

/// Gives an empty database or an older bank this release's tables, and returns the version it had.
pub(crate) fn migrate_tables(connection: &Connection) -> Result<u32> {
    let found = version_of(connection)?;
    if found > VERSION {
        return Err(BankError::Changed);
    }
    MIGRATIONS[found as usize..].iter().try_for_each(|sql| connection.execute_batch(sql))?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", VERSION)?;
    Ok(found)
}

/// The tables, indexes, triggers and views that a bank of this version should have and lacks.
pub(crate) fn missing_parts(connection: &Connection, version: u32) -> Result<Vec<String>> {
    let parts = |connection: &Connection| -> rusqlite::Result<Vec<String>> {
        let mut statement = connection.prepare("SELECT type || ' ' || name FROM sqlite_schema")?;
        statement.query_map([], |row| row.get(0))?.collect()
    };
    let model = Connection::open_in_memory()?;
    MIGRATIONS[..version as usize].iter().try_for_each(|sql| model.execute_batch(sql))?;
    let found = parts(connection)?;
    Ok(parts(&model)?.into_iter().filter(|part| !found.contains(part)).collect())
}
