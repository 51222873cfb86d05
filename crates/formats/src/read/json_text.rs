//! Finding where a JSON document starts and ends in a stream of lines.

use std::io;

use serde_json::Value;

use super::Lines;
use crate::{cells, limits};

/// The offset at which a document starts, past any `board =` or `ipuz(`.
pub fn start(line: &str) -> Option<usize> {
    let is_opening = |(at, _): &(usize, &str)| {
        let before = line[..*at].trim_end();
        before.is_empty() || before.ends_with('=') || before.ends_with("ipuz(")
    };
    let head = &line[..line.floor_char_boundary(60)];
    let (at, bracket) = head.match_indices(['{', '[']).find(is_opening)?;
    let inside = line[at + 1..].trim_start();
    let inside = &inside[..inside.floor_char_boundary(100)];
    // `[5, 3, 0]` and NumPy's `[[5 3 0]` are rows of a grid, and `[Puzzle]` is a heading.
    let is_document = bracket == "{"
        || inside.is_empty()
        || inside.starts_with('{')
        || (inside.starts_with('[') && (inside.contains(',') || cells::count(head) == 0))
        || (inside.starts_with(['"', '\''])
            && inside.split(',').next().is_some_and(|s| s.len() > 9))
        || (at > 0 && inside.contains(','));
    is_document.then_some(at)
}

/// Why there is no document, and the line of the fault.
pub type Fault = (usize, String);

/// What may follow a document and still belong to it.
#[derive(Clone, Copy, Default)]
pub enum Aftermath {
    #[default]
    Nothing,
    /// A closing `);`, or the punctuation of a list.
    Punctuation,
    /// The rest of a refused document that started at this indent.
    Remains(usize),
}

impl Aftermath {
    /// Passes any of it that is at the cursor. False if there is none.
    pub fn skip(self, lines: &mut Lines) -> bool {
        let rest = lines.rest();
        let after = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;)]".contains(c));
        match self {
            Self::Nothing => return false,
            Self::Remains(indent) if is_remnant(rest, indent) => lines.skip_line(),
            _ if after.is_empty() => lines.skip_line(),
            _ if after.len() < rest.len()
                && after.starts_with('{')
                && !rest.trim_start().starts_with('{') =>
            {
                lines.skip(rest.len() - after.len());
            }
            _ => return false,
        }
        true
    }
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_remnant(line: &str, indent: usize) -> bool {
    indent_of(line) > indent || line.trim_start().starts_with(['"', '}']) || line.trim() == "["
}

/// Reads the document that starts at this offset from the cursor.
///
/// A list of objects is entered instead and gives nothing, so that its objects stream one by one.
pub fn read(
    lines: &mut Lines,
    start: usize,
    aftermath: &mut Aftermath,
) -> io::Result<Option<Result<Value, Fault>>> {
    let (first, indent) = (lines.number(), indent_of(lines.rest()));
    let (mut text, mut scanner) = (String::new(), Scanner::default());
    *aftermath = Aftermath::Punctuation;
    lines.skip(start);
    loop {
        let rest = lines.rest();
        match scanner.scan(rest, limits::RECORD_BYTES.saturating_sub(text.len())) {
            Scanned::Open => text.extend([rest, "\n"]),
            Scanned::ListOfObjects(at) => {
                lines.skip(rest[..at].trim_end().len());
                return Ok(None);
            }
            Scanned::Closed(end) => {
                text.push_str(&rest[..end]);
                lines.skip(end);
                return Ok(Some(parse(&text, first)));
            }
            Scanned::Refused(cause) => {
                if lines.number() > first {
                    *aftermath = Aftermath::Remains(indent);
                }
                lines.skip_line();
                return Ok(Some(Err((lines.number(), cause))));
            }
        }
        lines.skip_line();
        if !lines.load()? || (!scanner.is_bare_list() && starts_afresh(lines.rest(), &text, indent))
        {
            let cause = "the JSON is cut short: a bracket is not closed";
            return Ok(Some(Err((first, cause.to_owned()))));
        }
    }
}

/// Whether the line is another puzzle, which the unclosed text before it must not swallow.
fn starts_afresh(line: &str, text: &str, indent: usize) -> bool {
    if !line.trim_start().starts_with('{') {
        return line.as_bytes().first_chunk().and_then(cells::plain).is_some();
    }
    let is_wrapped = || text[..text.floor_char_boundary(1000)].contains("\"puzzles\"");
    let is_record = indent_of(line) <= indent && line.contains("\"puzzle\"") && !is_wrapped();
    is_record || !text.trim_end().ends_with(['[', ',', ':'])
}

fn parse(text: &str, first: usize) -> Result<Value, Fault> {
    serde_json::from_str(text).or_else(|error| {
        // Boards are often pasted from Python or JavaScript.
        let compact: String = text.split_whitespace().collect();
        let relaxed = compact.replace('\'', "\"").replace(",]", "]").replace("None", "null");
        let is_board = text.starts_with('[');
        is_board.then(|| serde_json::from_str(&relaxed).ok()).flatten().ok_or_else(|| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let line = first + error.line().saturating_sub(1);
            (line, format!("not valid JSON: {cause} at column {}", error.column()))
        })
    })
}

enum Scanned {
    Open,
    Closed(usize),
    ListOfObjects(usize),
    Refused(String),
}

/// Follows brackets and strings, and leaves the rest of the grammar to the parser.
#[derive(Default)]
struct Scanner {
    depth: usize,
    /// How many characters have been seen, apart from white space.
    seen: usize,
    is_list: bool,
}

impl Scanner {
    fn is_bare_list(&self) -> bool {
        self.is_list && self.seen == 1
    }

    fn scan(&mut self, line: &str, allowance: usize) -> Scanned {
        let too_large =
            || Scanned::Refused(limits::too_large("JSON document", limits::RECORD_BYTES));
        let (mut in_string, mut is_escaped) = (false, false);
        for (at, byte) in line.bytes().enumerate().take(allowance) {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' if in_string => is_escaped = true,
                b'"' => in_string = !in_string,
                _ if in_string || byte.is_ascii_whitespace() => continue,
                b'{' if self.is_bare_list() => return Scanned::ListOfObjects(at),
                b'{' | b'[' if self.depth == limits::NESTING => {
                    return Scanned::Refused(limits::too_deep());
                }
                b'{' | b'[' => {
                    self.is_list |= self.seen == 0 && byte == b'[';
                    self.depth += 1;
                }
                b'}' | b']' if self.depth <= 1 => return Scanned::Closed(at + 1),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
            self.seen += 1;
        }
        if line.len() >= allowance {
            too_large()
        } else if in_string {
            Scanned::Refused("the JSON is cut short: a quote is not closed".to_owned())
        } else {
            Scanned::Open
        }
    }
}
