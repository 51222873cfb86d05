//! The puzzles found so far, and what was passed over on the way.

use std::collections::{BTreeMap, VecDeque};

use gridsmith_board::{Grid, Puzzle, Variant};

use crate::cells::{self, quote};
use crate::draft::{Draft, Parsed};
use crate::rules::StatedRules;

/// More lines of words than this are not a heading, and are reported.
const MOST_TITLES: usize = 50;

/// The first so many puzzles are remembered, and the latest one, so that a full grid can be
/// recognised as the answer to one of them.
const MOST_REMEMBERED: usize = 1000;

/// A puzzle, or why the text there is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub puzzle: Result<Puzzle, String>,
}

/// Why something that looks like a puzzle is not taken for one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skipped {
    Answer,
    Working,
    Comment,
}

/// Which full grids are boards to examine, as opposed to answers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FullGrids {
    #[default]
    None,
    /// All but the answers to puzzles in the input. The first answer must solve the first puzzle or
    /// the latest one. After that, any that solves a remembered puzzle is an answer too. So a long
    /// list of grids that answer nothing costs only two comparisons each.
    Unasked,
    All,
}

#[derive(Default)]
pub struct Found {
    pub items: VecDeque<Item>,
    /// The variant that the caller asked for, which puzzles have unless they state their own.
    pub assumed: Option<Variant>,
    pub full_grids: FullGrids,
    /// Whether a person is typing, so that nothing should wait for the next line.
    pub is_typed: bool,
    /// What comments have said of the puzzles below them.
    pub heading: Option<StatedRules>,
    /// Whether the last item was laid out in rows, as opposed to on one line. Nothing before the
    /// first.
    pub last_was_grid: Option<bool>,
    remembered: Vec<Grid>,
    /// Words above the first puzzle, and headings among lines.
    titles: Vec<(usize, String)>,
    /// The first line of each kind, and how many there were.
    skipped: BTreeMap<Skipped, (usize, usize)>,
    has_items: bool,
}

impl Found {
    /// Whether the last puzzle was written on one line.
    pub fn is_among_lines(&self) -> bool {
        self.last_was_grid == Some(false)
    }

    /// The side of the boards that do not state their own.
    pub fn usual_side(&self) -> usize {
        let named = self.heading.as_ref().and_then(|rules| rules.named);
        named.or(self.assumed).unwrap_or_default().side()
    }

    /// Makes the puzzle of a draft, with any rules that the comments above it have stated.
    pub fn finish(&self, parsed: Parsed) -> Result<Puzzle, String> {
        let mut draft: Draft = parsed?;
        if let Some(heading) = &self.heading {
            draft.rules.inherit(heading);
        }
        draft.finish(self.assumed)
    }

    pub fn refuse(&mut self, line: usize, cause: impl Into<String>) {
        self.last_was_grid.get_or_insert(false);
        self.has_items = true;
        self.items.push_back(Item { line, puzzle: Err(cause.into()) });
    }

    pub fn push(&mut self, line: usize, puzzle: Result<Puzzle, String>) {
        self.last_was_grid = Some(false);
        if let Ok(board) = &puzzle
            && !self.admits(line, board)
        {
            return;
        }
        self.has_items = true;
        self.items.push_back(Item { line, puzzle });
    }

    /// Whether the board is to be yielded. An answer is noted instead.
    #[inline]
    pub fn admits(&mut self, line: usize, puzzle: &Puzzle) -> bool {
        let grid = puzzle.givens();
        let is_answer = match self.full_grids {
            FullGrids::All => false,
            FullGrids::None => is_full(puzzle),
            FullGrids::Unasked if is_full(puzzle) => {
                let (puzzles, solves) = (&self.remembered, |puzzle| cells::extends(grid, puzzle));
                match self.skipped.contains_key(&Skipped::Answer) {
                    true => puzzles.iter().rev().any(solves),
                    false => puzzles.last().into_iter().chain(puzzles.first()).any(solves),
                }
            }
            FullGrids::Unasked => {
                // An answer comes straight after its puzzle, or in a list after all the puzzles.
                // Cutting before the push keeps both the earliest puzzles and the latest.
                self.remembered.truncate(MOST_REMEMBERED);
                self.remembered.push(grid.clone());
                false
            }
        };
        if is_answer {
            self.skip(line, Skipped::Answer);
        }
        self.has_items |= !is_answer;
        !is_answer
    }

    pub fn skip(&mut self, line: usize, kind: Skipped) {
        self.skipped.entry(kind).or_insert((line, 0)).1 += 1;
    }

    /// Takes a line of words as a title or a caption, if it can be either here.
    pub fn accept_words(&mut self, line: usize, words: &str, is_set_apart: bool) -> bool {
        let is_first = self.last_was_grid.is_none();
        if self.titles.len() < MOST_TITLES && (is_first || is_set_apart) {
            self.titles.push((line, quote(words)));
            return true;
        }
        if is_first {
            self.refuse_titles();
        }
        is_set_apart && !is_first || !self.is_among_lines()
    }

    fn refuse_titles(&mut self) {
        for (line, words) in std::mem::take(&mut self.titles) {
            self.refuse(line, format!("expected a puzzle of 81 cells, found {words}"));
        }
    }

    /// A table's header shows that the words above it were a title.
    pub fn forget_titles(&mut self) {
        self.titles.clear();
    }

    /// Ends the input. If it gave no item at all, something that was passed over was probably meant
    /// as the puzzle, so that is reported as an error.
    pub fn end(&mut self) {
        match self.skipped.keys().next() {
            _ if self.has_items => {}
            None => self.refuse_titles(),
            Some(&kind) => {
                let (line, _) = self.skipped.remove(&kind).unwrap_or_default();
                self.refuse(line, format!("this is {}, and there is no puzzle", kind.name()));
            }
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        // Among grids a caption is usual. Among lines it may have been a damaged puzzle.
        if self.is_among_lines()
            && let Some((line, words)) = self.titles.first()
        {
            let count = self.titles.len();
            notes.push(format!("line {line}: {words} was skipped as a title ({count} in all)"));
        }
        for (kind, (line, count)) in &self.skipped {
            notes.push(format!("line {line}: skipped {} ({count} in all)", kind.name()));
        }
        notes
    }
}

impl Skipped {
    fn name(self) -> &'static str {
        match self {
            Self::Answer => "a full grid, which is a solution",
            Self::Working => "a player's working",
            Self::Comment => "a board in a comment",
        }
    }
}

#[inline]
pub fn is_full(puzzle: &Puzzle) -> bool {
    match puzzle.givens().as_array() {
        Some(values) => values.iter().all(|&value| value != 0),
        None => puzzle.clues() == puzzle.layout().cells().len(),
    }
}
