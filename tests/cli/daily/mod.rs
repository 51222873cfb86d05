//! `schedule` and `site`. The player has its own tests, in `crates/site/player/tests`.

mod gaps;
mod ledger;
mod schedule;
mod site;

use serde_json::Value;

use crate::support::{Folder, table};

const CONFIG: &str = "name = 'daily'\ntitle = 'Daily Sudoku'\n[[slot]]\nlevel = 'easy'\n";

/// A folder with this `daily.toml`, and a bank with so many puzzles of each default level.
fn stocked(config: &str, each: usize) -> Folder {
    let folder = Folder::default();
    folder.write("daily.toml", config);
    restock(&folder, each);
    folder
}

/// Brings the puzzles ever imported up to so many of each level.
fn restock(folder: &Folder, each: usize) {
    let rows = table("graded.tsv");
    let of_level = |level| rows.iter().filter(move |row| row[2] == level).take(each);
    let chosen = ["easy", "medium", "hard", "expert"].into_iter().flat_map(of_level);
    let lines: Vec<&str> = chosen.map(|row| row[0].as_str()).collect();
    folder.pipe("import - --no-se", lines.join("\n")).exits(0);
}

fn scheduled(folder: &Folder) -> Vec<Value> {
    folder.run("export --publication daily --format jsonl").exits(0).records()
}

fn field<'a>(records: &'a [Value], name: &str) -> Vec<&'a str> {
    records.iter().map(|record| record[name].as_str().unwrap()).collect()
}
