//! `gridsmith withdraw`

use anyhow::Result;
use gridsmith_ops::ledger::{Withdrawn, withdraw};

use crate::bank_arg::ProjectArgs;
use crate::job::job;
use crate::outcome::{Outcome, counted};
use crate::report::say;

/// Take back a publication that was never released, and return its puzzles to stock
///
/// A schedule keeps the days that have been released, and loses the rest.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith withdraw large-print-1")]
pub struct Withdraw {
    /// The publication, as `stats` lists it
    name: String,

    /// For a batch that was taken with --append: no reader has seen its unreleased puzzles
    #[arg(long)]
    unseen: bool,

    #[command(flatten)]
    project: ProjectArgs,
}

impl Withdraw {
    pub fn run(self) -> Result<Outcome> {
        let Withdrawn { returned, kept } =
            withdraw(&self.project.bank()?, &self.name, self.unseen, &job())?;
        let returned = counted(returned, "puzzle");
        let kept = if kept > 0 { format!(", {kept} already released") } else { String::new() };
        say(format_args!("withdrew {:?}: {returned} back in stock{kept}", self.name))?;
        Ok(Outcome::Done)
    }
}
