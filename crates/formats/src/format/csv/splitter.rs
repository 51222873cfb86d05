//! Cutting one row at a time into fields, since the lines between rows may be in any format.

use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

pub struct Splitter {
    pub delimiter: char,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    row: StringRecord,
}

impl Splitter {
    pub fn new(delimiter: char) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
        Self { delimiter, reader: builder.from_reader(Cursor::default()), row: StringRecord::new() }
    }

    /// Splits a row into `self.row`, and is false if a quote is left open. The row is given two
    /// line ends: a sound one stops at the first, and one with an open quote swallows both.
    pub fn split(&mut self, row: &str) -> bool {
        let row = self.without_spaces_before_quotes(row) + "\n\n";
        let end = row.len() as u64;
        *self.reader.get_mut() = Cursor::new(row.into_bytes());
        let start = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        start.and_then(|()| self.reader.read_record(&mut self.row)).is_ok()
            && self.reader.position().byte() < end
    }

    /// A space between a delimiter and a quote would make that an ordinary character.
    fn without_spaces_before_quotes(&self, row: &str) -> String {
        let (mut tidy, mut is_quoted) = (String::with_capacity(row.len() + 2), false);
        for (at, piece) in row.split('"').enumerate() {
            if at > 0 {
                let before = tidy.trim_end_matches(' ');
                if !is_quoted && (before.is_empty() || before.ends_with(self.delimiter)) {
                    tidy.truncate(before.len());
                }
                tidy.push('"');
                is_quoted = !is_quoted;
            }
            tidy += piece;
        }
        tidy
    }

    /// The fields of the row that was split last, as they were written.
    pub fn fields(&self) -> Vec<&str> {
        self.row.iter().map(str::trim).collect()
    }
}

/// `'123` and `="123"` are how people keep a spreadsheet from reading digits as a number.
pub fn unwrapped(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '=' | '`'))
}
