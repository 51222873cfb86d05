//! `gridsmith backup`

use std::path::PathBuf;

use anyhow::Result;
use gridsmith_ops::backup::backup;

use crate::bank_arg::ProjectArgs;
use crate::job::job;
use crate::outcome::{Outcome, counted};
use crate::report::say;

/// Write a consistent snapshot of the bank as one file, even during a fill
///
/// It replaces a snapshot only with a sound bank that has all that the snapshot has.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith backup snapshot.sqlite
  gridsmith backup --bank press.sqlite \"backups/$(date +%F).sqlite\"")]
pub struct Backup {
    /// The file to write. If it exists, it must be an unused snapshot of this bank
    dest: PathBuf,

    #[command(flatten)]
    project: ProjectArgs,
}

impl Backup {
    pub fn run(self) -> Result<Outcome> {
        let size = backup(&self.project.bank()?, &self.dest, &mut job())?;
        say(format_args!("wrote {} to {}", counted(size, "puzzle"), self.dest.display()))?;
        Ok(Outcome::Done)
    }
}
