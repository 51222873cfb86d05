//! Marks and chess rules. No peer makes them, so Solo's hard killers stand in as the nearest thing.

use anyhow::Result;

use crate::runner::{Runner, paired, public_data};
use crate::table;
use crate::to_order::{ours, solo};

const RULES: [&str; 14] = [
    "anti-king",
    "anti-knight",
    "non-consecutive",
    "consecutive",
    "kropki",
    "kropki-pairs",
    "xv",
    "xv-pairs",
    "greater-than",
    "odd-even",
    "thermo",
    "arrow",
    "sandwich",
    "whispers",
];

/// Each level, and how many of it are made.
const LEVELS: [(&str, usize); 4] = [("easy", 600), ("medium", 400), ("hard", 120), ("expert", 60)];

/// Solo's times vary widely, so it needs this many for a steady mean.
const SOLO_COUNT: usize = 80;

/// A puzzle is checked this often in one run, so that starting the program counts for little.
const REPEATS: usize = 50;

pub fn measure(runner: &Runner) -> Result<()> {
    table::header(&["rule", "easy", "medium", "hard", "expert"]);
    let mut before = solo(runner, "3x3kda", SOLO_COUNT)?;
    let mut solo_times = Vec::new();
    for rule in RULES {
        let mut times = Vec::new();
        for (level, count) in LEVELS {
            times.push(ours(runner, &format!("--variant {rule} --level {level}"), count)?);
        }
        let after = solo(runner, "3x3kda", SOLO_COUNT)?;
        let theirs = before.midpoint(after);
        let ratios: Vec<String> = times.iter().map(|time| table::rounded(theirs / time)).collect();
        println!("| `{rule}` | {} |", ratios.join(" | "));
        solo_times.push(theirs);
        before = after;
    }
    table::figure_header();
    let mean = solo_times.iter().sum::<f64>() / solo_times.len() as f64;
    table::figure("`sgt-solo 3x3kda`, on average", mean * 1e3, "ms");

    table::ratio_header();
    let times = paired(|| Ok((median_check(runner)?, solo(runner, "3x3db", 1_200)?)))?;
    table::ratio("`check`, the median published puzzle", "`sgt-solo 3x3db`", times);
    Ok(())
}

fn median_check(runner: &Runner) -> Result<f64> {
    let mut times = Vec::new();
    for line in public_data("published-marks.jsonl")?.lines() {
        runner.write("puzzle.jsonl", &format!("{line}\n").repeat(REPEATS))?;
        times.push(runner.gridsmith("check --threads 1 puzzle.jsonl")?.cpu / REPEATS as f64);
    }
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}
