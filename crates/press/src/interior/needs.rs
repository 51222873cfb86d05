//! What a book's puzzles ask of its other pages.

use std::collections::BTreeSet;

use gridsmith_board::Rule;
use gridsmith_catalog::{Entry, Selector};
use gridsmith_logic::{Rung, Technique};

use super::hints::{self, Hint};
use crate::Book;

/// All that the plan of the pages depends on, besides the configuration.
#[derive(Default)]
pub struct Needs<'a> {
    /// The techniques to teach.
    pub techniques: BTreeSet<Technique>,
    /// The tables of combinations to print: for so many digits, and cages of so many cells.
    pub cages: BTreeSet<(usize, usize)>,
    pub hints: Vec<Hint<'a>>,
    /// Whether any answer has digits in bold. A killer may have no givens, and pictures no bold.
    pub has_bold_givens: bool,
}

impl<'a> Needs<'a> {
    pub fn of(book: &Book, entries: &[&'a Entry]) -> Self {
        let mut techniques = BTreeSet::new();
        for (index, Entry { grade, .. }) in entries.iter().enumerate() {
            if let Some(taught) = of_chapter(&book.section_at(index).selector) {
                techniques.extend(taught);
            } else {
                let used = grade.techniques.iter().map(|(rung, _)| rung).chain([grade.hardest]);
                techniques.extend(used.map(Rung::technique));
            }
        }
        let cages = entries.iter().flat_map(|Entry { puzzle, .. }| {
            puzzle.cages().iter().map(|cage| (puzzle.variant().size(), cage.cells.len()))
        });
        let cages = cages.filter(|&(size, cells)| (2..size).contains(&cells)).collect();
        let has_given_characters = |(index, entry): (usize, &&Entry)| {
            entry.puzzle.clues() > 0 && !book.section_at(index).has_pictures()
        };
        let has_bold_givens =
            book.typeface.has_two_weights() && entries.iter().enumerate().any(has_given_characters);
        Self { techniques, cages, hints: hints::find(book, entries), has_bold_givens }
    }

    /// The most lessons and tables that any puzzles of this book's sections could call for.
    pub fn most(book: &Book) -> Self {
        let mut needs = Self { has_bold_givens: true, ..Self::default() };
        for selector in book.sections.iter().map(|section| &section.selector) {
            let admitted =
                Rung::ALL.into_iter().filter(|&it| selector.admits_rung(it, &book.levels));
            let hardest = admitted.max();
            let rungs = Rung::ALL.into_iter().filter(|&rung| Some(rung) <= hardest);
            needs.techniques.extend(match of_chapter(selector) {
                Some(taught) => taught,
                None => rungs.map(Rung::technique).collect(),
            });
            if selector.variant.has(Rule::Killer) {
                let size = selector.variant.size();
                needs.cages.extend((2..size).map(|cells| (size, cells)));
            }
        }
        needs
    }
}

/// The techniques of a chapter whose puzzles are not solved as their grades say. The ladder may
/// reach for a chain where the reader is to use a pattern.
fn of_chapter(selector: &Selector) -> Option<Vec<Technique>> {
    let taught = selector.teaches.filter(|taught| taught.taught_as_hardest().is_none())?;
    let all = taught.prerequisites().into_iter().chain([taught]);
    Some(all.filter(|technique| technique.check(selector.variant).is_ok()).collect())
}
