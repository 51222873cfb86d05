//! What a command says on standard output when it has finished.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

pub use crate::outcome::counted;
use crate::outcome::{Outcome, unless_pipe_closed};

#[derive(clap::Args)]
pub struct SummaryArg {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl SummaryArg {
    pub fn print(&self, summary: &(impl Display + Serialize)) -> Result<()> {
        say(if self.json { serde_json::to_string_pretty(summary)? } else { summary.to_string() })
    }
}

pub fn say(line: impl Display) -> Result<()> {
    Ok(unless_pipe_closed(writeln!(io::stdout(), "{line}"))?)
}

pub fn outcome(is_clean: bool) -> Outcome {
    if is_clean { Outcome::Done } else { Outcome::FellShort }
}
