//! Rare puzzles on demand, by the clock on two threads.

use anyhow::Result;

use crate::runner::{Runner, in_repository, median};
use crate::table;
use crate::to_order::ours;

const RUNGS: &str = "hidden-single-box hidden-single-line naked-single pointing claiming \
    naked-pair hidden-pair naked-triple hidden-triple x-wing turbot-fish xy-wing xyz-wing w-wing \
    swordfish simple-coloring naked-quad x-chain xy-chain aic forcing-chain forcing-net";

pub fn measure(runner: &Runner) -> Result<()> {
    table::figure_header();
    let row = |count: usize, flags: &str| {
        table::figure(&format!("{count}, `{flags}`"), seconds(runner, count, flags)?, "s");
        anyhow::Ok(())
    };
    row(200, "--level expert --clues 17..21 --symmetry none")?;
    row(20, "--level expert --clues 17..21")?;
    row(200, "--clues 17..19 --symmetry none")?;
    row(25, "--hardest hidden-quad")?;
    row(25, "--hardest jellyfish")?;
    row(20, "--se 9.0..")?;
    row(100, "--level extreme --variant jigsaw")?;
    row(100, "--level extreme --variant diagonal")?;
    for name in ["heart.txt", "tree.txt", "star.txt"] {
        std::fs::copy(in_repository("config/patterns").join(name), runner.path(name))?;
        row(50, &format!("--pattern {name}"))?;
    }
    let mut slowest = (0.0, "");
    for rung in RUNGS.split_whitespace() {
        let taken = seconds(runner, 100, &format!("--hardest {rung}"))?;
        slowest = if taken > slowest.0 { (taken, rung) } else { slowest };
    }
    let work = format!("100 of any other rung; the slowest is `{}`", slowest.1);
    table::figure(&work, slowest.0, "s");
    let mut dearest: f64 = 0.0;
    for seed in 1..=5 {
        let flags = format!("--level extreme --seed {seed}");
        dearest = dearest.max(ours(runner, &flags, 20)?);
    }
    let work = "20, `--level extreme`, unrated, on one core: the worst of five seeds";
    table::figure(work, 1.0 / dearest, "a second");
    Ok(())
}

fn seconds(runner: &Runner, count: usize, flags: &str) -> Result<f64> {
    median(|| {
        let arguments = format!("generate --count {count} --threads 2 --format jsonl {flags}");
        let cost = runner.gridsmith(&arguments)?;
        runner.expect_lines(count, "\"puzzle\"")?;
        Ok(cost.clock)
    })
}
