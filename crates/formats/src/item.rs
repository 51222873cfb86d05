//! One thing that was read, with the values that stood beside it.

use std::borrow::Cow;
use std::sync::Arc;

use gridsmith_board::Puzzle;
use serde_json::{Map, Value};

use crate::cells::quote;

/// A message names no more fields than this.
const MOST_NAMED: usize = 12;

const MOST_SHARED: usize = 32;
/// In bytes, with its name.
const LONGEST_SHARED: usize = 200;

/// How the name of a line's field starts, if it has none of its own.
pub const UNNAMED: &str = "field ";

/// A puzzle, or why the text there is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub puzzle: Result<Puzzle, String>,
    /// Whether it is no puzzle and no fault either, such as a solution.
    pub is_skipped: bool,
    /// Absent for a bare line, which is the usual case and must cost nothing.
    pub(crate) beside: Option<Arc<Beside>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Beside {
    /// Each has a name of its own.
    pub fields: Vec<Field>,
    /// The worksheet, in a workbook with puzzles on several.
    pub sheet: Option<String>,
    pub wrong_key: Option<String>,
}

/// A column of a table's row, or a value of a line or a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub value: Value,
    /// Whether it went into the puzzle. Only a table keeps such fields.
    pub is_read: bool,
}

impl Field {
    pub fn unread(name: &str, value: Value) -> Self {
        Self { name: name.to_owned(), value, is_read: false }
    }

    /// Whether it had bytes that are not UTF-8.
    pub fn is_garbled(&self) -> bool {
        let text = self.value.as_str().unwrap_or_default();
        [&self.name, text].iter().any(|it| it.contains(char::REPLACEMENT_CHARACTER))
    }
}

/// The fields that are few and short enough to be copied to any number of puzzles.
pub fn shareable(fields: &[Field]) -> Vec<Field> {
    let is_short = |field: &&Field| match &field.value {
        Value::String(text) => field.name.len() + text.len() <= LONGEST_SHARED,
        Value::Array(_) | Value::Object(_) => false,
        _ => field.name.len() <= LONGEST_SHARED,
    };
    fields.iter().filter(is_short).take(MOST_SHARED).cloned().collect()
}

impl Item {
    pub(crate) fn bare(line: usize, puzzle: Result<Puzzle, String>) -> Self {
        Self { line, puzzle, is_skipped: false, beside: None }
    }

    pub(crate) fn beside_mut(&mut self) -> &mut Beside {
        Arc::make_mut(self.beside.get_or_insert_default())
    }

    pub(crate) fn fields(&self) -> &[Field] {
        self.beside.as_ref().map_or(&[], |beside| &beside.fields)
    }

    fn sheet(&self) -> Option<&str> {
        self.beside.as_ref()?.sheet.as_deref()
    }

    /// The fields of its row or record that were not read.
    pub fn extra(&self) -> Map<String, Value> {
        let sheet = self.sheet().map(|name| ("sheet".to_owned(), name.into()));
        let unread = self.fields().iter().filter(|field| !field.is_read);
        sheet.into_iter().chain(unread.map(|it| (it.name.clone(), it.value.clone()))).collect()
    }

    /// The name and text of each column of its row, or of each unread field of its record.
    pub fn columns(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let own = self.fields().iter().map(|Field { name, value, .. }| match value {
            Value::String(text) => (name.as_str(), text.into()),
            Value::Null => (name.as_str(), "".into()),
            other => (name.as_str(), other.to_string().into()),
        });
        self.sheet().map(|name| ("sheet", name.into())).into_iter().chain(own)
    }

    /// How the answer beside the puzzle disagrees with it, if it does.
    pub fn wrong_key(&self) -> Option<String> {
        Some(self.on_sheet(self.beside.as_ref()?.wrong_key.as_ref()?))
    }

    /// The whole message for an item that gave no result. If its board was read, that names the
    /// fields that were not, since one of them may hold a rule.
    pub fn explain(&self, cause: &str) -> String {
        let is_empty = |value: &Value| value.is_null() || value == "";
        let mut unread = self.fields().iter().filter(|it| !it.is_read && !is_empty(&it.value));
        let name = |field: &Field| match field.value.as_str() {
            Some(text) if field.name.starts_with(UNNAMED) => quote(text),
            _ => quote(&field.name),
        };
        let names: Vec<String> = unread.by_ref().take(MOST_NAMED).map(name).collect();
        if names.is_empty() || self.puzzle.is_err() {
            return self.on_sheet(cause);
        }
        let more = if unread.next().is_some() { " and more" } else { "" };
        self.on_sheet(&format!("{cause}; not read beside it: {}{more}", names.join(", ")))
    }

    fn on_sheet(&self, cause: &str) -> String {
        match self.sheet() {
            Some(sheet) => format!("sheet {}: {cause}", quote(sheet)),
            None => cause.to_owned(),
        }
    }
}
