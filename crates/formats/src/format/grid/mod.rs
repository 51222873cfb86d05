//! Puzzles laid out in rows: readable grids, tables, `.sdk`, `.ss`, and grids from a spreadsheet.

mod row;
mod stack;

use std::io;

use gridsmith_board::{Cell, Grid, Shape, Variant};

use self::row::GridLine;
use self::stack::{Block, Stack};
use super::{Format, Parser, Row, has_only, line};
use crate::cells;
use crate::draft::Parsed;
use crate::fields::spelt;
use crate::found::{Found, Skipped};
use crate::limits::RECORD_BYTES;
use crate::lines::Lines;

pub const FORMAT: Format = Format {
    aliases: &["readable"],
    input_aliases: &["block", "blocks", "sdk", "ss"],
    summary: "Grids for people to read",
    parser: Some(|| Box::new(Grids::default())),
    expresses: |variant| has_only(variant, line::RULES),
    takes_symbols: true,
    write,
    ..Format::named("grid")
};

fn write(row: &Row<'_>, out: &mut Vec<u8>) {
    let (puzzle, variant) = (&row.entry.puzzle, row.entry.puzzle.variant());
    let is_samurai = variant.shape() == Shape::Samurai;
    if variant != Variant::CLASSIC && !is_samurai {
        out.extend(format!("# variant: {variant}\n").bytes());
    }
    out.extend(puzzle.regions().iter().flat_map(|map| format!("# regions: {map}\n").into_bytes()));
    let (side, has_boxes) = (variant.side(), !is_samurai && puzzle.regions().is_none());
    let (high, wide) = if has_boxes { variant.shape().box_size() } else { (side, side) };
    let rule = vec!["-".repeat(2 * wide - 1); side / wide].join("-+-");
    for (at, glyph) in spelt(puzzle.givens(), row.heading.symbols).chars().enumerate() {
        let before = match puzzle.layout().position(Cell::new(at)) {
            (0, 0) => "",
            (row, 0) if row % high == 0 => &format!("\n{rule}\n"),
            (_, 0) => "\n",
            (_, column) if column % wide == 0 => " | ",
            _ => " ",
        };
        out.extend(format!("{before}{glyph}").bytes());
    }
    out.extend(b"\n\n");
}

#[derive(Default)]
struct Grids {
    stack: Stack,
    /// The line that was claimed, unless it is a section's heading.
    line: Option<GridLine>,
    /// Whether the current section of a `.sdk` file is `[Puzzle]`; nothing before the first.
    is_puzzle_section: Option<bool>,
    /// Simple Sudoku's frame has stars, and its clipboard goes on with the player's progress.
    has_starred_border: bool,
    /// The last grid, and whether it had that frame.
    last: Option<(Grid, bool)>,
    /// A map of regions that waits for its givens, and its line.
    regions: Option<(usize, String)>,
    has_had_bare_grid: bool,
}

impl Grids {
    /// If the line heads a section, whether that is `[Puzzle]`. A caption in brackets looks like a
    /// heading, so an unknown name counts only in a file that has had a section already.
    fn section(&self, line: &str) -> Option<bool> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?.to_lowercase();
        let is_name = name.len() > 1 && name.chars().all(|c| c.is_alphabetic() || c == ' ');
        let is_known = ["puzzle", "state", "pencilmarks", "colours"].contains(&name.as_str());
        let has_had_a_section = self.is_puzzle_section.is_some();
        if is_known || (is_name && has_had_a_section) { Some(name == "puzzle") } else { None }
    }

    /// A grid that is a jigsaw's map of regions is kept for the next grid, and gives no draft.
    fn with_regions(
        &mut self,
        line: usize,
        mut parsed: Parsed,
        found: &mut Found,
    ) -> Option<Parsed> {
        let Ok(draft) = &mut parsed else {
            self.regions = None;
            return Some(parsed);
        };
        let labels = draft.cells.replace('.', "0");
        if !cells::is_region_map(&labels) {
            let regions = self.regions.take();
            self.has_had_bare_grid |= regions.is_none();
            draft.rules.regions = regions.map(|(_, it)| it.chars().map(String::from).collect());
            return Some(parsed);
        }
        self.refuse_regions(found);
        self.regions = Some((line, labels));
        // In this file, a map may belong to the grid above it.
        if self.has_had_bare_grid {
            self.refuse_regions(found);
        }
        None
    }

    fn refuse_regions(&mut self, found: &mut Found) {
        if let Some((line, _)) = self.regions.take() {
            found.refuse(
                line,
                "these are a jigsaw's regions, which must come just above its givens",
            );
        }
    }

    fn collect(&mut self, found: &mut Found) {
        let blocks = self.stack.take_blocks();
        let is_starred = !blocks.is_empty() && std::mem::take(&mut self.has_starred_border);
        for Block { line, draft, has_candidates } in blocks {
            let Some(draft) = self.with_regions(line, draft, found) else { continue };
            let puzzle = found.finish(draft);
            // Simple Sudoku follows a puzzle with the player's progress, and then the candidates.
            let is_working = match (&self.last, &puzzle) {
                (Some((last, last_was_starred)), Ok(new)) => {
                    (has_candidates || is_starred && *last_was_starred)
                        && cells::extends(new.givens(), last)
                }
                _ => false,
            };
            if is_working {
                found.skip(line, Skipped::Working);
            } else {
                let puzzle =
                    if has_candidates { Err(cells::HAS_CANDIDATES.into()) } else { puzzle };
                self.last =
                    puzzle.as_ref().ok().map(|puzzle| (puzzle.givens().clone(), is_starred));
                found.push(line, puzzle);
            }
            // A comment's rules hold for one grid only. A classic grid is written with no comment,
            // so it would otherwise take on the variant of the one above it.
            (found.heading, found.last_was_grid) = (None, Some(true));
        }
    }
}

impl Parser for Grids {
    fn claims(&mut self, line: &str, found: &Found) -> bool {
        self.line = if line.len() < RECORD_BYTES { GridLine::parse(line) } else { None };
        let expects_lines = self.stack.is_empty() && (found.is_among_lines() || found.is_typed);
        // Among puzzles on single lines, a few cells are a damaged line, and not the start of a
        // grid.
        if let Some(GridLine::Row(row)) = &self.line
            && expects_lines
            && !row.is_whole()
            && !row.is_table
        {
            self.line = None;
        }
        self.line.is_some() || self.section(line).is_some()
    }

    fn continues(&self, _: &str) -> bool {
        self.is_puzzle_section == Some(false)
    }

    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        match self.line.take() {
            Some(GridLine::Border { is_starred }) => self.has_starred_border |= is_starred,
            Some(GridLine::Row(mut row)) => {
                row.with_note = row::has_word(lines.rest()).then(|| lines.rest().to_owned());
                self.stack.push(lines.number(), row);
            }
            None => {
                let section = self.section(lines.rest());
                if section == Some(false) {
                    found.skip(lines.number(), Skipped::Working);
                }
                self.is_puzzle_section = section.or(self.is_puzzle_section);
                self.stack.close();
            }
        }
        if found.is_typed && self.stack.is_one_grid() {
            self.stack.close();
        }
        self.collect(found);
        lines.skip_line();
        Ok(())
    }

    fn pause(&mut self, found: &mut Found) {
        self.stack.gap();
        self.collect(found);
    }

    fn close(&mut self, _: usize, found: &mut Found) {
        self.stack.close();
        self.collect(found);
    }

    fn end(&mut self, found: &mut Found) {
        self.refuse_regions(found);
    }
}
