//! JSON: our own records, bare boards, and the way in to ipuz and f-puzzles documents.

use gridsmith_board::{Cell, Grid, Variant};
use serde_json::{Map, Value};

use super::csv::PUZZLE_NAMES;
use super::{Format, fpuzzles, ipuz, line, read_field};
use crate::JsonObject;
use crate::cells::{self, quote};
use crate::draft::{Draft, Parsed};
use crate::write::Row;

pub type Object = Map<String, Value>;

pub const JSONL: Format = Format {
    shows_rating: true,
    summary: "One JSON record a line, with every field",
    variants: &Variant::ALL,
    ..Format::new("jsonl", write)
};

fn write(row: &Row<'_>, out: &mut Vec<u8>) {
    JsonObject::new(out)
        .entry(row.entry, row.level)
        .optional("date", row.slot.map(|slot| slot.date))
        .optional("slot", row.slot.map(|slot| slot.name))
        .end();
}

/// Reads every puzzle in a document.
pub fn read(document: &Value) -> Vec<Parsed> {
    let is_puzzle = |item: &Value| match item {
        Value::Object(_) => true,
        Value::String(text) => text.len() > 40,
        Value::Array(rows) => rows.len() > 21 || rows.first().is_some_and(Value::is_array),
        _ => false,
    };
    match document {
        Value::Array(items) if items.iter().any(is_puzzle) => items.iter().map(read_one).collect(),
        Value::Object(object) => match object.get("puzzles") {
            Some(Value::Array(items)) => items.iter().map(read_one).collect(),
            _ => vec![read_one(document)],
        },
        _ => vec![read_one(document)],
    }
}

fn read_one(value: &Value) -> Parsed {
    match value {
        Value::Object(object) if ipuz::recognises(object) => ipuz::read(object),
        Value::Object(object) if fpuzzles::recognises(object) => fpuzzles::read(object),
        Value::Object(record) => read_record(record),
        _ => read_board(value),
    }
}

fn read_record(record: &Object) -> Parsed {
    let field = |name: &str| {
        let found = record.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        found.map(|(_, value)| value).filter(|value| !value.is_null())
    };
    let board = PUZZLE_NAMES.into_iter().find_map(field);
    let mut draft = read_board(board.ok_or("the record has no \"puzzle\" field")?)?;
    let names = match field("variant") {
        Some(Value::Array(names)) => names.iter().collect(),
        name => Vec::from_iter(name),
    };
    for name in names {
        draft.name_variants(name.as_str().ok_or_else(|| expected("a variant's name", name))?)?;
    }
    for cage in list(field("cages"), "cages")? {
        draft.add_cage(read_cage(cage))?;
    }
    Ok(draft)
}

fn read_cage(cage: &Value) -> Result<(Vec<Cell>, i64), String> {
    let fields = cage.as_object().ok_or_else(|| expected("\"sum\" and \"cells\"", cage))?;
    // A misspelt sum must not pass for a cage that has none.
    if let Some(key) = fields.keys().find(|key| *key != "cells" && !fields.contains_key("sum")) {
        return Err(format!("unknown key {}; did you mean \"sum\"?", quote(key)));
    }
    let cells = list(fields.get("cells"), "cells")?;
    let cells = cells.iter().map(|cell| line::numbered_cell(whole_number(cell)?));
    Ok((cells.collect::<Result<_, _>>()?, sum(fields.get("sum"))?))
}

/// Reads a string of cells, a list of cells, or a list of rows.
fn read_board(board: &Value) -> Parsed {
    let values = match board {
        Value::String(text) => return read_field(text.trim()),
        Value::Array(cells) if cells.len() > 21 => {
            cells::grid(&cells.iter().map(cell_value).collect::<Result<Vec<u8>, _>>()?)
        }
        Value::Array(rows) if rows.len() == 21 => read_rows(board, 21, |_, cell| cell_value(cell)),
        Value::Array(_) => read_rows(board, 9, |_, cell| cell_value(cell)),
        _ => Err(expected("a puzzle as a string or as rows", board)),
    };
    values.map(Draft::new)
}

/// Reads a square of this side, whose rows are lists or strings.
pub fn read_rows(
    rows: &Value,
    side: usize,
    value_of: impl Fn(usize, &Value) -> Result<u8, String>,
) -> Result<Grid, String> {
    let rows = list(Some(rows), "rows")?;
    if rows.len() != side {
        return Err(format!("expected {side} rows, found {}", rows.len()));
    }
    let mut values = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let letters = row.as_str().map(|row| Value::from_iter(row.chars().map(String::from)));
        let cells = list(Some(letters.as_ref().unwrap_or(row)), "cells")?;
        if cells.len() != side {
            return Err(format!("row {number} has {} cells, not {side}", cells.len()));
        }
        for (column, cell) in (1..).zip(cells) {
            let value = value_of(values.len(), cell);
            values.push(value.map_err(|cause| format!("r{number}c{column}: {cause}"))?);
        }
    }
    cells::grid(&values)
}

/// A digit as a number or a string, with 0 for any of the ways to write a blank.
pub fn cell_value(cell: &Value) -> Result<u8, String> {
    let value = match cell.as_str().map(|text| text.trim().as_bytes()) {
        Some([]) => Some(0),
        Some(&[only]) => cells::value_of(only.into()),
        Some(_) => None,
        None if cell.is_null() => Some(0),
        None => whole_number(cell).ok().filter(|n| (0..=9).contains(n)).map(|n| n as u8),
    };
    value.ok_or_else(|| expected("a digit or a blank", cell))
}

/// The items of a list that may be absent.
pub fn list<'a>(value: Option<&'a Value>, of: &str) -> Result<&'a [Value], String> {
    match value {
        None | Some(Value::Null) => Ok(&[]),
        Some(Value::Array(items)) => Ok(items),
        Some(other) => Err(expected(&format!("a list of {of}"), other)),
    }
}

/// Takes `12`, `12.0` and `"12"` alike.
pub fn whole_number(value: &Value) -> Result<i64, String> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let whole = number.filter(|number| number.fract() == 0.0);
    whole.map(|number| number as i64).ok_or_else(|| expected("a whole number", value))
}

/// A cage's sum, with 0 for none.
pub fn sum(value: Option<&Value>) -> Result<i64, String> {
    value.filter(|value| !value.is_null() && *value != "").map_or(Ok(0), whole_number)
}

pub fn expected(what: &str, found: &Value) -> String {
    match found {
        Value::String(text) => format!("expected {what}, found {}", quote(text)),
        Value::Array(_) => format!("expected {what}, found a list"),
        Value::Object(_) => format!("expected {what}, found an object"),
        _ => format!("expected {what}, found {found}"),
    }
}
