//! `site`: writes a schedule's days as static files.

use std::path::PathBuf;

use anyhow::Result;
use jiff::civil::Date;

use super::arguments::{DailyArgs, parse_date};
use crate::job::{job, tell_replacements};
use crate::outcome::{Outcome, counted, tell};

/// Write a daily feed as a static web site, with a player
///
/// The folder gets today's puzzles, an archive, JSON for each day, an Atom feed, sheets to print
/// and embed.html, the player for an iframe. Nothing dated after today is written, and your own
/// files in it are left alone. The days written are recorded as released, so `withdraw` no longer
/// returns them to stock.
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

    /// Enter in the ledger any day that the folder serves and the bank lacks, as after a restore
    #[arg(long)]
    record_served: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let daily = self.daily.load(&job())?;
        let report = daily.write_site(&self.out, self.today, self.record_served, &job())?;
        let (name, folder, today) = (daily.name(), self.out.display(), report.today);
        if report.recorded > 0 {
            tell(format_args!("recorded {} from {folder}", counted(report.recorded, "day")));
        }
        let are_replaced = tell_replacements(&report.replacements);
        report.still_english.iter().for_each(tell);
        if report.is_unrecorded {
            tell("warning: the days are not recorded as released: the bank is read-only");
        }
        tell(format_args!("{name}: {folder} holds {}, up to {today}", counted(report.days, "day")));
        if let Some(gap) = &report.gap {
            let date = gap.date;
            tell(format_args!(
                "nothing is scheduled for {gap}: run `gridsmith schedule --start {date}`, then this again"
            ));
        }
        Ok(Outcome::done_if(are_replaced && report.gap.is_none()))
    }
}
