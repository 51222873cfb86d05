//! Pages of puzzles and pages of answers.

use gridsmith_board::{Rule, Variant};
use gridsmith_catalog::Entry;
use gridsmith_draw::{Board, BoardStyle, Canvas};
use gridsmith_logic::{CandidateGrid, Rung};

use super::hints;
use super::opener::rating_of;
use super::references::{Place, reference};
use crate::layout::{Caption, Frame, Tiles};
use crate::style::board_style;
use crate::{Book, Fault, Faults, Section};

const PUZZLE_COUNTS: [usize; 4] = [6, 4, 2, 1];
/// The counts that fill their rows.
const ANSWER_COUNTS: [usize; 6] = [12, 9, 6, 4, 2, 1];
/// How much larger than the least legible a board is, where we choose its size.
const COMFORT: f32 = 1.2;

/// How a section's puzzles and answers are arranged.
pub struct Tiling {
    pub puzzles: Tiles,
    pub answers: Tiles,
}

/// A number of boards to a page, as asked for.
struct Order<'a> {
    key: &'static str,
    count: usize,
    /// Whether fewer will not do.
    is_firm: bool,
    fewer: &'a [usize],
    least_side: f32,
    widest: Vec<Caption>,
}

impl Tiling {
    pub fn of_sections(book: &Book, frame: &Frame) -> Result<Vec<Self>, Faults> {
        let (mut tilings, mut faults) = (Vec::new(), Vec::new());
        for section in &book.sections {
            let orders = [puzzle_order(book, section), answer_order(book, section)];
            match orders.map(|order| order.fill(book, frame, section.selector.variant)) {
                [Ok(puzzles), Ok(answers)] => tilings.push(Self { puzzles, answers }),
                results => faults.extend(results.into_iter().filter_map(Result::err)),
            }
        }
        if faults.is_empty() { Ok(tilings) } else { Err(Faults(faults)) }
    }
}

/// A book's counts are meant for plain 9 by 9 grids, so killers and wider boards may take more room.
fn puzzle_order(book: &Book, section: &Section) -> Order<'static> {
    let (variant, own) = (section.selector.variant, section.options.per_page);
    let inherited = book.options.per_page.map(|count| count.min(most_per_page(variant).0));
    let rungs = Rung::ALL.into_iter().filter(|&r| section.selector.admits_rung(r, &book.levels));
    let page = widest_page_number(book);
    let place = Place { puzzle: page, hint: Some(page), answer: page };
    let caption = |rung| puzzle_caption(book, section, widest_index(book), (rung, 200 * 60), place);
    Order {
        key: "per_page",
        count: own.or(inherited).unwrap_or(1),
        is_firm: own.is_some() || (variant.side() <= 9 && !variant.has(Rule::Killer)),
        fewer: &PUZZLE_COUNTS,
        least_side: Board::least_side(variant, has_pencil_marks(book, section), &board_style(book)),
        widest: rungs.map(caption).collect(),
    }
}

/// How many puzzles, and how many answers, leave a board's cells large enough to use.
fn most_per_page(variant: Variant) -> (usize, usize) {
    match variant.side() {
        ..=9 => (usize::MAX, usize::MAX),
        10..=12 => (2, 6),
        _ => (1, 4),
    }
}

fn answer_order(book: &Book, section: &Section) -> Order<'static> {
    let (variant, own) = (section.selector.variant, section.options.solutions_per_page);
    let inherited = book.options.solutions_per_page;
    let most = most_per_page(variant).1;
    Order {
        key: "solutions_per_page",
        count: own.unwrap_or(inherited.unwrap_or(6).min(most)),
        is_firm: own.is_some() || (inherited.is_some() && variant.side() <= 9),
        fewer: &ANSWER_COUNTS,
        least_side: Board::least_side_solved(variant, &board_style(book)),
        widest: vec![answer_caption(book, widest_index(book), widest_page_number(book))],
    }
}

