//! Keeping a bank's levels and a configuration's the same.

use std::path::Path;

use anyhow::{Result, ensure};
use gridsmith_bank::Bank;
use gridsmith_catalog::Levels;

/// Opens or makes a bank. Only an empty one takes new levels without being told to.
pub fn open_with_levels(path: &Path, levels: &Levels, relabel: bool) -> Result<Bank> {
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        ensure!(
            folder.is_dir(),
            "cannot make {}: there is no folder {}",
            path.display(),
            folder.display()
        );
    }
    let mut bank = Bank::open_or_create(path)?;
    let mut transaction = bank.write()?;
    let current = transaction.levels()?;
    if current != *levels {
        let cuts = current.cuts().iter().map(|cut| format!("{} up to {}", cut.name, cut.up_to));
        ensure!(
            relabel || transaction.size()? == 0,
            "{} has other levels than the configuration ({}): copy those into it, or add \
             --relabel to rename the bank's puzzles",
            path.display(),
            cuts.collect::<Vec<_>>().join(", ")
        );
        transaction.set_levels(levels)?;
    }
    transaction.commit()?;
    Ok(bank)
}
