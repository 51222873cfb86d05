//! The page that opens a section, the hints or the answers.

use std::ops::Range;

use gridsmith_board::{Cell, Puzzle};
use gridsmith_catalog::{Entry, LevelTable};
use gridsmith_draw::{Align, Canvas, Colour, Path, Point, Rect};

use crate::layout::{Frame, Rating, Stack, fit};
use crate::style::for_instructions;
use crate::{Book, Fault, Section};

/// A level's place among the others, if they are few enough to show as dots.
pub fn rating_of(levels: LevelTable, level: &str) -> Option<Rating> {
    let (filled, cuts) =
        (levels.names().position(|name| name == level)? + 1, levels.names().count() - 1);
    (2..=7).contains(&cuts).then_some(Rating { filled, total: cuts.max(filled) })
}

pub fn range(book: &Book, puzzles: &Range<usize>) -> String {
    match puzzles.len() {
        1 => book.phrases.puzzle(puzzles.end),
        _ => book.phrases.fill("range", &[("first", &(puzzles.start + 1)), ("last", &puzzles.end)]),
    }
}

/// Whether it fits does not depend on `entries`, which may be left out to find that out early.
pub fn of_section(
    book: &Book,
    frame: &Frame,
    section: &Section,
    puzzles: &Range<usize>,
    entries: &[&Entry],
) -> Result<Canvas, Fault> {
    let (types, selector) = (frame.types, &section.selector);
    let mut stack = Stack::new(frame.width());
    let side = (0.38 * frame.width()).min(0.26 * frame.height());
    let emblem = entries.first().map(|entry| mosaic(&entry.puzzle, side, types.tint));
    stack.add(emblem.unwrap_or(Canvas::new(side, side)), Align::Centre).space(0.16 * side);
    add_title(&mut stack, frame, &section.title)?;
    if let Some(level) = &selector.level
        && let Some(rating) = rating_of(book.levels.table(selector.variant), level)
    {
        let dots = rating.paint(0.5 * types.body + 4.0, types.min_line);
        stack.add(dots, Align::Centre).space(1.4 * types.body);
    }
    stack.paragraph(&range(book, puzzles), types.subheading().aligned(Align::Centre));
    stack.space(0.4 * types.body);
    let instructions = &for_instructions(book, frame);
    if let Some(intro) = &section.intro {
        add_intro(&mut stack, instructions, intro)?;
    } else if let Some(words) = usual_intro(book, section, entries) {
        // It is an extra, so a page with no room for it does without.
        add_intro(&mut stack, instructions, &words).ok();
    }
    centred(frame, stack, &section.title)
}

pub fn of_part(frame: &Frame, title: &str, intro: &str) -> Result<Canvas, Fault> {
    let mut stack = Stack::new(frame.width());
    add_title(&mut stack, frame, title)?;
    add_intro(&mut stack, frame, intro)?;
    centred(frame, stack, title)
}

fn add_title(stack: &mut Stack, frame: &Frame, title: &str) -> Result<(), Fault> {
    let (types, width) = (frame.types, frame.width());
    let style = types.bold(0.095 * width.min(frame.height())).aligned(Align::Centre);
    let title = fit(title, style, types.floor, width, 0.25 * frame.height())
        .ok_or_else(|| Fault::too_long(&quoted("the title", title), "its opening page"))?;
    stack.add(title, Align::Centre).space(0.8 * types.body);
    Ok(())
}

fn add_intro(stack: &mut Stack, frame: &Frame, intro: &str) -> Result<(), Fault> {
    let (types, room) = (frame.types, frame.height() - stack.height());
    let width = frame.width().min(28.0 * types.body);
    let text = fit(intro, types.text().aligned(Align::Centre), types.floor, width, room)
        .ok_or_else(|| Fault::too_long(&quoted("the introduction", intro), "its opening page"))?;
    stack.add(text, Align::Centre);
    Ok(())
}

/// What the section adds to the classic rules, or else the hardest technique that it needs.
fn usual_intro(book: &Book, section: &Section, entries: &[&Entry]) -> Option<String> {
    let phrases = &book.phrases;
    let rules = added_rules(book, section);
    if !rules.is_empty() {
        return Some(rules);
    }
    let hardest = entries.iter().map(|entry| entry.grade.hardest).max()?;
    Some(phrases.fill("hardest", &[("technique", &phrases.technique(hardest))]))
}

pub fn added_rules(book: &Book, section: &Section) -> String {
    let symbols = section.symbols.iter().flat_map(|it| it.chars()).map(char::to_string);
    let variant = section.selector.variant;
    book.phrases.added_rules(variant, &Vec::from_iter(symbols.take(variant.size())))
}

fn centred(frame: &Frame, stack: Stack, title: &str) -> Result<Canvas, Fault> {
    let spare = frame.height() - stack.height();
    if spare < 0.0 {
        return Err(Fault::too_long(&quoted("the opening of", title), "one page"));
    }
    let mut body = frame.body();
    body.place(stack.0, Point::new(0.0, 0.42 * spare));
    Ok(body)
}

/// Enough of a text to find it by.
fn quoted(what: &str, text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{what} {start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// A puzzle's pattern as tiles: dark where it has a given, or where a cage or a mark starts.
fn mosaic(puzzle: &Puzzle, side: f32, light: Colour) -> Canvas {
    let layout = puzzle.layout();
    let (high, wide) = puzzle.variant().shape().box_size();
    // A jigsaw has no boxes to set apart. Oblong boxes have fewer gaps across, so wider ones.
    let gaps =
        if puzzle.regions().is_some() { 0.0 } else { 0.2 * (layout.side() / high - 1) as f32 };
    // A tile is 0.86 of the pitch, and the last has no gap after it.
    let pitch = side / (layout.side() as f32 - 0.14 + gaps);
    let offset = |at: usize, span: usize| {
        (at as f32 + gaps * (at / span) as f32 / (layout.side() / span - 1) as f32) * pitch
    };
    let is_dark = |cell: Cell| {
        puzzle.givens().get(cell).is_some()
            || puzzle.cages().iter().any(|cage| cage.cells[0] == cell)
            || puzzle.marks().iter().any(|mark| mark.cells[0] == cell)
    };
    let mut canvas = Canvas::new(side, side);
    for (wanted, colour) in [(false, light), (true, Colour::BLACK)] {
        let cells = layout.cells().iter().filter(|&&cell| is_dark(cell) == wanted);
        let tiles = cells.map(|&cell| layout.position(cell)).map(|(row, column)| {
            Rect::new(offset(column, wide), offset(row, high), 0.86 * pitch, 0.86 * pitch)
        });
        canvas.fill(tiles.fold(Path::default(), |path, t| path.rounded(t, 0.12 * pitch)), colour);
    }
    canvas
}
