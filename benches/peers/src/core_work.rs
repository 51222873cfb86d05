//! Making, storing, checking and rating classic puzzles, against the `sudoku` crate.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::rival::{self, Making, NAME};
use crate::runner::{Cost, Runner, in_repository, median, number, public_data};
use crate::table;

const FILLED: usize = 200_000;

/// One instruction set's seconds of CPU time per puzzle.
struct Path {
    simd: String,
    generate: f64,
    fill: f64,
}

pub fn measure(runner: &Runner) -> Result<()> {
    runner.write("fill.toml", &format!("rate_se = false\n[[target]]\nstock = {FILLED}\n"))?;
    let rival = rival::making()?;
    runner.gridsmith("bench --json")?;
    let bench = runner.json()?;

    table::ratio_header();
    let paths = paths(runner, &bench, &rival)?;
    let mut stages = bench["stages"].as_array().into_iter().flatten();
    let stage = stages.find(|stage| stage["stage"] == "canonicalise").context("no such stage")?;
    let canonicalise = 1.0 / number(&stage["per_second"])?;
    table::ratio("canonical form", canonicalise, (NAME, rival.canonicalise), Some(10.0));
    checking(runner)?;

    table::limit_header();
    if let [wide, narrow, _] = &paths[..] {
        let kept = |of: fn(&Path) -> f64| 100.0 * of(wide) / of(narrow);
        let of_wide = format!("% of {}", wide.simd);
        table::at_least("avx2, grid plus removal", kept(|path| path.generate), 60.0, &of_wide);
        table::at_least("avx2, `fill`", kept(|path| path.fill), 60.0, &of_wide);
    }
    let speed_up = median(|| Ok(fill(runner, "", 1)?.clock / fill(runner, "", 2)?.clock))?;
    table::at_least("`fill` on two threads, by the clock", speed_up, 1.8, "× one thread");
    table::at_most("`fill`, peak memory", fill(runner, "", 2)?.peak_megabytes, 200.0, "MB");
    rating(runner, &rival)?;
    fill(runner, "", 1)?;
    stage_shares(&runner.json()?)
}

fn paths(runner: &Runner, bench: &Value, rival: &Making) -> Result<Vec<Path>> {
    let mut paths = Vec::new();
    for kernel in bench["kernels"].as_array().context("bench lists no kernels")? {
        let simd = kernel["simd"].as_str().unwrap_or_default().to_owned();
        let fill = median(|| Ok(fill(runner, &simd, 1)?.cpu / FILLED as f64))?;
        paths.push(Path { simd, generate: 1.0 / number(&kernel["per_second"])?, fill });
    }
    let target = |path: &Path, fastest: f64| match &*path.simd {
        simd if simd == paths[0].simd => Some(fastest),
        simd => (simd == "portable").then_some(1.0),
    };
    for path in &paths {
        let work = format!("grid plus minimal `rot180` removal, {}", path.simd);
        table::ratio(&work, path.generate, (NAME, rival.generate), target(path, 12.0));
    }
    let whole = rival.generate + rival.grade + rival.canonicalise;
    for path in &paths {
        let work = format!("`fill` of 200,000, bank included, {}", path.simd);
        table::ratio(&work, path.fill, (NAME, whole), target(path, 6.0));
    }
    Ok(paths)
}

fn fill(runner: &Runner, simd: &str, threads: usize) -> Result<Cost> {
    runner.remove_bank();
    let arguments = format!("fill --config fill.toml --seed 1 --threads {threads} --json");
    let cost = runner.gridsmith_on(simd, &arguments)?;
    ensure!(runner.json()?["added"] == FILLED, "the fill fell short");
    Ok(cost)
}

/// Whole commands, with their start-up, reading and printing.
fn checking(runner: &Runner) -> Result<()> {
    runner.gridsmith(&format!("generate --count {FILLED} --no-se --seed 2 --format line"))?;
    let hardest = public_data("hardest-375.txt")?;
    for (work, text, count, target) in [
        ("`check` on generated puzzles", runner.output()?, FILLED, 2.0),
        ("`check` on `hardest-375.txt`", hardest, 375, 1.6),
    ] {
        runner.write("puzzles.txt", &text)?;
        let ours = median(|| Ok(runner.gridsmith("check puzzles.txt")?.cpu / count as f64))?;
        runner.expect_lines(count, "unique")?;
        table::ratio(work, ours, (NAME, rival::checking(&text)?), Some(target));
    }
    Ok(())
}

fn rating(runner: &Runner, rival: &Making) -> Result<()> {
    let graded = std::fs::read_to_string(in_repository("tests/data/graded.tsv"))?;
    let sample = graded.lines().filter(|row| row.contains("\trandom\t"));
    let sample: String = sample.map(|row| format!("{}\n", &row[..81])).collect();
    let sample = sample.repeat(10);
    runner.write("sample.txt", &sample)?;
    let extra = median(|| {
        let rated = runner.gridsmith("grade sample.txt")?.cpu;
        Ok(rated - runner.gridsmith("grade sample.txt --no-se")?.cpu)
    })?;
    let each = extra / sample.lines().count() as f64;
    table::figure("`se` rating of a random puzzle", each * 1e6, "µs");
    table::at_most("the same", each / rival.generate, 1.5, "× the crate's generation");

    let mut slowest: f64 = 0.0;
    for puzzle in public_data("hardest-375.txt")?.lines().skip(1).filter_map(|line| line.get(..81))
    {
        slowest = slowest.max(runner.gridsmith(&format!("grade {puzzle}"))?.cpu);
    }
    table::at_most("`grade` of the slowest puzzle in `hardest-375.txt`", slowest, 2.0, "s");
    Ok(())
}

fn stage_shares(report: &Value) -> Result<()> {
    let stages = ["build", "remove", "grade", "canonicalise", "write"];
    let seconds = stages.iter().map(|&stage| number(&report["stage_seconds"][stage]));
    let seconds: Vec<f64> = seconds.collect::<Result<_>>()?;
    let total: f64 = seconds.iter().sum();
    table::header(&["stage of `fill`", "µs a puzzle", "share"]);
    for (stage, seconds) in stages.iter().zip(&seconds) {
        let (each, share) = (seconds * 1e6 / FILLED as f64, 100.0 * seconds / total);
        println!("| {stage} | {each:.2} | {share:.0}% |");
    }
    Ok(())
}
