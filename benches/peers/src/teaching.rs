//! Puzzles that teach one technique, and hints on the positions that they give.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::runner::{Runner, median};
use crate::table;
use crate::to_order::ours;

/// With how many to make of each.
const ORDERS: [(&str, usize); 3] = [
    (
        "x-wing skyscraper two-string-kite turbot-fish empty-rectangle xy-wing xyz-wing w-wing \
         simple-coloring remote-pair unique-rectangle bug finned-x-wing finned-swordfish als-xz",
        200,
    ),
    ("hidden-triple swordfish", 40),
    ("naked-quad hidden-quad jellyfish", 10),
];

const HINTS: usize = 200;

pub fn measure(runner: &Runner) -> Result<()> {
    table::figure_header();
    for (techniques, count) in ORDERS {
        for technique in techniques.split_whitespace() {
            let flags = format!("--teaches {technique}");
            let seconds = median(|| ours(runner, &flags, count))?;
            table::figure(&format!("`{flags}`"), 1.0 / seconds, "a second");
        }
    }
    for technique in ["skyscraper", "als-xz", "forcing-chain"] {
        write_positions(runner, technique)?;
        for flags in ["--next".to_owned(), format!("--next --technique {technique}")] {
            let arguments = format!("explain {flags} --threads 1 --format jsonl positions.jsonl");
            let seconds = median(|| Ok(runner.gridsmith(&arguments)?.cpu / HINTS as f64))?;
            runner.expect_lines(HINTS, "\"text\"")?;
            table::figure(
                &format!("`explain {flags}`, stuck at `{technique}`"),
                seconds * 1e3,
                "ms",
            );
        }
    }
    Ok(())
}

/// The practice positions of some puzzles, as a player's boards.
fn write_positions(runner: &Runner, technique: &str) -> Result<()> {
    ours(runner, &format!("--teaches {technique} --seed 1"), HINTS)?;
    let mut boards = String::new();
    for line in runner.output()?.lines() {
        let record: Value = serde_json::from_str(line)?;
        let practice = record.get("practice").context("a record has no practice")?;
        let (entries, notes) = (&practice["entries"], &practice["notes"]);
        let board = json!({"puzzle": record["puzzle"], "entries": entries, "notes": notes});
        boards += &format!("{board}\n");
    }
    runner.write("positions.jsonl", &boards)
}
