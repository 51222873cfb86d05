//! A player's `entries` and `notes`, among the fields beside a puzzle.

use gridsmith_board::{Symbols, Variant};
use gridsmith_logic::Progress;
use serde_json::{Map, Value};

/// Whether a field holds a player's progress. Many a table has `notes` that are only remarks.
pub fn is_progress(name: &str, value: &Value) -> bool {
    let is_remark = |text: &str| text.contains(char::is_alphabetic) && !text.starts_with('[');
    name == "entries" || name == "notes" && !value.as_str().is_some_and(is_remark)
}

pub fn progress_of(
    fields: &Map<String, Value>,
    variant: Variant,
    symbols: &Symbols,
) -> Result<Progress, String> {
    let field = |name: &str| {
        let value = fields.get(name)?;
        let is_blank = value.is_null() || value == "";
        (is_progress(name, value) && !is_blank).then_some(value)
    };
    let entries = match field("entries") {
        None => None,
        Some(Value::String(text)) => Some(text.trim()),
        Some(_) => return Err("entries: expected a string, spelt like the puzzle".to_owned()),
    };
    let notes = field("notes").map(strings_of).transpose();
    let notes = notes.map_err(|_| "notes: expected a list with a string for each cell")?;
    Progress::read(variant, entries, notes.as_deref(), symbols)
}

fn strings_of(list: &Value) -> serde_json::Result<Vec<String>> {
    match list {
        // A table's cell holds a list as JSON.
        Value::String(json) => serde_json::from_str(json),
        _ => serde_json::from_value(list.clone()),
    }
}
