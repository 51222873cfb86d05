//! `site`: writes a schedule's days as static files.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridsmith_bank::{Bank, Kind};
use gridsmith_site::Site;
use jiff::civil::Date;

use super::arguments::{DailyArgs, parse_date};
use crate::outcome::{Outcome, counted, tell};

/// Write a daily feed as a static web site, with a player
///
/// The folder gets today's puzzles, an archive, JSON for each day, an Atom feed and sheets to
/// print. Nothing dated after today is written, and your own files in it are left alone.
/// The days written are recorded as released, so `withdraw` no longer returns them to stock.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith site --config daily.toml --out public
  gridsmith site --config daily.toml --out public --today 2027-01-31")]
pub struct Args {
    #[command(flatten)]
    daily: DailyArgs,

    /// The folder to write or bring up to date
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// The last date to publish, as YYYY-MM-DD [default: today, in the configured time zone]
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    today: Option<Date>,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let (config, bank) = self.daily.load()?;
        let (name, levels) = (&config.name, bank.levels()?);
        let today = self.today.unwrap_or_else(|| config.today());
        // A misspelt name or the wrong bank must not empty a live site.
        ensure!(
            bank.publication_of_kind(name, Kind::Schedule)?.is_some(),
            "{} has no schedule named {name:?}: run `gridsmith schedule` first",
            bank.path().display()
        );
        let placements = bank.placements(name)?;
        let site = Site::new(&config, &levels, placements, today);
        let (days, latest) = (site.dates().len(), site.dates().next_back());
        site.write(&self.out, || {
            // A site can be built from a read-only snapshot, so this failure is not fatal.
            if let Err(error) = release(&bank, name, latest) {
                tell(format_args!("warning: the days are not recorded as released: {error:#}"));
            }
        })?;

        let (folder, days) = (self.out.display(), counted(days, "day"));
        tell(format_args!("{name}: {folder} holds {days}, up to {today}"));
        if latest != Some(today) && config.is_due(today) {
            tell(format_args!("nothing is scheduled for {today}: run `gridsmith schedule` first"));
            return Ok(Outcome::FellShort);
        }
        Ok(Outcome::Done)
    }
}

/// Keeps `withdraw` from returning to stock what readers have seen.
fn release(reader: &Bank, name: &str, through: Option<Date>) -> Result<()> {
    if through.is_none() || reader.is_released(name, through)? {
        return Ok(());
    }
    let mut bank = Bank::open(reader.path())?;
    let mut transaction = bank.write()?;
    transaction.release(name, through)?;
    Ok(transaction.commit()?)
}
