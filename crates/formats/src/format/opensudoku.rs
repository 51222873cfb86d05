//! OpenSudoku's XML, read a tag at a time so that a file of any length streams.

use std::io::{self, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::{Format, line};
use crate::cells::{self, quote};
use crate::draft::{Draft, Parsed};
use crate::read::Lines;
use crate::write::Row;
use crate::{Heading, limits};

pub const OPENSUDOKU: Format = Format {
    aliases: &["xml"],
    summary: "An OpenSudoku XML collection",
    header: write_header,
    footer: "</opensudoku>\n",
    ..Format::new("opensudoku", write)
};

fn write_header(heading: &Heading, out: &mut Vec<u8>) {
    let title = heading.title.as_deref().unwrap_or("Sudoku");
    // XML has no way to write these, even escaped.
    let title =
        title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    let name = quick_xml::escape::escape(title);
    out.extend(b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n");
    out.extend(format!("  <name>{name}</name>\n").bytes());
}

fn write(row: &Row<'_>, out: &mut Vec<u8>) {
    out.extend(b"  <game data=\"");
    line::push_digits(row.entry.puzzle.givens(), out);
    out.extend(b"\"/>\n");
}

pub fn starts(line: &str) -> bool {
    ["<?xml", "<!--", "<!DOCTYPE", "<opensudoku", "<game "].iter().any(|tag| line.starts_with(tag))
}

/// What one tag came to.
pub enum Tag {
    Game(Parsed),
    Other,
    /// The document is damaged, and nothing after this can be trusted.
    Broken(String),
}

/// The elements that are open at the reader's position.
#[derive(Default)]
pub struct Document {
    open: Vec<String>,
    has_ended: bool,
}

impl Document {
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether the line is plain text where a document's first element should be.
    pub fn is_left_at(&self, line: &str) -> bool {
        self.open.is_empty() && line.trim_start().starts_with(|c| c != '<')
    }

    /// Why the input may not end here, if it may not.
    pub fn unfinished(&self) -> Option<String> {
        self.open.last().map(|name| format!("the XML is cut short: {} is not closed", quote(name)))
    }

    /// Reads the tag that `lines` has reached.
    pub fn read_tag(&mut self, lines: &mut Lines) -> io::Result<Tag> {
        let mut reader = quick_xml::Reader::from_reader(lines.take(limits::RECORD_BYTES as u64));
        reader.config_mut().allow_unmatched_ends = true;
        Ok(match reader.read_event_into(&mut Vec::new()) {
            Ok(Event::Start(tag)) => self.enter(&tag, true),
            Ok(Event::Empty(tag)) => self.enter(&tag, false),
            Ok(Event::End(tag)) => self.leave(tag.name().as_ref()),
            Ok(_) => Tag::Other,
            Err(quick_xml::Error::Io(error)) => return Err(io::Error::new(error.kind(), error)),
            Err(_) if reader.get_mut().limit() == 0 => {
                Tag::Broken(limits::too_large("XML tag", limits::RECORD_BYTES))
            }
            Err(error) => Tag::Broken(format!("the XML is damaged: {error}")),
        })
    }

    fn enter(&mut self, tag: &BytesStart<'_>, stays_open: bool) -> Tag {
        let name = tag.name().as_ref().to_owned();
        let read = match name.as_str() {
            "game" => Tag::Game(read_game(tag)),
            _ if self.open.is_empty() && name != "opensudoku" => {
                return Tag::Broken(format!("expected <opensudoku>, found {}", quote(&name)));
            }
            _ => Tag::Other,
        };
        self.open.extend(stays_open.then_some(name));
        self.has_ended = self.open.is_empty();
        if self.open.len() > limits::NESTING { Tag::Broken(limits::too_deep()) } else { read }
    }

    fn leave(&mut self, name: &str) -> Tag {
        if self.open.pop().is_none_or(|open| open != name) {
            return Tag::Broken(format!(
                "the XML is damaged: {} is closed out of turn",
                quote(name)
            ));
        }
        self.has_ended = self.open.is_empty();
        Tag::Other
    }
}

fn read_game(tag: &BytesStart<'_>) -> Parsed {
    let damaged = |error: &dyn std::fmt::Display| format!("the <game> tag is damaged: {error}");
    // Every attribute is looked at: one that lacks a quote swallows the games after it.
    let attributes: Vec<_> = tag.attributes().collect::<Result<_, _>>().map_err(|e| damaged(&e))?;
    let data = attributes.iter().find(|attribute| attribute.key.as_ref() == "data");
    let data = data.ok_or("the <game> tag has no data")?;
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(|error| damaged(&error))?;
    let givens =
        if data.contains('|') { read_saved_game(&data) } else { cells::parse(data.trim()) };
    givens.map(Draft::new)
}

/// Reads `version: N` and a `value|notes|editable|` record for each cell.
fn read_saved_game(data: &str) -> Result<gridsmith_board::Grid, String> {
    let records = data.trim().strip_prefix("version:").map_or(data, |rest| {
        rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches("\\n")
    });
    let fields: Vec<&str> = records.trim().split_terminator('|').map(str::trim).collect();
    // Later versions keep two kinds of notes.
    let (width @ (3 | 4), 0) = (fields.len() / 81, fields.len() % 81) else {
        return Err(format!("expected 81 records of 3 fields, found {} fields", fields.len()));
    };
    let given = |record: &[&str]| match (record[0].parse(), record[width - 1]) {
        (Ok(value @ 0..=9), "0") => Ok(value),
        (Ok(0..=9), "1") => Ok(0),
        _ => Err(format!("{} is not a cell's record", quote(&record.join("|")))),
    };
    cells::grid(&fields.chunks(width).map(given).collect::<Result<Vec<u8>, _>>()?)
}
