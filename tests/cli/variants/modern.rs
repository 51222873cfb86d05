//! Puzzles with marks and chess rules: their verdicts, and what is made for each order.

use std::fs;

use gridsmith_board::{Symmetry, Transform};
use gridsmith_catalog::{Profile, is_balanced};
use gridsmith_search::{count_solutions, stream};

use super::*;
use crate::support::in_repository;

const MIXES: [&str; 6] = [
    "anti-knight+arrow",
    "diagonal+thermo",
    "killer+odd-even",
    "kropki-pairs+xv-pairs+thermo",
    "6x6+greater-than",
    "6x6+killer+thermo",
];

#[test]
fn every_reference_board_gets_its_verdict_and_its_solution() {
    let boards = fs::read_to_string(in_repository("tests/data/marks.jsonl")).unwrap();
    let checked = Folder::default().pipe("check --format jsonl", boards.clone()).exits(1).records();
    let boards: Vec<Value> = boards.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(checked.len(), boards.len());
    for (board, result) in boards.iter().zip(checked) {
        assert_eq!(result["solutions"], board["solutions"], "{board}");
    }
    let proper: Vec<Value> = boards.into_iter().filter(|it| it["solutions"] == "unique").collect();
    let solved =
        Folder::default().pipe("solve --format jsonl", as_lines(&proper)).exits(0).records();
    assert!(solved.iter().map(|it| &it["solution"]).eq(proper.iter().map(|it| &it["solution"])));
}

#[test]
fn each_rule_and_some_mixes_are_made_to_the_profile_of_each_level() {
    let random = &mut stream(&[1]);
    let singles = Variant::with_one_modern_rule().filter(|variant| variant.size() == 9);
    for variant in singles.chain(MIXES.map(named)) {
        let mut records = Vec::new();
        for Profile { level, effort, clues, .. } in &Profile::all_of(variant)[..3] {
            for record in generate(variant, 2, &format!("--level {level} --threads 1")) {
                assert_eq!(record["level"], **level);
                assert!(effort.contains(&(number(&record["effort"]) as u32)), "{record}");
                assert!(clues.contains(&number(&record["clues"])), "{record}");
                assert_looks_set_by_a_person(&puzzle_of(&record));
                records.push(record);
            }
        }
        let disguise = |it| record_of(&Transform::random(variant, random).apply(&puzzle_of(it)));
        let input = as_lines(&records.iter().map(disguise).collect::<Vec<_>>());
        let graded = Folder::default().pipe("grade --format jsonl", input).exits(0).records();
        for field in ["id", "level", "hardest", "techniques", "effort"] {
            assert!(graded.iter().map(|it| &it[field]).eq(records.iter().map(|it| &it[field])));
        }
    }
}

fn assert_looks_set_by_a_person(puzzle: &Puzzle) {
    assert!(Symmetry::of(puzzle).includes(Symmetry::Rot180), "{puzzle:?}");
    for rule in puzzle.variant().rules() {
        assert_eq!(count_solutions(&puzzle.without(rule), 2).count, 2, "{rule}: {puzzle:?}");
    }
    if puzzle.variant().rules().all(|rule| rule.absence().is_none()) {
        assert!(puzzle.marks().iter().all(|mark| mark.holds(puzzle.givens()).is_none()));
    }
}

#[test]
fn an_order_that_cannot_be_met_is_refused_by_name() {
    for (flags, cause) in [
        ("--variant kropki+non-consecutive", "non-consecutive and kropki cannot be combined"),
        ("--variant 6x6+anti-king+thermo+diagonal", "no grid obeys 6x6+diagonal+anti-king"),
        (
            "--variant anti-knight+anti-king+diagonal",
            "no grid obeys diagonal+anti-king+anti-knight",
        ),
        ("--variant killer+thremo", "did you mean \"thermo\""),
        ("--variant anti-knight --clues 7", "an anti-knight puzzle needs at least 8 clues"),
        ("--variant odd-even --clues 6", "needs at least 7 clues"),
        ("--variant sandwich --clues 0", "needs at least 1 clue"),
        ("--variant thermo --se 3.0..", "classic puzzles only"),
    ] {
        Folder::default().run(&format!("generate {flags}")).exits(2).says(cause);
    }
}

#[test]
fn other_keys_of_an_order_hold_with_marks() {
    let clues = |record: &Value| number(&record["clues"]);
    for variant in ["kropki", "greater-than"] {
        assert!(generate(named(variant), 2, "--clues 0").iter().all(|record| clues(record) == 0));
    }
    let fuller = generate(named("thermo"), 3, "--level medium --clues 20..22 --symmetry mirror");
    for record in fuller {
        assert!((20..=22).contains(&clues(&record)));
        assert!(Symmetry::of(&puzzle_of(&record)).includes(Symmetry::Mirror));
    }
    for flags in ["", "--level easy"] {
        let balanced = generate(named("kropki"), 2, &format!("--balanced {flags}"));
        assert!(balanced.iter().all(|record| is_balanced(&puzzle_of(record))));
    }
    assert_eq!(generate(named("6x6+kropki+xv"), 1, "")[0]["level"], "easy");
    for record in generate(named("arrow"), 2, "--hardest mark-locked") {
        assert_eq!(record["hardest"], "mark-locked");
    }
}

#[test]
fn a_mark_that_says_more_than_is_read_is_refused() {
    let mark = json!({"kind": "white", "cells": [0, 1], "value": 3});
    let record = json!({"puzzle": ".".repeat(81), "marks": [mark]});
    let results =
        Folder::default().pipe("canon --format jsonl", as_lines(&[record])).exits(1).records();
    assert!(text(&results[0], "error").starts_with("line 1: mark 1: \"value\" is not supported"));
}

#[test]
fn a_seed_gives_the_same_marks_on_any_threads() {
    let on = |threads| generate(named("anti-king+thermo"), 30, &format!("--threads {threads}"));
    assert_eq!(on(1), on(3));
}
