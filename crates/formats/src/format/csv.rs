//! Tables with a header row.

use std::io::{self, Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord, WriterBuilder};
use gridsmith_board::{Cage, Mark};

use super::record::{Claim, InputRecord, read_text};
use super::{Format, Heading, Parser, Row};
use crate::fields::{spelt, spreadsheet_text, text};
use crate::found::Found;
use crate::limits::RECORD_BYTES;
use crate::lines::Lines;
use crate::prose;
use crate::rules::Role;

pub const FORMAT: Format = Format {
    input_aliases: &["tsv"],
    shows_rating: true,
    summary: "A table for spreadsheets, with solutions and grades",
    parser: Some(|| Box::new(Tables::default())),
    expresses: |_| true,
    takes_symbols: true,
    header: write_header,
    write: write_row,
    ..Format::named("csv")
};

/// What people call the column of puzzles, surest first.
const PUZZLE_NAMES: [&str; 10] = [
    "puzzle", "quizzes", "question", "puzzles", "quiz", "givens", "board", "grid", "sudoku",
    "input",
];

fn write_header(heading: &Heading, out: &mut Vec<u8>) {
    out.extend(b"id,puzzle,solution,variant,clues,symmetry,level,hardest,effort,se,se_exact,cages");
    if heading.dated {
        out.extend(b",date,slot");
    }
    out.extend(b",regions,marks");
    if heading.numbered {
        out.extend(b",number");
    }
    out.push(b'\n');
}

fn write_row(row: &Row<'_>, out: &mut Vec<u8>) {
    let (entry, puzzle, symbols) = (row.entry, &row.entry.puzzle, row.heading.symbols);
    let place = row.place.unwrap_or_default();
    let number = place.number.to_string();
    let regions = puzzle.regions().map(ToString::to_string).unwrap_or_default();
    let of_puzzle: [&str; 12] = [
        &entry.canonical.id().to_string(),
        &spelt(puzzle.givens(), symbols),
        &spelt(&entry.solution, symbols),
        puzzle.variant().name(),
        &puzzle.clues().to_string(),
        entry.symmetry.name(),
        row.level,
        entry.grade.hardest.name(),
        &entry.grade.effort.to_string(),
        &entry.se.map(|se| format!("{}.{}", se.tenths / 10, se.tenths % 10)).unwrap_or_default(),
        entry.se.map_or("", |se| if se.exact { "true" } else { "false" }),
        &text(|out| Cage::push_list(puzzle.cages(), out)),
    ];
    let mut fields = of_puzzle.to_vec();
    if row.heading.dated {
        fields.extend([place.date.unwrap_or_default(), place.slot.unwrap_or_default()]);
    }
    let marks = text(|out| Mark::push_list(puzzle.marks(), out));
    fields.extend([&*regions, &*marks]);
    if row.heading.numbered {
        fields.push(&number);
    }
    let fields = fields.into_iter().map(spreadsheet_text);
    let mut writer = WriterBuilder::new().buffer_capacity(512).from_writer(out);
    writer.write_record(fields).expect("writing to memory cannot fail");
}

#[derive(Default)]
struct Tables {
    table: Option<Table>,
    is_at_header: bool,
}

/// What a header row says about the rows below it.
struct Table {
    splitter: Splitter,
    columns: Vec<(String, Role)>,
    /// The column that must hold a puzzle.
    main: Option<usize>,
}

impl Parser for Tables {
    fn claims(&mut self, line: &str, _: &Found) -> bool {
        if line.len() > RECORD_BYTES || !line.contains(['\t', ',', ';', '|']) {
            return false;
        }
        let holds_cells = prose::holds_cells(line);
        self.is_at_header = false;
        if !holds_cells && let Some(table) = Table::headed_by(line) {
            (self.table, self.is_at_header) = (Some(table), true);
            return true;
        }
        let Some(table) = &self.table else { return false };
        // Below a column of puzzles, a row is a row even if its puzzle is missing.
        line.contains(table.splitter.delimiter)
            && (holds_cells || table.main.is_some() && !prose::is_remark(line.trim()))
    }

    /// Reads a row, which goes on over more lines while it is inside quotes.
    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        let (number, mut row) = (lines.number(), lines.rest().to_owned());
        lines.skip_line();
        if self.is_at_header {
            found.forget_titles();
            return Ok(());
        }
        let table = self.table.as_mut().expect("a row is claimed only below a header");
        let mut is_closed = table.splitter.split(&row);
        while !is_closed && row.len() <= RECORD_BYTES && lines.load()? {
            let closes = lines.rest().matches('"').count() % 2 == 1;
            // A line with a puzzle of its own is the next row, so the quote was never closed.
            if !closes && prose::holds_cells(lines.rest()) {
                break;
            }
            row.extend(["\n", lines.rest()]);
            lines.skip_line();
            if closes {
                is_closed = table.splitter.split(&row);
                break;
            }
        }
        match if is_closed { table.record() } else { Err("a quote is not closed".to_owned()) } {
            Ok(mut record) => {
                // A fault in the rules lies in some other column than the puzzle's.
                let rules_are_sound = record.rules.fault.is_none();
                let column = || match table.main {
                    Some(at) if rules_are_sound => format!("column {}: ", at + 1),
                    _ => String::new(),
                };
                record.report(number, &column, found);
            }
            Err(cause) => found.push(number, Err(cause)),
        }
        Ok(())
    }
}

