//! Deciding what a line is. Each line is judged afresh, so formats may be mixed in one stream.

use super::{json_text, prose};
use crate::format::csv::Table;
use crate::format::grid::{self, GridLine, VARIANT_COMMENT};
use crate::format::{Code, Shape, code_for, line, opensudoku};
use crate::{cells, limits};

pub enum Kind {
    Blank,
    /// Names the variant of the next grid.
    VariantComment(String),
    /// A `.sdk` heading, and whether it is `[Puzzle]`.
    Section {
        is_puzzle: bool,
    },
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
pub fn classify(whole: &str, shape: Shape, table: Option<&Table>) -> Kind {
    let indent = whole.len() - whole.trim_start().len();
    let text = whole.trim();
    let is_any = matches!(shape, Shape::Any);
    if (is_any || matches!(shape, Shape::Xml)) && opensudoku::starts(text) {
        return Kind::Xml;
    }
    if let Some(variant) = text.strip_prefix(VARIANT_COMMENT) {
        return Kind::VariantComment(variant.to_owned());
    }
    if prose::is_comment(text) {
        return Kind::Blank;
    }
    if let Some(at) = json_text::start(text).filter(|_| is_any || matches!(shape, Shape::Json)) {
        return Kind::Json(indent + at);
    }
    if text.len() > limits::RECORD_BYTES {
        return Kind::Overlong;
    }
    // Eight tabs are an empty row of a spreadsheet's grid.
    if text.is_empty() && whole.matches('\t').count() != 8 {
        return Kind::Blank;
    }
    if let Some(name) = prose::section(text) {
        return Kind::Section { is_puzzle: name.eq_ignore_ascii_case("puzzle") };
    }
    let holds_cells = line::holds_cells(text);
    let grid_line = if holds_cells { None } else { GridLine::parse(whole) };
    match grid_line {
        Some(GridLine::Border { .. }) => return grid_line.map_or(Kind::Blank, Kind::Grid),
        Some(GridLine::Row(ref row)) if row.is_doubtful() => {
            return grid_line.map_or(Kind::Blank, Kind::Grid);
        }
        _ => {}
    }
    if !holds_cells && prose::is_remark(text) {
        return Kind::Remark;
    }
    if matches!(shape, Shape::Any | Shape::Table) {
        if let Some(table) = (!holds_cells).then(|| Table::headed_by(whole)).flatten() {
            return Kind::Header(Box::new(table));
        }
        if table.is_some_and(|table| table.could_hold(whole)) {
            return Kind::TableRow;
        }
    }
    match shape {
        Shape::Code(code) if (code.recognises)(text) || !prose::is_words(text) => {
            Kind::Code(code, indent)
        }
        Shape::Any => match find_code(whole, holds_cells) {
            Some((code, at)) => Kind::Code(code, at),
            None => grid_line.map_or_else(|| cells_or_words(text, holds_cells), Kind::Grid),
        },
        Shape::Grid => grid_line.map_or_else(|| cells_or_words(text, holds_cells), Kind::Grid),
        _ => cells_or_words(text, holds_cells),
    }
}

fn cells_or_words(text: &str, holds_cells: bool) -> Kind {
    if !holds_cells && prose::is_words(text) { Kind::Words } else { Kind::Cells }
}

/// A code at the start of the line, or after a label where the line has no plain puzzle.
fn find_code(line: &str, holds_cells: bool) -> Option<(Code, usize)> {
    const MOST_LABEL_WORDS: usize = 12;
    let after_spaces = line.match_indices([' ', '\t', '"']).map(|(at, _)| at + 1);
    let first = line.len() - line.trim_start_matches([' ', '\t', '"']).len();
    let later = after_spaces.take(if holds_cells { 0 } else { MOST_LABEL_WORDS });
    // A title may well mention a site or a size, so a later word must be long to count.
    let is_long = |&at: &usize| line[at..].split(' ').next().is_some_and(|word| word.len() > 40);
    [first]
        .into_iter()
        .chain(later.filter(is_long))
        .find_map(|at| Some((code_for(&line[at..])?, at)))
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
