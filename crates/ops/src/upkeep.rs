//! Noting in a bank that a part of its upkeep has succeeded.

use std::path::Path;

use gridsmith_bank::{Access, Bank, BankError, Cancel, Upkeep};

/// These commands only read, so the note must not migrate a bank, change a snapshot, wait for a
/// writer or fail them. Where it cannot be made, the gauge keeps its earlier time.
pub fn note_good(bank: &Path, task: Upkeep) {
    let note = || {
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
