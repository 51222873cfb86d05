//! The techniques that a book's puzzles need, each with its lesson and its diagram.

use std::collections::BTreeSet;

use gridsmith_draw::Canvas;
use gridsmith_logic::{Rung, Technique};

use super::lesson::{Lesson, USUAL_SIZE};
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
    if needed.iter().any(|&technique| is_shown_on_another_grid(&book.sections, technique)) {
        flow.space(0.6).paragraph(phrases.get("diagram_size"), text).keep();
    }
    if needed.iter().any(|&technique| !is_single(technique)) {
        flow.space(0.6).paragraph(phrases.get("candidates"), text);
        flow.space(0.6).paragraph(phrases.get("diagram_candidates"), text);
    }
    let has_chain = |&technique: &Technique| {
        let example = example(&book.sections, technique);
        !is_single(technique) && example.is_some_and(|(lesson, _)| !lesson.lines.is_empty())
    };
    if needed.iter().any(has_chain) {
        flow.space(0.6).paragraph(phrases.get("diagram_lines"), text);
    }
    for &technique in needed {
        let (name, lesson) = words(book, technique);
        flow.space(1.3).illustrated(name, &lesson, diagram(book, frame, &book.sections, technique));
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

/// For the readers of these sections. None if the page has no room for one that can be read.
pub fn diagram(
    book: &Book,
    frame: &Frame,
    sections: &[Section],
    technique: Technique,
) -> Option<Canvas> {
    let style = board_style(book);
    let (mut lesson, section) = example(sections, technique)?;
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

/// Whether its diagram has other boxes and digits than any of these sections' puzzles.
pub fn is_shown_on_another_grid(sections: &[Section], technique: Technique) -> bool {
    let Some((lesson, _)) = example(sections, technique) else { return false };
    sections.iter().all(|section| section.selector.variant.size() != lesson.variant.size())
}

/// The first example that suits one of these sections, and that section. It is on a grid of the
/// section's own size if there is any such.
fn example(sections: &[Section], technique: Technique) -> Option<(Lesson, &Section)> {
    let on_own_grids = sections.iter().map(|section| (section, section.selector.variant.size()));
    let on_the_usual_grid = sections.iter().map(|section| (section, USUAL_SIZE));
    for (section, size) in on_own_grids.chain(on_the_usual_grid) {
        let mut lessons = Lesson::all(technique, size).into_iter();
        if let Some(lesson) = lessons.find(|lesson| lesson.suits(section.selector.variant)) {
            return Some((lesson, section));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use gridsmith_catalog::Levels;
    use gridsmith_config::ConfigFile;

    use super::*;

    fn lesson_for(variants: &[&str], technique: Technique) -> Lesson {
        let section = |variant| format!("[[section]]\nvariant = '{variant}'\ncount = 1\n");
        let sections: String = variants.iter().map(section).collect();
        let file = ConfigFile::new("book.toml", &format!("name = 'b'\ntitle = 'B'\n{sections}"));
        example(&Book::read(&file, Levels::default()).unwrap().sections, technique).unwrap().0
    }

    #[test]
    fn an_example_relies_only_on_rules_that_the_book_has() {
        for variant in ["anti-king", "anti-knight", "6x6+anti-knight"] {
            let lesson = lesson_for(&[variant], Technique::CommonPeer);
            assert!(lesson.cages.is_empty() && lesson.variant.name() == variant, "{variant}");
        }
        assert_eq!(lesson_for(&["classic", "killer"], Technique::CommonPeer).cages.len(), 1);
    }

    #[test]
    fn an_example_is_on_one_of_the_books_grids_if_it_can_be() {
        let size = |variants| lesson_for(variants, Technique::Pointing).variant.size();
        assert_eq!([size(&["4x4", "6x6"]), size(&["8x8", "6x6"]), size(&["8x8"])], [6, 6, 9]);
    }
}
