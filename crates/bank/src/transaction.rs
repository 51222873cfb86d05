//! The one way to change a bank.

use std::ops::Deref;

use gridsmith_catalog::Levels;

use crate::bank::write_levels;
use crate::open::blame;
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
        self.connection.execute_batch("BEGIN IMMEDIATE").map_err(|e| blame(e, self.path()))?;
        Ok(Transaction { bank: self, committed: false })
    }
}

impl Transaction<'_> {
    /// Makes the changes durable.
    pub fn commit(mut self) -> Result<()> {
        self.connection.execute_batch("COMMIT")?;
        self.committed = true;
        Ok(())
    }

    /// Replaces the cuts. Puzzles store their rung, so every one is relabelled at once.
    pub fn set_levels(&mut self, levels: &Levels) -> Result<()> {
        write_levels(&self.connection, levels)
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
            // The filter may cover numbers that other puzzles will now get.
            self.filter.take();
            // This fails if an error has already ended the transaction.
            let _ = self.connection.execute_batch("ROLLBACK");
        }
    }
}
