//! Dots, lines and the other modern rules, in each format that has them.

use gridsmith_board::{Canonical, Mark, Puzzle};
use gridsmith_formats::Format;
use serde_json::{Value, json};

use crate::round_trip::{entry, write};
use crate::samples::*;

const BLANK: &str =
    ".................................................................................";

/// The variant and the marks, as text.
fn summary(text: &str) -> String {
    let mut items = puzzles(text);
    assert_eq!(items.len(), 1, "{items:?} from {text}");
    let puzzle = items.remove(0).unwrap_or_else(|error| panic!("{error} from {text}"));
    let mut marks = Vec::new();
    Mark::push_list(puzzle.marks(), &mut marks);
    format!("{} {}", puzzle.variant(), String::from_utf8(marks).unwrap())
}

fn f_puzzles(fields: Value) -> String {
    let mut document = fpuzzles(B);
    document.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    document.to_string()
}

/// f-puzzles has no sign, and writes each as a thermometer of two cells.
fn with_signs_as_thermometers(puzzle: &Puzzle) -> Puzzle {
    let record = write(Format::JSONL, &[entry(puzzle.clone())]).unwrap();
    let mut record: Value = serde_json::from_slice(&record).unwrap();
    record["variant"] = puzzle.variant().name().replace("greater-than", "thermo").into();
    for mark in record["marks"].as_array_mut().into_iter().flatten() {
        if mark["kind"] == "greater" {
            *mark = json!({"kind": "thermo", "cells": [mark["cells"][1], mark["cells"][0]]});
        }
    }
    puzzles(record.to_string()).remove(0).unwrap()
}

#[test]
fn every_rule_is_written_and_read_back_or_refused() {
    let file = include_str!("../../../../tests/data/marks.jsonl");
    for (line, puzzle) in file.lines().zip(puzzles(file)) {
        let record: Value = serde_json::from_str(line).unwrap();
        let puzzle = puzzle.unwrap();
        assert_eq!(puzzle.marks().len(), record["marks"].as_array().map_or(0, Vec::len));
        let mut able = Vec::new();
        for format in Format::writable() {
            let Ok(file) = write(format, &[entry(puzzle.clone())]) else { continue };
            let is_link = format.name == "sudokupad";
            let expected =
                if is_link { with_signs_as_thermometers(&puzzle) } else { puzzle.clone() };
            assert_eq!(puzzles(file), [Ok(expected)], "{}: {line}", format.name);
            able.push(format.name);
        }
        let needs_no_more = !puzzle.variant().has_marks() && puzzle.cages().is_empty();
        let plain = if needs_no_more { "line grid " } else { "" };
        assert_eq!(able.join(" "), format!("jsonl csv {plain}sudokupad"), "{line}");
    }
}

#[test]
fn a_canonical_form_reads_back_with_its_marks() {
    let puzzle = puzzles(".Thermo~R1C1~R1C2.Cage~9~R5C5~R5C6.~R9C9_4").remove(0).unwrap();
    let mut text = Vec::new();
    Canonical::of(&puzzle).push_text(&mut text);
    assert_eq!(Canonical::of(&puzzles(text).remove(0).unwrap()).id(), Canonical::of(&puzzle).id());
}

#[test]
fn f_puzzles_and_the_interactive_solver_state_the_same_rules() {
    let pair = json!([{"cells": ["R1C1", "R1C2"]}]);
    let column = "3,12,21,30,39,48,57,66,75";
    for (fields, constraints, expected) in [
        (
            json!({"antiknight": true, "antiking": true}),
            ".AntiKnight.AntiKing",
            "anti-king+anti-knight ",
        ),
        (json!({"nonconsecutive": true}), ".AntiConsecutive", "non-consecutive "),
        (json!({"difference": pair}), ".WhiteDot~R1C1~R1C2", "kropki-pairs white:0,1"),
        (json!({"nonconsecutive": true, "difference": pair}), "", "consecutive white:0,1"),
        (
            json!({"nonconsecutive": true, "negative": ["ratio"], "ratio": pair}),
            ".StrictKropki.BlackDot~R1C2~R1C1",
            "kropki black:0,1",
        ),
        (
            json!({"negative": ["xv"], "xv": [{"cells": ["R1C1", "R2C1"], "value": "V"}]}),
            ".V~R1C1~R2C1.StrictXV",
            "xv v:0,9",
        ),
        (
            json!({"odd": [{"cell": "R1C1"}], "even": [{"cell": "R1C3"}]}),
            ".~R1C1_1_3_5_7_9~R1C3_2_4_6_8",
            "odd-even even:2;odd:0",
        ),
        (
            json!({"thermometer": [{"lines": [["R1C1", "R1C2"], ["R1C1", "R2C2"]]}]}),
            ".Thermo~R1C1~R1C2.Thermo~R1C1~R2C2",
            "thermo thermo:0,1;thermo:0,10",
        ),
        (
            json!({"arrow": [{"cells": ["R1C3"], "lines": [["R1C3", "R1C2", "R1C1"]]}]}),
            ".Arrow~R1C3~R1C2~R1C1",
            "arrow arrow:2,1,0",
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C4", "value": "0"}]}),
            ".Sandwich~0~C4",
            &format!("sandwich sandwich=0:{column}"),
        ),
        (
            json!({"ruleset": "Cells a knight's move apart differ. Even so, it is easy."}),
            "",
            "anti-knight ",
        ),
    ] {
        assert_eq!(summary(&f_puzzles(fields)), expected);
        if !constraints.is_empty() {
            assert_eq!(summary(&format!("{constraints}.~R9C9_1")), expected);
            assert_eq!(
                summary(&format!("{}\n# a given\n.~R9C9_1", constraints.replace('.', "\n."))),
                expected
            );
        }
    }
    let closed = json!({"whispers": [{"lines": [["R1C1", "R1C2", "R2C2", "R1C1"]]}]});
    for text in [&f_puzzles(closed), ".Whisper~5~R1C1~R1C2~R2C2~R1C1"] {
        assert_eq!(summary(text), "whispers whisper:0,1;whisper:0,10;whisper:1,10");
    }
    assert_eq!(summary(".GreaterThan~R2C2~R1C2~R2C1"), "greater-than greater:10,1;greater:10,9");
}

