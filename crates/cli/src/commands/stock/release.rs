//! `gridsmith release`

use anyhow::{Result, ensure};
use gridsmith_bank::Kind;
use jiff::civil::Date;

use super::summary::{counted, say};
use crate::bank_arg::BankArg;
use crate::outcome::Outcome;

/// Record that a publication has reached readers, so that it can never be withdrawn
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith release large-print-1
  gridsmith release daily --through 2027-03-31")]
pub struct Release {
    /// The publication, as `stats` lists it
    name: String,

    /// Of a schedule, release only the days up to and including this one
    #[arg(long, value_name = "DATE")]
    through: Option<Date>,

    #[command(flatten)]
    bank: BankArg,
}

impl Release {
    pub fn run(self) -> Result<Outcome> {
        let Self { name, through, bank } = self;
        let mut bank = bank.open()?;
        let mut transaction = bank.write()?;
        let kind = transaction.existing(&name)?.kind;
        ensure!(
            through.is_none() || kind == Kind::Schedule,
            "{name:?} is a {kind}: it has no dates"
        );
        let released = transaction.release(&name, through)?;
        transaction.commit()?;
        say(format_args!("released {} of {name:?}", counted(released, "puzzle")))?;
        Ok(Outcome::Done)
    }
}
