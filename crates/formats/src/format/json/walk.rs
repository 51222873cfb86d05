//! Finding a document's puzzles: every value with a board's shape, whatever its key.

use serde_json::Value;

use crate::cells::{self, SAMURAI_SIDE};
use crate::draft::{Draft, Parsed};
use crate::format::read_document;
use crate::format::record::{Claim, InputRecord, read_text};
use crate::found::Found;
use crate::limits;
use crate::rules::Role;
use crate::value::{self, Object, expected};

pub fn read(document: &Value, line: usize, found: &mut Found) {
    let mut walk = Walk { line, found, path: Vec::new() };
    if depth(document) > limits::NESTING {
        walk.found.push(line, Err(limits::too_deep()));
    } else if !walk.value(document, Role::Puzzle, &InputRecord::default()) {
        walk.found.push(line, Err("the JSON has no \"puzzle\", nor any other board".to_owned()));
    }
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(Object::values))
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
        let mut record = InputRecord::default();
        record.named.clone_from(&outer.named);
        let side = outer.rules.named.map_or(self.found.usual_side(), |variant| variant.side());
        let mut inner = Vec::new();
        match value {
            Value::Object(object) => match read_document(object) {
                Some(parsed) => record.add_board("", Role::Puzzle, Claim::Shaped, parsed),
                None => inner = sort_fields(object, side, &mut record),
            },
            Value::Array(items) if !is_board(items, side) && holds_board(value, side) => {
                let mut any = false;
                for (at, item) in items.iter().enumerate() {
                    any |= self.inside(format!("[{at}]"), item, role, outer);
                }
                return any;
            }
            _ => add_value(&mut record, "", role, value, side),
        }
        record.rules.inherit(&outer.rules);
        let place = || if self.path.is_empty() { String::new() } else { self.path.concat() + ": " };
        let mut any = record.report(self.line, &place, self.found);
        for (key, role, value) in inner {
            let mut around = InputRecord::default();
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

/// Adds an object's own boards and rules to its record, and gives the fields that hold more boards.
fn sort_fields<'a>(
    object: &'a Object,
    side: usize,
    record: &mut InputRecord,
) -> Vec<(&'a str, Role, &'a Value)> {
    let named =
        object.get("variant").and_then(|name| gridsmith_board::Variant::from_name(name.as_str()?));
    let side = named.map_or(side, |variant| variant.side());
    let mut inner = Vec::new();
    let puzzle = object.get("puzzle").and_then(Value::as_str).and_then(cells::plain_line);
    let has_puzzle = puzzle.is_some_and(|cells| cells.contains(&0));
    for (key, value) in object {
        let role = Role::of(key);
        if cells::is_long_run(key) {
            record.add_text("", Role::Other, key);
        }
        // Most fields of a usual record could count only if it had no puzzle, so they go unread.
        match (role, value) {
            (Role::Other, Value::Number(_)) => continue,
            (Role::Aside, Value::String(_)) if has_puzzle => continue,
            (Role::Other, Value::String(text)) if has_puzzle && text.len() <= 16 => continue,
            _ => {}
        }
        let is_own = role.is_never_puzzle()
            || value.is_string()
            || value.as_array().is_some_and(|items| is_board(items, side));
        if !is_own && holds_board(value, side) {
            inner.push((key.as_str(), role, value));
        } else {
            add_value(record, key, role, value, side);
        }
    }
    if !inner.is_empty() && !record.has_board() {
        record.forget_boards();
    }
    inner
}

fn add_value(record: &mut InputRecord, key: &str, role: Role, value: &Value, side: usize) {
    match value {
        Value::String(text) => record.add_text(key, role, text.trim()),
        Value::Array(items) if !role.is_never_puzzle() && is_board(items, side) => {
            match read_board(value, items) {
                Ok(draft) if cells::is_region_map(&draft.cells.replace('.', "0")) => {
                    record.rules.state(key, Role::Regions, value);
                }
                parsed => record.add_board(key, role, Claim::Shaped, parsed),
            }
        }
        Value::Array(items) if role == Role::Puzzle => {
            record.add_board(key, role, Claim::Weak, read_board(value, items));
        }
        _ if role == Role::Puzzle => {
            let cause = expected("a puzzle as a string or as rows", value);
            record.add_board(key, role, Claim::Weak, Err(cause));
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
        _ => children(value).any(|child| holds_board(child, side)),
    }
}

/// Whether a list has about the cells of a board, flat or in rows. It is lenient so that a damaged
/// board is reported as one, and not passed over as other data.
fn is_board(items: &[Value], usual_side: usize) -> bool {
    let is_flat = items.len() > SAMURAI_SIDE + 1 || !items.iter().any(|item| width(item) > 1);
    let side = if is_flat { (items.len() + 4).isqrt() } else { items.len() };
    let side = if (8..=10).contains(&side) && usual_side != 8 { 9 } else { side };
    let is_cell = |cell: &&Value| value::glyph(side, cell).is_ok();
    let cells_in = |item: &Value| match item {
        _ if is_flat => usize::from(is_cell(&item)),
        Value::String(row) => row.chars().filter(|&glyph| cells::is_cell_of(side, glyph)).count(),
        _ => children(item).filter(is_cell).count(),
    };
    // Smaller squares are too common in other data, and sixteen 4x4 puzzles are no 16x16.
    let is_likely = side == usual_side || (side >= 9 && usual_side >= 9);
    is_likely
        && cells::shape_of(side).is_some()
        && items.iter().map(cells_in).sum::<usize>().abs_diff(side * side) <= side * 2
}

/// Above 1 if the item is a row, and otherwise it is a cell. A string counts one less than its
/// length, because a single cell may be written with two digits.
fn width(item: &Value) -> usize {
    match item {
        Value::String(text) => text.len().saturating_sub(1),
        _ if value::is_given(item).is_some() => 1,
        _ => children(item).count(),
    }
}

fn read_board(board: &Value, items: &[Value]) -> Parsed {
    if items.iter().all(|item| width(item) <= 1) {
        let glyphs = items.iter().map(|cell| value::glyph(items.len().isqrt(), cell));
        return glyphs.collect::<Result<String, _>>().map(Draft::of_line);
    }
    // Eight rows of nine cells are a 9 by 9 board that has lost a row, and not an 8x8.
    let lacks_a_row = items.len() == 8 && items.iter().any(|row| children(row).count() == 9);
    let side = if cells::shape_of(items.len()).is_some() && !lacks_a_row { items.len() } else { 9 };
    let cells = value::read_rows(board, side, |cell| value::glyph(side, cell))?;
    Ok(Draft::of_square(side, cells))
}
