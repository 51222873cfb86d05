use serde_json::{Value, json};

use super::{EASY, EXPERT, as_lines, mostly_bad_input, variant_records};
use crate::support::Folder;

/// Applies a record's steps to its puzzle, checking every removal against the solution.
fn replay(record: &Value, solution: &str) -> String {
    let mut board = record["puzzle"].as_str().unwrap().as_bytes().to_vec();
    let each = |list: &Value| {
        let read = |one: &Value| {
            let [cell, digit] =
                ["cell", "digit"].map(|field| one[field].as_u64().unwrap() as usize);
            (cell, b".123456789ABCDEFG"[digit])
        };
        list.as_array().unwrap().iter().map(read).collect::<Vec<_>>()
    };
    for step in record["steps"].as_array().unwrap() {
        assert!(step["technique"].is_string() && step["cells"][0].is_u64(), "{step}");
        for (cell, digit) in each(&step["remove"]) {
            assert_ne!(solution.as_bytes()[cell], digit, "{step}");
        }
        for (cell, digit) in each(&step["place"]) {
            assert_eq!(std::mem::replace(&mut board[cell], digit), b'.', "{step}");
        }
    }
    String::from_utf8(board).unwrap()
}

#[test]
fn the_steps_of_a_record_solve_the_puzzle_in_every_variant() {
    let folder = Folder::default();
    let mut boards = variant_records();
    boards.push(folder.run(&format!("solve --format jsonl {EXPERT}")).json());
    let records = folder.pipe("explain --format jsonl", as_lines(&boards)).exits(0).records();
    assert_eq!(records.len(), boards.len());
    for (record, board) in records.iter().zip(&boards) {
        let solution = board["solution"].as_str().unwrap();
        assert_eq!(replay(record, solution), solution);
    }
}

#[test]
fn a_hint_names_what_forces_it() {
    let folder = Folder::default();
    let text = "In box 7, the 5 fits only in r9c3: the 5 in r5c1 rules out r7c1, r8c1 and r9c1. \
                Place 5 in r9c3.";
    let ran = folder.run(&format!("explain --next {EASY}")).exits(0);
    assert_eq!(ran.stdout, format!("1. hidden-single-box: {text}\n\n"));
    let place = json!([{"cell": 74, "digit": 5}]);
    let step = json!({
        "technique": "hidden-single-box", "name": "hidden-single-box", "text": text, "place": place, "remove": [],
        "cells": [36, 74], "candidates": place, "links": [],
        "houses": [{"name": "box 7", "cells": [54, 55, 56, 63, 64, 65, 72, 73, 74]}],
    });
    let record = folder.run(&format!("explain --next --format jsonl {EASY}")).json();
    assert_eq!(record["steps"], json!([step]));
}

#[test]
fn a_solved_board_has_no_steps() {
    let folder = Folder::default();
    let solution = folder.run(&format!("solve {EASY}")).stdout;
    assert_eq!(
        folder.pipe("explain --next", solution).exits(0).stdout,
        "The board is already solved.\n\n"
    );
}

#[test]
fn a_board_without_one_solution_is_not_explained() {
    for line in ["explain --format jsonl", "explain --next --format jsonl"] {
        let records = Folder::default().pipe(line, mostly_bad_input()).exits(1).records();
        assert_eq!(records[0]["error"], "line 1: the board has no solution");
        assert_eq!(records[1]["error"], "line 2: the board has multiple solutions");
        let explained: Vec<_> = records.iter().map(|record| record["steps"].is_array()).collect();
        assert_eq!(explained, [false, false, false, true]);
    }
}

#[test]
fn pictures_are_numbered_by_puzzle_and_step() {
    let folder = Folder::default();
    folder
        .pipe("explain --next --format svg --out steps", mostly_bad_input())
        .exits(1)
        .says("line 2");
    assert_eq!(folder.path("steps").read_dir().unwrap().count(), 1);
    assert!(folder.read("steps/puzzle-4-step-001.svg").contains("<svg"));
    folder.run(&format!("explain --format png {EASY}")).exits(2).says("add --out DIR");
    folder.run(&format!("explain --out steps {EASY}")).exits(2).says("add --format svg or png");
}

#[test]
fn a_hint_is_worded_in_the_alphabet_of_its_puzzle() {
    let letter = |cell: char| cell.to_digit(10).map_or(cell, |d| b".WORDPLAYS"[d as usize].into());
    let board: String = EASY.chars().map(letter).collect();
    let ran = Folder::default().pipe("explain --next --symbols WORDPLAYS", board).exits(0);
    assert!(ran.stdout.contains("In box 7, the P fits only in r9c3"), "{}", ran.stdout);
}
