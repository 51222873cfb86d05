//! A connection that is kept between calls, since opening one costs more than taking a puzzle.
//!
//! It blocks no one. Meanwhile the bank may be restored, deleted or upgraded, and then the
//! connection is thrown away.

use std::time::{Duration, Instant};

use crate::files::FileStamp;
use crate::schema::{self, Codes};
use crate::{Bank, Cancel, Result, lock};

/// A call leaves the log empty, as closing would, so that the file alone is the whole bank. That
/// costs three more syncs than the commit's one. So after this many calls with no pause, commits
/// stay in the log, where they are as durable and every reader sees them. They move to the file
/// when the log fills, when a call follows a pause, or when any connection closes.
const LONG_RUN: u32 = 50;
const PAUSE: Duration = Duration::from_secs(1);

pub struct IdleBank {
    bank: Bank,
    stamp: FileStamp,
    since: Instant,
}

impl Bank {
    /// Closes it instead if there would be no way to tell its files from others of the same name.
    pub fn into_idle(self) -> Option<IdleBank> {
        self.files?;
        if self.calls_in_a_row < LONG_RUN {
            self.empty_log();
        }
        let stamp = FileStamp::of(self.path().into());
        Some(IdleBank { bank: self, stamp, since: Instant::now() })
    }
}

impl IdleBank {
    /// The bank, unless it has to be opened anew. `cancel` is as for [`Bank::open`].
    pub fn resume(mut self, cancel: &Cancel) -> Option<Bank> {
        if self.bank.has_other_files() || !self.catch_up(cancel).ok()? {
            return None;
        }
        let calls = &mut self.bank.calls_in_a_row;
        *calls = if self.since.elapsed() < PAUSE { calls.saturating_add(1) } else { 0 };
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
