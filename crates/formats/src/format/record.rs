//! The values of one line, row or JSON object: which are puzzles, and what the rest say of them.
//!
//! A puzzle often comes with other values that look like boards, such as its solution, a player's
//! progress or a long id. So each is first given a [`Claim`], and the choice is made once all have
//! been seen.

use std::sync::Arc;

use gridsmith_board::{Grid, Puzzle};

use super::code_for;
use crate::answer_key::{Disagreement, disagreement};
use crate::cells::{self, is_long_run};
use crate::draft::{Draft, Parsed};
use crate::found::{Found, ListedSkips, Skipped};
use crate::item::{Beside, Field, Item, shareable};
use crate::role::Role;
use crate::rules::StatedRules;

/// With more puzzles or answers than this, a record is a list: its answers are not matched to its
/// puzzles, and its long fields are not copied to each.
const MOST_IN_RECORD: usize = 16;

/// A shorter run of digits and dashes, with no dot for a blank, is likely a serial number.
const SHORTEST_UNDOTTED: usize = 70;

/// How much reason there is to take a value for a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// Its key says that it is something else.
    Aside,
    /// It may be the remains of one, and counts only where there is no other.
    Weak,
    /// It has the shape of one.
    Shaped,
    /// It has the shape of one, and its key says that it is one.
    Named,
}

/// The boards and rules that have been met in one line, row or object.
#[derive(Default)]
pub struct InputRecord {
    pub rules: StatedRules,
    /// The boards that the file calls puzzles, here or in the objects around this one.
    pub named: Vec<Grid>,
    pub fields: Vec<Field>,
    /// Whether it is a table's row or a whole JSON record, which has a result even if it is skipped.
    pub is_row: bool,
    pub(super) boards: Vec<(Claim, Parsed)>,
    /// The cells of the answers that it gives.
    pub(super) keys: Vec<String>,
}

impl InputRecord {
    /// Takes a field that is text. False if it is neither a board nor a statement of rules.
    pub fn add_text(&mut self, key: &str, role: Role, text: &str) -> bool {
        let may_be_map =
            !(role.is_aside() || matches!(role, Role::Puzzle | Role::Cages | Role::Label));
        if may_be_map && cells::is_region_map(text) {
            return self.rules.state(key, Role::Regions, &text.into());
        }
        let Some((claim, parsed)) = read_text(text, role) else {
            return self.rules.state(key, role, &text.into());
        };
        if claim == Claim::Weak && !cells::is_board(text) {
            // `"puzzle": "sudoku, diagonal"` says what kind of puzzle another field holds.
            self.rules.state(
                key,
                if role == Role::Puzzle { Role::Other } else { role },
                &text.into(),
            );
        }
        self.add_board(key, role, claim, parsed)
    }

    /// False if it is unlikely to be used.
    pub fn add_board(&mut self, key: &str, role: Role, claim: Claim, mut parsed: Parsed) -> bool {
        if let Ok(draft) = &mut parsed {
            // A column or a key may name the rule of the puzzle that it holds.
            draft.rules.state_name(key, role);
            self.keys.extend(draft.answer.take());
            self.fields.append(&mut draft.unread);
            if role == Role::Answer {
                self.keys.push(draft.cells.clone());
            }
        }
        let is_used = role != Role::Working && (claim >= Claim::Shaped || role == Role::Answer);
        let claim = match role {
            Role::Answer | Role::Working => Claim::Aside,
            Role::Puzzle if claim == Claim::Shaped => Claim::Named,
            _ => claim,
        };
        self.boards.push((claim, parsed));
        is_used
    }

    /// Whether it has more than the remains of a board.
    pub fn has_board(&self) -> bool {
        self.boards.iter().any(|(claim, _)| *claim >= Claim::Shaped)
    }

    pub fn forget_boards(&mut self) {
        self.boards.clear();
    }

    /// Its boards as puzzles or faults, each with its claim. Those of a weak claim are left out if
    /// there is a better one.
    fn finish_boards(&mut self, found: &Found) -> Vec<Board> {
        let mut boards = Vec::new();
        let finish = |parsed: Parsed, found: &Found| {
            let mut draft = parsed?;
            draft.rules.inherit(&self.rules);
            found.finish(Ok(draft))
        };
        for (claim, parsed) in self.boards.extract_if(.., |(claim, _)| *claim >= Claim::Shaped) {
            boards.push((claim, finish(parsed, found)));
        }
        if !boards.iter().any(is_puzzle) {
            // A board of a size that only its variant can vouch for is the best of the rest.
            self.boards.sort_by_key(|(claim, _)| std::cmp::Reverse(*claim));
            let rest = self.boards.drain(..).map(|(claim, parsed)| (claim, finish(parsed, found)));
            let (read, failed): (Vec<_>, Vec<_>) = rest.partition(|(_, board)| board.is_ok());
            let has_puzzle = read.iter().any(is_puzzle);
            boards.extend(read);
            if !has_puzzle {
                // The likeliest board's fault is given as the reason why there is none.
                boards.extend(failed.into_iter().next());
            }
        }
        boards
    }

