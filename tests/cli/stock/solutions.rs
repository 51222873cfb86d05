//! A solution that has been published is not published again.

use std::collections::HashSet;

use super::{configure, lines, run_all, stocked};
use crate::support::Folder;

/// Each puzzle of an export with one more clue.
fn twins(folder: &Folder, export: &str) -> String {
    let twin = |record: &serde_json::Value| {
        let [cells, solution] = ["puzzle", "solution"].map(|it| record[it].as_str().unwrap());
        let at = cells.find('.').unwrap();
        format!("{}\n", cells.replacen('.', &solution[at..=at], 1))
    };
    folder.run(&format!("{export} --format jsonl")).records().iter().map(twin).collect()
}

/// How many puzzles are published, which must all have solutions of their own.
fn published(folder: &Folder) -> usize {
    let bank = rusqlite::Connection::open(folder.path("bank.sqlite")).unwrap();
    let mut query = bank.prepare("SELECT solution FROM ledger").unwrap();
    let solutions: Vec<String> =
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    assert_eq!(HashSet::<_>::from_iter(&solutions).len(), solutions.len());
    solutions.len()
}

#[test]
fn a_released_puzzle_with_one_more_clue_is_set_aside_and_fill_makes_another() {
    for is_tried_first in [true, false] {
        let folder = stocked(3);
        run_all(&folder, &["export --publish first", "release first"]);
        folder.pipe("import -", twins(&folder, "export")).exits(0);
        if is_tried_first {
            folder.run("export --publish second --limit 3").exits(1).says("3 short of 3");
            assert_eq!(folder.run("stats --json").json()["set_aside"], 3);
        }
        configure(&folder, "stock = 3");
        run_all(&folder, &["fill", "export --publish second --limit 3", "verify"]);
        assert_eq!(published(&folder), 6);
    }
}

#[test]
fn of_two_twins_in_stock_only_one_goes_out_by_any_route() {
    for (command, count) in [
        ("export --publish all", 4),
        ("book --out book.html --fill", 7),
        ("schedule --days 3 --fill", 6),
    ] {
        let folder = stocked(4);
        folder.pipe("import -", twins(&folder, "export")).exits(0);
        let sections = "[[section]]\ncount = 3\n[[section]]\nlevel = 'easy'\ncount = 4";
        folder.write("book.toml", format!("name = 'one'\ntitle = 'One'\n{sections}"));
        folder.write("daily.toml", "name = 'daily'\n[[slot]]\n[[slot]]");
        run_all(&folder, &[command, "verify"]);
        assert_eq!(published(&folder), count, "{command}");
    }
}

#[test]
fn a_twin_returns_to_stock_when_the_other_is_withdrawn() {
    let folder = stocked(2);
    folder.pipe("import -", twins(&folder, "export")).exits(0);
    folder.run("export --publish all").exits(0);
    assert_eq!(lines(&folder, "export --unpublished").len(), 0);
    folder.run("withdraw all").exits(0);
    assert_eq!(lines(&folder, "export --unpublished").len(), 4);
}

#[test]
fn an_unreleased_place_gives_way_to_a_back_catalogue_that_has_its_solution() {
    let folder = stocked(6);
    folder.write("daily.toml", "name = 'daily'\n[[slot]]");
    run_all(&folder, &["schedule --days 1", "export --publish acme --limit 1"]);
    let printed = twins(&folder, "export --limit 2");
    folder.pipe("import - --published old", printed).exits(0).says("has the same solution as");
    folder.run("export --publish acme").exits(0).says("has the same solution as");
    assert_eq!(published(&folder), 4);
}

#[test]
fn history_that_repeats_a_released_solution_is_reported() {
    let folder = stocked(1);
    run_all(&folder, &["export --publish acme", "release acme"]);
    let twin = twins(&folder, "export");
    folder.pipe("import - --published theirs --bank other.db", twin.clone()).exits(0);
    folder.run("merge other.db").exits(1).says("published on both sides");
    folder.pipe("import - --published old", twin).exits(0).says("also published in \"acme\"");
}
