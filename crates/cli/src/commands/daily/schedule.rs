//! `schedule`: gives puzzles to dates.

use anyhow::{Context, Result};
use gridsmith_bank::{Bank, Gap, Scheduled, Slot};
use jiff::ToSpan;
use jiff::civil::Date;

use super::arguments::{DailyArgs, parse_date};
use crate::outcome::{Outcome, tell};

/// Assign puzzles to the dates and slots of a daily feed
///
/// What is already assigned never changes, so it is safe to run every night.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith schedule --config daily.toml
  gridsmith schedule --config daily.toml --start 2027-01-01 --days 365")]
pub struct Args {
    #[command(flatten)]
    daily: DailyArgs,

    /// The first date, as YYYY-MM-DD [default: today, in the configured time zone]
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    start: Option<Date>,

    /// How many days to cover, counting the first
    #[arg(long, value_name = "N", default_value_t = 7)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    days: u16,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let (config, reader) = self.daily.load()?;
        let start = self.start.unwrap_or_else(|| config.today());
        let last = (start.checked_add(i32::from(self.days - 1).days()).ok())
            .with_context(|| format!("{} days from {start} run past the year 9999", self.days))?;
        let dates = start.series(1.day()).take(self.days.into());

        let mut bank = Bank::open(reader.path())?;
        drop(reader);
        let mut transaction = bank.write()?;
        let Scheduled { added, gap } =
            transaction.schedule(&config.name, &config.schedule, dates)?;
        transaction.commit()?;

        let name = &config.name;
        let Some(Gap { date, slot }) = gap else {
            tell(format_args!("{name}: {start} to {last} is scheduled ({added} newly assigned)"));
            return Ok(Outcome::Done);
        };
        let Slot { name: slot, selector, .. } = &config.schedule.slots[slot];
        tell(format_args!(
            "{name}: stock runs out from {date}: slot {slot:?} has no puzzle left ({selector})\n\
             The days before that are scheduled ({added} newly assigned). \
             Run `gridsmith fill`, then this again."
        ));
        Ok(Outcome::FellShort)
    }
}
