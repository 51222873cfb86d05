//! The flags of every command that runs the pipeline, and the running itself.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use gridsmith_pipeline::{FillConfig, Report, Settings, Watch};

use super::progress::Progress;
use crate::stop::Stop;

#[derive(Default, clap::Args)]
pub struct RunArgs {
    /// The same seed gives the same puzzles [default: drawn at random, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Stop after this long, keeping what is finished: 90s, 30m, 2h
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    time_limit: Option<Duration>,

    /// Give a target up after this many attempts in a row with nothing [default: 2000000]
    #[arg(long, value_name = "ATTEMPTS", value_parser = clap::value_parser!(u64).range(1..))]
    give_up_after: Option<u64>,

    /// Skip the Sudoku Explainer rating, except for targets that select by it
    #[arg(long)]
    no_se: bool,
}

/// A bare number is in seconds.
fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let spelt = || humantime::parse_duration(text);
    seconds.map_or_else(spelt, Ok).map_err(|error| format!("{error}; write it like 90s, 30m or 2h"))
}

pub fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

impl RunArgs {
    pub fn settings(&self, config: FillConfig) -> Settings {
        Settings {
            targets: config.targets,
            levels: config.levels,
            rate_se: config.rate_se && !self.no_se,
            // Below 2^53, so that the seed survives any JSON reader.
            seed: self.seed.unwrap_or_else(|| rand::random::<u64>() >> 11),
            threads: self.threads.unwrap_or_else(all_cores),
            time_limit: self.time_limit,
            give_up_after: self.give_up_after.unwrap_or(config.give_up_after),
        }
    }
}

/// Runs the pipeline with its progress shown, until it ends or a signal stops it.
pub fn watched(
    mut progress: Progress,
    run: impl FnOnce(Watch) -> Result<Report>,
) -> Result<Report> {
    let stop = Stop::on_signals()?;
    run(Watch { stop: stop.flag(), observer: &mut |event, report| progress.show(event, report) })
}
