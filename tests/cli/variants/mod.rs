//! Every size, shape and mix of rules, through every stage.

mod modern;
mod orders;
mod properties;
mod stages;

use gridsmith_board::{Cage, Cell, Grid, Mark, Puzzle, Regions, Rule, Variant};
use serde_json::{Value, json};

use crate::support::Folder;

/// Those of the first release, apart from classic.
const VARIANTS: [Variant; 4] =
    [Variant::DIAGONAL, Variant::HYPER, Variant::KILLER, Variant::SAMURAI];

fn named(name: &str) -> Variant {
    name.parse().unwrap()
}

/// The records that `generate` prints for these flags and a fixed seed.
fn generate(variant: Variant, count: usize, flags: &str) -> Vec<Value> {
    let line =
        format!("generate --variant {variant} --count {count} --seed 1 --format jsonl {flags}");
    let records = Folder::default().run(&line).exits(0).records();
    assert_eq!(records.len(), count, "{line}");
    records
}

fn text<'a>(record: &'a Value, field: &str) -> &'a str {
    record[field].as_str().unwrap_or_else(|| panic!("no {field} in {record}"))
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn puzzle_of(record: &Value) -> Puzzle {
    let variant = Variant::from_name(text(record, "variant")).unwrap();
    let givens = Grid::parse(variant, text(record, "puzzle")).unwrap();
    let regions = record["regions"].as_str().map(|text| Regions::parse(variant, text).unwrap());
    let cage = |cage: &Value| Cage {
        cells: list(&cage["cells"]).iter().map(|cell| Cell::new(number(cell))).collect(),
        sum: cage["sum"].as_u64().map(|sum| sum as u8),
    };
    let cages = record["cages"].as_array().into_iter().flatten().map(cage).collect();
    let mark = |mark: &Value| {
        let cells: Vec<i64> = list(&mark["cells"]).iter().map(|cell| number(cell) as i64).collect();
        Mark::from_stated(variant, 1, text(mark, "kind"), &cells, mark["sum"].as_i64()).unwrap()
    };
    let marks = record["marks"].as_array().into_iter().flatten().map(mark).collect();
    Puzzle::from_parts(variant, givens, regions, cages).unwrap().with_marks(marks).unwrap()
}

/// A record with only what states the puzzle.
fn record_of(puzzle: &Puzzle) -> Value {
    let mut record =
        json!({"variant": puzzle.variant().name(), "puzzle": puzzle.givens().to_string()});
    if let Some(regions) = puzzle.regions() {
        record["regions"] = regions.to_string().into();
    }
    if puzzle.variant().has(Rule::Killer) {
        let cage = |cage: &Cage| json!({"sum": cage.sum, "cells": cage.cells.iter().map(|c| c.index()).collect::<Vec<_>>()});
        record["cages"] = puzzle.cages().iter().map(cage).collect();
    }
    if puzzle.variant().has_marks() {
        let mark = |mark: &Mark| {
            let cells: Vec<usize> = mark.cells.iter().map(|cell| cell.index()).collect();
            match mark.sum {
                Some(sum) => json!({"kind": mark.kind.name, "cells": cells, "sum": sum}),
                None => json!({"kind": mark.kind.name, "cells": cells}),
            }
        };
        record["marks"] = puzzle.marks().iter().map(mark).collect();
    }
    record
}

fn as_lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}
