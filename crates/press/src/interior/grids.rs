//! Pages of puzzles and pages of answers.

use gridsmith_catalog::Entry;
use gridsmith_draw::{Board, BoardStyle, Canvas};
use gridsmith_logic::{CandidateGrid, Rung};

use super::hints;
use super::opener::rating_of;
use super::references::{Place, reference};
use crate::book::Part;
use crate::layout::{Caption, Note, Tiles};
use crate::style::board_style;
use crate::{Book, Section};

/// How much larger than the least legible a board is, where we choose its size.
pub const COMFORT: f32 = 1.2;

/// The least side at which a section's puzzles can be read.
pub fn least_puzzle_side(book: &Book, section: &Section, style: &BoardStyle) -> f32 {
    let is_pencilled = has_pencil_marks(book, section);
    section.crowding() * Board::least_side(section.selector.variant, is_pencilled, style)
}

pub fn least_answer_side(section: &Section, style: &BoardStyle) -> f32 {
    section.crowding() * Board::least_side_solved(section.selector.variant, style)
}

fn has_pencil_marks(book: &Book, section: &Section) -> bool {
    section.options.pencil_marks.or(book.options.pencil_marks).unwrap_or(false)
}

pub fn puzzle_caption(
    book: &Book,
    section: &Section,
    index: usize,
    (hardest, effort): (Rung, u32),
    place: Place,
) -> Caption {
    let level = book.levels.table(section.selector.variant).name_of(hardest, effort);
    let name = section.label.as_deref().unwrap_or_else(|| book.phrases.level(level));
    let mut notes = Vec::from_iter(symbols_note(book, section));
    if book.expected_time {
        notes.push(book.phrases.fill("time", &[("minutes", &minutes(effort))]).into());
    }
    if hints::may_have(book, section) {
        notes.push(reference(book, "see_hint", place.hint));
    }
    if book.has(Part::Answers) {
        notes.push(reference(book, "see_answer", place.answer));
    }
    Caption {
        title: book.phrases.puzzle(index + 1),
        tag: book.phrases.with_variant(name, section.selector.variant).into(),
        rating: rating_of(book.levels.table(section.selector.variant), level),
        notes,
    }
}

/// Lists a puzzle's symbols, if it has any. Sums and most marks need their values too.
fn symbols_note(book: &Book, section: &Section) -> Option<Note> {
    let mut symbols = section.listed_symbols();
    if symbols.is_empty() {
        return None;
    }
    if section.selector.variant.counts_with_digits() {
        for (symbol, value) in symbols.iter_mut().zip(1..) {
            *symbol += &format!("={value}");
        }
    }
    Some(book.phrases.fill("symbols", &[("symbols", &symbols.join(" "))]).into())
}

pub fn answer_caption(book: &Book, index: usize, page: Option<usize>) -> Caption {
    let (title, tag) = (book.phrases.puzzle(index + 1), reference(book, "page", page));
    Caption { title, tag, ..Caption::default() }
}

/// An estimate should not look exact, so long times go in fives.
fn minutes(seconds: u32) -> u32 {
    let step = if seconds < 20 * 60 { 1 } else { 5 };
    (seconds.saturating_add(30 * step) / (60 * step) * step).max(1)
}

pub fn puzzles<'a>(
    book: &Book,
    tiles: &Tiles,
    listed: impl Iterator<Item = (usize, &'a Entry, Place)>,
) -> Canvas {
    tiles.page(listed.map(|(index, Entry { puzzle, grade, .. }, place)| {
        let section = book.section_at(index);
        let style = roomiest_style(book, tiles, |style| least_puzzle_side(book, section, style));
        let candidates = has_pencil_marks(book, section).then(|| CandidateGrid::new(puzzle));
        let board = match &candidates {
            Some(candidates) => Board::pencilled(puzzle, candidates),
            None => Board::puzzle(puzzle),
        };
        let caption = puzzle_caption(book, section, index, (grade.hardest, grade.effort), place);
        (caption, board.spelt(section.symbols).paint(tiles.side, &style))
    }))
}

pub fn answers<'a>(
    book: &Book,
    tiles: &Tiles,
    listed: impl Iterator<Item = (usize, &'a Entry, Place)>,
) -> Canvas {
    tiles.page(listed.map(|(index, Entry { puzzle, solution, .. }, place)| {
        let section = book.section_at(index);
        let style = roomiest_style(book, tiles, |style| least_answer_side(section, style));
        let board =
            Board::solved(puzzle, solution).spelt(section.symbols).paint(tiles.side, &style);
        (answer_caption(book, index, place.puzzle), board)
    }))
}

/// Keeps a board's text as large as the page's labels, if that leaves it uncrowded.
fn roomiest_style(book: &Book, tiles: &Tiles, least: impl Fn(&BoardStyle) -> f32) -> BoardStyle {
    let roomy = BoardStyle { min_text: tiles.frame().types.small, ..board_style(book) };
    if book.large_print && COMFORT * least(&roomy) <= tiles.side {
        roomy
    } else {
        board_style(book)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_rounded_more_as_they_grow() {
        assert_eq!([0, 89, 90, 1169, 1349, 1350].map(minutes), [1, 1, 2, 19, 20, 25]);
    }
}
