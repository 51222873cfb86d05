//! The command line.
//!
//! Internal to gridsmith: this API may change in any release.

mod answers;
mod bank_arg;
mod batches;
mod commands;
mod input;
mod logging;
mod outcome;
mod output;
mod output_file;
mod pictures;
mod selection;
mod stop;

use std::process::ExitCode;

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

/// Runs the command named by the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    logging::start(cli.log_format);
    output_file::survive_size_limit();
    let simd = gridsmith_search::Simd::from_environment().map_err(anyhow::Error::from);
    outcome::exit_code(simd.and_then(|_| cli.command.run()))
}
