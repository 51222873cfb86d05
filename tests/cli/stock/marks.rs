//! Puzzles with marks and other modern rules, on their way through a bank.

use std::collections::BTreeSet;

use rusqlite::Connection;
use serde_json::{Value, json};

use super::{edit, ids, run_all};
use crate::support::{Folder, in_repository};

/// The sample's puzzles that have one solution.
fn sample() -> Vec<Value> {
    let text = std::fs::read_to_string(in_repository("tests/data/marks.jsonl")).unwrap();
    let records = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    records.filter(|record| record["solutions"] == "unique").collect()
}

fn of_variant(name: &str) -> Value {
    sample().into_iter().find(|record| record["variant"] == name).unwrap()
}

#[track_caller]
fn import(folder: &Folder, flags: &str, records: &[Value]) -> String {
    let bare = |record: &Value| {
        let mut fields = record.as_object().unwrap().clone();
        fields.retain(|name, _| ["variant", "puzzle", "marks"].contains(&name.as_str()));
        format!("{}\n", Value::Object(fields))
    };
    folder
        .pipe(&format!("import {flags} -"), String::from_iter(records.iter().map(bare)))
        .exits(0)
        .stdout
}

/// The same puzzle of a 6x6 board, turned half round.
fn turned(record: &Value) -> Value {
    let mut turned = record.clone();
    turned["puzzle"] = record["puzzle"].as_str().unwrap().chars().rev().collect::<String>().into();
    for mark in turned["marks"].as_array_mut().unwrap() {
        for cell in mark["cells"].as_array_mut().unwrap() {
            *cell = (35 - cell.as_u64().unwrap()).into();
        }
    }
    turned
}

fn marks_of(record: &Value) -> BTreeSet<String> {
    record["marks"].as_array().into_iter().flatten().map(Value::to_string).collect()
}

fn column(folder: &Folder, sql: &str) -> Vec<String> {
    let bank = Connection::open(folder.path("bank.sqlite")).unwrap();
    let mut statement = bank.prepare(sql).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn every_rule_comes_whole_through_regrade_backup_merge_and_show() {
    let (folder, sample) = (Folder::default(), sample());
    import(&folder, "--bank first.sqlite", &sample);
    let whole = folder.run("export --variant all --bank first.sqlite").exits(0).records();
    assert_eq!(whole.len(), sample.len());
    for (found, given) in whole.iter().zip(&sample) {
        for field in ["variant", "puzzle", "solution"] {
            assert_eq!(found[field], given[field]);
        }
        assert_eq!(marks_of(found).len(), marks_of(given).len());
    }
    run_all(
        &folder,
        &[
            "regrade --all --bank first.sqlite",
            "backup copy.sqlite --bank first.sqlite",
            "merge copy.sqlite first.sqlite",
            "verify",
        ],
    );
    assert_eq!(folder.run("export --variant all").exits(0).records(), whole);
    let show = format!("show {} --format jsonl", ids(&folder, "export --variant all").join(" "));
    assert_eq!(folder.run(&show).exits(0).records(), whole);

    let csv = folder.run("export --variant all --format csv --fields marks,level").exits(0).stdout;
    let rows = "SELECT coalesce(marks, '') || ',' || level FROM puzzles ORDER BY number";
    assert_eq!(Vec::from_iter(csv.replace('"', "").lines().skip(1)), column(&folder, rows));
}

#[test]
fn a_turned_puzzle_is_a_duplicate_and_is_published_with_its_own_marks() {
    let (folder, thermo) = (Folder::default(), of_variant("6x6+thermo"));
    let printed = turned(&thermo);
    import(&folder, "--bank first.sqlite", &[thermo]);
    let said =
        import(&folder, "--bank first.sqlite --published old", std::slice::from_ref(&printed));
    assert!(said.contains("added 0, duplicate 1"), "{said}");
    run_all(&folder, &["merge first.sqlite", "verify"]);
    let found = folder.run("export --publication old").exits(0).records().remove(0);
    assert_eq!((&found["puzzle"], marks_of(&found)), (&printed["puzzle"], marks_of(&printed)));
    let [stock, ledger] =
        ["puzzles", "ledger"].map(|it| column(&folder, &format!("SELECT marks FROM {it}")));
    assert_ne!(stock, ledger);
}

#[test]
fn a_lost_or_changed_mark_is_a_fault_and_is_never_published() {
    for change in ["NULL", "'thermo:0,35'", "substr(marks, instr(marks, ';') + 1)"] {
        let folder = Folder::default();
        import(&folder, "", &[of_variant("6x6+thermo")]);
        edit(&folder, &format!("UPDATE puzzle SET marks = {change}"));
        folder.run("verify").exits(1);
        folder.run("export --publish pack --variant all").exits(2).says("damaged");
    }
}

#[test]
fn a_published_solution_is_not_published_again_with_another_mark() {
    let (folder, first) = (Folder::default(), of_variant("6x6+odd-even"));
    let is_marked =
        |cell: &usize| first["marks"].as_array().unwrap().iter().any(|it| it["cells"][0] == *cell);
    let cell = (0..36).find(|cell| !is_marked(cell)).unwrap();
    let is_even = first["solution"].as_str().unwrap().as_bytes()[cell].is_multiple_of(2);
    let mut twin = first.clone();
    let mark = json!({"kind": if is_even { "even" } else { "odd" }, "cells": [cell]});
    twin["marks"].as_array_mut().unwrap().push(mark);
    assert!(import(&folder, "", &[first, twin]).contains("added 2"));
    let take = "export --publish app --append --variant all --limit 1";
    folder.run(take).exits(0);
    folder.run(take).exits(1).says("not enough stock");
}

#[test]
fn a_scarce_variant_repeats_no_answer_until_all_its_grids_are_used() {
    for (variant, count) in [("6x6+non-consecutive", 60), ("6x6+non-consecutive+greater-than", 48)]
    {
        let folder = Folder::default();
        let section =
            format!("[[section]]\nvariant = '{variant}'\nlevel = 'easy'\ncount = {count}");
        folder.write("book.toml", format!("name = 'kids'\ntitle = 'Kids'\n{section}"));
        run_all(&folder, &["book --out book.html --fill --seed 1", "verify"]);
        let records = folder.run("export --publication kids --fields solution").exits(0).records();
        assert_eq!(records.len(), count);
        assert_eq!(BTreeSet::from_iter(records.iter().map(Value::to_string)).len(), 48);
    }
}
