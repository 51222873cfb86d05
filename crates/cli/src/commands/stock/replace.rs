//! `gridsmith replace`

use anyhow::Result;
use gridsmith_bank::PlaceName;
use gridsmith_ops::ledger::replace;
use gridsmith_ops::shortfalls;
use jiff::civil::Date;

use crate::bank_arg::ProjectArgs;
use crate::commands::daily::parse_date;
use crate::commands::make::RunArgs;
use crate::job::{job_on, tell_replacements};
use crate::outcome::{Outcome, tell};
use crate::report::say;

/// Give one place of a publication a like puzzle, and change nothing else
///
/// The place may be released, but a day that `site` has written cannot change. The old puzzle is
/// retired.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("place").required(true))]
#[command(after_help = "Examples:
  gridsmith replace large-print-1 --number 12
  gridsmith replace newspaper --date 2027-03-07 --slot sunday")]
pub struct Replace {
    /// The publication, as `stats` lists it
    name: String,

    /// Of a book or a batch, the puzzle with this number
    #[arg(long, value_name = "N", group = "place")]
    number: Option<u32>,

    /// Of a schedule, the puzzle of this day
    #[arg(long, value_name = "DATE", group = "place", value_parser = parse_date)]
    date: Option<Date>,

    /// Which of that day's puzzles, if it has several
    #[arg(long, value_name = "SLOT", conflicts_with = "number")]
    slot: Option<String>,

    #[command(flatten)]
    project: ProjectArgs,

    /// Generate a like puzzle if stock has none
    #[arg(long)]
    fill: bool,

    #[command(flatten, next_help_heading = "With --fill")]
    run: RunArgs,
}

impl Replace {
    pub fn run(self) -> Result<Outcome> {
        let place = match self.date {
            Some(date) => PlaceName::Day { date, slot: self.slot.as_deref() },
            None => PlaceName::Number(self.number.expect("one of the two is required").into()),
        };
        let (bank, fill) = (self.project.bank()?, self.fill.then(|| self.run.options()));
        let replacements =
            match replace(&bank, &self.name, place, fill, &mut job_on(self.run.threads)) {
                Err(error) if shortfalls(&error).is_some() && !self.fill => {
                    tell(format_args!("{error}\nadd --fill to generate a like puzzle"));
                    return Ok(Outcome::FellShort);
                }
                other => other?,
            };
        let (asked, elsewhere) = replacements.split_first().expect("the place has its puzzle");
        let are_replaced = tell_replacements(elsewhere);
        say(asked)?;
        tell("files made before now still have the old one: make them again");
        Ok(Outcome::done_if(are_replaced))
    }
}
