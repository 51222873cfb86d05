//! Reading the rows below a header.

use std::collections::HashSet;
use std::io;

use super::splitter::{Splitter, unwrapped};
use crate::format::Parser;
use crate::format::record::{Claim, InputRecord, read_text};
use crate::found::Found;
use crate::item::Field;
use crate::limits::RECORD_BYTES;
use crate::lines::Lines;
use crate::names::is_among;
use crate::role::{COMPUTED, Role};
use crate::{cells, prose};

/// What people call the column of puzzles, surest first.
const PUZZLE_NAMES: [&str; 10] = [
    "puzzle", "quizzes", "question", "puzzles", "quiz", "givens", "board", "grid", "sudoku",
    "input",
];

const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

#[derive(Default)]
pub struct Tables {
    table: Option<Table>,
    is_at_header: bool,
    /// The last line, if it was words. It proves to be a header if a row of its width follows.
    words_above: Option<String>,
}

/// What a header row says about the rows below it.
struct Table {
    splitter: Splitter,
    columns: Vec<Column>,
    /// The columns that are named for the puzzle, surest first. One of them must hold it.
    mains: Vec<usize>,
    /// Whether gridsmith wrote it, so that its grades and ids are not the user's.
    is_ours: bool,
}

struct Column {
    /// No other column has the same. It is empty where the header has none.
    name: String,
    role: Role,
}

impl Parser for Tables {
    fn claims(&mut self, line: &str, _: &Found) -> bool {
        if line.len() > RECORD_BYTES || !line.contains(DELIMITERS) {
            self.words_above = None;
            return false;
        }
        let holds_cells = prose::holds_cells(line);
        let is_remark = !holds_cells && prose::is_remark(line.trim());
        self.is_at_header = false;
        if !holds_cells && let Some(table) = Table::headed_by(line) {
            // A row that has lost its puzzle may well say `killer` or `sudoku`.
            if !self.table.as_ref().is_some_and(|old| table.is_row_of(old)) {
                (self.table, self.is_at_header, self.words_above) = (Some(table), true, None);
                return true;
            }
        }
        if self.table.is_none() && holds_cells {
            self.table = self.words_above.take().and_then(|words| Table::over(&words, line));
        }
        let Some(table) = &mut self.table else {
            if !is_remark {
                self.words_above = (!holds_cells && prose::is_words(line)).then(|| line.to_owned());
            }
            return false;
        };
        // A row is a row even if its puzzle is missing.
        line.contains(table.splitter.delimiter)
            && (holds_cells || !is_remark && (!table.mains.is_empty() || table.fits(line)))
    }

    /// Reads a row, which goes on over more lines while it is inside quotes.
    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        let (number, mut row) = (lines.number(), lines.rest().to_owned());
        lines.skip_line();
        found.forget_titles();
        if self.is_at_header {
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
        if is_closed {
            table.report(number, found);
        } else {
            found.push(number, Err("a quote is not closed".to_owned()));
        }
        Ok(())
    }
}

fn is_named(name: &str, wanted: &str) -> bool {
    unwrapped(name).eq_ignore_ascii_case(wanted)
}

