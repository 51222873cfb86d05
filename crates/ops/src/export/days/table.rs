//! The table of a schedule's pictures: a row for each date, and a few columns for each slot.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use csv::{Reader, Terminator, WriterBuilder};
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
    /// What an earlier export wrote to this file, of the days that `stands` accepts by their date,
    /// id and picture. A file that is missing or is no such table gives none.
    pub fn read(path: &Path, stands: impl Fn(Date, &str, &str) -> bool) -> Self {
        let mut table = Self::default();
        let Ok(mut reader) = Reader::from_path(path) else { return table };
        let header = reader.headers().cloned().unwrap_or_default();
        let rows = Vec::from_iter(reader.records().flatten());
        for (start, name) in header.iter().enumerate().skip(1).step_by(COLUMNS.len()) {
            let Some(label) = name.strip_suffix("_level") else { continue };
            for row in &rows {
                let Ok(date) = row[0].parse() else { continue };
                let fields: Fields =
                    std::array::from_fn(|at| row.get(start + at).unwrap_or_default().to_owned());
                let [_, id, picture, ..] = &fields;
                if stands(date, id, picture) {
                    table.set_day(date, label, fields);
                }
            }
        }
        table
    }

    /// The first field is the day's level, as `index.csv` shows it.
    pub fn set_day(&mut self, date: Date, label: &str, fields: Fields) {
        let slot = self.labels.iter().position(|own| own == label).unwrap_or(self.labels.len());
        if slot == self.labels.len() {
            self.labels.push(label.to_owned());
        }
        self.rows.entry(date).or_default().insert(slot, fields);
    }

    /// UTF-8, with commas.
    pub fn csv(&self) -> Result<Vec<u8>> {
        self.written(&WriterBuilder::new(), str::to_owned)
    }

    /// UTF-16 with a byte-order mark, and tabs: what spreadsheets call "Unicode text". `word_for`
    /// translates a level.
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
