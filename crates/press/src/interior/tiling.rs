//! How many grids go on a page, and which sections share their pages.

use std::ops::Range;

use gridsmith_board::{Rule, Variant};
use gridsmith_draw::Board;
use gridsmith_logic::Rung;

use super::grids::{COMFORT, answer_caption, least_answer_side, least_puzzle_side, puzzle_caption};
use super::references::Place;
use crate::book::Part;
use crate::layout::{Caption, Frame, Tiles};
use crate::style::{board_style, for_instructions};
use crate::{Book, Fault, Faults, Section};

const PUZZLE_COUNTS: [usize; 5] = [9, 6, 4, 2, 1];
/// The counts that fill their rows.
const ANSWER_COUNTS: [usize; 12] = [42, 35, 30, 24, 20, 16, 12, 9, 6, 4, 2, 1];
/// With more answers than this to a page, digits that merely fit their cells are not enough.
const MANY_ANSWERS: usize = 12;

/// Grids that follow each other with no gap, all arranged alike.
pub struct Run {
    pub tiles: Tiles,
    /// Counted from 0 through the book.
    pub puzzles: Range<usize>,
}

impl Run {
    /// The puzzles of each of its pages.
    pub fn pages(&self) -> impl Iterator<Item = Range<usize>> {
        let (size, end) = (self.tiles.per_page, self.puzzles.end);
        self.puzzles.clone().step_by(size).map(move |start| start..end.min(start + size))
    }
}

/// A section starts a new page, unless nothing comes before its puzzles and they go as many to a
/// page as those of the last: a worksheet's easy and hard puzzles share a sheet.
pub fn puzzle_runs(book: &Book, frame: &Frame) -> Result<Vec<Run>, Faults> {
    // The list of a puzzle's pictures is as much a part of the instructions as the rules are.
    let has_pictures = book.sections.iter().any(Section::has_pictures);
    let frame = &if has_pictures { for_instructions(book, frame) } else { *frame };
    let (mut runs, mut faults) = (Vec::<Run>::new(), Vec::new());
    // What the tiles of the last run have to hold.
    let (mut least_side, mut widest) = (0.0_f32, Vec::new());
    for (section, puzzles) in book.sections_with_puzzles() {
        let order = puzzle_order(book, section);
        let tiles = match order.fill(book, frame, section.selector.variant) {
            Ok(tiles) => tiles,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        least_side = least_side.max(order.least_side);
        widest.extend_from_slice(&order.widest);
        if !book.has(Part::Openers)
            && section.page.is_none()
            && let Some(last) = runs.last_mut()
            && last.tiles.per_page == tiles.per_page
            && let Some(shared) = Tiles::new(frame, tiles.per_page, least_side, &widest)
        {
            *last = Run { tiles: shared, puzzles: last.puzzles.start..puzzles.end };
        } else {
            runs.push(Run { tiles, puzzles });
            (least_side, widest) = (order.least_side, order.widest);
        }
    }
    if faults.is_empty() { Ok(runs) } else { Err(Faults(faults)) }
}

/// Sections whose answers are laid out alike run on.
pub fn answer_runs(book: &Book, frame: &Frame) -> Result<Vec<Run>, Faults> {
    let (mut runs, mut faults) = (Vec::<Run>::new(), Vec::new());
    for (section, puzzles) in book.sections_with_puzzles() {
        let tiles = answer_order(book, section).fill(book, frame, section.selector.variant);
        match (tiles, runs.last_mut()) {
            (Ok(tiles), Some(last)) if last.tiles.is_like(&tiles) => last.puzzles.end = puzzles.end,
            (Ok(tiles), _) => runs.push(Run { tiles, puzzles }),
            (Err(fault), _) => faults.push(fault),
        }
    }
    if faults.is_empty() { Ok(runs) } else { Err(Faults(faults)) }
}

/// A number of boards to a page, as asked for.
struct Order<'a> {
    key: &'static str,
    count: usize,
    /// Whether fewer will not do.
    is_firm: bool,
    /// How much larger than the least legible the boards must be, to keep a count that is not firm.
    room: f32,
    fewer: &'a [usize],
    least_side: f32,
    widest: Vec<Caption>,
}

