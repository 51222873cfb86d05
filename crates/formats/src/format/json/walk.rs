//! Finding a document's puzzles: every value with a board's shape, whatever its key.

use gridsmith_board::Variant;
use serde_json::Value;

use super::board::{is_board, read_board};
use super::{children, symbols};
use crate::format::read_document;
use crate::format::record::{Claim, InputRecord, read_text};
use crate::found::Found;
use crate::item::{Field, shareable};
use crate::names::{self, is_among};
use crate::role::{COMPUTED, Role};
use crate::value::{self, Object, expected};
use crate::{cells, limits};

pub fn read(mut document: Value, line: usize, found: &mut Found) {
    if depth(&document) > limits::NESTING {
        return found.push(line, Err(limits::too_deep()));
    }
    if let Some(symbols) = &found.symbols {
        symbols::respell(&mut document, symbols);
    }
    let mut walk = Walk { line, found, path: Vec::new() };
    if !walk.value(&document, Role::Puzzle, &InputRecord::default()) {
        let fields = document.as_object().into_iter().flatten();
        let fields = fields.map(|(key, value)| Field::unread(key, value.clone())).collect();
        let cause = "the JSON has no \"puzzle\", nor any other board".to_owned();
        InputRecord { fields, ..InputRecord::default() }.refuse(line, cause, found);
    }
}

fn depth(value: &Value) -> usize {
    children(value).map(|child| depth(child) + 1).max().unwrap_or(0)
}

struct Walk<'a> {
    line: usize,
    found: &'a mut Found,
    /// The keys and indices down to the current value.
    path: Vec<String>,
}

impl Walk<'_> {
    /// Reports whatever is in a value that is not a field of a record. False if nothing is.
    fn value(&mut self, value: &Value, role: Role, outer: &InputRecord) -> bool {
        let mut record = InputRecord { is_row: self.path.is_empty(), ..InputRecord::default() };
        record.named.clone_from(&outer.named);
        let mentioned = outer.rules.side.filter(|&side| cells::shape_of(side).is_some());
        let side =
            outer.rules.named.map(Variant::side).or(mentioned).unwrap_or(self.found.usual_side());
        let mut inner = Vec::new();
        match value {
            Value::Object(object) => match read_document(object) {
                Some(parsed) => _ = record.add_board("", Role::Puzzle, Claim::Shaped, parsed),
                None => inner = sort_fields(object, side, &mut record),
            },
            Value::Array(items) if !is_board(items, side) && holds_board(value, side) => {
                let mut any = false;
                for (at, item) in items.iter().enumerate() {
                    any |= self.inside(format!("[{at}]"), item, role, outer);
                }
                return any;
            }
            _ => _ = add_value(&mut record, "", role, value, side),
        }
        record.rules.inherit(&outer.rules);
        for field in &outer.fields {
            if record.fields.iter().all(|own| own.name != field.name) {
                record.fields.push(field.clone());
            }
        }
        let place = || if self.path.is_empty() { String::new() } else { self.path.concat() + ": " };
        let mut any = record.report(self.line, &place, self.found);
        let fields = if inner.is_empty() { Vec::new() } else { shareable(&record.fields) };
        for (key, role, value) in inner {
            let mut around = InputRecord { fields: fields.clone(), ..InputRecord::default() };
            // A key may name the rule of the puzzles under it.
            around.rules.state_name(key, role);
            around.rules.inherit(&record.rules);
            around.named.clone_from(&record.named);
            let step = format!(".{}", key.escape_debug().take(40).collect::<String>());
            any |= self.inside(step, value, Role::Other, &around);
        }
        any
    }

    fn inside(&mut self, step: String, value: &Value, role: Role, outer: &InputRecord) -> bool {
        self.path.push(step);
        let any = self.value(value, if value.is_number() { Role::Other } else { role }, outer);
        self.path.pop();
        any
    }
}

