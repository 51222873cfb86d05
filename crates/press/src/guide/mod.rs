//! How to play: the rules, and the techniques that this book's puzzles need.

mod combinations;
mod lesson;
mod sketch;

use std::collections::BTreeSet;

use gridsmith_board::{Grid, Puzzle};
use gridsmith_draw::{Align, Board, Canvas, Point, Rect};
use gridsmith_logic::Rung;

use self::lesson::{Lesson, plain};
use crate::Book;
use crate::layout::{Flow, Frame, Stack};
use crate::style::board_style;

pub fn how_to_play(book: &Book, frame: &Frame, rungs: &BTreeSet<Rung>) -> Vec<Canvas> {
    let (phrases, text) = (&book.phrases, frame.types.text());
    let mut flow = Flow::new(frame);
    let variants: BTreeSet<_> = book.sections.iter().map(|s| s.selector.variant).collect();
    let sizes: BTreeSet<_> = variants.iter().map(|variant| variant.size()).collect();
    let digit = match Vec::from_iter(sizes)[..] {
        [only] if book.sections.iter().any(|section| section.symbols.is_none()) => {
            phrases.fill("a_digit_from", &[("digits", &phrases.digits(only))])
        }
        _ => phrases.get("a_digit").to_owned(),
    };
    let rules = phrases.fill("rules", &[("digit", &digit)]);
    flow.heading(phrases.get("how_to_play")).paragraph(&rules, text).space(1.3);
    flow.figure(houses(book, frame));

    let mut parts: Vec<(String, String)> = Vec::new();
    for part in variants.into_iter().flat_map(|variant| phrases.parts(variant)) {
        if parts.iter().all(|(name, _)| *name != part.0) {
            parts.push(part);
        }
    }
    if book.sections.iter().any(|section| section.symbols.is_some()) {
        parts.push((phrases.get("symbols_title").into(), phrases.get("symbols_rules").into()));
    }
    if !parts.is_empty() {
        flow.subheading(phrases.get("variants"));
    }
    for (name, rules) in parts {
        flow.definition(&name, &rules);
    }

    flow.subheading(phrases.get("techniques")).paragraph(phrases.get("techniques_intro"), text);
    flow.keep().space(0.6).paragraph(phrases.get("diagrams"), text).keep();
    if rungs.iter().any(|&rung| rung > Rung::NakedSingle || rung.needs_cages()) {
        flow.space(0.6).paragraph(phrases.get("candidates"), text);
        flow.space(0.6).paragraph(phrases.get("diagram_candidates"), text);
    }
    let (style, size) = (board_style(book), book.sections[0].selector.variant.size());
    for &rung in rungs {
        let diagram = Lesson::of(rung, size).and_then(|lesson| {
            // A grid of fewer cells can have larger ones, which suits the children that it is for.
            let scale = if book.large_print {
                1.0
            } else {
                0.85 * (9.0 / lesson.variant.size() as f32).sqrt()
            };
            let mark = (scale * frame.types.small).max(style.min_text);
            sketch::sketch(&lesson, &style, mark, frame.width())
                .filter(|it| it.height < 0.7 * frame.height())
        });
        flow.space(1.3).illustrated(phrases.technique(rung), phrases.lesson(rung), diagram);
    }
    flow.even_pages()
}

/// A table for each of these: so many digits, and cages of so many cells.
pub fn combinations(book: &Book, frame: &Frame, cages: &BTreeSet<(usize, usize)>) -> Vec<Canvas> {
    let (phrases, mut flow) = (&book.phrases, Flow::new(frame));
    flow.heading(phrases.get("combinations"));
    flow.paragraph(phrases.get("combinations_intro"), frame.types.text());
    for &(size, cells) in cages {
        flow.subheading(
            &phrases.fill("cage_size", &[("cells", &cells), ("digits", &phrases.digits(size))]),
        );
        combinations::add_table(&mut flow, frame, size, cells);
    }
    flow.even_pages()
}

/// Three empty grids of the first section's size, with a row, a column and a box picked out.
fn houses(book: &Book, frame: &Frame) -> Canvas {
    let (types, style) = (frame.types, board_style(book));
    let slot = (frame.width() / 3.0).min(150.0).min(0.4 * frame.height());
    let side = 0.8 * slot;
    let plain = plain(book.sections[0].selector.variant.size());
    let blank = Puzzle::new(plain, Grid::blank(plain));
    let (size, (high, wide)) = (plain.size(), plain.shape().box_size());
    let houses = [
        ("row", [0, high, size, 1]),
        ("column", [wide, 0, 1, size]),
        ("box", [wide, high, wide, high]),
    ];
    let mut row = Canvas::new(frame.width(), 0.0);
    for (at, (name, cells)) in houses.into_iter().enumerate() {
        let [left, top, width, height] =
            cells.map(|count| count as f32 * (side - 1.0) / size as f32);
        let mut grid = Canvas::new(side, side);
        grid.fill_rect(Rect::new(left + 0.5, top + 0.5, width, height), style.palette.proof);
        grid.place(Board::puzzle(&blank).paint(side, &style), Point::default());
        let mut figure = Stack::new(slot);
        figure.add(grid, Align::Centre).space(0.3 * types.body);
        figure.paragraph(book.phrases.get(name), types.label().aligned(Align::Centre));
        row.height = row.height.max(figure.height());
        row.place(figure.0, Point::new(frame.width() / 2.0 + (at as f32 - 1.5) * slot, 0.0));
    }
    row
}