/// A book's counts are meant for plain 9 by 9 grids, so other boards may take more room.
fn puzzle_order(book: &Book, section: &Section) -> Order<'static> {
    let (variant, own) = (section.selector.variant, section.options.per_page);
    let inherited = book.options.per_page.map(|count| count.min(most_per_page(variant).0));
    let rungs = Rung::ALL.into_iter().filter(|&r| section.selector.admits_rung(r, &book.levels));
    let page = widest_page_number(book);
    let place = Place { puzzle: Some(page), hint: Some(page), answer: Some(page) };
    let caption = |rung| puzzle_caption(book, section, widest_index(book), (rung, 200 * 60), place);
    // Most rungs share a level and so a caption, which is measured for every arrangement.
    let mut widest = Vec::from_iter(rungs.map(caption));
    widest.dedup();
    let is_simple = variant.side() <= 9 && !variant.has(Rule::Killer);
    Order {
        key: "per_page",
        count: own.or(inherited).unwrap_or(1),
        is_firm: own.is_some() || (is_simple && !variant.has_marks()),
        room: if is_simple { 1.0 } else { COMFORT },
        fewer: &PUZZLE_COUNTS,
        least_side: least_puzzle_side(book, section, &board_style(book)),
        widest,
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
    let is_key = book.has_answer_key || !book.has(Part::Openers);
    // A worksheet's key is laid out like its puzzles, and a book's answers are never larger.
    let usual = match book.options.per_page {
        Some(count) if count > 6 || (is_key && book.puzzle_count() <= count) => count,
        _ => 6,
    };
    let page = (book.has(Part::Puzzles) && !book.has_answer_key).then(|| widest_page_number(book));
    let is_firm = own.is_some() || (inherited.is_some() && variant.side() <= 9);
    let style = board_style(book);
    let mut least_side = least_answer_side(section, &style);
    // Where the count is ours to choose, answers keep their marks. These need no room to spare.
    if !is_firm && !book.large_print {
        least_side = least_side.max(Board::least_side_of_marks(variant, &style) / COMFORT + 0.01);
    }
    Order {
        key: "solutions_per_page",
        count: own.unwrap_or(inherited.unwrap_or(usual).min(most)),
        is_firm,
        room: COMFORT,
        fewer: &ANSWER_COUNTS,
        least_side,
        widest: vec![answer_caption(book, widest_index(book), page)],
    }
}

impl Order<'_> {
    fn fill(&self, book: &Book, frame: &Frame, variant: Variant) -> Result<Tiles, Fault> {
        let tiles = |count, room: f32| {
            let room = if count > MANY_ANSWERS { COMFORT } else { room };
            Tiles::new(frame, count, room * self.least_side, &self.widest)
        };
        let fewer = self.fewer.iter().copied().filter(|&count| count < self.count);
        let stepped_down =
            || fewer.clone().find_map(|n| tiles(n, COMFORT)).or_else(|| tiles(1, 1.0));
        if self.is_firm {
            let most = || stepped_down().map(|tiles| tiles.per_page);
            tiles(self.count, 1.0).ok_or_else(|| self.fault(book, variant, self.count, most()))
        } else {
            let found = tiles(self.count, self.room).or_else(stepped_down);
            found.ok_or_else(|| self.fault(book, variant, 1, None))
        }
    }

    fn fault(&self, book: &Book, variant: Variant, count: usize, most: Option<usize>) -> Fault {
        let (key, trim, size) = (self.key, book.trim, book.min_text());
        let rule = if book.large_print { "large print" } else { "smallest text" };
        let problem = format!(
            "with {key} = {count} on a page of {trim}, {variant:#} grid or its labels would need \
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
