//! Publishing a book.

mod files;

use std::path::PathBuf;

use anyhow::{Result, bail};
use gridsmith_bank::{
    Access, Bank, BankError, BookChanges, BookRequest, Part, Place, Places, Transaction,
};
use gridsmith_catalog::Levels;
use gridsmith_press::{Book, Edition};

use self::files::Files;
pub use self::files::{BookFiles, Format};
use crate::fill::RunOptions;
use crate::profiles::follow_own_targets;
use crate::publish::{prove, publish};
use crate::restock::until_stocked;
use crate::{Job, Project, counted};

#[derive(Clone, Debug)]
pub struct BookOrder {
    pub config: PathBuf,
    pub bank: Option<PathBuf>,
    pub files: BookFiles,
    /// A draft takes no puzzles.
    pub is_draft: bool,
    /// Confirms that a changed title is still the same book.
    pub may_retitle: bool,
    /// With these, what stock lacks is made, and so is a missing bank.
    pub fill: Option<RunOptions>,
}

#[derive(Debug)]
pub struct BookReport {
    pub name: String,
    /// Absent for a draft.
    pub changes: Option<BookChanges>,
    /// Its released places whose puzzles have since been retired, each with its id.
    pub retired: Vec<(String, Place)>,
    /// What each file holds, and any warnings.
    pub remarks: Vec<String>,
}

pub fn book(order: &BookOrder, job: &mut Job) -> Result<BookReport> {
    let (file, path) = Project::publication(&order.config, order.bank.as_deref())?;
    order.files.check(&[&order.config, &path])?;
    let is_writing = order.fill.is_some() || !order.is_draft;
    let existing = match job.open(&path, if is_writing { Access::Write } else { Access::Read }) {
        Err(BankError::Missing(_)) => None,
        opened => Some(opened?),
    };
    let levels = match &existing {
        Some(bank) => bank.levels()?,
        None => Levels::default(),
    };
    let mut book = Book::read(&file, levels)?;
    let edition = if order.is_draft { Edition::Draft } else { Edition::Final };
    order.files.preflight(&mut book, edition)?;
    // A bank is made only for a book that passes its checks.
    let mut bank = match existing {
        Some(bank) => bank,
        None if order.fill.is_some() => job.open(&path, Access::Create)?,
        None => bail!(
            "there is no bank at {}: add --fill to make one with the book's {}, or name another \
             with --bank",
            path.display(),
            counted(book.puzzle_count(), "puzzle")
        ),
    };
    follow_own_targets(&mut bank, None, book.sections.iter().map(|section| &section.selector))?;
    let attempt = |bank: &mut Bank, job: &Job| build(bank, &book, order, edition, job);
    let (changes, mut remarks) = until_stocked(&mut bank, order.fill, job, attempt)?;
    remarks.extend(book.phrases.still_english());
    let retired = match bank.publication(&book.name)? {
        Some(publication) => bank.retired_places(&publication)?,
        None => Vec::new(),
    };
    Ok(BookReport { name: book.name.clone(), changes, retired, remarks })
}

fn build(
    bank: &mut Bank,
    book: &Book,
    order: &BookOrder,
    edition: Edition,
    job: &Job,
) -> Result<(Option<BookChanges>, Vec<String>)> {
    let BookOrder { files, may_retitle, .. } = order;
    let parts =
        book.sections.iter().map(|it| Part { selector: it.selector.clone(), count: it.count });
    let parts: Vec<_> = parts.collect();
    if edition == Edition::Draft {
        let entries = bank.preview_book(&book.name, &parts)?;
        prove(&entries)?;
        return Ok((None, Files::write(files, book, entries, edition)?.keep()?));
    }
    let choose = |transaction: &mut Transaction| {
        let (name, title, may_retitle) = (&book.name, &book.title, *may_retitle);
        let request = BookRequest { name, title, sections: &parts, may_retitle };
        let (places, changes) = transaction.take_book(request)?;
        Ok((Some(places), Some(changes)))
    };
    let prepare = |bank: &Bank, places: Option<&Places>| {
        let placements = bank.placements(places.expect("a book always has places"))?;
        let files = Files::write(
            files,
            book,
            placements.into_iter().map(|it| it.entry).collect(),
            edition,
        )?;
        Ok(|| files.keep())
    };
    publish(bank, job, choose, prepare)
}
