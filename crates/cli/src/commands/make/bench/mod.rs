//! `gridsmith bench`

mod measure;

use std::io::{self, Write, stdout};
use std::num::NonZeroUsize;

use anyhow::Result;

use self::measure::Figures;
use crate::outcome::Outcome;

/// Measure the throughput of each stage and of the whole pipeline
///
/// The work is minimal rot180 puzzles of any level, stored in a temporary bank.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith bench
  gridsmith bench --count 200000 --threads 8 --json")]
pub struct Bench {
    /// How many puzzles each measurement makes
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    count: u64,

    /// The most threads to try [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(self) -> Result<Outcome> {
        let figures = Figures::measure(self.count, self.threads)?;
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
        let threads = format!("{} thread{}", run.threads, if run.threads == 1 { "" } else { "s" });
        writeln!(out, "{threads:22}{:>12.0}{:>10.2}", run.per_second, run.speed_up)?;
    }
    Ok(())
}
