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

/// Reads the document at the cursor.
///
/// A list of objects is entered instead and gives nothing, so that its objects stream one by one.
pub fn read(lines: &mut Lines) -> io::Result<Option<Result<Value, Fault>>> {
    let first = lines.number();
    let (mut text, mut scanner) = (String::new(), Scanner::default());
    loop {
        let rest = lines.rest();
        let scanned = scanner.scan(rest, limits::RECORD_BYTES.saturating_sub(text.len()));
        let cause = match scanned {
            Scanned::ListOfObjects(at) => {
                lines.skip(at);
                return Ok(None);
            }
            Scanned::Closed(end) => {
                text.push_str(&rest[..end]);
                lines.skip(end);
                return Ok(Some(parse(&text, first)));
            }
            Scanned::Refused(cause) => {
                let fault = (lines.number(), cause);
                skip_remains(lines)?;
                return Ok(Some(Err(fault)));
            }
            Scanned::Open => "the JSON is cut short: a bracket is not closed",
        };
        text.push_str(rest);
        text.push('\n');
        lines.skip_line();
        if !lines.load()? || starts_afresh(lines.rest(), scanner.is_bare_list()) {
            return Ok(Some(Err((first, cause.to_owned()))));
        }
    }
}

/// Passes the punctuation after a document, or between those of a list. False if there is none.
pub fn skip_punctuation(lines: &mut Lines) -> bool {
    let rest = lines.rest();
    let after = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;)]".contains(c));
    let is_punctuation = after.len() < rest.len() && (after.is_empty() || after.starts_with('{'));
    if is_punctuation {
        lines.skip(rest.len() - after.len());
    }
    is_punctuation
}

/// Whether the line is another puzzle, which an unclosed document before it must not swallow.
fn starts_afresh(line: &str, in_bare_list: bool) -> bool {
    let is_record = line.starts_with('{') && line.contains("\"puzzle\"") && !in_bare_list;
    let is_plain = line.as_bytes().first_chunk().and_then(cells::plain).is_some();
    is_record || is_plain
}

/// Passes the indented and closing lines of a refused document, so that it makes one error.
fn skip_remains(lines: &mut Lines) -> io::Result<()> {
    lines.skip_line();
    while lines.is_ready()
        && lines.load()?
        && lines.rest().starts_with([' ', '\t', '"', '[', ']', '}'])
    {
        if start(lines.rest()).is_some() && lines.rest().trim_end().len() > 81 {
            break;
        }
        lines.skip_line();
    }
    Ok(())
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
