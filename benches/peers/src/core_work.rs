//! Making, storing, checking and rating classic puzzles, against the `sudoku` crate.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::rival::{self, NAME, Sample};
use crate::runner::{Cost, Runner, in_repository, number, paired, public_data};
use crate::table;

const FILLED: usize = 200_000;

pub fn measure(runner: &Runner) -> Result<()> {
    runner.write("fill.toml", &format!("rate_se = false\n[[target]]\nstock = {FILLED}\n"))?;
    let rival = Sample::generate();
    let kernels = bench(runner)?["kernels"].take();
    let names = kernels.as_array().into_iter().flatten().filter_map(|row| row["simd"].as_str());
    let simds: Vec<&str> = names.collect();

    table::ratio_header();
    making(runner, &simds, &rival)?;
    let canonicalising = paired(|| {
        Ok((each(&bench(runner)?["stages"], "stage", "canonicalise")?, rival.canonicalising()?))
    })?;
    table::ratio("canonical form", NAME, canonicalising, Some(10.0));
    checking(runner)?;

    table::limit_header();
    if simds.contains(&"avx512") {
        narrowing(runner)?;
    }
    let (one, two) = paired(|| Ok((fill(runner, "", 1)?.clock, fill(runner, "", 2)?.clock)))?;
    table::at_least("`fill` on two threads, by the clock", one / two, 1.8, "× one thread");
    table::at_most("`fill`, peak memory", fill(runner, "", 2)?.peak_megabytes, 200.0, "MB");
    rating(runner, &rival)?;
    fill(runner, "", 1)?;
    stage_shares(&runner.json()?)
}

fn bench(runner: &Runner) -> Result<Value> {
    runner.gridsmith("bench --count 20000 --threads 1 --no-se --json")?;
    runner.json()
}

/// Seconds per puzzle, from the row of one of `bench`'s lists that has this name.
fn each(rows: &Value, key: &str, name: &str) -> Result<f64> {
    let row = rows.as_array().into_iter().flatten().find(|row| row[key] == name);
    Ok(1.0 / number(&row.with_context(|| format!("bench has no {name}"))?["per_second"])?)
}

fn making(runner: &Runner, simds: &[&str], rival: &Sample) -> Result<()> {
    let target = |simd: &str, fastest: f64| match simd {
        "portable" => Some(1.0),
        _ => (simd == simds[0]).then_some(fastest),
    };
    for simd in simds {
        let ours = || each(&bench(runner)?["kernels"], "simd", simd);
        let times = paired(|| Ok((ours()?, rival.generating()?)))?;
        let work = format!("grid plus minimal `rot180` removal, {simd}");
        table::ratio(&work, NAME, times, target(simd, 12.0));
    }
    for simd in simds {
        let times =
            paired(|| Ok((fill(runner, simd, 1)?.cpu / FILLED as f64, rival.whole_job()?)))?;
        let work = format!("`fill` of 200,000, bank included, {simd}");
        table::ratio(&work, NAME, times, target(simd, 6.0));
    }
    Ok(())
}

/// How much of the AVX-512 rate AVX2 keeps.
fn narrowing(runner: &Runner) -> Result<()> {
    let kernel = paired(|| {
        let kernels = bench(runner)?["kernels"].take();
        Ok((each(&kernels, "simd", "avx512")?, each(&kernels, "simd", "avx2")?))
    })?;
    let whole = paired(|| Ok((fill(runner, "avx512", 1)?.cpu, fill(runner, "avx2", 1)?.cpu)))?;
    for (work, (wide, narrow)) in [("avx2, grid plus removal", kernel), ("avx2, `fill`", whole)] {
        table::at_least(work, 100.0 * wide / narrow, 60.0, "% of avx512");
    }
    Ok(())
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
        let ours = || anyhow::Ok(runner.gridsmith("check puzzles.txt")?.cpu / count as f64);
        let times = paired(|| Ok((ours()?, rival::checking(&text)?)))?;
        runner.expect_lines(count, "unique")?;
        table::ratio(work, NAME, times, Some(target));
    }
    Ok(())
}

fn rating(runner: &Runner, rival: &Sample) -> Result<()> {
    let graded = std::fs::read_to_string(in_repository("tests/data/graded.tsv"))?;
    let sample = graded.lines().filter(|row| row.contains("\trandom\t"));
    let sample: String = sample.map(|row| format!("{}\n", &row[..81])).collect();
    let sample = sample.repeat(10);
    runner.write("sample.txt", &sample)?;
    let (each, generating) = paired(|| {
        let rated = runner.gridsmith("grade sample.txt")?.cpu;
        let extra = rated - runner.gridsmith("grade sample.txt --no-se")?.cpu;
        Ok((extra / sample.lines().count() as f64, rival.generating()?))
    })?;
    table::figure("`se` rating of a random puzzle", each * 1e6, "µs");
    table::at_most("the same", each / generating, 1.5, "× the crate's generation");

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
