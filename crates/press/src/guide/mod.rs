//! How to play: the rules, and the techniques that this book's puzzles need.

mod combinations;
mod examples;
mod lesson;
mod rules;
mod sketch;
mod techniques;

use std::collections::BTreeSet;

use gridsmith_draw::Canvas;
use gridsmith_logic::Technique;

pub use self::lesson::worked_example;
pub use self::techniques::{diagram, is_shown_on_another_grid};
use crate::Book;
use crate::layout::{Flow, Frame};
use crate::style::for_instructions;

pub fn how_to_play(book: &Book, frame: &Frame, needed: &BTreeSet<Technique>) -> Vec<Canvas> {
    let frame = &for_instructions(book, frame);
    let mut flow = Flow::new(frame);
    flow.heading(book.phrases.get("how_to_play"));
    rules::add_basics(&mut flow, book, frame);
    rules::add_variations(&mut flow, book, frame);
    techniques::add(&mut flow, book, frame, needed);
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
