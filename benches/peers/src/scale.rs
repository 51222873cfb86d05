//! One bank, grown to ten million puzzles.

use anyhow::Result;

use crate::runner::{Runner, number};
use crate::table;

pub fn measure(runner: &Runner) -> Result<()> {
    table::limit_header();
    let mut peak: f64 = 0.0;
    // Each size is measured on its last 100,000 puzzles.
    for (stock, label) in [(100_000, "0.1"), (1_000_000, "1"), (10_000_000, "10")] {
        for stock in [stock - 100_000, stock] {
            runner
                .write("fill.toml", &format!("rate_se = false\n[[target]]\nstock = {stock}\n"))?;
            peak = peak.max(runner.gridsmith("fill --config fill.toml --json")?.peak_megabytes);
        }
        let each = number(&runner.json()?["stage_seconds"]["write"])? * 1e6 / 100_000.0;
        table::figure(&format!("storing a puzzle at {label} million"), each, "µs of CPU");
    }
    table::at_most(
        "size at 10 million",
        runner.bytes("bank.sqlite")? / 1e7,
        350.0,
        "bytes a puzzle",
    );
    table::at_most("`fill`, peak memory", peak, 300.0, "MB");
    // Long enough to be in the thick of large transactions.
    runner.write("more.toml", "rate_se = false\n[[target]]\nper_run = 9000000\n")?;
    let mut slowest: f64 = 0.0;
    for seconds in [2.0, 2.7, 3.4] {
        slowest = slowest.max(runner.interrupted("fill --config more.toml", seconds)?);
    }
    table::at_most("`fill`, from SIGTERM to its exit, worst of three", slowest, 2.0, "s");
    for command in ["export --format line", "verify --no-se"] {
        let cost = runner.gridsmith(command)?;
        table::at_most(&format!("`{command}`, peak memory"), cost.peak_megabytes, 300.0, "MB");
        table::figure(&format!("`{command}`"), cost.clock, "s");
    }
    for command in ["stats", "export --publish batch --level hard --limit 200"] {
        table::at_most(&format!("`{command}`"), runner.gridsmith(command)?.clock, 1.0, "s");
    }
    Ok(())
}
