//! `gridsmith withdraw`

use anyhow::Result;

use super::summary::{counted, say};
use crate::bank_arg::BankArg;
use crate::outcome::Outcome;

/// Take back a publication that was never released, and return its puzzles to stock
///
/// A schedule keeps the days that have been released, and loses the rest.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith withdraw large-print-1")]
pub struct Withdraw {
    /// The publication, as `stats` lists it
    name: String,

    #[command(flatten)]
    bank: BankArg,
}

impl Withdraw {
    pub fn run(self) -> Result<Outcome> {
        let mut bank = self.bank.open()?;
        let mut transaction = bank.write()?;
        let returned = counted(transaction.withdraw(&self.name)?, "puzzle");
        let kept = transaction.publication(&self.name)?;
        transaction.commit()?;
        let kept = kept.map(|kept| format!(", {} already released", kept.puzzles));
        let kept = kept.unwrap_or_default();
        say(format_args!("withdrew {:?}: {returned} back in stock{kept}", self.name))?;
        Ok(Outcome::Done)
    }
}
