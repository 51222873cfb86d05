//! Records that have only the fields that were asked for.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use gridsmith_bank::{Bank, Extra};
use gridsmith_board::Symbols;
use gridsmith_catalog::{Entry, Levels, Technique};
use gridsmith_config::unknown_name;
use gridsmith_formats::{
    EntryFields, Format, Place, cages_text, marks_text, push_json, spreadsheet_text,
};
use gridsmith_logic::{Candidate, Step, explain_with};
use gridsmith_phrases::Phrases;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value, to_value};

use super::source::Source;
use crate::Job;

/// The fields that a whole record can have.
const OF_RECORDS: &[&str] = &[
    "id",
    "puzzle",
    "solution",
    "variant",
    "regions",
    "cages",
    "marks",
    "canonical",
    "clues",
    "symmetry",
    "level",
    "hardest",
    "techniques",
    "effort",
    "se",
    "se_exact",
    "practice",
    "number",
    "date",
    "slot",
];

/// Steps are dear, so records are made on every thread, this many at a time.
const ROWS_AT_A_TIME: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    OfRecord(&'static str),
    Steps,
    Moves,
    /// All of the user's own fields.
    Extra,
    OneExtra(String),
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let name = name.trim();
        if let Some(own) = name.strip_prefix("extra.") {
            return Ok(Self::OneExtra(own.to_owned()));
        }
        let known = OF_RECORDS.iter().map(|&name| Self::OfRecord(name));
        let known = Vec::from_iter(known.chain([Self::Steps, Self::Moves, Self::Extra]));
        if let Some(field) = known.iter().find(|field| field.name().eq_ignore_ascii_case(name)) {
            return Ok(field.clone());
        }
        let names = Vec::from_iter(known.iter().map(Self::name));
        let refusal = unknown_name("field", name, names.iter().map(String::as_str));
        bail!("{refusal}. A field of your own is written extra.{name}")
    }
}

impl Field {
    fn name(&self) -> String {
        match self {
            Self::OfRecord(name) => (*name).to_owned(),
            Self::Steps => "steps".to_owned(),
            Self::Moves => "moves".to_owned(),
            Self::Extra => "extra".to_owned(),
            Self::OneExtra(name) => format!("extra.{name}"),
        }
    }
}

/// A step without its reasons: all that an app needs to give a hint in words of its own.
#[derive(Serialize)]
struct Move<'a> {
    name: &'a str,
    place: &'a [Candidate],
    remove: &'a [Candidate],
}

impl<'a> Move<'a> {
    fn of(step: &'a Step) -> Self {
        Self { name: step.technique.name(), place: &step.place, remove: &step.remove }
    }
}

/// A puzzle, and what the bank has beside it.
struct Row {
    entry: Entry,
    place: Map<String, Value>,
    extra: Extra,
    teaches: Option<Technique>,
}

/// Writes these fields of each puzzle, as JSON lines or CSV.
pub(super) struct FieldWriter<'a> {
    fields: &'a [Field],
    is_csv: bool,
    levels: Levels,
    symbols: Option<Symbols>,
}

impl<'a> FieldWriter<'a> {
    pub(super) fn new(
        fields: &'a [Field],
        format: &Format,
        levels: Levels,
        symbols: Option<Symbols>,
    ) -> Self {
        Self { fields, is_csv: format.name == "csv", levels, symbols }
    }

    /// Returns how many puzzles there were.
    pub(super) fn write(
        &self,
        bank: &Bank,
        source: &Source,
        out: &mut impl Write,
        job: &Job,
    ) -> Result<usize> {
        if self.is_csv {
            out.write_all(&csv_line(self.fields.iter().map(Field::name))?)?;
        }
        let pool = job.thread_pool()?;
        let mut write_rows = |rows: Vec<Row>| {
            let lines: Result<Vec<_>> =
                pool.install(|| rows.par_iter().map(|row| self.line(row)).collect());
            anyhow::Ok(out.write_all(&lines?.concat())?)
        };
        let mut rows = Vec::new();
        let count = source.each(bank, job, |entry, place, teaches| {
            rows.push(self.row(bank, entry, place, teaches)?);
            if rows.len() == ROWS_AT_A_TIME {
                write_rows(std::mem::take(&mut rows))?;
            }
            Ok(())
        })?;
        write_rows(rows)?;
        Ok(count)
    }

    fn row(
        &self,
        bank: &Bank,
        entry: &Entry,
        place: Option<Place>,
        teaches: Option<Technique>,
    ) -> Result<Row> {
        let wants_extra =
            self.fields.iter().any(|field| matches!(field, Field::Extra | Field::OneExtra(_)));
        let extra = if wants_extra { bank.extra(&entry.canonical)? } else { Extra::new() };
        Ok(Row { entry: entry.clone(), place: fields_of(place)?, extra, teaches })
    }

    fn line(&self, row: &Row) -> Result<Vec<u8>> {
        let values = self.fields.iter().zip(self.values(row)?);
        if self.is_csv {
            return csv_line(values.map(|(field, value)| csv_text(field, value, &row.entry)));
        }
        let mut record = Map::new();
        for (field, value) in values {
            match (field, value) {
                (_, None) => {}
                (Field::OneExtra(name), Some(value)) => {
                    record.entry("extra").or_insert(Value::Null)[name] = value;
                }
                (_, Some(value)) => _ = record.insert(field.name(), value),
            }
        }
        let mut line = Vec::new();
        push_json(&mut line, &record);
        Ok(line)
    }

    /// One for each field, which is absent if it does not apply.
    fn values(&self, Row { entry, place, extra, teaches }: &Row) -> Result<Vec<Option<Value>>> {
        let level = self.levels.name_of(entry);
        let teaches = teaches.filter(|_| self.fields.contains(&Field::OfRecord("practice")));
        let record = EntryFields::in_symbols(entry, level, self.symbols);
        let record = fields_of(record.teaching(teaches, self.symbols))?;
        let mut steps = Vec::new();
        if self.fields.contains(&Field::Steps) || self.fields.contains(&Field::Moves) {
            let symbols = self.symbols.unwrap_or_default();
            steps = explain_with(&entry.puzzle, &entry.solution, &symbols, Phrases::english());
        }
        let mut values = Vec::new();
        for field in self.fields {
            values.push(match field {
                Field::OfRecord(name) => record.get(*name).or(place.get(*name)).cloned(),
                Field::Steps => Some(to_value(&steps)?),
                Field::Moves => Some(to_value(Vec::from_iter(steps.iter().map(Move::of)))?),
                Field::Extra if extra.is_empty() => None,
                Field::Extra => Some(extra.clone().into()),
                Field::OneExtra(name) => extra.get(name).cloned(),
            });
        }
        Ok(values)
    }
}

fn fields_of(value: impl Serialize) -> Result<Map<String, Value>> {
    Ok(match to_value(value)? {
        Value::Object(fields) => fields,
        _ => Map::new(),
    })
}

/// A field as the whole table spells it. A list that the table has no column for is JSON.
fn csv_text(field: &Field, value: Option<Value>, entry: &Entry) -> String {
    match (field, value) {
        (_, None | Some(Value::Null)) => String::new(),
        (Field::OfRecord("cages"), _) => cages_text(&entry.puzzle),
        (Field::OfRecord("marks"), _) => marks_text(&entry.puzzle),
        (_, Some(Value::String(text))) => text,
        (_, Some(other)) => other.to_string(),
    }
}

fn csv_line(texts: impl Iterator<Item = String>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(Vec::new());
    writer.write_record(texts.map(|text| spreadsheet_text(&text).into_owned()))?;
    Ok(writer.into_inner()?)
}
