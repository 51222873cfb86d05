//! `gridsmith stats`

mod report;
mod text;

use anyhow::Result;
use gridsmith_board::Variant;

use self::report::Report;
use super::summary::SummaryArg;
use crate::bank_arg::BankArg;
use crate::outcome::Outcome;
use crate::selection::named;

/// Show the stock, the publications, and histograms of rung, effort and clue count
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith stats
  gridsmith stats --variant killer
  gridsmith stats --json | jq .unpublished")]
pub struct Stats {
    /// Count only puzzles of this variant
    #[arg(long, value_parser = named::<Variant>())]
    variant: Option<Variant>,

    #[command(flatten)]
    bank: BankArg,
    #[command(flatten)]
    summary: SummaryArg,
}

impl Stats {
    pub fn run(self) -> Result<Outcome> {
        self.summary.print(&Report::of(&self.bank.open_read_only()?, self.variant)?)?;
        Ok(Outcome::Done)
    }
}
