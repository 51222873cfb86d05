use std::fs;

use serde_json::{Value, json};

use super::{PUZZLE, SOLUTION};
use crate::support::{Folder, in_repository, table};

fn data(name: &str) -> String {
    fs::read_to_string(in_repository("tests/data").join(name)).unwrap()
}

#[test]
fn check_gives_each_awkward_board_its_verdict() {
    let records =
        Folder::default().pipe("check --format jsonl", data("awkward.tsv")).exits(1).records();
    let verdict =
        |r: &Value| [r["puzzle"].clone(), r["valid"].to_string().into(), r["solutions"].clone()];
    let expected = |row: Vec<String>| [0, 1, 2].map(|column| Value::from(&*row[column]));
    let expected: Vec<_> = table("awkward.tsv").into_iter().map(expected).collect();
    assert_eq!(records.iter().map(verdict).collect::<Vec<_>>(), expected);
}

#[test]
fn check_names_the_house_and_cells_of_each_clash() {
    let (folder, board) = (Folder::default(), format!("{:.<80}7", "7...7"));
    let text = folder.run(&format!("check --variant diagonal {board}")).exits(1).stdout;
    let clashes = "7 repeats in row 1 (r1c1, r1c5); 7 repeats in the falling diagonal (r1c1, r9c9)";
    assert_eq!(text, format!("invalid, no solution: {clashes}\n"));
    let record = folder.run(&format!("check --format jsonl {board}")).exits(1).json();
    let text = "7 repeats in row 1 (r1c1, r1c5)";
    assert_eq!(
        record["clashes"],
        json!([{"house": "row 1", "digit": 7, "cells": [0, 4], "text": text}])
    );
}

#[test]
fn solve_tells_no_solution_from_several() {
    let boards = format!("{PUZZLE}\n{:.<81}\n{:.<81}\n", "11", "");
    let ran = Folder::default().pipe("solve", boards).exits(1).says("line 3: no unique solution");
    let lines: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!(lines[..2], [SOLUTION, "error: line 2: the board has no solution"]);
    assert!(lines[2].ends_with("# one of multiple solutions"));
}

#[test]
fn a_count_stops_at_its_limit() {
    let folder = Folder::default();
    let rows = table("awkward.tsv");
    let four = &rows.iter().find(|row| row[3].starts_with("four solutions")).unwrap()[0];
    folder.write("in.txt", format!("{PUZZLE}\n{:.<81}\n{four}\n{:.<81}\n", "11", ""));
    assert_eq!(folder.run("solve --count 50 in.txt").exits(0).stdout, "1\n0\n4\n50\n");
    let records = folder.run("solve --count 1 --format jsonl in.txt").exits(0).records();
    assert_eq!((&records[2]["count"], &records[2]["solutions"]), (&json!(1), &json!("multiple")));
    folder.run("solve --count 0 in.txt").exits(2);
}

#[test]
fn canon_gives_the_known_forms() {
    let ran = Folder::default().pipe("canon", data("minlex.tsv")).exits(0);
    let expected: Vec<String> = table("minlex.tsv").into_iter().map(|row| row[1].clone()).collect();
    assert_eq!(ran.stdout.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn solo_ids_and_records_give_the_same_puzzles_and_solutions() {
    let folder = Folder::default();
    let known: Vec<Value> = data("variants.jsonl").lines().flat_map(serde_json::from_str).collect();
    let known: Vec<&Value> = known.iter().filter(|record| record["solo_id"].is_string()).collect();
    let ids: String =
        known.iter().map(|r| format!("{}\n", r["solo_id"].as_str().unwrap())).collect();
    let records: String = known.iter().map(|record| format!("{record}\n")).collect();
    let from_ids = folder.pipe("solve --format jsonl", ids).exits(0).records();
    let mut from_records = folder.pipe("solve --format jsonl", records).exits(0).records();
    from_records.iter_mut().for_each(|record| record["extra"] = json!({}));
    assert_eq!(from_ids, from_records);
    assert!(
        known.len() > 20 && from_ids.iter().zip(known).all(|(a, b)| a["solution"] == b["solution"])
    );
}

#[test]
fn a_killers_canonical_form_reads_back_with_its_cages() {
    let folder = Folder::default();
    let killers: String =
        data("variants.jsonl").split_inclusive('\n').filter(|l| l.contains("killer")).collect();
    let forms = folder.pipe("canon", killers).exits(0).stdout;
    assert!(forms.contains(';'));
    assert_eq!(folder.pipe("canon", &*forms).exits(0).stdout, forms);
}
