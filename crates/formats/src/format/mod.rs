//! The formats, one to a file, what each must provide, and the table that registers them.

mod csv;
mod fpuzzles;
mod grid;
mod ipuz;
mod iss;
mod json;
mod jsudoku;
mod killer_short;
mod line;
mod line_fields;
mod opensudoku;
mod record;
mod solo;
mod unread;

use std::io;

use gridsmith_board::{Puzzle, Symbols, SymbolsError, Variant};
use gridsmith_catalog::{Entry, Technique};

pub use self::csv::{COLUMNS as CSV_COLUMNS, fields as csv_fields};
use crate::draft::Parsed;
use crate::found::Found;
use crate::lines::Lines;
use crate::value::Object;

/// Where two could read the same text, the earlier does.
const FORMATS: &[&Format] = &[
    &opensudoku::FORMAT,
    &json::FORMAT,
    &iss::FORMAT,
    &csv::FORMAT,
    &line::FORMAT,
    &line::SDM,
    &grid::FORMAT,
    &ipuz::FORMAT,
    &unread::FORMAT,
    &fpuzzles::FORMAT,
    &jsudoku::FORMAT,
    &solo::FORMAT,
    &killer_short::FORMAT,
];

#[derive(Debug)]
pub struct Format {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// More names for it as input, such as those of its dialects.
    pub input_aliases: &'static [&'static str],
    pub summary: &'static str,
    /// Whether it writes `se`, which is otherwise not worth working out.
    pub shows_rating: bool,
    /// Reads it, where it has lines of its own.
    parser: Option<fn() -> Box<dyn Parser>>,
    /// Reads it, where it is a word in a line or a field.
    code: Option<Code>,
    /// Reads it, where it is a JSON object; nothing for an object of another kind.
    document: fn(&Object) -> Option<Parsed>,
    /// Whether it can write a variant's rules.
    expresses: fn(Variant) -> bool,
    takes_symbols: bool,
    /// Why a puzzle of one of those variants still cannot be written, if it cannot.
    pub(crate) refuses: fn(&Puzzle) -> Option<&'static str>,
    pub(crate) header: fn(&Heading, &mut Vec<u8>),
    pub(crate) write: fn(&Row<'_>, &mut Vec<u8>),
    pub(crate) footer: &'static str,
}

/// Reads a format that has lines of its own. A line goes to the parser that took the last one, if
/// that `continues`. Otherwise it goes to the first that `claims` it, unless it is blank or a
/// comment.
pub(crate) trait Parser: Send {
    /// Whether the line, which is neither blank nor a comment, is in this format.
    fn claims(&mut self, line: &str, found: &Found) -> bool;

    /// Whether the line belongs to what this parser has begun, whatever it looks like.
    fn continues(&self, _line: &str) -> bool {
        false
    }

    /// Takes some or all of the line that it claimed or continues, and any more that it needs.
    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()>;

    /// Is called when a blank line or a comment follows what this parser has read.
    fn pause(&mut self, _found: &mut Found) {}

    /// Is called when another format, words, or the end of the input come at this line. The parser
    /// must report anything that it has begun.
    fn close(&mut self, _line: usize, _found: &mut Found) {}

    /// Is called at the end of the input, after `close`.
    fn end(&mut self, _found: &mut Found) {}
}

/// A format in which one word holds a whole puzzle, such as a link or a Solo game ID. It needs no
/// parser of its own, since it is looked for in lines and in the fields of tables and JSON.
#[derive(Clone, Copy, Debug)]
struct Code {
    recognises: fn(&str) -> bool,
    /// Is given the word and whatever follows it.
    read: fn(&str) -> Parsed,
}

/// What is known about a file before its first puzzle.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// The collection's name, for formats that have one.
    pub title: Option<String>,
    /// Whether its puzzles have places in a publication.
    pub numbered: bool,
    /// Whether those have dates.
    pub dated: bool,
    pub symbols: Option<Symbols>,
}

/// A puzzle's place in a publication.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Place<'a> {
    /// Counted from 1, as it is printed.
    pub number: i64,
    /// This and `slot` are a schedule's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<&'a str>,
}

