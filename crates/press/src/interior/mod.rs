//! The pages of a book.

mod front;
mod grids;
mod hints;
mod opener;
mod own;
mod plan;
mod references;

use gridsmith_catalog::Entry;
use gridsmith_draw::{Bookmark, Canvas, PdfInfo, WriteError};
use gridsmith_phrases::one_line;
use rayon::prelude::*;

pub(crate) use plan::{Needs, Plan};

use crate::{Book, Edition, Fault, Faults, checks};

/// A book's pages, set and checked.
#[derive(Debug)]
pub struct Interior {
    pages: Vec<Canvas>,
    info: PdfInfo,
    /// The printer's rules that a draft breaks.
    pub faults: Vec<Fault>,
    /// What the user should know before sending it.
    pub remarks: Vec<String>,
    /// How many ruled pages were added to reach the printer's page count.
    pub notes_pages: usize,
    pub hints: usize,
}

impl Interior {
    /// Lays out a book with the puzzles of each of its sections, in the order given.
    pub fn set(book: &Book, sections: &[Vec<Entry>], edition: Edition) -> Result<Self, Faults> {
        let counts = book.sections.iter().map(|section| section.count);
        assert!(counts.eq(sections.iter().map(Vec::len)), "puzzles for another book");
        let entries: Vec<&Entry> = sections.iter().flatten().collect();
        let needs = Needs::of(book, &entries);
        let plan = Plan::new(book, &needs)?;
        let running = match edition {
            Edition::Final => one_line(&book.title),
            Edition::Draft => book.phrases.get("draft").to_owned(),
        };
        let print = |at: usize| plan.frame.print(plan.page(at, &entries), at + 1, &running);
        let count = plan.page_count();
        let mut pages: Vec<Canvas> = (0..count.total).into_par_iter().map(print).collect();

        let mut faults = checks::of_size(book, count, count);
        faults.extend(checks::of_pages(&pages));
        let faults = edition.bear(faults)?;

        let mut info = book.pdf_info();
        if book.printer.links {
            let bookmark =
                |c: &front::Chapter| Bookmark { title: c.title.clone(), page: c.page - 1 };
            info.bookmarks = plan.chapters.iter().map(bookmark).collect();
        } else {
            pages.iter_mut().for_each(|page| page.links.clear());
        }
        let remarks = [checks::warnings(book), checks::of_pictures(book, &pages)].concat();
        Ok(Self {
            pages,
            info,
            faults,
            remarks,
            notes_pages: count.notes,
            hints: needs.hints.len(),
        })
    }

    pub fn pages(&self) -> &[Canvas] {
        &self.pages
    }

    pub fn pdf(&self) -> Result<Vec<u8>, WriteError> {
        gridsmith_draw::pdf(&self.pages, &self.info)
    }
}
