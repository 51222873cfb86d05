//! Whole fills into a new bank, on one thread: the job that people run every night.

use anyhow::Result;

use crate::rival::{NAME, Sample};
use crate::runner::{Runner, in_repository, middle_ratio, number, paired, rounds};
use crate::table;
use crate::to_order::solo;

const EACH: usize = 10_000;

/// The default targets' levels and clues, and Solo's nearest setting with how many it makes.
const LEVELS: [(&str, [usize; 2], &str, usize); 4] = [
    ("easy", [36, 45], "3x3db", 300),
    ("medium", [27, 35], "3x3di", 60),
    ("hard", [22, 26], "3x3da", 60),
    ("expert", [22, 26], "3x3de", 60),
];

/// Naming the clues leaves out the rest of each profile: its band of effort, and balance.
fn plain_targets(each: usize) -> String {
    let target = |(level, clues, ..): (&str, [usize; 2], &str, usize)| {
        format!("[[target]]\nlevel = '{level}'\nclues = {clues:?}\nstock = {each}\n")
    };
    LEVELS.map(target).concat()
}

pub fn measure(runner: &Runner) -> Result<()> {
    let default = std::fs::read_to_string(in_repository("crates/pipeline/src/default.toml"))?;
    let default = default.replace("stock = 1000\n", &format!("stock = {EACH}\n"));
    let plain = plain_targets(EACH);
    let times = rounds(|| {
        let solos = LEVELS.iter().map(|&(.., setting, count)| solo(runner, setting, count));
        let solo = solos.sum::<Result<f64>>()? / 4.0;
        Ok([solo, runner.fill_each(&plain, 4 * EACH)?, runner.fill_each(&default, 4 * EACH)?])
    })?;
    let report = runner.json()?;
    let against = |ours: usize, theirs: usize| {
        middle_ratio(times.iter().map(|round| (round[ours], round[theirs])).collect())
    };

    table::ratio_header();
    table::ratio("the default targets, rated", "Solo's mean", against(2, 0));
    table::ratio("the same without `effort` and `balanced`", "Solo's mean", against(1, 0));
    for (work, rate_se, clues) in [
        ("easy, 36 to 45 clues, rated", true, "clues = [36, 45]"),
        ("easy, minimal", false, "clues = 'minimal'"),
    ] {
        let easy =
            format!("rate_se = {rate_se}\n[[target]]\nlevel = 'easy'\nstock = {EACH}\n{clues}");
        let times = paired(|| Ok((runner.fill_each(&easy, EACH)?, solo(runner, "3x3db", 600)?)))?;
        table::ratio(work, "`sgt-solo 3x3db`", times);
    }
    let (rival, any) = (Sample::generate(), "rate_se = false\n[[target]]\nstock = 200000");
    let times = paired(|| Ok((runner.fill_each(any, 200_000)?, rival.whole_job()?)))?;
    table::ratio("any level, minimal, 200,000", NAME, times);
    let any_report = runner.json()?;

    table::figure_header();
    let (banded, unbanded) = against(2, 1);
    table::figure("the default targets on one core", 1.0 / against(2, 0).0, "a second");
    table::figure("what `effort` and `balanced` cost them", banded / unbanded, "×");

    table::header(&["stage, in µs a puzzle", "default targets", "any level, unrated"]);
    for stage in ["build", "remove", "grade", "canonicalise", "rate", "write"] {
        let [default, any] = [&report, &any_report].map(|report| {
            anyhow::Ok(1e6 * number(&report["stage_seconds"][stage])? / number(&report["added"])?)
        });
        println!("| {stage} | {:.1} | {:.1} |", default?, any?);
    }
    Ok(())
}
