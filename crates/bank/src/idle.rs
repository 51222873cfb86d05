//! A connection that is kept between calls, since opening one costs more than taking a puzzle.
//!
//! It blocks no one and leaves the log empty, so the files are as they would be after closing it.
//! Meanwhile the bank may be restored, deleted or upgraded, and then the connection is thrown away.

use crate::files::{FileStamp, identities};
use crate::schema::{self, Codes};
use crate::{Bank, Cancel, Result, lock};

pub struct IdleBank {
    bank: Bank,
    stamp: FileStamp,
}

impl Bank {
    /// Closes it instead if there would be no way to tell its files from others of the same name.
    pub fn into_idle(mut self) -> Option<IdleBank> {
        self.files?;
        self.empty_log();
        // Dropping an idle bank must not touch the log, which by then may be another bank's.
        self.is_idle = true;
        Some(IdleBank { stamp: FileStamp::of(self.path().into()), bank: self })
    }
}

impl IdleBank {
    /// The bank, unless it has to be opened anew. `cancel` is as for [`Bank::open`].
    pub fn resume(mut self, cancel: &Cancel) -> Option<Bank> {
        if identities(self.bank.path()) != self.bank.files || !self.catch_up(cancel).ok()? {
            return None;
        }
        self.bank.is_idle = false;
        Some(self.bank)
    }

    /// Learns what other writers have done, and says whether the connection is still good.
    fn catch_up(&mut self, cancel: &Cancel) -> Result<bool> {
        let bank = &mut self.bank;
        bank.connection.busy_handler(Some(lock::waiter(cancel)))?;
        let is_rewritten = self.stamp.is_outdated();
        if !bank.changed_elsewhere()? {
            // A change that SQLite knows nothing of is a file that was copied over this one.
            return Ok(!is_rewritten);
        }
        bank.codes = Codes::read(&bank.connection)?;
        bank.ids.take();
        Ok(schema::version_of(&bank.connection)? == schema::VERSION
            && bank.codes.rungs.are_complete()
            && bank.codes.unknown().is_none())
    }
}