impl Table {
    /// The table that this line heads, if it has several names and one is for puzzles or rules.
    fn headed_by(line: &str) -> Option<Self> {
        let is_main = |name: &str, wanted: &str| unwrapped(name).eq_ignore_ascii_case(wanted);
        let is_telling = |name: &str| match Role::of(name) {
            Role::Puzzle => PUZZLE_NAMES.iter().any(|wanted| is_main(name, wanted)),
            role => {
                !name.trim().contains(['=', ':'])
                    && !matches!(role, Role::Other | Role::Kind | Role::Constraints)
            }
        };
        let delimiter = ['\t', ',', ';', '|'].into_iter().find(|&delimiter| {
            let names = line.split(delimiter).filter(|name| !unwrapped(name).is_empty());
            names.clone().count() > 1 && names.clone().any(is_telling)
        })?;
        let mut splitter = Splitter::new(delimiter);
        if !splitter.split(line) {
            return None;
        }
        let names: Vec<&str> = splitter.fields().collect();
        let find = |wanted| names.iter().position(|name| is_main(name, wanted));
        let main = PUZZLE_NAMES.into_iter().find_map(find);
        // Without a column of puzzles, a header is told from a row by having no numbers.
        if main.is_none() && names.iter().any(|name| name.starts_with(|c: char| c.is_numeric())) {
            return None;
        }
        let columns = names.iter().map(|&name| (name.to_owned(), Role::of(name))).collect();
        Some(Self { splitter, columns, main })
    }

    /// The row that was split last.
    fn record(&self) -> Result<InputRecord, String> {
        let (mut record, fields) = (InputRecord::default(), self.splitter.row.len());
        // With a field missing, the rules may have moved out of their column.
        if self.columns.iter().skip(fields).any(|(_, role)| *role == Role::Variant) {
            let expected = self.columns.len();
            return Err(format!("the row has {fields} fields, but the header has {expected}"));
        }
        let main = self.main.map(|at| (at + 1, self.splitter.fields().nth(at).unwrap_or_default()));
        if let Some((number, text)) = main {
            let read = if text.is_empty() { None } else { read_text(text, Role::Puzzle) };
            let (claim, parsed) = read.ok_or(format!("column {number}: the puzzle is missing"))?;
            // A full grid in a short row is the solution, moved into the place of a lost puzzle.
            let is_solution = claim == Claim::Shaped && !text.contains(crate::cells::is_blank);
            if is_solution && self.columns.iter().skip(fields).any(|(name, _)| !name.is_empty()) {
                let expected = self.columns.len();
                return Err(format!("the row has {fields} fields, but the header has {expected}"));
            }
            record.add_board("", Role::Puzzle, Claim::Shaped, parsed);
            if claim == Claim::Weak {
                return Ok(record);
            }
        }
        for (at, text) in
            self.splitter.fields().enumerate().filter(|(at, _)| Some(*at) != self.main)
        {
            let (key, role) =
                self.columns.get(at).map_or(("", Role::Other), |(key, role)| (key, *role));
            if role.is_about_rules()
                && text.starts_with('[')
                && let Ok(list) = serde_json::from_str(text)
            {
                record.rules.state(key, role, &list);
            } else if !text.is_empty() {
                record.add_text(key, role, text);
            }
        }
        Ok(record)
    }
}

/// Cuts one row at a time into fields, since the lines between rows may be in any format.
struct Splitter {
    delimiter: char,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    row: StringRecord,
}

impl Splitter {
    fn new(delimiter: char) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
        Self { delimiter, reader: builder.from_reader(Cursor::default()), row: StringRecord::new() }
    }

    /// Splits a row into `self.row`, and is false if a quote is left open. The row is given two
    /// line ends: a sound one stops at the first, and one with an open quote swallows both.
    fn split(&mut self, row: &str) -> bool {
        // A space before a quote would make it an ordinary character.
        let row =
            if row.contains(" \"") { row.replace(" \"", "\"") } else { row.to_owned() } + "\n\n";
        let end = row.len() as u64;
        *self.reader.get_mut() = Cursor::new(row.into_bytes());
        let start = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        start.and_then(|()| self.reader.read_record(&mut self.row)).is_ok()
            && self.reader.position().byte() < end
    }

    fn fields(&self) -> impl Iterator<Item = &str> {
        self.row.iter().map(unwrapped)
    }
}

/// `'123` and `="123"` are how people keep a spreadsheet from reading digits as a number.
fn unwrapped(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '=' | '`'))
}
