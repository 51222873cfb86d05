//! A CSV table of results, each with the columns of the row that it came from.

use std::collections::HashMap;
use std::io::{self, Seek, Write};

use csv::{ByteRecord, ReaderBuilder, WriterBuilder};
use tempfile::SpooledTempFile;

use crate::fields::spreadsheet_text;
use crate::item::{Field, Item};

/// Rows beyond this many bytes wait in a temporary file.
const MOST_IN_MEMORY: usize = 8 << 20;

/// As many as a spreadsheet opens, less room for ours.
const MOST_COLUMNS: usize = 16_000;

/// Where the input's own columns go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnColumns {
    First,
    Last,
}

/// Any record may bring a new column, so the rows wait until the header is known.
pub struct ResultSheet {
    ours: Vec<&'static str>,
    own_columns: OwnColumns,
    /// The place of each of the input's columns.
    places: HashMap<String, usize>,
    /// Whether each puzzle has come from a column with the name of ours, which then serves for it.
    has_own_puzzles: bool,
    /// Our fields, and then as many of the input's as were known at the time.
    rows: csv::Writer<SpooledTempFile>,
}

impl ResultSheet {
    pub fn new(ours: &[&'static str], own_columns: OwnColumns) -> Self {
        let rows =
            WriterBuilder::new().flexible(true).from_writer(SpooledTempFile::new(MOST_IN_MEMORY));
        Self {
            ours: ours.to_vec(),
            own_columns,
            places: HashMap::new(),
            has_own_puzzles: true,
            rows,
        }
    }

    /// `ours` has a field for each of our columns.
    pub fn push(&mut self, item: &Item, ours: &[String]) -> io::Result<()> {
        let is_puzzle = |field: &Field| field.is_read && field.name == "puzzle";
        self.has_own_puzzles &= item.puzzle.is_err() || item.fields().iter().any(is_puzzle);
        let mut own = Vec::new();
        for (name, text) in item.columns() {
            let next = self.places.len();
            let place = *self.places.entry(name.to_owned()).or_insert(next);
            if place >= MOST_COLUMNS {
                return Err(io::Error::other(format!("the input has over {MOST_COLUMNS} columns")));
            }
            own.resize(own.len().max(place + 1), "".into());
            own[place] = text;
        }
        let fields = ours.iter().map(String::as_str).chain(own.iter().map(|text| &**text));
        Ok(self.rows.write_record(fields.map(spreadsheet_text))?)
    }

    pub fn finish(self, out: impl Write) -> io::Result<()> {
        let columns = self.columns();
        let mut out = csv::Writer::from_writer(out);
        out.write_record(columns.iter().map(|(name, _)| spreadsheet_text(name)))
            .map_err(io_error)?;
        let mut rows = self.rows.into_inner().map_err(|error| error.into_error())?;
        rows.rewind()?;
        let mut rows = ReaderBuilder::new().has_headers(false).flexible(true).from_reader(rows);
        let mut row = ByteRecord::new();
        while rows.read_byte_record(&mut row)? {
            let fields = columns.iter().map(|&(_, at)| row.get(at).unwrap_or_default());
            out.write_record(fields).map_err(io_error)?;
        }
        out.flush()
    }

    /// The name of each column to write, and its place in the rows that wait.
    fn columns(&self) -> Vec<(String, usize)> {
        let mut ours: Vec<_> = self.ours.iter().map(|&name| name.to_owned()).zip(0..).collect();
        if self.has_own_puzzles && self.places.contains_key("puzzle") {
            ours.retain(|(name, _)| name != "puzzle");
        }
        let mut own = Vec::new();
        for (name, place) in &self.places {
            let mut shown = name.clone();
            let is_taken = |shown: &String| {
                ours.iter().any(|(ours, _)| ours == shown)
                    || (shown != name && self.places.contains_key(shown))
            };
            while is_taken(&shown) {
                shown.insert_str(0, "input.");
            }
            own.push((shown, self.ours.len() + place));
        }
        own.sort_by_key(|&(_, place)| place);
        if self.own_columns == OwnColumns::First { [own, ours] } else { [ours, own] }.concat()
    }
}

/// Keeps the kind of the error, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
