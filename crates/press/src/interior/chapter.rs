//! The opener of a section that teaches a technique: its lesson, and a worked diagram.

use std::ops::Range;

use gridsmith_board::Variant;
use gridsmith_draw::{Align, Board, Canvas};
use gridsmith_logic::{Practice, Technique, practice};

use super::{hints, opener};
use crate::layout::{Flow, Frame, Stack};
use crate::style::{board_style, for_instructions};
use crate::{Book, Section, guide};

/// One page if it all fits. It does not depend on the section's puzzles, so it spoils none of them.
pub fn opener(
    book: &Book,
    frame: &Frame,
    section: &Section,
    puzzles: &Range<usize>,
    technique: Technique,
) -> Vec<Canvas> {
    let frame = &for_instructions(book, frame);
    let (phrases, types, variant) = (&book.phrases, frame.types, section.selector.variant);
    let mut flow = Flow::new(frame);
    flow.heading(&section.title).paragraph(&opener::range(book, puzzles), types.bold(types.body));
    let introduction = section.intro.clone().unwrap_or_else(|| opener::added_rules(book, section));
    for paragraph in introduction.lines().filter(|line| !line.is_empty()) {
        flow.space(0.6).paragraph(paragraph, types.text());
    }
    if section.title != phrases.technique(technique) {
        flow.subheading(phrases.technique(technique));
    }
    flow.space(0.6).paragraph(&phrases.lesson_in(technique, variant), types.text());

    let example = guide::worked_example(technique).filter(|_| variant == Variant::CLASSIC);
    let (symbols, sections) = (section.symbols.unwrap_or_default(), std::slice::from_ref(section));
    if let Some((puzzle, solution)) = &example
        && let Some(Practice { board, step }) =
            practice(puzzle, solution, technique, &symbols, phrases)
    {
        flow.subheading(phrases.get("example"));
        let (words, key) = (hints::words(book, puzzle, &step, symbols), phrases.get("example_key"));
        let mut under = Stack::new(frame.width());
        under.paragraph(&words, types.text()).paragraph(key, types.regular(types.small));
        // Two ems are for the spaces around the diagram and between the paragraphs.
        let room = flow.room() - under.height() - 2.0 * types.body;
        let side = diagram_side(book, frame, section, room);
        let diagram = Board::step(puzzle, &board, &step).spelt(Some(symbols));
        add_centred(&mut flow, frame, diagram.paint(side, &board_style(book)));
        flow.space(0.8).paragraph(&words, types.text());
        flow.space(0.6).paragraph(key, types.regular(types.small));
    } else if let Some(sketch) = guide::diagram(book, frame, sections, technique) {
        flow.subheading(phrases.get("example"));
        add_centred(&mut flow, frame, sketch);
        flow.space(0.8).paragraph(phrases.get("diagrams"), types.text());
        flow.space(0.6).paragraph(phrases.get("diagram_candidates"), types.text());
        if guide::is_shown_on_another_grid(sections, technique) {
            flow.space(0.6).paragraph(phrases.get("diagram_size"), types.text());
        }
    }
    flow.pages().0
}

/// As large as the `room` on the first page, if every candidate can be read at that size. Otherwise
/// it goes on the next page, and leaves some of that for its words.
fn diagram_side(book: &Book, frame: &Frame, section: &Section, room: f32) -> f32 {
    const MOST_OF_A_PAGE: f32 = 0.6;
    let [full, sparse] = Board::least_sides_of_step(Variant::CLASSIC, &board_style(book))
        .map(|side| side * section.crowding());
    let largest = (MOST_OF_A_PAGE * frame.height()).max(sparse).min(frame.width());
    if room >= full.max(hints::LEAST_FULL_SIDE) { room.min(largest) } else { largest }
}

fn add_centred(flow: &mut Flow, frame: &Frame, diagram: Canvas) {
    let mut row = Stack::new(frame.width());
    row.add(diagram, Align::Centre);
    flow.figure(row.0);
}
