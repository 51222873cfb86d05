//! A publisher's spreadsheet goes in, and every result can be joined to it.

use serde_json::json;

use super::{PUZZLE, SOLUTION};
use crate::support::Folder;

const OTHER: &str =
    "...6..4....9.......68.......9...1....13862..7....97.43....1.3......3...81...7..92";

/// A sound row, a full grid, a damaged row, a duplicate, an empty board and a wrong answer.
fn catalogue() -> Folder {
    let folder = Folder::default();
    let rows = [
        format!("=A1+1,{PUZZLE},mild,{SOLUTION}"),
        format!("b,{SOLUTION},,"),
        "c,123,,".to_owned(),
        format!("d,{PUZZLE},,"),
        format!("e,{:.<81},zigzag,", ""),
        format!("007,{OTHER},,{SOLUTION}"),
    ];
    folder.write("old.csv", format!("id,puzzle,series,answer\n{}\n", rows.join("\n")));
    folder
}

#[test]
fn each_row_has_a_result_with_its_line_and_its_own_fields() {
    let folder = catalogue();
    for command in ["check", "solve", "grade --no-se", "canon", "explain"] {
        let ran = folder.run(&format!("{command} --format jsonl old.csv")).exits(1);
        let records = ran.says("line 7: the answer key is wrong").records();
        assert_eq!(Vec::from_iter(records.iter().map(|it| &it["line"])), [2, 3, 4, 5, 6, 7]);
        assert_eq!(records[0]["extra"], json!({"id": "=A1+1", "series": "mild"}), "{command}");
        assert_eq!(records[2]["extra"]["id"], "c");
        assert!(records[5]["warning"].is_string() && records[5]["error"].is_null());
    }
}

#[test]
fn a_board_without_one_solution_has_its_unread_fields_named() {
    for command in ["check", "solve", "grade --no-se", "explain", "import --no-se"] {
        let ran = catalogue().run(&format!("{command} old.csv")).exits(1);
        ran.says("not read beside it: \"id\", \"series\"");
    }
}

#[test]
fn grade_adds_its_columns_to_the_inputs() {
    let table = catalogue().run("grade --no-se --format csv old.csv").exits(1).stdout;
    let rows: Vec<&str> = table.lines().collect();
    assert_eq!(rows.len(), 7);
    assert!(rows[0].starts_with("input.id,puzzle,series,answer,id,solution,variant,clues,"));
    assert!(rows[0].ends_with(",line,error"));
    assert!(rows[1].starts_with(&format!("'=A1+1,{PUZZLE},mild,{SOLUTION},")));
    assert!(rows[1].contains(",classic,24,") && rows[1].ends_with(",2,"), "{table}");
    assert!(rows[2].starts_with("b,") && rows[2].contains("a full grid"));
    assert!(rows[6].starts_with("007,") && rows[6].contains("answer key"));
}

#[test]
fn import_reports_each_row_and_keeps_its_fields_to_itself() {
    for published in ["", "--published Old"] {
        let folder = catalogue();
        let ran = folder.run(&format!("import --no-se old.csv --report out.csv {published}"));
        assert_eq!(ran.exits(1).stdout, "added 2, duplicate 1, rejected 2; 1 wrong answer key\n");
        let report = folder.read("out.csv");
        let rows: Vec<Vec<&str>> = report.lines().map(|row| row.split(',').collect()).collect();
        assert_eq!(rows[0].join(","), "line,outcome,id,cause,input.id,puzzle,series,answer");
        let outcomes: Vec<_> = rows[1..].iter().map(|row| row[..2].join(" ")).collect();
        let expected =
            ["2 added", "3 skipped", "4 rejected", "5 duplicate", "6 rejected", "7 added"];
        assert_eq!(outcomes, expected);
        assert_eq!((rows[1][2], rows[1][4]), (rows[4][2], "'=A1+1"));
        assert!(folder.run(&format!("show {}", rows[1][2])).exits(0).stdout.contains("mild"));
        let source = if published.is_empty() { "" } else { "--publication Old" };
        for format in ["jsonl", "csv", "ipuz"] {
            let exported =
                folder.run(&format!("export {source} --format {format}")).exits(0).stdout;
            assert!(exported.contains(rows[1][2]) && !exported.contains("mild"));
        }
    }
}

#[test]
fn a_wrong_answer_key_alone_gives_exit_1_and_the_puzzle_is_added() {
    let ran = Folder::default().pipe("import --no-se --json -", format!("{OTHER},{SOLUTION}"));
    let counts = ran.exits(1).says("answer key").json();
    assert_eq!([&counts["added"], &counts["rejected"], &counts["wrong_keys"]], [1, 0, 1]);
}

#[test]
fn a_report_never_replaces_the_input_or_the_bank() {
    let folder = catalogue();
    let before = folder.read("old.csv");
    folder.run("import old.csv --report ./old.csv").exits(2).says("would replace");
    folder.run("import old.csv --report bank.sqlite").exits(2).says("would replace");
    assert!(folder.read("old.csv") == before && !folder.path("bank.sqlite").exists());
}