    /// Hands over its puzzles and its faults, which start with `place`. False if it has none.
    pub fn report(&mut self, line: usize, place: &dyn Fn() -> String, found: &mut Found) -> bool {
        let boards = self.finish_boards(found);
        if boards.is_empty() {
            return false;
        }
        let has_puzzle = boards.iter().any(is_puzzle);
        let named = boards.iter().filter(|board| board.0 == Claim::Named && is_puzzle(board));
        self.named.extend(named.flat_map(|(_, board)| board).map(|puzzle| puzzle.givens().clone()));
        let mut kept = Vec::<Result<Puzzle, String>>::new();
        for (claim, board) in boards {
            match board {
                Ok(full) if has_puzzle && full.is_full() => {
                    // A solution under its own name is expected, and needs no note.
                    if claim > Claim::Aside {
                        found.note(line, Skipped::Answer);
                        self.keys.push(full.givens().to_string());
                    }
                }
                // A record may give one puzzle in several forms. Only the last few are compared, so
                // that a long list does not take quadratic time.
                Ok(same) if kept.iter().rev().take(9).flatten().any(|it| is_part(&same, it)) => {}
                Ok(other) if self.named.iter().any(|puzzle| is_working(other.givens(), puzzle)) => {
                    found.note(line, Skipped::Working);
                }
                board => kept.push(board),
            }
        }
        if kept.len() > MOST_IN_RECORD {
            self.fields = shareable(&self.fields);
        }
        let has_keys = has_puzzle && (kept.len()..=MOST_IN_RECORD).contains(&self.keys.len());
        let (beside, listing) =
            (self.beside(), if self.is_row { ListedSkips::Rows } else { ListedSkips::All });
        for puzzle in kept {
            let mut item = Item { beside: beside.clone(), ..Item::bare(line, puzzle) };
            if has_keys {
                self.check_keys(&mut item);
            }
            item.puzzle = item.puzzle.map_err(|cause| place() + &cause);
            found.push_item(item, listing);
        }
        true
    }

    /// Hands over a fault in the place of any boards.
    pub fn refuse(&self, line: usize, cause: String, found: &mut Found) {
        found.push_item(
            Item { beside: self.beside(), ..Item::bare(line, Err(cause)) },
            ListedSkips::All,
        );
    }

    fn beside(&self) -> Option<Arc<Beside>> {
        let beside = || Beside { fields: self.fields.clone(), ..Beside::default() };
        (!self.fields.is_empty()).then(|| Arc::new(beside()))
    }

    /// One of the answers must fit the item's puzzle.
    fn check_keys(&self, item: &mut Item) {
        let Ok(puzzle) = &item.puzzle else { return };
        let faults: Option<Vec<_>> =
            self.keys.iter().map(|key| disagreement(puzzle, key)).collect();
        match faults.into_iter().flatten().next() {
            Some(Disagreement::Key(cause)) => item.beside_mut().wrong_key = Some(cause),
            Some(Disagreement::Rules(cause)) => item.puzzle = Err(cause),
            None => {}
        }
    }
}

type Board = (Claim, Result<Puzzle, String>);

/// Whether it is a puzzle or a fault, as opposed to a full grid.
fn is_puzzle((_, board): &Board) -> bool {
    !board.as_ref().is_ok_and(Puzzle::is_full)
}

/// Whether it is the other puzzle again, or that one's bare cells.
fn is_part(puzzle: &Puzzle, other: &Puzzle) -> bool {
    puzzle == other || (puzzle.givens() == other.givens() && puzzle.variant().rules().count() == 0)
}

/// Whether the grid is the puzzle partly solved, or a mask of zeros and ones that only marks which
/// of its cells are given.
fn is_working(grid: &Grid, puzzle: &Grid) -> bool {
    let is_zeros_and_ones = |grid: &Grid| grid.values().iter().all(|&value| value <= 1);
    let pairs = || grid.values().iter().zip(puzzle.values()).map(|(&a, &b)| (a == 0, b == 0));
    let is_mask =
        || pairs().all(|(a, b)| a == b) || pairs().all(|(a, b)| a != b) || pairs().all(|(a, _)| a);
    grid != puzzle
        && !is_zeros_and_ones(puzzle)
        && (cells::extends(grid, puzzle) || is_zeros_and_ones(grid) && is_mask())
}

/// Reads text that may be a puzzle.
pub fn read_text(text: &str, role: Role) -> Option<(Claim, Parsed)> {
    let line = |claim| Some((claim, Ok(Draft::of_line(text))));
    let is_short = text.len() < 16 && role != Role::Puzzle && !cells::is_scientific(text);
    if role.is_never_puzzle() || is_short {
        None
    } else if cells::is_board(text) {
        // An id or a time can have as many digits as a small board.
        line(if text.len() > 64 || role == Role::Puzzle { Claim::Shaped } else { Claim::Weak })
    } else if let Some(code) = code_for(super::first_word(text)) {
        // A short link that fails is only the puzzle's source.
        let parsed = (code.read)(text);
        let is_sure = parsed.is_ok() || (super::first_word(text).len() > 80 && role != Role::Label);
        Some((if is_sure { Claim::Shaped } else { Claim::Weak }, parsed))
    } else if let Some((side, cells)) = cells::square_of_lines(text) {
        Some((Claim::Shaped, Ok(Draft::of_square(side, cells))))
    } else if let Some(cells) = cells::spaced_board(text) {
        Some((Claim::Shaped, Ok(Draft::of_line(cells))))
    } else if is_long_run(text) && cells::count(text) * 10 >= text.len() * 9 {
        // With no blank, it is more likely a damaged solution than a puzzle.
        let is_serial = role != Role::Puzzle
            && (role == Role::Label || text.len() < SHORTEST_UNDOTTED)
            && !text.contains("..");
        line(if text.contains(cells::is_blank) && !is_serial { Claim::Shaped } else { Claim::Weak })
    } else {
        let is_remnant = cells::count(text) > 16.max(text.len() / 2) || cells::is_scientific(text);
        if is_remnant || role == Role::Puzzle { line(Claim::Weak) } else { None }
    }
}