/// The side that an object gives to the boards in it.
fn side_stated(object: &Object) -> Option<usize> {
    if let Some(variant) = object.get("variant").and_then(|it| Variant::from_name(it.as_str()?)) {
        return Some(variant.side());
    }
    let size = object.get("size")?;
    let side = value::whole_number(size).ok().map(|side| side as usize);
    side.or_else(|| names::side_in(size.as_str()?)).filter(|&side| cells::shape_of(side).is_some())
}

/// Adds an object's own boards and rules to its record, and gives the fields that hold more boards.
fn sort_fields<'a>(
    object: &'a Object,
    side: usize,
    record: &mut InputRecord,
) -> Vec<(&'a str, Role, &'a Value)> {
    let side = side_stated(object).unwrap_or(side);
    let has = |key| object.contains_key(key);
    let is_ours = (has("canonical") && has("id")) || (has("line") && has("extra"));
    let mut inner = Vec::new();
    for (key, value) in object {
        if is_ours && is_among(key, COMPUTED) {
            continue;
        }
        let role = match (key.as_str(), value) {
            ("extra", Value::Object(fields)) if is_ours || !holds_board(value, side) => {
                record.rules.state(key, if is_ours { Role::Ignored } else { Role::Other }, value);
                let unshadowed =
                    fields.iter().filter(|(key, _)| is_ours || !object.contains_key(*key));
                record.fields.extend(unshadowed.map(|(key, it)| Field::unread(key, it.clone())));
                continue;
            }
            // A player's candidates, as opposed to someone's remarks.
            ("notes", Value::Array(items)) if items.len() >= side => Role::Ignored,
            _ => Role::of(key),
        };
        let is_keyed_by_board = cells::is_long_run(key) && record.add_text("", Role::Other, key);
        let is_own = role.is_never_puzzle()
            || value.is_string()
            || value.as_array().is_some_and(|items| is_board(items, side));
        if !is_own && holds_board(value, side) {
            inner.push((key.as_str(), role, value));
        } else if !add_value(record, key, role, value, side) && !is_keyed_by_board {
            record.fields.push(Field::unread(key, value.clone()));
        }
    }
    if !inner.is_empty() && !record.has_board() {
        record.forget_boards();
    }
    inner
}

/// False if the value is neither a board nor a statement of rules.
fn add_value(record: &mut InputRecord, key: &str, role: Role, value: &Value, side: usize) -> bool {
    match value {
        Value::String(text) => record.add_text(key, role, text.trim()),
        Value::Array(items) if !role.is_never_puzzle() && is_board(items, side) => {
            match read_board(value, items) {
                Ok(draft) if cells::is_region_map(&draft.cells.replace('.', "0")) => {
                    record.rules.state(key, Role::Regions, value)
                }
                parsed => record.add_board(key, role, Claim::Shaped, parsed),
            }
        }
        Value::Array(items) if role == Role::Puzzle => {
            record.add_board(key, role, Claim::Weak, read_board(value, items))
        }
        _ if role == Role::Puzzle => {
            record.rules.state(key, Role::Other, value);
            let cause = expected("a puzzle as a string or as rows", value);
            record.add_board(key, role, Claim::Weak, Err(cause))
        }
        _ => record.rules.state(key, role, value),
    }
}

fn holds_board(value: &Value, side: usize) -> bool {
    match value {
        Value::String(text) => {
            (text.len() == side * side && cells::is_board(text))
                || read_text(text.trim(), Role::Other).is_some_and(|(claim, _)| claim > Claim::Weak)
        }
        Value::Array(items) if is_board(items, side) => true,
        Value::Object(object) if read_document(object).is_some() => true,
        Value::Object(object) if object.keys().any(|k| k == "puzzle" || cells::is_long_run(k)) => {
            true
        }
        Value::Object(object) => {
            let side = side_stated(object).unwrap_or(side);
            object.values().any(|child| holds_board(child, side))
        }
        _ => children(value).any(|child| holds_board(child, side)),
    }
}
