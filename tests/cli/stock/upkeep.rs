//! `import`, `stats`, `verify` and `regrade`.

use serde_json::{Value, json};

use super::{disguised, easy_puzzles, edit, ids, lines, listing, run_all, stocked};
use crate::support::Folder;

#[test]
fn import_counts_each_line_as_added_duplicate_or_rejected() {
    let (folder, puzzles) = (Folder::default(), easy_puzzles(2));
    let input = [&puzzles[0], "12345", &disguised(&puzzles[0]), &".".repeat(81), &puzzles[1]];
    let ran = folder.pipe("import -", input.join("\n")).exits(1);
    let ran =
        ran.says("line 2: expected 81 cells").says("line 4: the board has multiple solutions");
    assert_eq!(ran.stdout, "added 2, duplicate 1, rejected 2\n");
    assert_eq!(lines(&folder, "export"), puzzles);
}

#[test]
fn a_missing_input_or_bank_creates_nothing() {
    let folder = Folder::default();
    folder.run("import nothing.txt").exits(2).says("nothing.txt");
    for command in ["stats", "export", "verify", "regrade", "backup a", "merge b", "withdraw c"] {
        folder.run(command).exits(2).says("there is no bank at");
    }
    assert!(listing(&folder).is_empty());
}

#[test]
fn the_configuration_names_the_bank_unless_the_flag_does() {
    let folder = Folder::default();
    folder.write("gridsmith.toml", "bank = 'press.db'\n");
    folder.pipe("import -", easy_puzzles(1).concat()).exits(0);
    folder.pipe("import - --bank other.db", easy_puzzles(1).concat()).exits(0);
    assert_eq!(listing(&folder), ["gridsmith.toml", "other.db", "press.db"]);
    folder.write("gridsmith.toml", "banks = 'press.db'\n");
    folder.run("stats").exits(2).says("did you mean \"bank\"");
}

#[test]
fn the_histograms_of_stats_count_what_export_gives() {
    let folder = stocked(50);
    folder.run("export --publish first --limit 7").exits(0);
    let stats = folder.run("stats --json").exits(0).json();
    assert_eq!([&stats["total"], &stats["published"], &stats["unpublished"]], [50, 7, 43]);
    let histograms = [
        ("levels", "level"),
        ("hardest", "hardest"),
        ("clues", "clues"),
        ("effort", "effort"),
        ("se", "se"),
    ];
    for (histogram, flag) in histograms {
        let bars = stats["variants"][0][histogram].as_array().unwrap();
        assert_eq!(bars.iter().map(|bar| bar["total"].as_u64().unwrap()).sum::<u64>(), 50);
        let bar = bars.iter().max_by_key(|bar| bar["published"].as_u64()).unwrap();
        let export = format!("export --unpublished --{flag} {}", bar["name"].as_str().unwrap());
        assert_eq!(bar["unpublished"], lines(&folder, &export).len(), "{export}");
    }
    let text = folder.run("stats").stdout;
    for heading in ["by hardest rung", "by effort", "by clues", "first"] {
        assert!(text.contains(heading), "{text}");
    }
}

#[test]
fn verify_names_each_wrong_puzzle_and_what_is_wrong_with_it() {
    let folder = stocked(8);
    let ids: Vec<Value> =
        folder.run("export --format jsonl").records().iter().map(|it| it["id"].clone()).collect();
    let other = |column| format!("{column} = (SELECT {column} FROM puzzle WHERE number = 8)");
    let damage = [
        (other("solution"), "its solution is stored as"),
        (other("givens"), "its canonical form is stored as"),
        (format!("givens = '{}'", ".".repeat(81)), "the board has multiple solutions"),
        ("hardest = hardest + 9".to_owned(), "its grade's hardest rung is stored as"),
        ("se_tenths = 99".to_owned(), "its se is stored as 9.9"),
        ("techniques = x''".to_owned(), "its grade's techniques are wrong"),
    ];
    for (number, (change, _)) in (1..).zip(&damage) {
        edit(&folder, &format!("UPDATE puzzle SET {change} WHERE number = {number}"));
    }
    let report = folder.run("verify").exits(1).stdout;
    for ((number, (_, message)), id) in (1..).zip(damage).zip(&ids) {
        let fault = format!("puzzle {} (number {number}): {message}", id.as_str().unwrap());
        assert!(report.contains(&fault), "no {fault:?} in:\n{report}");
    }
    assert!(!report.contains("(number 7)"));
}

#[test]
fn verify_finds_a_file_that_is_cut_short_or_overwritten() {
    let folder = stocked(200);
    let sound = std::fs::read(folder.path("bank.sqlite")).unwrap();
    let mut overwritten = sound.clone();
    overwritten[sound.len() - 24_576..sound.len() - 16_384].fill(0x55);
    for damaged in [&sound[..sound.len() / 2], &overwritten] {
        folder.write("bank.sqlite", damaged);
        assert!(folder.run("verify").exits(1).stdout.contains("fault"));
    }
}

#[test]
fn regrade_adds_ratings_and_mends_stale_grades_without_changing_anything_else() {
    let expected = stocked(20).run("export --format jsonl").records();
    let folder = Folder::default();
    folder.pipe("import - --no-se", easy_puzzles(20).join("\n")).exits(0);
    let batch = lines(&folder, "export --publish batch --limit 5");
    assert_eq!(folder.run("stats --json").json()["unrated"], 20);
    edit(
        &folder,
        "UPDATE puzzle SET grader = 0, hardest = hardest + 9, effort = 1 WHERE number % 4 = 0",
    );
    let ran = folder.run("regrade --no-se --json").exits(0).json();
    assert_eq!(ran, json!({"regraded": 5, "moved": 5, "damaged": 0, "interrupted": false}));
    for regraded in [20, 0] {
        assert_eq!(folder.run("regrade --json").exits(0).json()["regraded"], regraded);
    }
    assert_eq!(folder.run("export --format jsonl").records(), expected);
    assert_eq!(lines(&folder, "export --publication batch"), batch);
    folder.run("verify").exits(0);
}

#[test]
fn a_bank_whose_unreadable_rows_are_retired_can_be_regraded_and_merged() {
    let folder = stocked(9);
    let made = ids(&folder, "export");
    run_all(&folder, &["export --publish sold --limit 2", "release sold"]);
    run_all(&folder, &["export --publish planned --limit 2", "backup earlier.db"]);
    edit(&folder, "UPDATE puzzle SET givens = 'x' WHERE number IN (1, 3, 9)");
    folder.run("merge bank.sqlite --bank empty.db").exits(2).says("damaged: puzzle 1");
    folder.run(&format!("retire {} {}", made[2], made[8])).exits(0);
    run_all(&folder, &["replace sold --number 1", "verify"]);

    assert_eq!(folder.run("regrade --all --json").exits(0).json()["regraded"], 6);
    for bank in ["empty.db", "earlier.db"] {
        folder.run(&format!("merge bank.sqlite --bank {bank}")).exits(0);
        folder.run(&format!("verify --bank {bank}")).exits(0);
        for name in ["sold", "planned"] {
            let export = format!("export --publication {name}");
            assert_eq!(ids(&folder, &format!("{export} --bank {bank}")), ids(&folder, &export));
        }
    }
}
