//! Taking JSON documents from a stream of lines, and finding the next one after a broken one.

use std::io::{self, Read};

use serde_json::{Deserializer, Value};

use super::walk;
use crate::format::Parser;
use crate::found::Found;
use crate::limits::{self, DOCUMENT_BYTES};
use crate::lines::Lines;
use crate::{cells, prose, value};

const CUT_SHORT: &str = "the JSON is cut short: a bracket is not closed";

/// How much of a line is searched for an opening bracket, and how much after it is looked at.
const HEAD_BYTES: usize = 60;
const INSIDE_BYTES: usize = 100;
/// A longer first item in quotes is a whole row or a puzzle, and no single cell.
const LONGEST_QUOTED_CELL: usize = 9;
/// The widest row of a grid is a samurai's, which may have a comma after each cell.
const MOST_COMMAS_IN_ROW: usize = cells::SAMURAI_SIDE;

const MOST_CELLS: usize = cells::SAMURAI_SIDE.pow(2);

#[derive(Default)]
pub struct Documents {
    /// Whether a list of objects is open. Its objects are read one by one, so that it streams.
    is_in_list: bool,
    /// The indent at which the last document started, if it was refused. Its remaining lines are
    /// skipped, so that one broken document gives one error.
    refused: Option<usize>,
    /// The objects of that list so far, if each is one cell of a board, and the line of the first.
    cells: (Vec<Value>, usize),
}

/// The offset at which a document starts, past any `board =` or `ipuz(`.
fn start(line: &str) -> Option<usize> {
    let is_opening = |(at, _): &(usize, &str)| {
        let before = line[..*at].trim_end();
        before.is_empty() || before.ends_with(['=', '(']) || before.ends_with("export default")
    };
    let head = &line[..line.floor_char_boundary(HEAD_BYTES)];
    let (at, bracket) = head.match_indices(['{', '[']).find(is_opening)?;
    let inside = line[at + 1..].trim_start();
    let inside = &inside[..inside.floor_char_boundary(INSIDE_BYTES)];
    let first = inside.split(',').next().unwrap_or_default();
    let is_document = match inside.chars().next() {
        None | Some('{') => true,
        // NumPy's `[[5 3 0]` has cells but no commas, and is a row of a grid.
        Some('[') if inside.contains(',') || cells::count(head) == 0 => true,
        Some('"' | '\'') if first.len() > LONGEST_QUOTED_CELL => true,
        // An object has a key, or is empty. A table's row may start with a GUID in braces.
        _ if bracket == "{" => first.contains([':', '"']) || inside.starts_with('}'),
        // `[5, 3, 0]` is a row of a grid, and `[Puzzle]` a heading. A flat list of cells has more
        // items than any row, or else is assigned to a name and goes on to the next line.
        _ => {
            let commas = inside.matches(',').count();
            let runs_on = at > indent_of(line) && !inside.contains(']');
            commas > MOST_COMMAS_IN_ROW || commas > 0 && runs_on
        }
    };
    is_document.then_some(at)
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Whether the line looks like the inside of a document that started at this indent.
fn is_remnant(line: &str, indent: usize) -> bool {
    let text = line.trim();
    indent_of(line) > indent
        || matches!(text, "" | "[")
        || text.starts_with(['"', '}', ']', ','])
        || (text.starts_with('[') && text.len() < 60)
}

impl Parser for Documents {
    fn claims(&mut self, line: &str, _: &Found) -> bool {
        start(line).is_some()
    }

    fn continues(&self, line: &str) -> bool {
        (self.is_in_list && line.trim_start().starts_with([',', ']', '{', '[', '"']))
            || self.refused.is_some_and(|indent| is_remnant(line, indent))
    }

    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        lines.set_verbatim(true);
        let result = self.read_next(lines, found);
        lines.set_verbatim(false);
        result
    }

    fn close(&mut self, line: usize, found: &mut Found) {
        if std::mem::take(self).is_in_list {
            found.refuse(line, CUT_SHORT);
        }
    }
}

impl Documents {
    /// Reads a document, or the next object or comma of a list.
    fn read_next(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        let (number, indent, text) = (lines.number(), indent_of(lines.rest()), lines.rest().trim());
        let closes_list = self.is_in_list && text.starts_with(']');
        // The rest of a refused document is skipped, but not the bracket of the list around it.
        if let Some(outer) = self.refused
            && is_remnant(lines.rest(), outer)
            && (!closes_list || indent > outer)
        {
            lines.skip_line();
            return Ok(());
        }
        self.refused = None;
        if closes_list || text.starts_with(',') {
            if closes_list {
                self.is_in_list = false;
                self.read_cells(found);
            }
            lines.skip(indent + 1);
        } else {
            lines.skip(if self.is_in_list {
                indent
            } else {
                start(lines.rest()).unwrap_or(indent)
            });
            let mut tape = Tape { lines, text: Vec::new() };
            if !self.is_in_list && tape.enters_list()? {
                self.is_in_list = true;
                return Ok(());
            }
            match tape.parse()? {
                Ok(document) => self.take(document, number, found),
                Err(cause) => {
                    self.cells.0.clear();
                    let (line, cause) = tape.recover(number, indent, cause);
                    found.push(line, Err(cause));
                    // The end of a list that is on one line is lost with the rest of that line.
                    self.is_in_list &= !tape.text.ends_with(b"]\n") || line > number;
                    self.refused = Some(indent);
                    return Ok(());
                }
            }
        }
        let rest = lines.rest();
        match rest.trim_start_matches([',', ';', ')', ' ', '\t']) {
            "" => lines.skip_line(),
            after => lines.skip(rest.len() - after.len()),
        }
        Ok(())
    }

