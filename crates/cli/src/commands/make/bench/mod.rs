//! `gridsmith bench`

mod measure;

use std::io::{self, Write, stdout};

use anyhow::Result;

use self::measure::Figures;
use crate::batches::ThreadsArg;
use crate::outcome::{Outcome, counted};

/// Measure the throughput of each stage and of the whole pipeline
///
/// The work is minimal rot180 puzzles of any level, stored in a temporary bank. The whole
/// pipeline runs on 1, 2, 4 and more threads, up to --threads.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith bench
  gridsmith bench --count 200000 --threads 8 --json")]
pub struct Bench {
    /// How many puzzles each measurement makes
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    count: u64,

    #[command(flatten)]
    threads: ThreadsArg,

    /// Leave out the Sudoku Explainer rating
    #[arg(long)]
    no_se: bool,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(self) -> Result<Outcome> {
        let figures = Figures::measure(self.count, self.threads.nonzero(), !self.no_se)?;
        let mut out = stdout().lock();
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&figures)?)?;
        } else {
            write_tables(&figures, &mut out)?;
        }
        Ok(Outcome::Done)
    }
}

fn write_tables(figures: &Figures, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Instruction set: {}\n", figures.simd)?;
    writeln!(out, "{:22}{:>12}{:>10}", "stage, on one core", "per second", "µs each")?;
    let kernels =
        figures.kernels.iter().map(|k| (format!("build+remove {}", k.simd), k.per_second));
    let stages = figures.stages.iter().map(|stage| (stage.stage.to_owned(), stage.per_second));
    for (name, per_second) in stages.chain(kernels) {
        writeln!(out, "{name:22}{per_second:>12.0}{:>10.2}", 1e6 / per_second)?;
    }
    writeln!(out, "\n{:22}{:>12}", "level", "yield")?;
    for level in &figures.levels {
        writeln!(out, "{:22}{:>11.1}%", level.level, 100.0 * level.share)?;
    }
    writeln!(out, "\n{:22}{:>12}{:>10}", "fill without se", "per second", "speed-up")?;
    for run in &figures.scaling {
        let threads = counted(run.threads, "thread");
        writeln!(out, "{threads:22}{:>12.0}{:>10.2}", run.per_second, run.speed_up)?;
    }
    Ok(())
}
