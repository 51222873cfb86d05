//! `gridsmith stats`

mod prometheus;
mod text;

use anyhow::Result;
use gridsmith_bank::Upkeep;
use gridsmith_board::Variant;
use gridsmith_ops::stats::{Thresholds, stats};
use gridsmith_ops::upkeep::note_good;

use crate::bank_arg::ProjectArgs;
use crate::job::job;
use crate::outcome::{Outcome, tell};
use crate::report::say;
use crate::selection::named;

#[derive(Clone, Copy, clap::ValueEnum)]
enum StatsFormat {
    /// Tables and histograms
    Text,
    Json,
    /// For a text-file collector
    Prometheus,
}

/// Show the stock beside its targets, the publications, the latest runs and histograms
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith stats
  gridsmith stats --variant killer
  gridsmith stats --json | jq .unpublished
  gridsmith stats --check --low-days 7
  gridsmith stats --format prometheus > gridsmith.prom")]
pub struct Stats {
    /// Count only puzzles of this variant
    #[arg(long, value_parser = named::<Variant>())]
    variant: Option<Variant>,

    /// How the figures are written [default: text, or none with --check]
    #[arg(long, value_enum)]
    format: Option<StatsFormat>,

    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Exit with 1, and give the reasons, if a `stock` target or a schedule is running low
    #[arg(long)]
    check: bool,

    /// First record now as the time of the last good night
    #[arg(long)]
    record_night: bool,

    /// A target is low below this share of its `stock`
    #[arg(long, value_name = "PERCENT", default_value_t = 50)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    low_stock: u8,

    /// A schedule is low with fewer unbroken days than this ahead of today, or in stock after those
    #[arg(long, value_name = "N", default_value_t = 3)]
    low_days: u16,

    /// A schedule that has ended, and so is never low
    #[arg(long, value_name = "NAME")]
    ignore: Vec<String>,

    #[command(flatten)]
    project: ProjectArgs,
}

impl Stats {
    pub fn run(self) -> Result<Outcome> {
        if self.record_night {
            note_good(&self.project.bank()?, Upkeep::Night);
        }
        let mut report = stats(&self.project.project(), self.variant, &job())?;
        match report.config_error.take() {
            Some(error) if self.check => return Err(error),
            Some(error) => tell(format_args!("warning: the targets are left out: {error:#}")),
            None => {}
        }
        let limits =
            Thresholds { stock_percent: self.low_stock, days: self.low_days, ignored: self.ignore };
        let warnings = report.warnings(&limits);
        let format = match self.format {
            _ if self.json => Some(StatsFormat::Json),
            None if !self.check => Some(StatsFormat::Text),
            named => named,
        };
        match format {
            Some(StatsFormat::Text) => say(text::Text(&report))?,
            Some(StatsFormat::Json) => say(serde_json::to_string_pretty(&report)?)?,
            Some(StatsFormat::Prometheus) => say(prometheus::metrics(&report, warnings.len()))?,
            None if warnings.is_empty() => say("nothing is running low")?,
            None => {}
        }
        if self.check {
            warnings.iter().for_each(|warning| tell(format_args!("low: {warning}")));
        }
        Ok(Outcome::done_if(!self.check || warnings.is_empty()))
    }
}
