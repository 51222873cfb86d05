//! The values of one line, row or JSON object: which are puzzles, and what the rest say of them.
//!
//! A puzzle often comes with other values that look like boards, such as its solution, a player's
//! progress or a long id. So each is first given a [`Claim`], and the choice is made once all have
//! been seen.

use gridsmith_board::{Grid, Puzzle};

use super::code_for;
use crate::cells::{self, is_long_run};
use crate::draft::{Draft, Parsed};
use crate::found::{Found, Skipped, is_full};
use crate::rules::{Role, StatedRules};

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
    boards: Vec<(Claim, Parsed)>,
}

impl InputRecord {
    /// Takes a field that is text.
    pub fn add_text(&mut self, key: &str, role: Role, text: &str) {
        if cells::is_region_map(text) && !matches!(role, Role::Puzzle | Role::Cages | Role::Aside) {
            self.rules.state(key, Role::Regions, &text.into());
        } else if let Some((claim, parsed)) = read_text(text, role) {
            self.add_board(key, role, claim, parsed);
        } else if role.is_about_rules() {
            self.rules.state(key, role, &text.into());
        }
    }

    pub fn add_board(&mut self, key: &str, role: Role, claim: Claim, mut parsed: Parsed) {
        // A column or a key may name the rule of the puzzle that it holds.
        if let Ok(draft) = &mut parsed {
            draft.rules.state_name(key, role);
        }
        let claim = match role {
            Role::Aside => Claim::Aside,
            Role::Puzzle if claim == Claim::Shaped => Claim::Named,
            _ => claim,
        };
        self.boards.push((claim, parsed));
    }

    /// Whether it has more than the remains of a board.
    pub fn has_board(&self) -> bool {
        self.boards.iter().any(|(claim, _)| *claim >= Claim::Shaped)
    }

    pub fn forget_boards(&mut self) {
        self.boards.clear();
    }

    /// Hands over its puzzles and its faults, which start with `place`. False if it has none.
    pub fn report(&mut self, line: usize, place: &dyn Fn() -> String, found: &mut Found) -> bool {
        let mut boards = Vec::new();
        let finish = |parsed: Parsed, found: &Found| {
            let mut draft = parsed?;
            draft.rules.inherit(&self.rules);
            found.finish(Ok(draft))
        };
        let is_puzzle = |(_, board): &(_, Result<Puzzle, _>)| !board.as_ref().is_ok_and(is_full);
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
        let has_puzzle = boards.iter().any(is_puzzle);
        let named = boards.iter().filter(|board| board.0 == Claim::Named && is_puzzle(board));
        self.named.extend(named.flat_map(|(_, board)| board).map(|puzzle| puzzle.givens().clone()));
        let (is_empty, mut kept) = (boards.is_empty(), Vec::<Puzzle>::new());
        for (claim, board) in boards {
            match board {
                Err(cause) => found.push(line, Err(place() + &cause)),
                Ok(full) if has_puzzle && is_full(&full) => {
                    // A solution under its own name is expected, and needs no note.
                    if claim > Claim::Aside {
                        found.skip(line, Skipped::Answer);
                    }
                }
                // A record may give one puzzle in several forms. Only the last few are compared, so
                // that a long list does not take quadratic time.
                Ok(same) if kept.iter().rev().take(9).any(|other| is_part(&same, other)) => {}
                Ok(other) if self.named.iter().any(|puzzle| is_working(other.givens(), puzzle)) => {
                    found.skip(line, Skipped::Working);
                }
                Ok(puzzle) => {
                    kept.push(puzzle.clone());
                    found.push(line, Ok(puzzle));
                }
            }
        }
        !is_empty
    }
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
        let is_sure = parsed.is_ok() || super::first_word(text).len() > 80;
        Some((if is_sure { Claim::Shaped } else { Claim::Weak }, parsed))
    } else if let Some(cells) = cells::spaced_board(text) {
        Some((Claim::Shaped, Ok(Draft::of_line(cells))))
    } else if is_long_run(text) && cells::count(text) * 10 >= text.len() * 9 {
        // With no blank, it is more likely a damaged solution than a puzzle.
        line(if text.contains(cells::is_blank) { Claim::Shaped } else { Claim::Weak })
    } else {
        let is_remnant = cells::count(text) > 16.max(text.len() / 2) || cells::is_scientific(text);
        if is_remnant || role == Role::Puzzle { line(Claim::Weak) } else { None }
    }
}
