//! Cutting rows into grids.
//!
//! Rows wait until something shows where their grid ends. Counting off nine at a time would let
//! one lost row shift every grid after it.

use std::mem;

use gridsmith_board::Variant;

use super::row::{EMPTY_FIELD, GridRow, LABEL, is_letter};
use crate::cells::{self, SAMURAI_SIDE};
use crate::draft::{Draft, Parsed};
use crate::names::Topic;

/// Where nothing marks the ends of grids, this many rows are checked together: a multiple of every
/// height, and the bound on memory.
const MOST_WAITING: usize = 1008 * 125;

/// A number or date above a grid is no longer than this.
const LONGEST_CAPTION: usize = 10;

/// A row and its line.
type Numbered = (usize, GridRow);

/// The rows of one grid, read into a draft or a fault, and the line at which they start.
pub struct Block {
    pub line: usize,
    pub draft: Parsed,
    pub has_candidates: bool,
}

#[derive(Default)]
pub struct Stack {
    /// The rows since the last blank line.
    current: Vec<Numbered>,
    /// Earlier runs of rows that are not whole grids, such as bands with blank lines between.
    pieces: Vec<Vec<Numbered>>,
    /// How many rows `current` and `pieces` hold together.
    waiting: usize,
    blocks: Vec<Block>,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    pub fn push(&mut self, line: usize, row: GridRow) {
        self.current.push((line, row));
        self.waiting += 1;
        if self.waiting >= MOST_WAITING {
            self.close();
        }
    }

    /// Whether the rows so far make one grid, for a typist who will not press Enter again.
    pub fn is_one_grid(&self) -> bool {
        let rows = self.pieces.iter().flatten().chain(&self.current);
        let rows: Vec<Numbered> = rows.filter(|(_, row)| !row.is_doubtful()).cloned().collect();
        rows.len() == height(&rows)
    }

    /// Takes a blank line, which may end a grid or only a band: one row of boxes. A second one ends
    /// a grid, if the rows that wait make whole grids.
    pub fn gap(&mut self) {
        self.waiting -= self.current.len();
        let rows = without_borders(without_labels(mem::take(&mut self.current)));
        self.waiting += rows.len();
        if rows.is_empty() {
            if self.waiting.is_multiple_of(self.pieces.first().map_or(9, |rows| height(rows))) {
                self.settle_pieces();
            }
        } else if fits(&rows) {
            self.settle_pieces();
            self.blocks.extend(rows.chunks(height(&rows)).map(block));
        } else {
            self.pieces.push(rows);
        }
    }

    /// Decides all the rows that wait, because what comes next cannot be part of their grid.
    pub fn close(&mut self) {
        self.gap();
        self.settle_pieces();
    }

    /// The grids that are now certain.
    pub fn take_blocks(&mut self) -> Vec<Block> {
        mem::take(&mut self.blocks)
    }

    /// Joins the waiting pieces into grids, in order, each taking as many as it has room for.
    fn settle_pieces(&mut self) {
        self.waiting = 0;
        let mut groups: Vec<Vec<Numbered>> = Vec::new();
        for piece in self.pieces.drain(..) {
            let is_grid = piece.iter().any(|(_, row)| row.is_whole());
            match groups.last_mut() {
                _ if !is_grid && piece.len() < 8 => {
                    groups.extend(piece.into_iter().map(|r| vec![r]))
                }
                Some(group)
                    if group[0].1.is_whole() && group.len() + piece.len() <= height(group) =>
                {
                    group.extend(piece);
                }
                _ => groups.push(piece),
            }
        }
        // One group of the wrong height puts the ends of the others in doubt.
        let damaged = groups.iter().find(|rows| rows.len() != height(rows) && rows[0].1.is_whole());
        let damaged = damaged.map(|rows| rows[0].0);
        for rows in groups {
            let mut block = block(&rows);
            if let (Some(line), Ok(_)) = (damaged, &block.draft) {
                block.draft = Err(format!(
                    "cannot tell where this grid starts, as rows are missing or spare near line {line}"
                ));
            }
            self.blocks.push(block);
        }
    }
}

/// The side that most rows have, or else 9.
fn height(rows: &[Numbered]) -> usize {
    let sides = || rows.iter().take(SAMURAI_SIDE).map(|(_, row)| row.side());
    let is_usual =
        |&side: &usize| sides().filter(|&s| s == Some(side)).count() * 2 > sides().count();
    match sides().flatten().find(is_usual) {
        Some(side) if rows.len() > 1 => side,
        _ => 9,
    }
}

/// Drops a grid's first column and its header, if they only name the rows and columns.
fn without_labels(mut rows: Vec<Numbered>) -> Vec<Numbered> {
    // The rule below a Markdown header may have a single dash for each column.
    if rows.len() == 11 && rows[1].1.glyphs.iter().all(|&glyph| glyph == '-') {
        rows.remove(1);
    }
    let is_table = rows.iter().all(|(_, row)| row.is_table);
    // A title in a sheet's first column leaves that column empty beside all the grids below it.
    if is_table && rows.iter().all(|(_, row)| row.glyphs.len() == 10 && row.glyphs[0] == '.') {
        rows.iter_mut().for_each(|(_, row)| _ = row.glyphs.remove(0));
    }
    // Labels count upwards, or in a table are all words or all empty.
    let counts = |glyphs: &[char]| {
        let is_all = |label| is_table && glyphs.iter().all(|&glyph| glyph == label);
        glyphs.is_sorted_by(|a, b| a < b) || is_all(LABEL) || is_all('.')
    };
    let 9..=10 = rows.len() else { return rows };
    let wide = rows[rows.len() - 9..].iter().filter(|(_, row)| row.glyphs.len() == 10);
    let firsts: Vec<char> = wide.map(|(_, row)| row.glyphs[0]).collect();
    let has_row_labels = firsts.len() == 9 && counts(&firsts);
    for (_, row) in rows.iter_mut().filter(|(_, row)| has_row_labels && row.glyphs.len() == 10) {
        row.glyphs.remove(0);
    }
    let is_square = rows.iter().all(|(_, row)| row.glyphs.len() == 9);
    if (is_table || has_row_labels) && is_square && rows.len() == 10 && counts(&rows[0].1.glyphs) {
        rows.remove(0);
    }
    rows
}

