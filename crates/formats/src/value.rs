//! JSON values, read as loosely as programs write them.

use serde_json::{Map, Value};

use crate::cells::{self, quote};

pub type Object = Map<String, Value>;

/// The cells of a square of this side, whose rows are lists or strings.
pub fn read_rows(
    rows: &Value,
    side: usize,
    glyph_of: impl Fn(&Value) -> Result<char, String>,
) -> Result<String, String> {
    let rows = list(Some(rows), "rows")?;
    if rows.len() != side {
        return Err(format!("expected {side} rows, found {}", rows.len()));
    }
    let letters = |row: &str| {
        let glyphs = if row.len() == side { row.to_owned() } else { cells::groups(row).collect() };
        Value::from_iter(glyphs.chars().map(String::from))
    };
    let mut glyphs = String::new();
    for (number, row) in (1..).zip(rows) {
        let letters = row.as_str().map(letters);
        let cells = list(Some(letters.as_ref().unwrap_or(row)), "cells")?;
        if cells.len() != side {
            return Err(format!("row {number} has {} cells, not {side}", cells.len()));
        }
        for (column, cell) in (1..).zip(cells) {
            glyphs.push(glyph_of(cell).map_err(|cause| format!("r{number}c{column}: {cause}"))?);
        }
    }
    Ok(glyphs)
}

/// The keys under which a cell that is an object has its digit.
const DIGIT_KEYS: [&str; 6] = ["value", "val", "digit", "v", "num", "number"];

/// The character for a cell of a board of this side, which is a number, a string, null, or an
/// object with one of those. That may say that its digit is only a player's.
pub fn glyph(side: usize, cell: &Value) -> Result<char, String> {
    if let Some(digit) = digit_of(cell) {
        return if is_given(cell) == Some(false) { Ok('.') } else { glyph(side, digit) };
    }
    let glyph = match cell.as_str().map(|text| text.trim().as_bytes()) {
        Some([]) => Some('.'),
        Some(&[only]) => Some(only.into()),
        None if cell.is_null() || *cell == -1 || cell.as_object().is_some_and(Map::is_empty) => {
            Some('.')
        }
        _ => whole_number(cell).ok().and_then(cells::glyph_of),
    };
    let glyph = glyph.filter(|&glyph| cells::is_cell_of(side, glyph));
    glyph.ok_or_else(|| expected("a digit or a blank", cell))
}

/// The digit or blank of a cell such as `{"value": 5}`.
pub fn digit_of(cell: &Value) -> Option<&Value> {
    let fields = cell.as_object()?;
    let digit = DIGIT_KEYS.into_iter().find_map(|key| fields.get(key))?;
    let is_short = |text: &str| text.len() <= 2;
    let is_digit = digit.is_null() || digit.is_number() || digit.as_str().is_some_and(is_short);
    // A record may have a `number` too.
    let is_record = is_given(cell).is_none()
        && fields
            .iter()
            .any(|(key, value)| key == "puzzle" || (key != "id" && may_be_board(value)));
    (is_digit && !is_record).then_some(digit)
}

/// Whether it is larger than a cell's candidates, of which there are at most 16 and a spare.
fn may_be_board(value: &Value) -> bool {
    match value {
        Value::String(text) => text.len() >= 16,
        Value::Array(items) => {
            items.len() > 17 || items.iter().any(|it| it.is_array() || may_be_board(it))
        }
        Value::Object(fields) => fields.values().any(may_be_board),
        _ => false,
    }
}

/// Whether a cell such as `{"value": 5, "given": true}` is a given, or else a digit that a player
/// has entered. Nothing if it does not say.
pub fn is_given(cell: &Value) -> Option<bool> {
    const OF_GIVENS: &str = "given isGiven fixed isFixed initial isInitial readonly readOnly locked \
        isLocked prefilled isPrefilled clue isClue original isOriginal";
    let flag = |keys: &str| keys.split(' ').find_map(|key| cell[key].as_bool());
    flag(OF_GIVENS).or(flag("editable isEditable").map(|is_editable| !is_editable))
}

/// The items of a list that may be absent.
pub fn list<'a>(value: Option<&'a Value>, of: &str) -> Result<&'a [Value], String> {
    match value {
        None | Some(Value::Null | Value::Array(_)) => Ok(one_or_many(value)),
        Some(other) => Err(expected(&format!("a list of {of}"), other)),
    }
}

/// The items of a list, where anything else is a list of one.
pub fn one_or_many(value: Option<&Value>) -> &[Value] {
    match value {
        None | Some(Value::Null) => &[],
        Some(Value::Array(items)) => items,
        Some(only) => std::slice::from_ref(only),
    }
}

/// Whether it says anything but "no" or "none".
pub fn is_set(value: &Value) -> bool {
    const NO: [&str; 8] = ["", "0", "false", "no", "n", "none", "null", "-"];
    match value {
        Value::String(text) => !NO.iter().any(|no| text.trim().eq_ignore_ascii_case(no)),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => !value.is_null() && value != false && value != 0,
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

/// The object without the fields that are null, false or an empty list.
pub fn pruned(mut object: Value) -> Value {
    let is_empty = |value: &Value| value.as_array().is_some_and(Vec::is_empty);
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !(value.is_null() || *value == false || is_empty(value)));
    }
    object
}
