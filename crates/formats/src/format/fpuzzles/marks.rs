//! How f-puzzles states the modern rules: tables by the names of rules and of kinds of mark.

use std::cmp::Reverse;

use gridsmith_board::{Cell, Layout, Mark, MarkKind, Puzzle, Rule};
use serde_json::{Value, json};

use super::{cells_of, named_cells};
use crate::marks::{MarkDraft, StatedMark, StatedMarks};
use crate::rules::{StatedRules, unsupported};
use crate::value::{Object, expected, is_set, list, one_or_many, whole_number};

/// How one mark is laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `{"cell": A}`
    Cell,
    /// `{"cells": [A, B]}`. A `value` other than this number makes it another rule.
    Pair(i64),
    /// `{"cells": [A, B], "value": "X"}`
    Letter(&'static str),
    /// `{"lines": [[A, B, C]]}`, with any `value` as for a pair.
    Lines(Option<i64>),
    /// The same, backwards. It is only written, and reads back as the kind that owns its key.
    Backwards,
    /// `{"cells": [A], "lines": [[A, B, C]]}`
    Arrow,
    /// `{"cell": "R0C4", "value": "5"}`
    Outside,
}

/// Each kind of mark, the key of its list, and its form.
const MARKS: &[(&str, &str, Form)] = &[
    ("white", "difference", Form::Pair(1)),
    ("black", "ratio", Form::Pair(2)),
    ("x", "xv", Form::Letter("X")),
    ("v", "xv", Form::Letter("V")),
    ("odd", "odd", Form::Cell),
    ("even", "even", Form::Cell),
    ("thermo", "thermometer", Form::Lines(None)),
    ("greater", "thermometer", Form::Backwards),
    ("arrow", "arrow", Form::Arrow),
    ("sandwich", "sandwichsum", Form::Outside),
    ("whisper", "whispers", Form::Lines(Some(5))),
];

/// The rules that are a key set to `true`.
const FLAGS: [(&str, &str); 2] = [("anti-king", "antiking"), ("anti-knight", "antiknight")];

/// Says that all white dots are given. Any other kind says so by its key, in the list `NEGATIVE`.
const ALL_WHITE: &str = "nonconsecutive";
const NEGATIVE: &str = "negative";

fn row_of(kind: &MarkKind) -> (&'static str, Form) {
    let row = MARKS.iter().find(|(name, ..)| *name == kind.name);
    let &(_, key, form) = row.expect("each rule that is written has a row for its marks");
    (key, form)
}

pub fn write(puzzle: &Puzzle, document: &mut Value) {
    let mut push = |key: &str, item: Value| match &mut document[key] {
        Value::Array(items) if item.is_string() && items.contains(&item) => {}
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    };
    for mark in puzzle.marks() {
        let (key, form) = row_of(mark.kind);
        push(key, written(mark, form, puzzle.layout()));
    }
    let rules = puzzle.variant().rules();
    let complete = rules.clone().filter_map(Rule::absence).flat_map(|absence| absence.kinds);
    let (white, others): (Vec<&&MarkKind>, Vec<_>) =
        complete.partition(|kind| kind.name == "white");
    others.into_iter().for_each(|kind| push(NEGATIVE, row_of(kind).0.into()));
    if !white.is_empty() {
        document[ALL_WHITE] = true.into();
    }
    for (name, key) in FLAGS {
        if rules.clone().any(|rule| rule.name() == name) {
            document[key] = true.into();
        }
    }
}

fn written(mark: &Mark, form: Form, layout: &Layout) -> Value {
    let name = |&cell: &Cell| layout.cell_name(cell).to_uppercase();
    let mut cells: Vec<String> = mark.cells.iter().map(name).collect();
    match form {
        Form::Cell => json!({"cell": cells[0]}),
        Form::Pair(_) => json!({"cells": cells}),
        Form::Letter(letter) => json!({"cells": cells, "value": letter}),
        Form::Lines(_) => json!({"lines": [cells]}),
        Form::Backwards => {
            cells.reverse();
            json!({"lines": [cells]})
        }
        Form::Arrow => json!({"cells": [cells[0]], "lines": [cells]}),
        Form::Outside => {
            let (row, column) = layout.position(mark.cells[0]);
            let is_row = layout.position(mark.cells[1]).0 == row;
            let cell =
                if is_row { format!("R{}C0", row + 1) } else { format!("R0C{}", column + 1) };
            json!({"cell": cell, "value": mark.sum.map(|sum| sum.to_string())})
        }
    }
}

/// Whether [`read`] accounts for this field.
pub fn is_read(key: &str, value: &Value) -> bool {
    // An editor draws a rule that f-puzzles lacks with a plain line, beside the rule's own key.
    let is_drawing = |line: &Value| line["isNewConstraint"] == true;
    MARKS.iter().any(|&(_, own, _)| own == key)
        || FLAGS.iter().any(|&(_, own)| own == key)
        || [ALL_WHITE, NEGATIVE].contains(&key)
        || (key == "line" && one_or_many(Some(value)).iter().all(is_drawing))
}

