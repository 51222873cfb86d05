//! OpenSudoku's XML, read a tag at a time so that a file of any length streams.

use std::io::{self, Read};

use gridsmith_board::Variant;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::{Format, Heading, Parser, Row, line};
use crate::cells::quote;
use crate::draft::{Draft, Parsed};
use crate::found::Found;
use crate::limits;
use crate::lines::Lines;

pub const FORMAT: Format = Format {
    aliases: &["xml"],
    summary: "An OpenSudoku XML collection",
    parser: Some(|| Box::new(Document::default())),
    expresses: |variant| variant == Variant::CLASSIC,
    header: write_header,
    write,
    footer: "</opensudoku>\n",
    ..Format::named("opensudoku")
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
    out.extend(line::digits(row.entry.puzzle.givens()));
    out.extend(b"\"/>\n");
}

/// The elements that are open at the reader's position.
#[derive(Default)]
struct Document {
    open: Vec<String>,
}

impl Parser for Document {
    fn claims(&mut self, line: &str, _: &Found) -> bool {
        let tags = ["<?xml", "<!--", "<!DOCTYPE", "<opensudoku", "<game ", "<html"];
        tags.iter().any(|tag| line.trim_start().starts_with(tag))
    }

    fn continues(&self, line: &str) -> bool {
        !self.open.is_empty() || line.trim_start().starts_with('<')
    }

    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        let (number, Some(start)) = (lines.number(), lines.rest().find('<')) else {
            lines.skip_line();
            return Ok(());
        };
        lines.skip(start);
        match self.read_tag(lines)? {
            Ok(game) => game.into_iter().for_each(|game| found.push(number, found.finish(game))),
            Err(cause) => {
                found.refuse(number, format!("{cause}; nothing after it was read"));
                self.open.clear();
                lines.abandon();
            }
        }
        Ok(())
    }

    fn close(&mut self, line: usize, found: &mut Found) {
        if let Some(name) = std::mem::take(&mut self.open).pop() {
            found.refuse(line, format!("the XML is cut short: {} is not closed", quote(&name)));
        }
    }
}

/// A game, another tag, or damage after which nothing can be trusted.
type Tag = Result<Option<Parsed>, String>;

impl Document {
    fn read_tag(&mut self, lines: &mut Lines) -> io::Result<Tag> {
        let mut reader = quick_xml::Reader::from_reader(lines.take(limits::RECORD_BYTES as u64));
        reader.config_mut().allow_unmatched_ends = true;
        Ok(match reader.read_event_into(&mut Vec::new()) {
            Ok(Event::Start(tag)) => self.enter(&tag, true),
            Ok(Event::Empty(tag)) => self.enter(&tag, false),
            Ok(Event::End(tag)) => self.leave(tag.name().as_ref()),
            Ok(_) => Ok(None),
            Err(quick_xml::Error::Io(error)) => return Err(io::Error::new(error.kind(), error)),
            Err(_) if reader.get_mut().limit() == 0 => {
                Err(limits::too_large("XML tag", limits::RECORD_BYTES))
            }
            Err(error) => Err(format!("the XML is damaged: {error}")),
        })
    }

    fn enter(&mut self, tag: &BytesStart<'_>, stays_open: bool) -> Tag {
        let name = tag.name().as_ref().to_owned();
        let game = (name == "game").then(|| read_game(tag));
        if self.open.is_empty() && game.is_none() && name != "opensudoku" {
            return Err(format!("expected <opensudoku>, found {}", quote(&name)));
        }
        self.open.extend(stays_open.then_some(name));
        if self.open.len() > limits::NESTING { Err(limits::too_deep()) } else { Ok(game) }
    }

    fn leave(&mut self, name: &str) -> Tag {
        match self.open.pop() {
            Some(open) if open == name => Ok(None),
            _ => Err(format!("the XML is damaged: {} is closed out of turn", quote(name))),
        }
    }
}

fn read_game(tag: &BytesStart<'_>) -> Parsed {
    let damaged = |error: &dyn std::fmt::Display| format!("the <game> tag is damaged: {error}");
    // Every attribute is looked at: one that lacks a quote swallows the games after it.
    let attributes: Vec<_> = tag.attributes().collect::<Result<_, _>>().map_err(|e| damaged(&e))?;
    let data = attributes.iter().find(|attribute| attribute.key.as_ref() == "data");
    let data = data.ok_or("the <game> tag has no data")?;
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(|error| damaged(&error))?;
    let cells = if data.contains('|') { read_saved_game(&data)? } else { data.trim().to_owned() };
    Ok(Draft::of_line(cells))
}

/// Reads `version: N` and a `value|notes|editable|` record for each cell.
fn read_saved_game(data: &str) -> Result<String, String> {
    let records = data.trim().strip_prefix("version:").map_or(data, |rest| {
        rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches("\\n")
    });
    let fields: Vec<&str> = records.trim().split_terminator('|').map(str::trim).collect();
    // Later versions keep two kinds of notes.
    let (width @ (3 | 4), 0) = (fields.len() / 81, fields.len() % 81) else {
        return Err(format!("expected 81 records of 3 fields, found {} fields", fields.len()));
    };
    let given = |record: &[&str]| match (record[0].parse(), record[width - 1]) {
        (Ok(glyph @ '0'..='9'), "0") => Ok(glyph),
        (Ok('0'..='9'), "1") => Ok('.'),
        _ => Err(format!("{} is not a cell's record", quote(&record.join("|")))),
    };
    fields.chunks(width).map(given).collect()
}
