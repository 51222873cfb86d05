//! JSON: our own records, and puzzles wherever another program keeps them.

mod board;
mod stream;
mod symbols;
mod walk;

use serde::Serialize;
use serde_json::Value;

use super::{Format, Place, Row};
use crate::fields::{EntryFields, push_json};
use crate::value::Object;

pub const FORMAT: Format = Format {
    input_aliases: &["json", "ipuz"],
    shows_rating: true,
    summary: "One JSON record a line, with every field",
    parser: Some(|| Box::new(stream::Documents::default())),
    expresses: |_| true,
    takes_symbols: true,
    write,
    ..Format::named("jsonl")
};

#[derive(Serialize)]
struct Placed<'a> {
    #[serde(flatten)]
    record: EntryFields<'a>,
    #[serde(flatten)]
    place: Place<'a>,
}

fn write(row: &Row<'_>, out: &mut Vec<u8>) {
    let record = EntryFields::in_symbols(row.entry, row.level, row.heading.symbols)
        .teaching(row.teaches, row.heading.symbols);
    match row.place {
        Some(place) => push_json(out, &Placed { record, place }),
        None => push_json(out, &record),
    }
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(Object::values))
}
