//! The command line.
//!
//! Internal to gridsmith: this API may change in any release.

mod answers;
mod bank_arg;
mod batches;
mod commands;
mod forecast;
mod input;
mod job;
mod logging;
mod outcome;
mod output;
mod progress;
mod report;
mod selection;
mod signals;

use std::ffi::OsString;
use std::sync::OnceLock;

use clap::Parser;

/// Fills a SQLite bank with graded, never-repeating Sudoku puzzles, and publishes them.
#[derive(Parser)]
#[command(name = "gridsmith", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// How log lines are written to standard error; RUST_LOG sets how many
    #[arg(long, global = true, value_enum, default_value_t, display_order = 100)]
    log_format: logging::LogFormat,
}

/// A configuration's name and text.
pub type Preset = (&'static str, &'static str);

static PRESETS: OnceLock<&[Preset]> = OnceLock::new();

/// Runs a command line, which starts with the program's name, and returns its exit code.
pub fn main(presets: &'static [Preset], arguments: Vec<OsString>) -> u8 {
    PRESETS.get_or_init(|| presets);
    let cli = Cli::parse_from(arguments);
    logging::start(cli.log_format);
    let simd = gridsmith_search::Simd::from_environment().map_err(anyhow::Error::from);
    let result = simd.and_then(|_| signals::start_watching()).and_then(|()| cli.command.run());
    signals::die_if_signalled();
    outcome::exit_code(result)
}