/// What a format is given to write.
pub(crate) struct Row<'a> {
    pub entry: &'a Entry,
    pub level: &'a str,
    pub place: Option<Place<'a>>,
    /// The technique that it was ordered or selected to teach.
    pub teaches: Option<Technique>,
    pub heading: &'a Heading,
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("the {format} format cannot express {what}; use {}", able.join(", "))]
    Format { format: &'static str, what: String, able: Vec<&'static str> },
    #[error("the {format} format cannot express puzzle {id}: {reason}; use jsonl")]
    Puzzle { format: &'static str, id: String, reason: &'static str },
    #[error(transparent)]
    Symbols(#[from] SymbolsError),
    #[error("cannot write the puzzles")]
    Io(#[from] io::Error),
}

impl Format {
    pub const LINE: &Self = &line::FORMAT;
    pub const JSONL: &Self = &json::FORMAT;

    /// A format that can do nothing, for the others to build on.
    const fn named(name: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            input_aliases: &[],
            summary: "",
            shows_rating: false,
            parser: None,
            code: None,
            document: |_| None,
            expresses: |_| false,
            takes_symbols: false,
            refuses: |_| None,
            header: |_, _| (),
            write: |_, _| (),
            footer: "",
        }
    }

    pub fn writable() -> impl Iterator<Item = &'static Self> {
        FORMATS.iter().copied().filter(|format| (format.expresses)(Variant::CLASSIC))
    }

    pub fn readable() -> impl Iterator<Item = &'static Self> {
        let reads = |f: &&Self| !f.name.is_empty() && (f.parser.is_some() || f.code.is_some());
        FORMATS.iter().copied().filter(reads)
    }

    /// The format that is written under this name.
    pub fn from_name(name: &str) -> Option<&'static Self> {
        Self::writable().find(|format| format.name == name || format.aliases.contains(&name))
    }

    /// The format that is read under this name.
    pub fn for_input(name: &str) -> Option<&'static Self> {
        Self::readable().find(|f| [&[f.name], f.aliases, f.input_aliases].concat().contains(&name))
    }

    /// Refuses a variant whose rules the format has no way to state.
    pub fn check(&self, variant: Variant) -> Result<(), WriteError> {
        self.check_in(variant, None)
    }

    /// As [`Format::check`], and refuses symbols that the format or the variant cannot have.
    pub fn check_in(&self, variant: Variant, symbols: Option<Symbols>) -> Result<(), WriteError> {
        symbols.iter().try_for_each(|symbols| symbols.check(variant))?;
        let can = |f: &Self| (f.expresses)(variant) && (f.takes_symbols || symbols.is_none());
        if can(self) {
            return Ok(());
        }
        let cause = if (self.expresses)(variant) { " in other symbols" } else { "" };
        let what = format!("{variant:#} puzzle{cause}");
        let able = Self::writable().filter(|format| can(format)).map(|format| format.name);
        Err(WriteError::Format { format: self.name, what, able: able.collect() })
    }

    /// The parsers for one format, or for all.
    pub(crate) fn parsers(only: Option<&'static Self>) -> Vec<Box<dyn Parser>> {
        let formats = only.as_ref().map_or(FORMATS, std::slice::from_ref);
        let parsers = formats.iter().filter_map(|format| format.parser).map(|new| new());
        parsers.chain(only.and_then(|format| format.code).map(line::parser_of_code)).collect()
    }
}

/// Whether each of the variant's rules is one of those named.
fn has_only(variant: Variant, names: &[&str]) -> bool {
    variant.rules().all(|rule| names.contains(&rule.name()))
}

/// The first code that recognises the word.
fn code_for(word: &str) -> Option<Code> {
    FORMATS.iter().filter_map(|format| format.code).find(|code| (code.recognises)(word))
}

/// Reads an object that is in a format of its own.
fn read_document(object: &Object) -> Option<Parsed> {
    FORMATS.iter().find_map(|format| (format.document)(object))
}

fn first_word(text: &str) -> &str {
    text.split(|glyph: char| glyph.is_whitespace() || glyph == '"').next().unwrap_or_default()
}
