//! Puzzles that each fit on one line, perhaps among other fields: plain lists, `.sdm`, Sudoku
//! Exchange and links.

use std::io;

use gridsmith_board::{Grid, Shape, Variant};

use super::line_fields::{may_be_code, read_fields, words};
use super::record::{Claim, InputRecord};
use super::{Code, Format, Parser, Row, code_for, has_only};
use crate::draft::Draft;
use crate::found::Found;
use crate::limits::RECORD_BYTES;
use crate::lines::Lines;
use crate::role::Role;
use crate::{cells, prose};

pub const FORMAT: Format = Format {
    input_aliases: &["lines", "sdm", "exchange"],
    summary: "One puzzle a line, with dots for blanks",
    parser: Some(|| Box::new(LineParser(None))),
    expresses: |variant| has_only(variant, RULES),
    takes_symbols: true,
    write: write_line,
    ..Format::named("line")
};

/// The rules that a name, or a map of regions, states in full.
pub const RULES: &[&str] =
    &["diagonal", "hyper", "jigsaw", "anti-king", "anti-knight", "non-consecutive"];

pub const SDM: Format = Format {
    summary: "One puzzle a line, with zeros for blanks",
    expresses: |variant| variant == Variant::CLASSIC,
    write: |row, out| out.extend(digits(row.entry.puzzle.givens()).chain([b'\n'])),
    ..Format::named("sdm")
};

fn write_line(row: &Row<'_>, out: &mut Vec<u8>) {
    let (puzzle, variant) = (&row.entry.puzzle, row.entry.puzzle.variant());
    match row.heading.symbols {
        Some(symbols) => out.extend(symbols.write(puzzle.givens()).bytes()),
        None => puzzle.givens().push_text(out),
    }
    if variant != Variant::CLASSIC && variant.shape() != Shape::Samurai {
        out.extend(format!(" variant={variant}").bytes());
    }
    if let Some(regions) = puzzle.regions() {
        out.extend(format!(" regions={regions}").bytes());
    }
    out.push(b'\n');
}

/// The cells with zeros for blanks.
pub fn digits(grid: &Grid) -> impl Iterator<Item = u8> {
    grid.values().iter().map(|value| b'0' + value)
}

/// Takes only the lines that have this code, if there is one.
struct LineParser(Option<Code>);

pub fn parser_of_code(code: Code) -> Box<dyn Parser> {
    Box::new(LineParser(Some(code)))
}

impl Parser for LineParser {
    fn claims(&mut self, line: &str, found: &Found) -> bool {
        let has = |is_code: &dyn Fn(&str) -> bool| {
            words(line).enumerate().any(|(at, (word, _))| may_be_code(at, word) && is_code(word))
        };
        let is_small_board = |field: &str| {
            let is_vouched_for =
                field.len() == found.usual_side().pow(2) || line.contains("variant");
            cells::is_board(field) && (is_vouched_for || field.len() == 36)
        };
        match self.0 {
            _ if line.len() > RECORD_BYTES => false,
            Some(code) => has(&code.recognises),
            None => {
                (prose::holds_cells(line) && !is_rule_or_statement(line))
                    || prose::fields(line).any(is_small_board)
                    || has(&|word| code_for(word).is_some())
                    || (is_parted_board(line) && !is_rule_or_statement(line))
            }
        }
    }

    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        let line = lines.rest().trim_end();
        let mut record = read_fields(line);
        if !record.has_board() && cells::spaced_board(line).is_some() {
            record = InputRecord::default();
        } else if !record.has_board()
            && let Some(joined) = cells::with_rows_joined(line)
        {
            record = read_fields(&joined);
        }
        if !record.has_board() {
            record.add_text("", Role::Other, line);
        }
        if line.starts_with([',', ';']) {
            record.add_board("", Role::Other, Claim::Weak, Err("the first field is empty".into()));
        }
        if !record.report(lines.number(), &String::new, found) {
            found.push(lines.number(), found.finish(Ok(Draft::of_line(line))));
        }
        lines.skip_line();
        Ok(())
    }
}

fn is_parted_board(line: &str) -> bool {
    line.len() > 81
        && (cells::spaced_board(line).is_some() || cells::with_rows_joined(line).is_some())
}

/// Dashes and stars are blanks, but a long run of them alone is a border.
fn is_rule_or_statement(line: &str) -> bool {
    let is_rule = || line.chars().all(|glyph| "-*".contains(glyph) || cells::is_divider(glyph));
    let regions = || prose::statement(line).filter(|(_, role, _)| *role == Role::Regions);
    (is_rule() && !cells::is_board(line)) || regions().is_some_and(|(.., map)| !map.contains(' '))
}