pub fn read(document: &Object, side: usize, rules: &mut StatedRules) -> Result<(), String> {
    let mut marks = StatedMarks::default();
    for (key, value) in document.iter().filter(|(_, value)| is_set(value)) {
        if let Some((name, _)) = FLAGS.into_iter().find(|(_, own)| own == key) {
            rules.add_rule(name, key)?;
        } else if MARKS.iter().any(|(_, own, _)| own == key) {
            for item in list(Some(value), key)? {
                match stated(key, item, side) {
                    Ok(more) => marks.list.extend(more),
                    Err(cause) => marks.list.push(Err(cause)),
                }
            }
        }
    }
    add_complete_rules(document, &marks, rules)?;
    rules.marks = Some(marks);
    Ok(())
}

/// The marks of one item of the list with this key.
fn stated(key: &str, item: &Value, side: usize) -> Result<Vec<MarkDraft>, String> {
    let value = &item["value"];
    let is_usual = |usual| !is_set(value) || whole_number(value).ok() == usual;
    let suits = |form: Form| match form {
        Form::Pair(usual) => is_usual(Some(usual)),
        Form::Lines(usual) => usual.is_none() || is_usual(usual),
        Form::Letter(letter) => value.as_str().is_some_and(|it| it.eq_ignore_ascii_case(letter)),
        _ => true,
    };
    let row = MARKS.iter().find(|&&(_, own, form)| own == key && suits(form));
    let Some(&(kind, _, form)) = row else {
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        return Err(unsupported(&format!("{key} {value}")));
    };
    let one = |cells: Vec<Cell>| Ok(vec![Ok(StatedMark::new(kind, &cells))]);
    match form {
        Form::Cell => one(named_cells(side, std::slice::from_ref(&item["cell"]))?),
        Form::Pair(_) | Form::Letter(_) => one(cells_of(side, item)?),
        Form::Outside => Ok(vec![outside(kind, item, side)]),
        Form::Lines(_) | Form::Backwards | Form::Arrow => {
            let circle = cells_of(side, item)?;
            if form == Form::Arrow && circle.len() != 1 {
                return Err(unsupported(&format!("arrow with a circle of {} cells", circle.len())));
            }
            let mut marks = Vec::new();
            for line in list(item.get("lines"), "lines")? {
                let cells = named_cells(side, list(Some(line), "cells")?)?;
                if form == Form::Arrow && cells.first() != circle.first() {
                    return Err("the arrow does not start at its circle".to_owned());
                }
                marks.extend(StatedMark::along(kind, &cells));
            }
            if marks.is_empty() { Err(format!("the {key} has no lines")) } else { Ok(marks) }
        }
    }
}

fn outside(kind: &str, item: &Value, side: usize) -> MarkDraft {
    let refusal = || expected("a cell outside the grid, such as R0C4", &item["cell"]);
    let name = item["cell"].as_str().ok_or_else(refusal)?.to_uppercase();
    let (row, column) = name.trim_start_matches('R').split_once('C').ok_or_else(refusal)?;
    let (Ok(row), Ok(column)) = (row.parse(), column.parse()) else { return Err(refusal()) };
    let is_outside = |at: usize| at == 0 || at == side + 1;
    if is_outside(row) == is_outside(column) {
        return Err(refusal());
    }
    let line = if is_outside(column) { row } else { column };
    StatedMark::outside(kind, side, is_outside(column), line, whole_number(&item["value"])?)
}

/// Adds the rules by which every mark of some kinds is given.
fn add_complete_rules(
    document: &Object,
    marks: &StatedMarks,
    rules: &mut StatedRules,
) -> Result<(), String> {
    let negative = list(document.get(NEGATIVE), "names")?;
    let is_complete = |kind: &MarkKind| match kind.name {
        "white" => document.get(ALL_WHITE).is_some_and(is_set),
        _ => negative.iter().any(|key| key == row_of(kind).0),
    };
    let present: Vec<&MarkKind> = marks.kinds().collect();
    let suits = |&rule: &Rule| {
        let is_shown = |kind| !present.contains(kind) || rule.marks().contains(kind);
        rule.absence().is_some()
            && rule.kinds_spoken_of().iter().all(|it| is_complete(it) && is_shown(it))
    };
    // Of those that speak of the same kinds, the one that speaks of most and then shows fewest.
    let mut candidates: Vec<Rule> = Rule::ALL.into_iter().filter(suits).collect();
    candidates.sort_by_key(|&rule| (Reverse(rule.kinds_spoken_of().len()), rule.marks().len()));
    let mut covered: Vec<&MarkKind> = Vec::new();
    for rule in candidates {
        if !rule.kinds_spoken_of().iter().any(|kind| covered.contains(kind)) {
            covered.extend(rule.kinds_spoken_of());
            rules.flags.push(rule);
        }
    }
    let is_covered =
        |key: &&Value| covered.iter().any(|kind| kind.name != "white" && **key == row_of(kind).0);
    match negative.iter().find(|key| !is_covered(key)) {
        Some(key) => Err(unsupported(&format!("negative {}", key.as_str().unwrap_or_default()))),
        None => Ok(()),
    }
}
