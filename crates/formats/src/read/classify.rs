//! Deciding what a line is. Each line is judged afresh, so formats may be mixed in one stream.

use super::json_text;
use super::prose::{self, Section};
use crate::format::csv::Table;
use crate::format::grid::{self, GridLine, VARIANT_COMMENT};
use crate::format::{Code, Shape, code_for, line, opensudoku};
use crate::{cells, limits};

pub enum Kind {
    Blank,
    /// Names the variant of the next grid.
    VariantComment(String),
    Section(Section),
    Remark,
    /// A document that starts at this offset.
    Json(usize),
    Xml,
    Header(Box<Table>),
    TableRow,
    /// A code that starts at this offset.
    Code(Code, usize),
    Grid(GridLine),
    Cells,
    Words,
    Overlong,
}

/// What the line is, given the format asked for and any table that it is under.
pub fn classify(line: &str, shape: Shape, table: Option<&Table>) -> Kind {
    let in_table = table.is_some_and(|table| table.holds(line));
    if !in_table && let Some(kind) = by_first_characters(line, shape) {
        return kind;
    }
    if line.len() > limits::RECORD_BYTES {
        return Kind::Overlong;
    }
    let holds_cells = line::holds_cells(line);
    let grid_line = if holds_cells { None } else { GridLine::parse(line) };
    let grid_line = match grid_line {
        Some(filler) if filler.may_be_filler() => return Kind::Grid(filler),
        other => other,
    };
    if !holds_cells && prose::is_remark(line.trim()) {
        return Kind::Remark;
    }
    if !holds_cells
        && matches!(shape, Shape::Any | Shape::Table)
        && let Some(table) = Table::headed_by(line)
    {
        return Kind::Header(Box::new(table));
    }
    if in_table {
        return Kind::TableRow;
    }
    match (find_code(line, shape, holds_cells), grid_line) {
        (Some((code, at)), _) => Kind::Code(code, at),
        (_, Some(row)) if matches!(shape, Shape::Any | Shape::Grid) => Kind::Grid(row),
        _ if !holds_cells && prose::is_words(line.trim()) => Kind::Words,
        _ => Kind::Cells,
    }
}

fn by_first_characters(line: &str, shape: Shape) -> Option<Kind> {
    let text = line.trim_start();
    if matches!(shape, Shape::Any | Shape::Xml) && opensudoku::starts(text) {
        Some(Kind::Xml)
    } else if let Some(variant) = text.strip_prefix(VARIANT_COMMENT) {
        Some(Kind::VariantComment(variant.to_owned()))
    } else if prose::is_comment(text) {
        Some(Kind::Blank)
    } else if text.is_empty() {
        // Eight tabs are an empty row of a spreadsheet's grid.
        (line.matches('\t').count() != 8).then_some(Kind::Blank)
    } else if let Some(section) = Section::headed_by(text.trim_end()) {
        Some(Kind::Section(section))
    } else if matches!(shape, Shape::Any | Shape::Json) {
        json_text::start(text).map(|at| Kind::Json(line.len() - text.len() + at))
    } else {
        None
    }
}

/// A code at the start of the line, or after a label where the line has no plain puzzle.
fn find_code(line: &str, shape: Shape, holds_cells: bool) -> Option<(Code, usize)> {
    const MOST_LABEL_WORDS: usize = 12;
    const GAPS: [char; 3] = [' ', '\t', '"'];
    let first = line.len() - line.trim_start_matches(GAPS).len();
    let later = line.match_indices(GAPS).map(|(at, _)| at + 1);
    let later = later.take(if holds_cells { 0 } else { MOST_LABEL_WORDS });
    // A title may well mention a site or a size, so a later word must be long to count.
    let is_long = |&at: &usize| line[at..].split(GAPS).next().is_some_and(|word| word.len() > 40);
    let code_at = |at: usize| match shape {
        Shape::Any => code_for(&line[at..]),
        Shape::Code(code) => (code.recognises)(&line[at..]).then_some(code),
        _ => None,
    };
    [first].into_iter().chain(later.filter(is_long)).find_map(|at| Some((code_at(at)?, at)))
}

/// Whether a command-line argument that names no file is meant as a puzzle.
pub fn looks_like_puzzle(text: &str) -> bool {
    let is_cells = || cells::count(text) * 10 >= text.chars().count() * 9 && !text.contains('/');
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=10).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    json_text::start(text).is_some()
        || opensudoku::starts(text)
        || (code_for(text).is_some() && !has_extension)
        || grid::spaced_board(text).is_some()
        || text.contains('\n')
        || (!has_extension && (line::holds_cells(text) || (text.len() > 2 && is_cells())))
}
