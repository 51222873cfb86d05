//! Tables with a header row.

mod splitter;
mod table;

use csv::WriterBuilder;
use gridsmith_board::Symbols;
use gridsmith_catalog::Entry;

use self::table::Tables;
use super::{Format, Heading, Row};
use crate::fields::{cages_text, marks_text, spelt, spreadsheet_text};

pub const FORMAT: Format = Format {
    input_aliases: &["tsv"],
    shows_rating: true,
    summary: "A table for spreadsheets, with solutions and grades",
    parser: Some(|| Box::new(Tables::default())),
    expresses: |_| true,
    takes_symbols: true,
    header: write_header,
    write: write_row,
    ..Format::named("csv")
};

/// The columns of a graded puzzle.
pub const COLUMNS: [&str; 14] = [
    "id", "puzzle", "solution", "variant", "clues", "symmetry", "level", "hardest", "effort", "se",
    "se_exact", "cages", "regions", "marks",
];

/// A schedule's columns go in here, where its first release had them.
const PLACE_OF_DATE: usize = 12;

/// A field for each of [`COLUMNS`].
pub fn fields(entry: &Entry, level: &str, symbols: Option<Symbols>) -> [String; COLUMNS.len()] {
    let puzzle = &entry.puzzle;
    [
        entry.canonical.id().to_string(),
        spelt(puzzle.givens(), symbols),
        spelt(&entry.solution, symbols),
        puzzle.variant().name().to_owned(),
        puzzle.clues().to_string(),
        entry.symmetry.name().to_owned(),
        level.to_owned(),
        entry.grade.hardest.name().to_owned(),
        entry.grade.effort.to_string(),
        entry.se.map(|se| format!("{}.{}", se.tenths / 10, se.tenths % 10)).unwrap_or_default(),
        entry.se.map(|se| se.exact.to_string()).unwrap_or_default(),
        cages_text(puzzle),
        puzzle.regions().map(ToString::to_string).unwrap_or_default(),
        marks_text(puzzle),
    ]
}

fn write_header(heading: &Heading, out: &mut Vec<u8>) {
    write_fields(COLUMNS, ["date", "slot", "number"], heading, out);
}

fn write_row(row: &Row<'_>, out: &mut Vec<u8>) {
    let (fields, place) =
        (fields(row.entry, row.level, row.heading.symbols), row.place.unwrap_or_default());
    let of_place =
        [place.date.unwrap_or_default(), place.slot.unwrap_or_default(), &place.number.to_string()];
    write_fields(fields.each_ref().map(String::as_str), of_place, row.heading, out);
}

fn write_fields(
    of_puzzle: [&str; COLUMNS.len()],
    [date, slot, number]: [&str; 3],
    heading: &Heading,
    out: &mut Vec<u8>,
) {
    let mut fields = of_puzzle.to_vec();
    if heading.dated {
        fields.splice(PLACE_OF_DATE..PLACE_OF_DATE, [date, slot]);
    }
    if heading.numbered {
        fields.push(number);
    }
    let mut writer = WriterBuilder::new().buffer_capacity(512).from_writer(out);
    let fields = fields.into_iter().map(spreadsheet_text);
    writer.write_record(fields).expect("writing to memory cannot fail");
}
