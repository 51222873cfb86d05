//! How puzzles, hints and answers point to each other.

use crate::Book;
use crate::layout::Note;

/// The pages that a puzzle, its hint and its answer are on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub puzzle: usize,
    pub hint: Option<usize>,
    pub answer: usize,
}

/// A phrase that names a page, and leads to it.
pub fn reference(book: &Book, phrase: &str, page: usize) -> Note {
    Note { text: book.phrases.fill(phrase, &[("page", &page)]), page: Some(page) }
}
