//! The puzzles found so far, less the grids that only restate the puzzle before them.

use std::collections::VecDeque;

use gridsmith_board::{Grid, Puzzle, Variant};

use super::Item;
use crate::cells::quote;
use crate::draft::Parsed;

/// More lines of words than this are not a heading, and are reported.
const MOST_TITLES: usize = 50;

/// A complete grid fits any sparse board too easily to be taken for its solution.
const FEWEST_CLUES: usize = 17;

/// How a puzzle was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Cells alone on a line.
    BareLine,
    Grid,
    /// A grid in Simple Sudoku's frame, whose clipboard goes on with the player's progress.
    StarredGrid,
    PencilMarks,
    Other,
}

pub struct Found {
    pub items: VecDeque<Item>,
    /// Whether any item so far has been a puzzle.
    pub has_puzzle: bool,
    assumed: Option<Variant>,
    /// Whether bare lines may still be puzzles and solutions in turn, as qqwing prints them.
    pub may_alternate: bool,
    last_origin: Option<Origin>,
    /// The last puzzle, while what follows may restate it.
    last_puzzle: Option<Puzzle>,
    /// Words above the first puzzle.
    titles: Vec<(usize, String)>,
    /// The line of the first restating grid, and how many there were.
    restatements: Option<(usize, usize)>,
}

impl Found {
    pub fn new(assumed: Option<Variant>, may_alternate: bool) -> Self {
        Self {
            items: VecDeque::new(),
            has_puzzle: false,
            assumed,
            may_alternate,
            last_origin: None,
            last_puzzle: None,
            titles: Vec::new(),
            restatements: None,
        }
    }

    /// Whether the last puzzle was written on one line.
    pub fn is_among_lines(&self) -> bool {
        matches!(self.last_origin, Some(Origin::BareLine | Origin::Other))
    }

    pub fn refuse(&mut self, line: usize, cause: String) {
        self.push(line, Err(cause), self.last_origin.unwrap_or(Origin::Other));
    }

    pub fn push(&mut self, line: usize, parsed: Parsed, origin: Origin) {
        if parsed.as_ref().is_ok_and(|draft| self.restates(&draft.givens, origin)) {
            self.restatements.get_or_insert((line, 0)).1 += 1;
            if origin == Origin::BareLine {
                self.last_puzzle = None;
            }
            return;
        }
        let puzzle = match parsed {
            Ok(_) if origin == Origin::PencilMarks => {
                Err("this grid has pencil marks, which do not tell givens from answers".to_owned())
            }
            parsed => parsed.and_then(|draft| draft.finish(self.assumed)),
        };
        if let (Ok(puzzle), Some(last)) = (&puzzle, &self.last_puzzle)
            && (origin, self.last_origin) == (Origin::BareLine, Some(Origin::BareLine))
        {
            // A lone solution, left by a damaged puzzle above it, does not break the pattern.
            let is_complete = |puzzle: &Puzzle| puzzle.clues() == puzzle.layout().cells().len();
            self.may_alternate &=
                self.restatements.is_some() || (is_complete(last) && !is_complete(puzzle));
        }
        self.last_puzzle = puzzle.as_ref().ok().filter(|_| origin != Origin::Other).cloned();
        self.last_origin = Some(origin);
        self.has_puzzle |= puzzle.is_ok();
        self.items.push_back(Item { line, puzzle });
    }

    /// qqwing's remarks come after any solution.
    pub fn expect_no_restatement(&mut self) {
        self.last_puzzle = None;
    }

    fn restates(&self, grid: &Grid, origin: Origin) -> bool {
        let Some(last) = &self.last_puzzle else { return false };
        let extends = || {
            last.clues() >= FEWEST_CLUES
                && last.givens().values().len() == grid.values().len()
                && last.givens().filled().all(|(cell, digit)| grid.get(cell) == Some(digit))
        };
        let solves = || extends() && grid != last.givens() && last.is_solved_by(grid);
        match (self.last_origin, origin) {
            (Some(Origin::BareLine), Origin::BareLine) => self.may_alternate && solves(),
            (Some(Origin::StarredGrid), Origin::StarredGrid) => extends(),
            (Some(Origin::Grid | Origin::StarredGrid), Origin::PencilMarks) => extends(),
            (Some(Origin::Grid), Origin::Grid) => solves(),
            _ => false,
        }
    }

    /// Takes a line of words as a title or as a grid's caption, if it can be either here.
    pub fn accept_words(&mut self, line: usize, words: &str) -> bool {
        if self.last_origin.is_none() && self.titles.len() < MOST_TITLES {
            self.titles.push((line, quote(words)));
            return true;
        }
        if self.last_origin.is_none() {
            self.refuse_titles();
        }
        !self.is_among_lines()
    }

    /// Words with no puzzle below them were meant as puzzles.
    pub fn refuse_titles(&mut self) {
        if self.last_origin.is_none() {
            for (line, words) in std::mem::take(&mut self.titles) {
                self.refuse(line, format!("expected a puzzle of 81 cells, found {words}"));
            }
        }
    }

    /// A table's header shows that the words above it were a title.
    pub fn forget_titles(&mut self) {
        self.titles.clear();
    }

    pub fn notes(&self) -> Vec<String> {
        let titles = self.titles.first().filter(|_| self.is_among_lines()).map(|(line, words)| {
            match self.titles.len() - 1 {
                0 => format!("line {line}: {words} was skipped as a title"),
                more => {
                    format!("line {line}: {words} and {more} more lines were skipped as a title")
                }
            }
        });
        let restatements = self.restatements.map(|(line, count)| {
            format!("line {line}: skipped as the solution or working of the puzzle above it ({count} in all)")
        });
        titles.into_iter().chain(restatements).collect()
    }
}
