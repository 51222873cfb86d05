//! Puzzles that each fit on one line, perhaps among other fields: plain lists, `.sdm`, Sudoku
//! Exchange and links.

use std::io;

use gridsmith_board::{Grid, Shape, Variant};

use super::record::{Claim, InputRecord, read_text};
use super::{Code, Format, Parser, Row, code_for, has_only};
use crate::draft::Draft;
use crate::found::Found;
use crate::limits::RECORD_BYTES;
use crate::lines::Lines;
use crate::rules::Role;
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

/// Each word, with the line from there on.
fn words(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = line.split([' ', '\t', '"']).filter(|word| !word.is_empty());
    words.map(|word| (word, &line[word.as_ptr().addr() - line.as_ptr().addr()..]))
}

/// A title may well mention a site or a size, so a later word must be long to be a code.
fn may_be_code(index: usize, word: &str) -> bool {
    (index == 0 || word.len() > cells::HALF_A_BOARD) && !cells::is_board(word)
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
                    || (cells::spaced_board(line).is_some() && !is_rule_or_statement(line))
            }
        }
    }

    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        let line = lines.rest().trim_end();
        let mut record = read_fields(line);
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

/// Dashes and stars are blanks, but a long run of them alone is a border.
fn is_rule_or_statement(line: &str) -> bool {
    let is_rule = || line.chars().all(|glyph| "-*".contains(glyph) || cells::is_divider(glyph));
    let regions = || prose::statement(line).filter(|(_, role, _)| *role == Role::Regions);
    (is_rule() && !cells::is_board(line)) || regions().is_some_and(|(.., map)| !map.contains(' '))
}

fn read_fields(line: &str) -> InputRecord {
    let (mut record, mut open_key) = (InputRecord::default(), None);
    for (at, (mut word, rest)) in words(line).enumerate() {
        if may_be_code(at, word)
            && code_for(word).is_some()
            && let Some((claim, parsed)) = read_text(rest, Role::Puzzle)
        {
            record.add_board("", Role::Other, claim, parsed);
            continue;
        }
        // A killer's canonical form goes on with its cages.
        if let Some((board, cages)) = word.split_once(';')
            && is_cage_list(cages)
        {
            (word, record.rules.cage_text) = (board, cages.to_owned());
        }
        // The page that a link opens may be all that gives its rules.
        if let Some((_, address)) = word.split_once("://")
            && prose::holds_cells(word)
        {
            let path = address.split('?').next().unwrap_or_default().split('/').skip(1);
            let names = path.flat_map(|page| page.split('.').next()).map(str::to_lowercase);
            for name in names {
                record.rules.state("", Role::Kind, &name.replace("sudoku", " ").into());
            }
        }
        // Where a link's blanks are zeros, its dots and dashes are punctuation.
        let has_digits =
            || word.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() > cells::HALF_A_BOARD);
        let link = (word.contains("://") && has_digits()).then(|| word.replace(['.', '-'], "/"));
        for field in
            prose::fields(link.as_deref().unwrap_or(word)).filter(|field| !field.is_empty())
        {
            let (key, value) = field.split_once('=').unwrap_or(("", field));
            let role = if key.is_empty() { open_key } else { Some(Role::of(key)) };
            record.add_text(key, role.unwrap_or(Role::Other), value.trim_matches(['"', '\'']));
            // This takes `variant: diagonal` and `variant=diagonal,hyper`.
            open_key = match role {
                _ if field.eq_ignore_ascii_case("variant") => Some(Role::Variant),
                Some(Role::Variant) => Some(Role::Kind),
                _ => None,
            };
        }
    }
    record
}

/// Whether the text is cages, written as `SUM:CELL,CELL;...`. A time such as `12:30` is not.
fn is_cage_list(text: &str) -> bool {
    let first = text.split(';').next().unwrap_or_default();
    first.contains(':')
        && (first.contains(',') || text.split(';').filter(|cage| cage.contains(':')).count() > 1)
        && first.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b':' | b','))
}
