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
    /// The first variant code that this transaction can give.
    first_new_code: usize,
}

impl Bank {
    /// Waits for any other writer, then starts a transaction.
    pub fn write(&mut self) -> Result<Transaction<'_>> {
        if !self.writable {
            return Err(BankError::ReadOnly(self.path().into()));
        }
        begin(&self.connection, self.path())?;
        Transaction::begun(self)
    }
}

pub(crate) fn begin(connection: &Connection, path: &Path) -> Result<()> {
    connection.execute_batch("BEGIN IMMEDIATE").map_err(|error| blame(error, path))
}

impl<'a> Transaction<'a> {
    /// Takes charge of a transaction that [`begin`] has started.
    pub(crate) fn begun(bank: &'a mut Bank) -> Result<Self> {
        let caught_up = bank.catch_up_on_codes();
        let first_new_code = bank.codes.variants.end();
        // It is made even after a failure, so that dropping it lets go of the lock.
        let transaction = Self { bank, committed: false, first_new_code };
        caught_up.map(|()| transaction)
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
            self.codes.variants.forget_from(self.first_new_code);
            // This fails if an error has already ended the transaction.
            let _ = self.connection.execute_batch("ROLLBACK");
        }
    }
}
