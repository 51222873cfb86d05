//! JSON: our own records, and puzzles wherever another program keeps them.

mod stream;
mod walk;

use serde::Serialize;

use super::{Format, Place, Row};
use crate::fields::{EntryFields, push_json};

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
    let record = EntryFields::in_symbols(row.entry, row.level, row.heading.symbols);
    match row.place {
        Some(place) => push_json(out, &Placed { record, place }),
        None => push_json(out, &record),
    }
}
