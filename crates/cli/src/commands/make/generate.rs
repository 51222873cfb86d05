//! `gridsmith generate`

use std::io::{IsTerminal, stdout};

use anyhow::{Result, anyhow};
use gridsmith_board::Symbols;
use gridsmith_catalog::Entry;
use gridsmith_formats::{Heading, Writer};
use gridsmith_pipeline::{Amount, Settings, Target, Watch};

use super::run_args::RunArgs;
use super::summary;
use crate::job::job_on;
use crate::logging::has_bars;
use crate::outcome::{Outcome, tell};
use crate::output::FormatArg;
use crate::progress::{Progress, explain_shortfalls};
use crate::selection::{Grading, GradingArg, SelectorArgs};
use crate::signals::{OnSignal, respond};

/// Make puzzles and print them, with no bank
///
/// With a level and none of --hardest, --teaches, --clues, --effort, --se and --pattern, puzzles are made to
/// that level's profile: balanced, and in its band of time. With no level either, a classic puzzle
/// is minimal and of any level but extreme, and a variant is medium, or easy if medium takes over
/// twenty minutes. Without --symmetry, the pattern is rot180.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith generate --count 10 --level hard --clues 22..26 --symmetry rot90
  gridsmith generate --count 5 --hardest swordfish --format jsonl
  gridsmith generate --count 5 --teaches skyscraper --format jsonl
  gridsmith generate --variant killer --level easy --format sudokupad
  gridsmith generate --count 100000 --no-se --seed 7 > puzzles.txt")]
pub struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    #[command(flatten)]
    selector: SelectorArgs,

    #[command(flatten)]
    grading: GradingArg,

    #[command(flatten)]
    format: FormatArg,

    /// The characters to write for the digits, in order, such as WORDPLAYS
    #[arg(long, value_name = "TEXT")]
    symbols: Option<Symbols>,

    #[command(flatten)]
    run: RunArgs,
}

impl Generate {
    pub fn run(self) -> Result<Outcome> {
        let Grading { levels, rate_se } = self.grading.load()?;
        let selector = self.selector.resolve(&levels)?;
        let format = self.format.resolve(selector.variant)?;
        format.check_in(selector.variant, self.symbols)?;
        let heading = Heading { symbols: self.symbols, ..Heading::default() };
        let teaches = selector.teaches;
        let target = Target::new(selector, Amount::PerRun(self.count), &levels)
            .map_err(|impossible| anyhow!("--{}: {impossible}", impossible.key))?;
        let mut writer = Writer::new(stdout().lock(), format, &levels, heading);
        let usual = Settings::new(vec![target], levels);
        let job = job_on(self.run.threads);
        let usual = Settings { rate_se: rate_se && format.shows_rating, ..usual };
        let settings = self.run.options().apply(usual, &job);

        let mut emit = |entries: &[Entry]| {
            entries.iter().try_for_each(|entry| writer.write(entry, None, teaches))?;
            anyhow::Ok(writer.flush()?)
        };
        respond(OnSignal::WindUpBriefly);
        let mut progress = Progress::new(&settings, !stdout().is_terminal());
        let watch = Watch {
            stop: &job.cancel,
            observer: &mut |event, report| progress.show(event, report),
        };
        let report = gridsmith_pipeline::generate(&settings, watch, &mut emit)?;
        drop((progress, writer.finish()?));
        if has_bars() {
            tell(summary::closing(&report));
        }
        explain_shortfalls(&report, &settings);
        Ok(Outcome::done_if(report.short() == 0))
    }
}
