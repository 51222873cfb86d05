//! Puzzles of a given level or variant, against Debian's `sgt-solo` and `qqwing`.

use anyhow::Result;

use crate::runner::{Runner, median};
use crate::table;

const OURS: usize = 5_000;

/// Our flags, Solo's nearest setting, how many Solo makes, and the target.
const SOLO: [(&str, &str, usize, f64); 6] = [
    ("--level easy", "3x3db", 2_000, 40.0),
    ("--level medium", "3x3di", 300, 75.0),
    ("--level hard", "3x3da", 150, 200.0),
    ("--level expert", "3x3de", 200, 75.0),
    ("--variant diagonal --level medium", "3x3xdi", 800, 50.0),
    ("--variant killer", "3x3k", 1_000, 10.0),
];

pub fn measure(runner: &Runner) -> Result<()> {
    table::ratio_header();
    for (flags, setting, count, target) in SOLO {
        let solo = runner.peer("sgt-solo", &format!("--generate {count} {setting}"))?;
        runner.expect_lines(count, ":")?;
        let peer = (&*format!("`sgt-solo {setting}`"), solo.cpu / count as f64);
        table::ratio(&format!("`{flags}`"), ours(runner, flags, OURS)?, peer, Some(target));
    }
    let qqwing = runner.peer("qqwing", "--generate 500 --symmetry rotate180 --one-line")?;
    runner.expect_lines(500, ".")?;
    table::ratio("any level", ours(runner, "", OURS)?, ("`qqwing`", qqwing.cpu / 500.0), None);

    table::limit_header();
    let samurai = ours(runner, "--variant samurai --level easy", 500)?;
    table::at_least("`--variant samurai --level easy`", 1.0 / samurai, 200.0, "a second");
    Ok(())
}

/// Seconds of CPU time per puzzle.
fn ours(runner: &Runner, flags: &str, count: usize) -> Result<f64> {
    let arguments = format!("generate --count {count} --no-se --threads 1 --format jsonl {flags}");
    let cpu = median(|| Ok(runner.gridsmith(&arguments)?.cpu))?;
    runner.expect_lines(count, "\"puzzle\"")?;
    Ok(cpu / count as f64)
}
