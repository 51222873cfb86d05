//! Noting in a bank that a part of its upkeep has succeeded.

use std::path::Path;

use gridsmith_bank::{Access, Bank, BankError, Cancel, Upkeep};

/// Records the time at which this task succeeded, for `stats` to show.
///
/// The commands that call this otherwise only read. So the note must not migrate a bank, change a
/// snapshot, wait long for a writer or make the command fail. Where it cannot be made, the bank
/// keeps the earlier time.
pub fn note_good(bank: &Path, task: Upkeep) {
    let note = || {
        // A flag that is already raised cuts the wait for a lock short.
        let impatient = Cancel::new(true.into());
        if Bank::open(bank, Access::Read, &impatient)?.is_in_use()? {
            let mut bank = Bank::open(bank, Access::Write, &impatient)?;
            let mut transaction = bank.write()?;
            transaction.note_good(task)?;
            transaction.commit()?;
        }
        Ok::<_, BankError>(())
    };
    let _ = note();
}