    fn take(&mut self, document: Value, line: usize, found: &mut Found) {
        let (cells, first_line) = &mut self.cells;
        if self.is_in_list && value::digit_of(&document).is_some() && cells.len() < MOST_CELLS {
            *first_line = if cells.is_empty() { line } else { *first_line };
            cells.push(document);
        } else {
            self.read_cells(found);
            walk::read(document, line, found);
        }
    }

    fn read_cells(&mut self, found: &mut Found) {
        let (cells, line) = std::mem::take(&mut self.cells);
        if !cells.is_empty() {
            walk::read(cells.into(), line, found);
        }
    }
}

/// The lines of one document, kept as they are read so that they can be given back.
struct Tape<'a> {
    lines: &'a mut Lines,
    text: Vec<u8>,
}

impl Read for Tape<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = if self.text.len() > DOCUMENT_BYTES { 0 } else { self.lines.read(buffer)? };
        self.text.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}

impl Tape<'_> {
    /// Passes the bracket at the cursor if it opens a list of objects.
    fn enters_list(&mut self) -> io::Result<bool> {
        let Some(inside) = self.lines.rest().strip_prefix('[') else { return Ok(false) };
        let is_alone = inside.trim().is_empty();
        if is_alone {
            self.text.extend(b"[\n");
            self.lines.skip_line();
            while self.lines.load()? && prose::is_gap(self.lines.rest()) {
                self.text.push(b'\n');
                self.lines.skip_line();
            }
        }
        let is_list = self.lines.rest()[usize::from(!is_alone)..].trim_start().starts_with('{');
        self.lines.skip(usize::from(is_list && !is_alone));
        Ok(is_list)
    }

    fn parse(&mut self) -> io::Result<Result<Value, serde_json::Error>> {
        // Most documents end on their first line, and a string is parsed far faster than a stream.
        let line = self.lines.rest();
        let mut values =
            Deserializer::from_str(&line[..line.floor_char_boundary(DOCUMENT_BYTES)]).into_iter();
        if self.text.is_empty()
            && let Some(Ok(document)) = values.next()
        {
            self.lines.skip(values.byte_offset());
            return Ok(Ok(document));
        }
        let source = io::Cursor::new(self.text.clone()).chain(&mut *self);
        match serde::Deserialize::deserialize(&mut Deserializer::from_reader(source)) {
            Err(error) if serde_json::Error::is_io(&error) => Err(error.into()),
            Err(error) => Ok(self.parse_pasted()?.ok_or(error)),
            document => Ok(document),
        }
    }

    /// Boards are often pasted from Python or JavaScript, with single quotes and spare commas.
    fn parse_pasted(&mut self) -> io::Result<Option<Value>> {
        let mut depth: isize = self.text.iter().map(|&byte| nesting(byte)).sum();
        let mut byte = *self.text.last().unwrap_or(&0);
        let is_boards = self.text.starts_with(b"[") && !self.text.contains(&b'{');
        // It reads on to the closing bracket. A list of boards in rows is at most three deep.
        while is_boards && (1..4).contains(&depth) && byte != b'{' {
            if self.read(std::slice::from_mut(&mut byte))? == 0 {
                break;
            }
            depth += nesting(byte);
        }
        if !is_boards {
            return Ok(None);
        }
        let compact: String = String::from_utf8_lossy(&self.text).split_whitespace().collect();
        let relaxed = compact.replace('\'', "\"").replace(",]", "]").replace("None", "null");
        Ok(serde_json::from_str(&relaxed).ok())
    }

    /// Gives back any lines that cannot be the broken document's, and says where and how it broke.
    fn recover(
        &mut self,
        first: usize,
        indent: usize,
        error: serde_json::Error,
    ) -> (usize, String) {
        let is_too_large = self.text.len() > DOCUMENT_BYTES;
        if !self.text.ends_with(b"\n") {
            self.text.extend(self.lines.rest().bytes().chain([b'\n']));
            self.lines.skip_line();
        }
        let text = String::from_utf8_lossy(&self.text);
        let mut own = text.split_inclusive('\n').enumerate();
        let end = own.by_ref().take_while(|&(at, line)| at == 0 || is_remnant(line, indent));
        let (count, length) =
            end.fold((0, 0), |(count, sum), (_, line)| (count + 1, sum + line.len()));
        self.lines.give_back(&text[length..]);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        // A fault at a line's end is reported at column 0 of the next.
        let line = error.line().saturating_sub(usize::from(error.column() == 0)).max(1);
        match cause {
            _ if is_too_large => (first, limits::too_large("JSON document", DOCUMENT_BYTES)),
            "recursion limit exceeded" => (first, limits::too_deep()),
            _ if error.is_eof() || line > count => (first, CUT_SHORT.to_owned()),
            _ if cause.starts_with("control") && error.column() == 0 => {
                (first + line - 1, "the JSON is cut short: a quote is not closed".to_owned())
            }
            _ => {
                (first + line - 1, format!("not valid JSON: {cause} at column {}", error.column()))
            }
        }
    }
}

fn nesting(byte: u8) -> isize {
    isize::from(byte == b'[') - isize::from(byte == b']')
}
