//! Bringing a bank up to date as a writer opens it.

use std::path::Path;

use gridsmith_catalog::Levels;
use rusqlite::Connection;

use crate::schema::{RungCodes, VERSION, migrate_tables, version_of};
use crate::transaction::begin;
use crate::{Bank, Result, Transaction};

/// Takes a connection to an empty database or to any bank. Whatever changes is one transaction.
pub(crate) fn migrate(connection: Connection, path: &Path) -> Result<Bank> {
    let is_current =
        version_of(&connection)? == VERSION && RungCodes::read(&connection)?.are_complete();
    if is_current {
        let mut bank = Bank::new(connection, path, true)?;
        if !bank.has_current_level_limits()? {
            let mut transaction = bank.write()?;
            transaction.set_levels(&transaction.levels()?)?;
            transaction.commit()?;
        }
        return Ok(bank);
    }
    // The version is read again under the lock, since another process may have been quicker.
    begin(&connection, path)?;
    let found = migrate_tables(&connection)?;
    RungCodes::register(&connection)?;
    let mut bank = Bank::new(connection, path, true)?;
    let mut transaction = Transaction::begun(&mut bank)?;
    let levels = if found == 0 { Levels::default() } else { transaction.levels()? };
    transaction.set_levels(&levels)?;
    if found == 1 {
        transaction.add_format_2_flags()?;
        transaction.fix_feed_marks()?;
    }
    transaction.commit()?;
    Ok(bank)
}
