//! init, fill, generate and bench.

mod bench;
mod configuration;
mod directed;
mod fill;
mod generate;
mod presets;
mod profiles;
mod reproducible;
mod stopping;

use rusqlite::Connection;

use crate::support::Folder;

/// A folder whose `gridsmith.toml` has these targets and skips the rating.
fn configured(targets: &[&str]) -> Folder {
    let folder = Folder::default();
    let targets: String = targets.iter().map(|keys| format!("[[target]]\n{keys}\n")).collect();
    folder.write("gridsmith.toml", format!("rate_se = false\n{targets}").replace("; ", "\n"));
    folder
}

/// One text column of a query on the folder's bank.
fn column(folder: &Folder, sql: &str) -> Vec<String> {
    let bank = Connection::open(folder.path("bank.sqlite")).unwrap();
    let mut query = bank.prepare(sql).unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn count(folder: &Folder, condition: &str) -> usize {
    column(folder, &format!("SELECT id FROM puzzles WHERE {condition}")).len()
}