impl Order<'_> {
    fn fill(&self, book: &Book, frame: &Frame, variant: Variant) -> Result<Tiles, Fault> {
        let tiles =
            |count, room: f32| Tiles::new(frame, count, room * self.least_side, &self.widest);
        let fewer = self.fewer.iter().copied().filter(|&count| count < self.count);
        let stepped_down =
            || fewer.clone().find_map(|n| tiles(n, COMFORT)).or_else(|| tiles(1, 1.0));
        if self.is_firm {
            let most = || stepped_down().map(|tiles| tiles.per_page);
            tiles(self.count, 1.0).ok_or_else(|| self.fault(book, variant, self.count, most()))
        } else {
            let found = tiles(self.count, COMFORT).or_else(stepped_down);
            found.ok_or_else(|| self.fault(book, variant, 1, None))
        }
    }

    fn fault(&self, book: &Book, variant: Variant, count: usize, most: Option<usize>) -> Fault {
        let (key, trim, size) = (self.key, book.trim, book.min_text());
        let rule = if book.large_print { "large print" } else { "smallest text" };
        let problem = format!(
            "with {key} = {count} on a page of {trim}, a {variant} grid or its labels would need \
             text smaller than {size} pt"
        );
        let remedy = match most {
            Some(most) => format!("set {key} = {most}, or choose a larger trim"),
            None => "choose a larger trim, or do without large_print, pencil_marks, wide margins \
                     or long phrases"
                .to_owned(),
        };
        Fault::new(rule, problem, remedy)
    }
}

/// Stands in for any number up to `most`, before the real ones are known. A 4 is a wide digit.
fn all_fours(most: usize) -> usize {
    (0..=most.ilog10()).fold(0, |number, _| 10 * number + 4)
}

fn widest_index(book: &Book) -> usize {
    all_fours(book.puzzle_count()) - 1
}

fn widest_page_number(book: &Book) -> usize {
    all_fours(2 * book.puzzle_count() + 100)
}

fn has_pencil_marks(book: &Book, section: &Section) -> bool {
    section.options.pencil_marks.or(book.options.pencil_marks).unwrap_or(false)
}

fn puzzle_caption(
    book: &Book,
    section: &Section,
    index: usize,
    (hardest, effort): (Rung, u32),
    place: Place,
) -> Caption {
    let level = book.levels.table(section.selector.variant).name_of(hardest, effort);
    let name = section.label.as_deref().unwrap_or_else(|| book.phrases.level(level));
    let time = || book.phrases.fill("time", &[("minutes", &minutes(effort))]).into();
    let hint = || place.hint.map(|page| reference(book, "see_hint", page)).unwrap_or_default();
    let notes = [
        section.symbols.map(|symbols| book.phrases.symbols(symbols).into()),
        book.expected_time.then(time),
        hints::may_have(book, section).then(hint),
        Some(reference(book, "see_answer", place.answer)),
    ];
    Caption {
        title: book.phrases.puzzle(index + 1),
        tag: book.phrases.with_variant(name, section.selector.variant).into(),
        rating: rating_of(book.levels.table(section.selector.variant), level),
        notes: notes.into_iter().flatten().collect(),
    }
}

fn answer_caption(book: &Book, index: usize, page: usize) -> Caption {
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
    section: &Section,
    tiles: &Tiles,
    listed: impl Iterator<Item = (usize, &'a Entry, Place)>,
) -> Canvas {
    let is_pencilled = has_pencil_marks(book, section);
    let least = |style: &_| Board::least_side(section.selector.variant, is_pencilled, style);
    let style = roomiest_style(book, tiles, least);
    tiles.page(listed.map(|(index, Entry { puzzle, grade, .. }, place)| {
        let marks = is_pencilled.then(|| CandidateGrid::new(puzzle));
        let board = marks.as_ref().map_or(Board::puzzle(puzzle), |m| Board::pencilled(puzzle, m));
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
        let style = roomiest_style(book, tiles, |s| Board::least_side_solved(puzzle.variant(), s));
        let board =
            Board::solved(puzzle, solution).spelt(book.symbols_at(index)).paint(tiles.side, &style);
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