impl Table {
    /// The table that this line heads, if it has several names and one is for puzzles or rules.
    fn headed_by(line: &str) -> Option<Self> {
        let is_telling = |name: &str| match Role::of(name) {
            Role::Puzzle => PUZZLE_NAMES.iter().any(|wanted| is_named(name, wanted)),
            Role::Kind | Role::Constraints => false,
            role => (role.is_about_rules() || role.is_aside()) && !name.contains(['=', ':']),
        };
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| {
            let names = line.split(delimiter).filter(|name| !unwrapped(name).is_empty());
            names.clone().count() > 1 && names.clone().any(is_telling)
        })?;
        Self::new(line, delimiter)
    }

    /// The table that a line of words heads, if this row has a field for each of them.
    fn over(words: &str, row: &str) -> Option<Self> {
        let delimiters = DELIMITERS.into_iter().filter(|&delimiter| words.contains(delimiter));
        let mut tables = delimiters.filter_map(|delimiter| Self::new(words, delimiter));
        tables.find_map(|mut table| table.fits(row).then_some(table))
    }

    fn new(header: &str, delimiter: char) -> Option<Self> {
        let mut splitter = Splitter::new(delimiter);
        if !splitter.split(header) {
            return None;
        }
        let names = splitter.fields();
        let find = |wanted| names.iter().position(|name| is_named(name, wanted));
        let mains: Vec<usize> = PUZZLE_NAMES.into_iter().filter_map(find).collect();
        // Without a column of puzzles, a header is told from a row by having no numbers, and from
        // a title by having several names.
        let has_number = names.iter().any(|name| name.starts_with(char::is_numeric));
        if mains.is_empty() && (has_number || names.iter().filter(|it| !it.is_empty()).count() < 2)
        {
            return None;
        }
        let (mut taken, mut columns) = (HashSet::new(), Vec::new());
        for (number, &name) in (1..).zip(&names) {
            let is_repeated = !name.is_empty() && !taken.insert(name);
            let own =
                if is_repeated { format!("{name} (column {number})") } else { name.to_owned() };
            columns.push(Column { name: own, role: Role::of(name) });
        }
        let is_ours = names.contains(&"se_exact");
        Some(Self { splitter, columns, mains, is_ours })
    }

    /// Whether what was taken for its header is more likely a row of the table above.
    fn is_row_of(&self, above: &Self) -> bool {
        let has_number = self.columns.iter().any(|it| it.name.starts_with(char::is_numeric));
        let lacks_puzzle = |&at: &usize| self.columns[at].name.is_empty();
        self.columns.len() == above.columns.len()
            && (self.mains.is_empty()
                || has_number
                || above.mains.first().is_some_and(lacks_puzzle))
    }

    fn fits(&mut self, row: &str) -> bool {
        self.splitter.split(row) && self.splitter.fields().len() == self.columns.len()
    }

    /// Hands over the row that was split last.
    fn report(&self, line: usize, found: &mut Found) {
        let fields = self.splitter.fields();
        let text_at = |at: usize| fields.get(at).map_or("", |field| unwrapped(field));
        // `Puzzle` may be a number, beside `Grid`.
        let holds_cells = |&at: &usize| prose::holds_cells(text_at(at));
        let main = self.mains.iter().copied().find(holds_cells).or(self.mains.first().copied());
        let mut record = InputRecord { is_row: true, ..InputRecord::default() };
        let main_text = main.map(text_at).filter(|text| !text.is_empty());
        let main_board = main_text.and_then(|text| read_text(text, Role::Puzzle));
        let claim = main_board.as_ref().map(|(claim, _)| *claim);
        if let Some((_, parsed)) = main_board {
            record.add_board("", Role::Puzzle, Claim::Shaped, parsed);
        }
        // Beside a damaged puzzle, other boards may have moved out of their columns.
        self.add_fields(&fields, main, claim != Some(Claim::Weak), &mut record);
        let column = main.map(|at| format!("column {}: ", at + 1)).unwrap_or_default();
        // A full grid in a short row is the solution, moved into the place of a lost puzzle.
        let is_solution = claim == Some(Claim::Shaped)
            && !main_text.unwrap_or_default().contains(cells::is_blank);
        let matters =
            |lost: &Column| lost.role == Role::Variant || (is_solution && !lost.name.is_empty());
        if self.columns.iter().skip(fields.len()).any(matters) {
            let (found_fields, expected) = (fields.len(), self.columns.len());
            let cause = format!("the row has {found_fields} fields, but the header has {expected}");
            return record.refuse(line, cause, found);
        }
        // A fault in the rules lies in some other column than the puzzle's.
        let place = if record.rules.fault.is_none() { column.as_str() } else { "" };
        if (main.is_some() && claim.is_none()) || !record.report(line, &|| place.to_owned(), found)
        {
            record.refuse(line, format!("{column}the puzzle is missing"), found);
        }
    }

    fn add_fields(
        &self,
        fields: &[&str],
        main: Option<usize>,
        takes_boards: bool,
        record: &mut InputRecord,
    ) {
        for (at, &field) in fields.iter().enumerate() {
            let (key, role) =
                self.columns.get(at).map_or(("", Role::Other), |it| (&it.name, it.role));
            if key.is_empty() && field.is_empty() {
                continue;
            }
            let text = unwrapped(field);
            let is_read = if Some(at) == main || (self.is_ours && is_among(key, COMPUTED)) {
                true
            } else if let Some(value) = json_of(text, role) {
                record.rules.state(key, role, &value)
            } else if text.is_empty() || !takes_boards {
                record.rules.state(key, role, &text.into()) || role == Role::Answer
            } else {
                record.add_text(key, role, text)
            };
            let name = if key.is_empty() { format!("column {}", at + 1) } else { key.to_owned() };
            record.fields.push(Field { name, value: field.into(), is_read });
        }
    }
}

/// The list or object that a field holds as JSON, unless that is a board.
fn json_of(text: &str, role: Role) -> Option<serde_json::Value> {
    if !text.starts_with(['[', '{']) {
        return None;
    }
    let is_board = read_text(text, role).is_some_and(|(claim, _)| claim >= Claim::Shaped);
    if is_board && !role.is_about_rules() { None } else { serde_json::from_str(text).ok() }
}
