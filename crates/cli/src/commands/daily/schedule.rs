//! `schedule`: gives puzzles to dates.

use anyhow::Result;
use gridsmith_bank::Gap;
use gridsmith_ops::site::ScheduleReport;
use jiff::civil::Date;

use super::arguments::{DailyArgs, parse_date};
use crate::commands::make::RunArgs;
use crate::job::{job_on, tell_off_profile, tell_replacements};
use crate::outcome::{Outcome, tell};

/// Assign puzzles to the dates and slots of a daily feed
///
/// It fills only empty slots, so it is safe to run every night.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith schedule --config daily.toml
  gridsmith schedule --config daily.toml --start 2027-01-01 --days 365 --fill")]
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

    /// Generate any puzzles that stock lacks, and make the bank if there is none
    #[arg(long)]
    fill: bool,

    #[command(flatten, next_help_heading = "With --fill")]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut job = job_on(self.run.threads);
        let (daily, fill) = (self.daily.load(&job)?, self.fill.then(|| self.run.options()));
        let ScheduleReport { first, last, added, gap, off_profile, replacements } =
            daily.schedule(self.start, self.days, fill, &mut job)?;
        tell_replacements(&replacements);
        tell_off_profile(&off_profile);
        let name = daily.name();
        let Some((Gap { date, slot }, selector)) = gap else {
            tell(format_args!("{name}: {first} to {last} is scheduled ({added} newly assigned)"));
            return Ok(Outcome::Done);
        };
        tell(format_args!(
            "{name}: stock runs out from {date}: slot {slot:?} has no puzzle left ({selector})\n\
             The days before that are scheduled ({added} newly assigned). \
             Run `gridsmith fill` and then this again, or add --fill."
        ));
        Ok(Outcome::FellShort)
    }
}
