//! Tables with a header row.

use std::io::Write;

use csv_core::{ReadFieldResult, ReaderBuilder};
use gridsmith_board::Variant;

use super::{Format, line, push_number, read_field};
use crate::Heading;
use crate::draft::Parsed;
use crate::write::Row;

pub const CSV: Format = Format {
    shows_rating: true,
    summary: "A table for spreadsheets, with solutions and grades",
    variants: &Variant::ALL,
    header: write_header,
    ..Format::new("csv", write_row)
};

/// What people call the column of puzzles, surest first.
pub const PUZZLE_NAMES: [&str; 10] = [
    "puzzle", "quizzes", "question", "puzzles", "quiz", "givens", "board", "grid", "sudoku",
    "input",
];

fn write_header(heading: &Heading, out: &mut Vec<u8>) {
    out.extend(b"id,puzzle,solution,variant,clues,symmetry,level,hardest,effort,se,se_exact,cages");
    out.extend(if heading.dated { &b",date,slot\n"[..] } else { b"\n" });
}

fn write_row(row: &Row<'_>, out: &mut Vec<u8>) {
    let (entry, puzzle) = (row.entry, &row.entry.puzzle);
    let push_names = |names: &[&str], out: &mut Vec<u8>| {
        out.push(b',');
        for name in names {
            push_text(name, out);
            out.push(b',');
        }
    };
    // Writing to memory cannot fail.
    let _ = write!(out, "{},", entry.canonical.id());
    puzzle.givens().push_text(out);
    out.push(b',');
    entry.solution.push_text(out);
    push_names(&[puzzle.variant().name()], out);
    push_number(puzzle.clues(), out);
    push_names(&[entry.symmetry.name(), row.level, entry.grade.hardest.name()], out);
    push_number(entry.grade.effort, out);
    let _ = match entry.se {
        Some(se) => write!(out, ",{}.{},{},", se.tenths / 10, se.tenths % 10, se.exact),
        None => write!(out, ",,,"),
    };
    if !puzzle.cages().is_empty() {
        out.push(b'"');
        line::push_cages(puzzle.cages(), out);
        out.push(b'"');
    }
    if row.heading.dated {
        let slot = row.slot.unwrap_or_default();
        for text in [slot.date, slot.name] {
            out.push(b',');
            push_text(text, out);
        }
    }
    out.push(b'\n');
}

/// Appends a field so that a spreadsheet shows it as text, never as a formula.
fn push_text(text: &str, out: &mut Vec<u8>) {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if is_formula || text.starts_with(['\t', '\r']) { "'" } else { "" };
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        out.extend(format!("\"{guard}{}\"", text.replace('"', "\"\"")).bytes());
    } else {
        out.extend(guard.bytes().chain(text.bytes()));
    }
}

/// What a header row says about the rows below it.
pub struct Table {
    parser: csv_core::Reader,
    delimiter: char,
    columns: usize,
    puzzle: usize,
    variant: Option<usize>,
    cages: Option<usize>,
}

impl Table {
    /// The table that this line heads, if it has several names and one is for puzzles.
    pub fn headed_by(line: &str) -> Option<Self> {
        let lower = line.to_lowercase();
        if !PUZZLE_NAMES.iter().any(|name| lower.contains(name)) {
            return None;
        }
        ['\t', ',', ';', '|'].into_iter().filter(|&d| line.contains(d)).find_map(|delimiter| {
            let mut parser = ReaderBuilder::new().delimiter(delimiter as u8).build();
            let names = split(&mut parser, &lower)?;
            let column = |wanted: &str| names.iter().position(|name| name == wanted);
            let puzzle = PUZZLE_NAMES.into_iter().find_map(column)?;
            let (variant, cages) = (column("variant"), column("cages"));
            let columns = names.iter().rposition(|name| !name.is_empty())? + 1;
            let named = names.iter().filter(|name| !name.is_empty()).count();
            (named > 1).then_some(Self { parser, delimiter, columns, puzzle, variant, cages })
        })
    }

    /// Whether the line is one of its rows, as opposed to a comment or another format.
    pub fn holds(&self, line: &str) -> bool {
        // A row may well start with `#12` or a spreadsheet's `#N/A`, or with `{` of a GUID.
        let is_other = match line.trim_start().as_bytes() {
            [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => false,
            [b'#', b'0'..=b'9', ..] => self.puzzle == 0,
            [b'#', ..] | [b'/', b'/', ..] | [b'{', b'"', ..] => true,
            _ => false,
        };
        !is_other && line.contains(self.delimiter)
    }

    /// Reads a row, or gives nothing if it ends inside quotes.
    pub fn read(&mut self, row: &str) -> Option<Parsed> {
        split(&mut self.parser, row).map(|fields| self.read_fields(&fields))
    }

    fn read_fields(&self, fields: &[String]) -> Parsed {
        let field = |column: Option<usize>| fields.get(column?).filter(|field| !field.is_empty());
        let in_column = |cause| format!("column {}: {cause}", self.puzzle + 1);
        let text =
            field(Some(self.puzzle)).ok_or_else(|| in_column("the puzzle is missing".into()))?;
        let mut draft = read_field(text).map_err(in_column)?;
        // With a field missing, the solution may have moved into the puzzle's column, or the
        // rules out of theirs.
        let is_solution = !draft.givens.values().contains(&0);
        let lacks_rules = self.variant.is_some_and(|column| column >= fields.len());
        if (is_solution && fields.len() < self.columns) || lacks_rules {
            let (found, expected) = (fields.len(), self.columns);
            return Err(format!("the row has {found} fields, but the header has {expected}"));
        }
        draft.name_variants(field(self.variant).map_or("", String::as_str))?;
        line::read_cages(field(self.cages).map_or("", String::as_str), &mut draft)?;
        Ok(draft)
    }
}

/// A row's fields, without the spaces and quotes around them; nothing if a quote is left open.
fn split(parser: &mut csv_core::Reader, row: &str) -> Option<Vec<String>> {
    parser.reset();
    let row = format!("{row}\n");
    let (mut rest, mut field, mut fields) = (row.as_bytes(), vec![0; row.len()], Vec::new());
    loop {
        // Spaces before a quote would make it an ordinary character.
        rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
        let (result, read, written) = parser.read_field(rest, &mut field);
        let ReadFieldResult::Field { record_end } = result else { return None };
        // `'123` and `="123"` are how people keep a spreadsheet from reading digits as a number.
        let is_wrapping = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '=' | '`');
        fields
            .push(String::from_utf8_lossy(&field[..written]).trim_matches(is_wrapping).to_owned());
        rest = &rest[read..];
        if record_end {
            return Some(fields);
        }
    }
}
