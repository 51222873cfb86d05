//! `gridsmith retire`

use anyhow::Result;
use gridsmith_ops::ledger::retire;

use crate::bank_arg::ProjectArgs;
use crate::job::{job, tell_replacements};
use crate::outcome::{Outcome, counted, tell};
use crate::report::say;

/// Never offer these puzzles again
///
/// An unreleased book, batch or day that has one gets a like puzzle in its place. A released one is
/// reported, and keeps it until you run `replace`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith retire K7UZQZ7UQVS6EUQC --reason \"ticket 4711: readers found it dull\"")]
pub struct Retire {
    /// The puzzles' ids
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,

    /// Why, for `show` to tell later
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,

    #[command(flatten)]
    project: ProjectArgs,
}

impl Retire {
    pub fn run(self) -> Result<Outcome> {
        let retired = retire(&self.project.bank()?, &self.ids, self.reason.as_deref(), &job())?;
        for (id, place) in &retired.kept {
            tell(format_args!("warning: {id} has been released in {place}, which keeps it"));
        }
        let are_replaced = tell_replacements(&retired.replacements);
        say(format_args!("retired {}", counted(retired.count, "puzzle")))?;
        Ok(Outcome::done_if(are_replaced))
    }
}
