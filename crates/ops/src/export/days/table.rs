//! The table of a schedule's pictures: a row for each date, and a few columns for each slot.

use std::collections::BTreeMap;

use anyhow::Result;
use csv::{Terminator, WriterBuilder};
use gridsmith_formats::spreadsheet_text;
use jiff::civil::Date;

/// Each slot has these columns. A layout program takes a name with an @ for a picture's.
const COLUMNS: [(&str, &str); 6] = [
    ("", "level"),
    ("", "id"),
    ("@", "puzzle"),
    ("@", "solution"),
    ("", "previous_date"),
    ("@", "previous_solution"),
];

type Fields = [String; COLUMNS.len()];

#[derive(Default)]
pub struct Table {
    labels: Vec<String>,
    /// For each date, the fields of each slot that it has, by the slot's place in `labels`.
    rows: BTreeMap<Date, BTreeMap<usize, Fields>>,
}

impl Table {
    pub fn add_slot(&mut self, label: &str) {
        self.labels.push(label.to_owned());
    }

    /// A day of the slot that was added last. The first field is its level's name.
    pub fn add_day(&mut self, date: Date, fields: Fields) {
        self.rows.entry(date).or_default().insert(self.labels.len() - 1, fields);
    }

    /// UTF-8, with commas. `word_for` gives what a level is called.
    pub fn csv(&self, word_for: impl Fn(&str) -> String) -> Result<Vec<u8>> {
        self.written(&WriterBuilder::new(), word_for)
    }

    /// UTF-16 with a byte-order mark, and tabs: what spreadsheets call "Unicode text".
    pub fn for_indesign(&self, word_for: impl Fn(&str) -> String) -> Result<Vec<u8>> {
        let mut dialect = WriterBuilder::new();
        dialect.delimiter(b'\t').terminator(Terminator::CRLF);
        let text = String::from_utf8(self.written(&dialect, word_for)?)?;
        Ok(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect())
    }

    fn written(
        &self,
        dialect: &WriterBuilder,
        word_for: impl Fn(&str) -> String,
    ) -> Result<Vec<u8>> {
        let mut writer = dialect.from_writer(Vec::new());
        let mut header = vec!["date".to_owned()];
        for label in &self.labels {
            header.extend(COLUMNS.map(|(sign, column)| format!("{sign}{label}_{column}")));
        }
        writer.write_record(&header)?;
        for (date, slots) in &self.rows {
            let mut row = vec![date.to_string()];
            for slot in 0..self.labels.len() {
                match slots.get(&slot) {
                    Some([level, rest @ ..]) => {
                        row.push(word_for(level));
                        row.extend_from_slice(rest);
                    }
                    None => row.extend(Fields::default()),
                }
            }
            writer.write_record(row.iter().map(|field| spreadsheet_text(field)))?;
        }
        Ok(writer.into_inner()?)
    }
}