/// Whether the rows make a whole number of grids.
fn fits(rows: &[Numbered]) -> bool {
    !rows.is_empty()
        && rows.len().is_multiple_of(height(rows))
        && rows.iter().any(|(_, row)| row.is_whole())
}

/// Drops a caption, and the rows of dashes, stars or commas that are not rows of blanks.
fn without_borders(mut rows: Vec<Numbered>) -> Vec<Numbered> {
    let sure = rows.iter().filter(|(_, row)| !row.is_doubtful());
    let mut blanks: Vec<char> = sure.filter_map(|(_, row)| row.doubtful_blank).collect();
    blanks.sort_unstable();
    blanks.dedup();
    rows.retain(|(_, row)| {
        !row.is_doubtful() || blanks.iter().any(|&b| Some(b) == row.doubtful_blank)
    });
    let side = height(&rows);
    if let Some((_, first)) = rows.first() {
        let is_row = first.is_whole() && (first.side() == Some(side) || rows.len() == 1);
        let is_caption = !is_row && first.glyphs.len() <= LONGEST_CAPTION;
        if is_caption && (rows.len() - 1).is_multiple_of(side) && fits(&rows[1..]) {
            rows.remove(0);
        }
    }
    // Even in a file that uses them as blanks, they may also part the grids or rule off the bands.
    let (mut kept, mut band_rules) = (Vec::new(), 0);
    let band = cells::shape_of(side).map_or(3, |shape| shape.box_size().0);
    for (at, (line, row)) in rows.iter().enumerate() {
        let is_row = row.is_whole() && (row.side() == Some(side) || rows.len() == 1);
        let is_caption = at == 0 && !is_row && row.glyphs.len() <= LONGEST_CAPTION;
        let period = if row.doubtful_blank == Some(EMPTY_FIELD) { side } else { band };
        if row.is_doubtful() && kept.len().is_multiple_of(period) {
            band_rules += usize::from(!kept.len().is_multiple_of(side));
        } else if !is_caption {
            kept.push((*line, row.clone()));
        }
    }
    let is_regular = band_rules == 0 || band_rules == kept.len() / side * (side / band - 1);
    // A grid's height of separators would otherwise pass for one more grid.
    if (fits(&kept) && is_regular) || rows.len() - kept.len() >= side { kept } else { rows }
}

fn block(rows: &[Numbered]) -> Block {
    // Some programs give each cell three lines of three candidates.
    let has_candidates = rows.iter().any(|(_, row)| row.has_candidates)
        || (rows.len() == 27 && rows.iter().all(|(_, row)| row.glyphs.len() == 27));
    Block { line: rows[0].0, draft: draft(rows), has_candidates }
}

fn draft(rows: &[Numbered]) -> Parsed {
    let side = height(rows);
    let is_small =
        |(_, row): &Numbered| row.glyphs.len() == 16 && row.glyphs.iter().all(|&m| m < '5');
    match rows {
        [(_, first), ..] if rows.len() == 1 || rows.iter().all(is_small) => {
            return Err(cells::misfit(&String::from_iter(&first.glyphs), 81));
        }
        _ if rows.len() == 9 && rows.iter().all(|(_, row)| matches!(row.glyphs.len(), 18 | 27)) => {
            return Err("these grids are side by side: put one below the other".to_owned());
        }
        [(first, _), .., (last, _)] if rows.len() != side => {
            let found = rows.len();
            return Err(format!(
                "a grid has {side} rows, but lines {first} to {last} hold {found}"
            ));
        }
        _ => {}
    }
    let samurai = Variant::SAMURAI.layout();
    let mut glyphs = vec!['.'; side * side];
    for (at, (line, row)) in rows.iter().enumerate() {
        let refuse = |cause: &str| Err(format!("row {} (line {line}) {cause}", at + 1));
        // A samurai may leave spaces where it is off the board.
        let has_spaces = side == SAMURAI_SIDE && row.glyphs.len() != side;
        let is_written =
            |&column: &usize| !has_spaces || samurai.contains(samurai.cell_at(at, column));
        let columns = (0..side).filter(is_written);
        if columns.clone().count() != row.glyphs.len() {
            return refuse(&format!("has {} cells, not {side}", row.glyphs.len()));
        } else if let Some(fault) = row.fault() {
            return refuse(&fault);
        }
        columns.zip(&row.glyphs).for_each(|(column, &glyph)| glyphs[at * side + column] = glyph);
    }
    let mut draft = Draft::of_square(side, String::from_iter(glyphs));
    for line in rows.iter().filter_map(|(_, row)| row.with_note.as_ref()) {
        draft.rules.state_text(line.trim_start_matches(|glyph| !is_letter(glyph)), Topic::Unknown);
    }
    Ok(draft)
}
