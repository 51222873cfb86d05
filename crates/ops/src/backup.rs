//! Writing a snapshot, without ever destroying a better one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gridsmith_bank::{Access, Bank, BankError, Upkeep, is_database, is_snapshot};

use crate::Job;
use crate::draft::Draft;
use crate::output::cannot_write;
use crate::upkeep::note_good;
use crate::verify::{Depth, examine};

/// Writes the whole bank as one file, while writers carry on, and returns how many puzzles it has.
pub fn backup(bank: &Path, destination: &Path, job: &mut Job) -> Result<u64> {
    let bank = job.open(bank, Access::Read)?;
    let replaces = check_destination(&bank, destination, job)?;
    let (file, draft) = Draft::new(destination).with_context(|| cannot_write(destination))?;
    if let Err(error) = bank.copy_into(draft.path()) {
        draft.discard_database();
        ensure!(
            !matches!(error, BankError::DiskFull | BankError::WriteFailed),
            "there is no room to write {}: the disk is full, or the file's size is limited",
            destination.display()
        );
        return Err(error.into());
    }
    // A copy of a damaged bank is better than none, but it must not replace an earlier snapshot.
    if replaces && let Some(fault) = examine(draft.path(), Depth::Proof, job)?.faults.first() {
        bail!(
            "{} is damaged, so the snapshot {} is kept: {fault} (`gridsmith verify` lists every fault)",
            bank.path().display(),
            destination.display()
        );
    }
    let size = job.open(draft.path(), Access::Read)?.size()?;
    job.check_cancelled()?;
    // A large copy takes long enough for the destination to change.
    check_destination(&bank, destination, job)?;
    draft.keep_durably(&file).with_context(|| cannot_write(destination))?;
    note_good(bank.path(), Upkeep::Backup);
    Ok(size)
}

/// Says whether there is a snapshot to replace, and fails if what is there must stay.
fn check_destination(bank: &Bank, path: &Path, job: &Job) -> Result<bool> {
    let is_vacant = fs::metadata(path).map_or(true, |found| found.is_file() && found.len() == 0);
    if is_vacant && !is_database(path) {
        return Ok(false);
    }
    let name = path.display();
    let Some(snapshot) = snapshot_of(bank, path, job) else {
        bail!("{name} exists, and a backup replaces only an unused snapshot of the same bank");
    };
    let missing =
        bank.lacks_of(&snapshot).with_context(|| format!("cannot compare the bank with {name}"))?;
    ensure!(
        missing.is_empty(),
        "{name} is kept, because it knows what the bank does not: {}. If the bank was restored, \
         `gridsmith merge` that snapshot into it first",
        missing[..missing.len().min(5)].join(", ")
    );
    Ok(true)
}

/// The file, opened, if it is a snapshot of this bank that no writer has opened since. One that a
/// writer has opened may be a working bank by now.
fn snapshot_of(bank: &Bank, path: &Path, job: &Job) -> Option<Bank> {
    let is_the_bank = fs::canonicalize(path).ok() == fs::canonicalize(bank.path()).ok();
    if is_the_bank || !is_snapshot(path) {
        return None;
    }
    let snapshot = job.open(path, Access::Read).ok()?;
    bank.shares_origin(&snapshot).ok()?.then_some(snapshot)
}
