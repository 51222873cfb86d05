//! The pages of a book.

mod chapter;
mod front;
mod grids;
mod hints;
mod needs;
mod opener;
mod own;
mod plan;
mod references;
mod tiling;

use gridsmith_catalog::Entry;
use gridsmith_draw::{Bookmark, Canvas, Inks, PdfInfo, WriteError};
use gridsmith_phrases::one_line;
use rayon::prelude::*;

pub(crate) use needs::Needs;
pub(crate) use plan::Plan;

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
        let entries = in_order(book, sections);
        let needs = Needs::of(book, &entries);
        let plan = Plan::new(book, &needs)?;
        let (count, mut pages) = (plan.page_count(), print(book, &plan, &entries, edition));

        let mut faults = checks::of_size(book, count, count);
        faults.extend(checks::of_pages(&pages));
        let faults = edition.bear(faults)?;

        let mut info = pdf_info(book);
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

    /// The answers of a book that has [moved them out](Book::move_answers_to_key). They are loose
    /// sheets, so the printer's rules on length do not apply.
    pub fn answer_key(
        book: &Book,
        sections: &[Vec<Entry>],
        edition: Edition,
    ) -> Result<Self, Faults> {
        let pages = print(book, &Plan::of_answer_key(book)?, &in_order(book, sections), edition);
        let faults = edition.bear(Vec::from_iter(checks::of_pages(&pages)))?;
        let mut info = pdf_info(book);
        info.title = format!("{}: {}", info.title, book.phrases.get("answers"));
        Ok(Self { pages, info, faults, remarks: Vec::new(), notes_pages: 0, hints: 0 })
    }

    pub fn pages(&self) -> &[Canvas] {
        &self.pages
    }

    pub fn pdf(&self) -> Result<Vec<u8>, WriteError> {
        gridsmith_draw::pdf(&self.pages, &self.info)
    }
}

fn in_order<'a>(book: &Book, sections: &'a [Vec<Entry>]) -> Vec<&'a Entry> {
    let counts = book.sections.iter().map(|section| section.count);
    assert!(counts.eq(sections.iter().map(Vec::len)), "puzzles for another book");
    sections.iter().flatten().collect()
}

fn print(book: &Book, plan: &Plan, entries: &[&Entry], edition: Edition) -> Vec<Canvas> {
    let running = match edition {
        Edition::Final => one_line(&book.title),
        Edition::Draft => book.phrases.get("draft").to_owned(),
    };
    let page = |at: usize| plan.frame.print(plan.page(at, entries), at + 1, &running);
    (0..plan.page_count().total).into_par_iter().map(page).collect()
}

fn pdf_info(book: &Book) -> PdfInfo {
    let inks = book.printer.cmyk_interior.then_some(Inks { limit: book.printer.max_ink });
    PdfInfo { inks, ..book.pdf_info() }
}
