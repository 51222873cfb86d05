//! Folding other banks into one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridsmith_bank::{Access, Bank, Merged};

use crate::{Event, Job};

/// What came from one of the other banks.
#[derive(Debug)]
pub struct MergeReport {
    pub other: PathBuf,
    pub merged: Merged,
    pub has_other_levels: bool,
}

/// Each of the others is one transaction, and `done` hears of it at once. They are only read.
pub fn merge(
    bank: &Path,
    others: &[PathBuf],
    job: &mut Job,
    mut done: impl FnMut(MergeReport),
) -> Result<()> {
    // A mistyped name stops the merge before any of it is done.
    for path in others {
        job.open(path, Access::Read)?;
    }
    let mut bank = job.open(bank, Access::Create)?;
    for path in others {
        let report = merge_one(&mut bank, path, job);
        done(report.with_context(|| format!("cannot merge {}", path.display()))?);
    }
    Ok(())
}

fn merge_one(bank: &mut Bank, path: &Path, job: &mut Job) -> Result<MergeReport> {
    let other = job.open(path, Access::Read)?;
    let mut transaction = bank.write()?;
    let merged = transaction.merge(&other, |count| {
        job.report(Event::Examined(count));
        !job.is_cancelled()
    })?;
    transaction.commit()?;
    let has_other_levels = other.levels()? != bank.levels()?;
    Ok(MergeReport { other: path.into(), merged, has_other_levels })
}
