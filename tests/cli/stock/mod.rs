//! The bank and its ledger.

mod correcting;
#[cfg(unix)]
mod faults;
mod indexes;
mod kills;
mod marks;
#[cfg(unix)]
mod nightly;
mod operating;
mod packs;
mod profiles;
mod publishing;
mod restoring;
mod sharing;
mod solutions;
mod upkeep;

use rusqlite::Connection;

use crate::support::{Folder, table};

/// The first easy puzzles of the graded sample, one to a line.
fn easy_puzzles(count: usize) -> Vec<String> {
    let rows = table("graded.tsv").into_iter().filter(|row| row[2] == "easy");
    rows.map(|row| row[0].clone()).take(count).collect()
}

/// A folder whose `bank.sqlite` has that many easy puzzles.
fn stocked(count: usize) -> Folder {
    let folder = Folder::default();
    folder.pipe("import -", easy_puzzles(count).join("\n")).exits(0);
    folder
}

/// An equivalent puzzle: turned half round, with each digit d changed to 10 - d.
fn disguised(puzzle: &str) -> String {
    let change = |cell: char| cell.to_digit(10).and_then(|digit| char::from_digit(10 - digit, 10));
    puzzle.chars().rev().map(|cell| change(cell).unwrap_or(cell)).collect()
}

/// The lines that a command prints when it succeeds.
#[track_caller]
fn lines(folder: &Folder, command: &str) -> Vec<String> {
    folder.run(command).exits(0).stdout.lines().map(str::to_owned).collect()
}

/// The ids of the records that an export gives.
#[track_caller]
fn ids(folder: &Folder, export: &str) -> Vec<String> {
    let records = folder.run(&format!("{export} --format jsonl")).exits(0).records();
    records.iter().map(|record| record["id"].as_str().unwrap().to_owned()).collect()
}

/// Puts a snapshot in the place of `bank.sqlite`.
fn restore(folder: &Folder, snapshot: &str) {
    std::fs::copy(folder.path(snapshot), folder.path("bank.sqlite")).unwrap();
}

/// Runs each command, which must succeed.
#[track_caller]
fn run_all(folder: &Folder, commands: &[&str]) {
    for command in commands {
        folder.run(command).exits(0);
    }
}

/// Changes `bank.sqlite` as any SQLite client could.
fn edit(folder: &Folder, sql: &str) {
    Connection::open(folder.path("bank.sqlite")).unwrap().execute_batch(sql).unwrap();
}

/// Writes a `gridsmith.toml` with one target that is quick to fill.
fn configure(folder: &Folder, amount: &str) {
    folder.write("gridsmith.toml", format!("rate_se = false\n[[target]]\n{amount}\n"));
}

/// Starts the commands together, and returns the lines that each printed when it succeeded.
fn race(folder: &Folder, commands: &[String]) -> Vec<Vec<String>> {
    std::thread::scope(|scope| {
        let start = |command| scope.spawn(move || lines(folder, command));
        let runs: Vec<_> = commands.iter().map(String::as_str).map(start).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    })
}

/// The names in the folder, sorted, without the log files that SQLite keeps beside a bank.
fn listing(folder: &Folder) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.ends_with("-wal") && !name.ends_with("-shm"));
    names.sort();
    names
}
