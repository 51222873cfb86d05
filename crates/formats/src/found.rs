//! The puzzles found so far, and what was passed over on the way.

use std::collections::{BTreeMap, VecDeque};

use gridsmith_board::{Puzzle, Rule, Symbols, Variant};

use crate::answer_key::Remembered;
use crate::cells::quote;
use crate::draft::{Draft, Parsed};
use crate::item::{Field, Item};
use crate::names::{self, Topic};
use crate::rules::StatedRules;
use crate::samurai;

/// More lines of words than this are not a heading, and are reported.
const MOST_TITLES: usize = 50;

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

/// Which of the things that are skipped are yielded all the same, so that output can line up with
/// the input.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ListedSkips {
    #[default]
    None,
    /// The rows of tables, and JSON records.
    Rows,
    All,
}

/// What the last title, caption or comment said of the puzzles below it.
#[derive(Default)]
struct Caption {
    rules: Vec<Rule>,
    /// Whether a puzzle has come since.
    is_used: bool,
}

#[derive(Default)]
pub struct Found {
    pub items: VecDeque<Item>,
    /// The variant that the caller asked for, which puzzles have unless they state their own.
    pub assumed: Option<Variant>,
    pub symbols: Option<Symbols>,
    pub full_grids: FullGrids,
    pub listing: ListedSkips,
    /// The worksheet that is being read, in a workbook with puzzles on several.
    pub sheet: Option<String>,
    /// Whether a person is typing, so that nothing should wait for the next line.
    pub is_typed: bool,
    /// What comments have said of the puzzles below them.
    pub heading: Option<StatedRules>,
    /// Whether the last item was laid out in rows, as opposed to on one line. Nothing before the
    /// first.
    pub last_was_grid: Option<bool>,
    caption: Caption,
    remembered: Remembered,
    /// Words above the first puzzle, and headings among lines.
    titles: Vec<(usize, String)>,
    /// The first line of each kind, and how many there were.
    skipped: BTreeMap<Skipped, (usize, usize)>,
    /// The first line with a field that was not UTF-8.
    garbled_line: Option<usize>,
    /// How many puzzles and faults have been queued, and the line of the last.
    count: usize,
    last_line: usize,
    has_joined_grids: bool,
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
        if draft.rules.named.is_none() {
            draft.rules.flags.extend(&self.caption.rules);
        }
        draft.finish(self.assumed)
    }

    /// Whether a line of 81 cells is only that: nothing above it gives it rules, and the input has
    /// not begun as the grids of a samurai.
    pub fn takes_plain_lines(&self) -> bool {
        let is_unheaded = self.heading.is_none() && self.caption.rules.is_empty();
        is_unheaded
            && self.sheet.is_none()
            && self.count >= samurai::GRIDS
            && !self.has_joined_grids
    }

    /// How many of the last items could still change. They may be the grids of a samurai, or else,
    /// while nothing but skipped ones have come, the last may turn into an error.
    pub fn unsettled(&self, can_look_ahead: bool) -> usize {
        if can_look_ahead { samurai::GRIDS - 1 } else { usize::from(self.count == 0) }
    }

    /// Takes a title, a caption or a comment. One that is just the names of rules gives those that
    /// need nothing more to the puzzles below it, and being a title, it refuses none.
    pub fn read_caption(&mut self, text: &str, ends_last: bool) {
        if let Some(mentions) = names::listed(text, Topic::Unknown) {
            let is_named = |rule: &Rule| mentions.iter().any(|it| it.rule == rule.name());
            let is_whole = |rule: &Rule| *rule != Rule::Jigsaw && !rule.has_cages_or_marks();
            let rules = Rule::ALL.into_iter().filter(is_named).filter(is_whole).collect();
            self.caption = Caption { rules, is_used: false };
        } else if ends_last && self.caption.is_used {
            self.caption.rules.clear();
        }
    }

    /// Forgets what the last worksheet said of its own puzzles.
    pub fn start_sheet(&mut self, name: Option<String>) {
        (self.sheet, self.heading, self.last_was_grid) = (name, None, None);
        (self.caption, self.last_line) = Default::default();
    }

    pub fn refuse(&mut self, line: usize, cause: impl Into<String>) {
        self.last_was_grid.get_or_insert(false);
        self.queue(Item::bare(line, Err(cause.into())));
    }

    pub fn push(&mut self, line: usize, puzzle: Result<Puzzle, String>) {
        self.push_item(Item::bare(line, puzzle), ListedSkips::All);
    }

    /// If the item is an answer, it is yielded only under `listing` or a fuller one.
    pub fn push_item(&mut self, item: Item, listing: ListedSkips) {
        self.last_was_grid = Some(false);
        match &item.puzzle {
            Ok(board) if !self.admits(item.line, board) => {
                self.list(item, Skipped::Answer, listing)
            }
            _ => self.queue(item),
        }
    }

    fn queue(&mut self, mut item: Item) {
        if self.items.back().is_some_and(|last| last.is_skipped && last.line == item.line) {
            self.items.pop_back();
        }
        if self.sheet.is_some() {
            item.beside_mut().sheet.clone_from(&self.sheet);
        }
        if self.garbled_line.is_none() && item.fields().iter().any(Field::is_garbled) {
            self.garbled_line = Some(item.line);
        }
        self.count += usize::from(!item.is_skipped);
        (self.last_line, self.caption.is_used) = (item.line, true);
        self.items.push_back(item);
        if let Some(puzzle) = self.samurai_of_last_grids() {
            self.items.truncate(self.items.len() + 1 - samurai::GRIDS);
            let first = self.items.back_mut().expect("the first of its grids");
            (first.puzzle, self.has_joined_grids) = (Ok(puzzle), true);
        }
    }

    fn samurai_of_last_grids(&self) -> Option<Puzzle> {
        let first = self.items.len().checked_sub(samurai::GRIDS)?;
        let mut grids = [&[0; 81]; samurai::GRIDS];
        for (grid, item) in grids.iter_mut().zip(self.items.range(first..)) {
            let puzzle = item.puzzle.as_ref().ok()?;
            if puzzle.variant() != Variant::CLASSIC || puzzle.is_full() {
                return None;
            }
            *grid = puzzle.givens().as_array()?;
        }
        samurai::joined(grids).filter(|_| self.assumed.is_none())
    }

    /// Yields an item in the place of what was skipped, unless its line has one already.
    pub fn list(&mut self, item: Item, kind: Skipped, listing: ListedSkips) {
        if self.listing >= listing && item.line != self.last_line {
            let puzzle = Err(format!("this is {}", kind.name()));
            self.queue(Item { puzzle, is_skipped: true, ..item });
        }
    }

    /// Whether the board is to be yielded. An answer is noted instead, and refused if it is wrong.
    #[inline]
    pub fn admits(&mut self, line: usize, puzzle: &Puzzle) -> bool {
        let grid = puzzle.givens();
        if !puzzle.is_full() {
            self.remembered.push(grid);
            return true;
        }
        let answers_so_far = self.skipped.get(&Skipped::Answer).map_or(0, |&(_, count)| count);
        let is_answer = match self.full_grids {
            FullGrids::All => false,
            FullGrids::None => true,
            FullGrids::Unasked if answers_so_far > 0 => self.remembered.answers_any(grid),
            FullGrids::Unasked => self.remembered.answers_an_end(grid),
        };
        if is_answer {
            self.note(line, Skipped::Answer);
            if let Some(fault) = self.remembered.fault_of(puzzle, answers_so_far) {
                self.refuse(line, fault);
            }
        }
        !is_answer
    }

    /// Passes over something that has its lines to itself.
    pub fn skip(&mut self, line: usize, kind: Skipped) {
        self.note(line, kind);
        self.list(Item::bare(line, Err(String::new())), kind, ListedSkips::All);
    }

    /// Counts something that was passed over.
    pub fn note(&mut self, line: usize, kind: Skipped) {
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
            _ if self.count > 0 => {}
            None => self.refuse_titles(),
            Some(&kind) => {
                let (line, _) = self.skipped.remove(&kind).unwrap_or_default();
                let refusal = Err(format!("this is {}, and there is no puzzle", kind.name()));
                let last = self.items.pop_back().unwrap_or(Item::bare(line, Err(String::new())));
                self.queue(Item { puzzle: refusal, is_skipped: false, ..last });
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
        if let Some(line) = self.garbled_line {
            notes.push(format!(
                "line {line}: the text is not UTF-8, so the fields beside the puzzles have lost \
                 letters: save the file as UTF-8, and run this again"
            ));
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
