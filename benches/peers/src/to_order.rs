//! Puzzles of a given level or variant, against Debian's `sgt-solo` and `qqwing`.

use anyhow::Result;

use crate::runner::{Runner, median, paired};
use crate::table;

/// Our flags and how many we make, Solo's nearest setting and how many it makes.
/// Each count takes about a second.
pub type Row = (&'static str, usize, &'static str, usize);

const SOLO: [Row; 8] = [
    ("--level easy", 50_000, "3x3db", 1_200),
    ("--level medium", 10_000, "3x3di", 80),
    ("--level hard", 10_000, "3x3da", 25),
    ("--level expert", 8_000, "3x3de", 50),
    ("--variant diagonal --level medium", 500, "3x3xdi", 250),
    ("--variant killer --level easy", 8_000, "3x3k", 500),
    ("--variant killer --level hard", 300, "3x3kda", 30),
    ("--variant killer --level expert", 120, "3x3kda", 30),
];

pub fn measure(runner: &Runner) -> Result<()> {
    against_solo(runner, &SOLO)?;
    let qqwing = || peer(runner, "qqwing", "--symmetry rotate180 --one-line", 150, ".");
    let times = paired(|| Ok((ours(runner, "--clues minimal", 50_000)?, qqwing()?)))?;
    table::ratio("any level", "`qqwing`", times);

    table::figure_header();
    let samurai = median(|| ours(runner, "--variant samurai --level easy", 500))?;
    table::figure("`--variant samurai --level easy`", 1.0 / samurai, "a second");
    Ok(())
}

pub fn against_solo(runner: &Runner, rows: &[Row]) -> Result<()> {
    table::ratio_header();
    for &(flags, our_count, setting, count) in rows {
        // Solo removes every clue that it can, and has no band of time. So no profile applies here.
        let minimal = format!("{flags} --clues minimal");
        let times =
            paired(|| Ok((ours(runner, &minimal, our_count)?, solo(runner, setting, count)?)))?;
        table::ratio(&format!("`{flags}`"), &format!("`sgt-solo {setting}`"), times);
    }
    Ok(())
}

/// Seconds of CPU time per puzzle.
pub fn solo(runner: &Runner, setting: &str, count: usize) -> Result<f64> {
    peer(runner, "sgt-solo", setting, count, ":")
}

/// Seconds of CPU time per puzzle. Each has a line with the mark in it.
fn peer(runner: &Runner, program: &str, flags: &str, count: usize, mark: &str) -> Result<f64> {
    let cost = runner.peer(program, &format!("--generate {count} {flags}"))?;
    runner.expect_lines(count, mark)?;
    Ok(cost.cpu / count as f64)
}

/// Seconds of CPU time per puzzle.
pub fn ours(runner: &Runner, flags: &str, count: usize) -> Result<f64> {
    let arguments = format!("generate --count {count} --no-se --threads 1 --format jsonl {flags}");
    let cpu = runner.gridsmith(&arguments)?.cpu;
    runner.expect_lines(count, "\"puzzle\"")?;
    Ok(cpu / count as f64)
}
