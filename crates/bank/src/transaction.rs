//! The one way to change a bank.

use std::ops::Deref;
use std::path::Path;

use rusqlite::Connection;

use crate::error::blame;
use crate::{Bank, BankError, Result};

/// Holds the bank's write lock, and reads as a [`Bank`] that already has its changes.
///
/// Dropping it undoes them. After any error, drop it.
pub struct Transaction<'a> {
    bank: &'a mut Bank,
    committed: bool,
}

impl Bank {
    /// Waits for any other writer, then starts a transaction.
    pub fn write(&mut self) -> Result<Transaction<'_>> {
        if !self.writable {
            return Err(BankError::ReadOnly(self.path().into()));
        }
        begin(&self.connection, self.path())?;
        Ok(Transaction::begun(self))
    }
}

pub(crate) fn begin(connection: &Connection, path: &Path) -> Result<()> {
    connection.execute_batch("BEGIN IMMEDIATE").map_err(|error| blame(error, path))
}

impl<'a> Transaction<'a> {
    /// Takes charge of a transaction that [`begin`] has started.
    pub(crate) fn begun(bank: &'a mut Bank) -> Self {
        Self { bank, committed: false }
    }

    /// Makes the changes durable.
    pub fn commit(mut self) -> Result<()> {
        self.connection.execute_batch("COMMIT")?;
        self.committed = true;
        Ok(())
    }
}

impl Deref for Transaction<'_> {
    type Target = Bank;

    fn deref(&self) -> &Bank {
        self.bank
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        if !self.committed {
            // The hash table may have numbers that other puzzles will now get.
            self.ids.take();
            // This fails if an error has already ended the transaction.
            let _ = self.connection.execute_batch("ROLLBACK");
        }
    }
}
