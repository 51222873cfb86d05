//! The techniques that a book's puzzles need, each with its lesson and its diagram.

use std::collections::BTreeSet;

use gridsmith_board::Rule;
use gridsmith_draw::Canvas;
use gridsmith_logic::{Rung, Technique, Tier};

use super::lesson::Lesson;
use super::sketch::sketch;
use crate::layout::{Flow, Frame};
use crate::style::board_style;
use crate::{Book, Section};

pub fn add(flow: &mut Flow, book: &Book, frame: &Frame, needed: &BTreeSet<Technique>) {
    let (phrases, text) = (&book.phrases, frame.types.text());
    if book.for_children {
        flow.subheading(phrases.get("children.techniques"));
        flow.paragraph(phrases.get("children.diagrams"), text).keep();
    } else {
        flow.subheading(phrases.get("techniques")).paragraph(phrases.get("techniques_intro"), text);
        flow.keep().space(0.6).paragraph(phrases.get("diagrams"), text).keep();
    }
    if book.is_all_jigsaws() {
        flow.space(0.6).paragraph(phrases.get("diagram_regions"), text).keep();
    }
    if needed.iter().any(|&technique| !is_single(technique)) {
        flow.space(0.6).paragraph(phrases.get("candidates"), text);
        flow.space(0.6).paragraph(phrases.get("diagram_candidates"), text);
    }
    let is_chain = |&technique: &Technique| {
        technique.rung().is_none_or(|rung| rung.tier() > Tier::Singles)
            && Lesson::of(technique, 9).is_some_and(|it| !it.lines.is_empty())
    };
    if needed.iter().any(is_chain) {
        flow.space(0.6).paragraph(phrases.get("diagram_lines"), text);
    }
    for &technique in needed {
        let (name, lesson) = words(book, technique);
        flow.space(1.3).illustrated(
            name,
            &lesson,
            diagram(book, frame, &book.sections[0], technique),
        );
    }
}

fn is_single(technique: Technique) -> bool {
    technique.as_rung().is_some_and(|rung| Rung::SINGLES.contains(&rung))
}

/// A technique's name and its lesson.
fn words(book: &Book, technique: Technique) -> (&str, String) {
    let phrases = &book.phrases;
    if book.for_children && is_single(technique) {
        let [name, lesson] = ["technique", "lesson"].map(|it| format!("children.{it}.{technique}"));
        (phrases.get(&name), phrases.get(&lesson).to_owned())
    } else if book.is_all_jigsaws() {
        (
            phrases.technique(technique),
            phrases.lesson_in(technique, book.sections[0].selector.variant),
        )
    } else {
        (phrases.technique(technique), phrases.lesson(technique).to_owned())
    }
}

/// On a grid like the section's. None if the page has no room for one that can be read.
pub fn diagram(
    book: &Book,
    frame: &Frame,
    section: &Section,
    technique: Technique,
) -> Option<Canvas> {
    let style = board_style(book);
    let size = section.selector.variant.size();
    let mut lesson = Lesson::of(technique, size).or_else(|| lesson_with_marks(book, technique))?;
    // A sum or a mark is explained in digits, whatever the puzzles show.
    if book.is_all_in_symbols()
        && lesson.cages.is_empty()
        && lesson.marks.is_empty()
        && let Some(symbols) = section.symbols
        && symbols.chars().len() >= lesson.variant.size()
    {
        lesson.spell(symbols);
    }
    // A grid of fewer cells can have larger ones, which suits the children that it is for.
    let roominess = 0.85 * (9.0 / lesson.variant.size() as f32).sqrt();
    let scale = if book.large_print { 1.0 } else { roominess };
    let size = (scale * frame.types.small).max(style.min_text);
    sketch(&lesson, &style, size, frame.width()).filter(|it| it.height < 0.7 * frame.height())
}

/// An example with marks that the book's puzzles have, since its reader knows no others.
fn lesson_with_marks(book: &Book, technique: Technique) -> Option<Lesson> {
    let variants = book.sections.iter().map(|section| section.selector.variant);
    variants.filter(|variant| variant.has_marks()).find_map(|variant| {
        let kinds = Vec::from_iter(variant.rules().flat_map(Rule::marks));
        let is_known = |lesson: &Lesson| lesson.marks.iter().all(|it| kinds.contains(&&it.kind));
        Lesson::with_marks(technique, variant.size()).into_iter().find(is_known)
    })
}
