//! Regions, cages and other lists of cells, as the values of a record.

use gridsmith_board::Cell;
use serde_json::Value;

use crate::cells::{self, quote};
use crate::value::{self, expected, list, whole_number};

/// A cage's cells and its sum, where 0 means none; or why it is not a cage.
pub type CageDraft = Result<(Vec<Cell>, i64), String>;

/// Cells are numbered to 80 or 81, or by row and column to 99.
const LAST_CELL_NUMBER: u64 = 99;

/// Reads a label for each cell, as text, a list or rows; or a list of cells for each region.
pub fn region_labels(regions: &Value) -> Result<Vec<String>, String> {
    let letters = |text: &str| cells::groups(text).flat_map(str::chars).map(String::from).collect();
    let labels = |value: &Value| value.as_str().map_or_else(|| vec![value.to_string()], letters);
    let rows = value::one_or_many(Some(regions)).iter().map(|row| value::one_or_many(Some(row)));
    let members: Vec<(usize, String)> = (1..)
        .zip(rows)
        .flat_map(|(number, row)| row.iter().flat_map(labels).map(move |label| (number, label)))
        .collect();
    if members.iter().any(|(_, label)| label.len() > 4) {
        return Err("expected a label for each cell of the regions".to_owned());
    }
    // If every cell's number is among the labels, the rows were lists of cells, and each cell
    // belongs to the row that lists it. Otherwise the labels are already one for each cell.
    let owner = |cell: usize| members.iter().find(|(_, label)| label.parse() == Ok(cell));
    let cells = 0..members.len().min(cells::SAMURAI_SIDE.pow(2));
    let owners: Option<_> = cells.map(|cell| Some(owner(cell)?.0.to_string())).collect();
    Ok(owners.unwrap_or_else(|| members.into_iter().map(|(_, label)| label).collect()))
}

pub fn cage(cage: &Value) -> CageDraft {
    let fields = cage.as_object().ok_or_else(|| expected("\"sum\" and \"cells\"", cage))?;
    // A misspelt sum must not pass for a cage that has none.
    if let Some(key) = fields.keys().find(|key| *key != "cells" && !fields.contains_key("sum")) {
        return Err(format!("unknown key {}; did you mean \"sum\"?", quote(key)));
    }
    let cell = |cell| match whole_number(cell)? {
        number @ 0..1000 => Ok(Cell::new(number as usize)),
        number => Err(format!("cell {number} is out of range")),
    };
    let cells = list(fields.get("cells"), "cells")?.iter().map(cell);
    Ok((cells.collect::<Result<_, String>>()?, value::sum(fields.get("sum"))?))
}

/// Whether the value is itself a list of cells, in any of the usual ways to write them.
pub fn lists_cells(value: &Value) -> bool {
    let items = match value {
        Value::String(text) => return text_lists_cells(text),
        Value::Array(items) if !items.is_empty() => items,
        _ => return false,
    };
    let numbers: Option<Vec<u64>> = items.iter().map(Value::as_u64).collect();
    match numbers {
        Some(numbers) => numbers.len() >= 2 && are_cell_numbers(numbers),
        None => items.iter().all(is_cell),
    }
}

fn are_cell_numbers(mut numbers: Vec<u64>) -> bool {
    numbers.sort_unstable();
    numbers.is_sorted_by(|one, next| one < next) && numbers.last() <= Some(&LAST_CELL_NUMBER)
}

/// Whether it is like `"R1C2"`, `"a2"`, `[0, 1]`, `{"row": 0, "col": 1}` or `{"cell": 1}`.
fn is_cell(item: &Value) -> bool {
    let is_coordinate = |value: &Value| value.as_u64().is_some_and(|at| at <= 21);
    match item {
        Value::String(text) => {
            matches!(text.to_lowercase().as_bytes(), [b'a'..=b'j', b'1'..=b'9'])
                || (count_cell_names(text) == 1 && text.len() <= "R9C16".len())
        }
        Value::Array(pair) => pair.len() == 2 && pair.iter().all(is_coordinate),
        Value::Object(fields) => {
            let has = |(row, column)| is_coordinate(&item[row]) && is_coordinate(&item[column]);
            fields.contains_key("cell")
                || [("row", "col"), ("row", "column"), ("r", "c"), ("y", "x")].into_iter().any(has)
        }
        _ => false,
    }
}

/// Whether it is like `R1C1-R1C2` or `0,1,2;9,10`. A remark that mentions a cell is not.
fn text_lists_cells(text: &str) -> bool {
    let names = count_cell_names(text);
    if names >= 2 {
        return names * "R1C1".len() * 2 > text.len();
    }
    let first_list = text.split([';', '|']).next().unwrap_or_default();
    let numbers = first_list.split(',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>().is_some_and(|it| it.len() >= 3 && are_cell_numbers(it))
}

fn count_cell_names(text: &str) -> usize {
    let is_name = |it: &&[u8]| matches!(it, [b'R' | b'r', b'1'..=b'9', b'C' | b'c', b'1'..=b'9']);
    text.as_bytes().windows(4).filter(is_name).count()
}
