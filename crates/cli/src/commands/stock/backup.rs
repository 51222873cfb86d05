//! `gridsmith backup`

use std::path::PathBuf;

use anyhow::Result;
use gridsmith_bank::Bank;

use super::summary::{counted, say};
use crate::bank_arg::BankArg;
use crate::outcome::Outcome;

/// Write a consistent snapshot of the bank as one file, even during a fill
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith backup snapshot.sqlite
  gridsmith backup --bank press.sqlite \"backups/$(date +%F).sqlite\"")]
pub struct Backup {
    /// The file to write. If it exists, it must be an unused snapshot of this bank
    dest: PathBuf,

    #[command(flatten)]
    bank: BankArg,
}

impl Backup {
    pub fn run(self) -> Result<Outcome> {
        self.bank.open_read_only()?.backup(&self.dest)?;
        let size = Bank::open_read_only(&self.dest)?.size()?;
        say(format_args!("wrote {} to {}", counted(size, "puzzle"), self.dest.display()))?;
        Ok(Outcome::Done)
    }
}
