//! How puzzles, hints and answers point to each other.

use crate::Book;
use crate::layout::Note;

/// The pages that a puzzle, its hint and its answer are on, if they are in this file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub puzzle: Option<usize>,
    pub hint: Option<usize>,
    pub answer: Option<usize>,
}

/// A phrase that names a page, and leads to it. With no page it is empty.
pub fn reference(book: &Book, phrase: &str, page: Option<usize>) -> Note {
    match page {
        Some(number) => Note { text: book.phrases.fill(phrase, &[("page", &number)]), page },
        None => Note::default(),
    }
}