#[test]
fn the_interactive_solvers_puzzles_may_follow_one_another() {
    for file in [".~R1C1_1~R1C2_2\n.~R1C1_3", ".Thermo~R1C1~R1C2.AntiKing\n.X~R1C1~R1C2.AntiKnight"]
    {
        assert_eq!(puzzles(file).iter().flatten().count(), 2, "{file}");
    }
}

#[test]
fn marks_give_their_rule_where_no_variant_is_named() {
    let marks = json!([{"kind": "white", "cells": [0, 1]}]);
    let record =
        |key: &str, name: &str| json!({"puzzle": BLANK, "marks": marks, key: name}).to_string();
    assert_eq!(summary(&record("id", "7")), "kropki-pairs white:0,1");
    assert_eq!(summary(&record("type", "Kropki")), "kropki white:0,1");
    assert!(refusal(&record("type", "Arrow")).contains("\"arrow\" needs \"marks\""));
    assert!(refusal(&record("variant", "thermo")).contains("mark 1: a thermo puzzle has no white"));
}

#[test]
fn a_malformed_mark_is_refused_with_its_number_and_the_cause() {
    let record = |mark: Value| {
        let marks = json!([{"kind": "thermo", "cells": [0, 1]}, mark]);
        json!({"puzzle": BLANK, "variant": "thermo+sandwich", "marks": marks}).to_string()
    };
    let thermo = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let second = |key: &str, item: Value| f_puzzles(json!({"thermometer": thermo, key: [item]}));
    let row = Vec::from_iter(0..9);
    for (text, cause) in [
        (record(json!({"kind": "thermo", "cells": [0, 2]})), "do not touch"),
        (record(json!({"kind": "thermo", "cells": [0, 1, 2, 3, 4, 5, 6, 7, 8, 17]})), "too long"),
        (record(json!({"kind": "thermo", "cells": [80, 81]})), "cell 81 is out of range"),
        (record(json!({"kind": "thermo", "cells": [0, 1.5]})), "a whole number"),
        (record(json!({"kind": "sandwich", "cells": row, "sum": 36})), "out of range"),
        (record(json!({"kind": "renban", "cells": [0, 1]})), "\"renban\""),
        (record(json!({"cells": [0, 1]})), "no \"kind\""),
        (record(json!(7)), "no \"kind\""),
        (format!("puzzle,marks\n{BLANK},\"thermo:0,1;thermo:0,2\""), "do not touch"),
        (second("ratio", json!({"cells": ["R1C1", "R2C2"]})), "do not touch"),
        (second("ratio", json!({"cells": ["R1C1", "R1C2"], "value": "3"})), "\"ratio 3\""),
        (second("odd", json!({"cell": "R0C1"})), "out of range"),
        (second("arrow", json!({"cells": ["R1C1", "R1C2"], "lines": []})), "circle of 2 cells"),
        (second("sandwichsum", json!({"cell": "R4C0", "value": "99"})), "out of range"),
        (".Thermo~R1C1~R1C2.X~R1C1~R3C1".to_owned(), "do not touch"),
        (".Thermo~R1C1~R1C2.Sandwich~5~C0".to_owned(), "no row or column 0"),
    ] {
        let error = refusal(&text);
        assert!(error.contains("mark 2: ") && error.contains(cause), "{error} from {text}");
    }
}

#[test]
fn rules_that_only_resemble_ours_are_refused() {
    let pair = json!([{"cells": ["R1C1", "R1C2"]}]);
    for (text, cause) in [
        (f_puzzles(json!({"ratio": pair, "negative": ["ratio"]})), "\"negative ratio\""),
        (f_puzzles(json!({"ratio": pair, "nonconsecutive": true})), "cannot be combined"),
        (f_puzzles(json!({"line": [{"lines": [["R1C1", "R1C2"]]}]})), "\"line\""),
        (".Whisper~4~R1C1~R1C2".to_owned(), "\"Whisper~4\""),
        (".~R1C1_1_2".to_owned(), "candidates"),
        (".~R1C1_1\n.DisjointSets".to_owned(), "\"DisjointSets\""),
    ] {
        assert!(refusal(&text).contains(cause), "{} from {text}", refusal(&text));
    }
}
