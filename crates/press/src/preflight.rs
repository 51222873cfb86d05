//! Checks a book against its printer's rules, before it has any puzzles.

use crate::interior::{Needs, Plan};
use crate::style::frame;
use crate::{Book, Edition, Fault, Faults, INCH, checks};

/// Finds what is wrong with a book whatever its puzzles, so that none need be made or taken.
///
/// The page count depends a little on the puzzles, so [`Interior::set`](crate::Interior::set)
/// checks again. Faults that a draft can live with are left for it to report.
pub fn preflight(book: &Book, edition: Edition) -> Result<(), Faults> {
    let mut faults: Vec<_> = book.unprintable.iter().map(Fault::unprintable).collect();
    match size_faults(book) {
        Ok(more) => faults.extend(more),
        // The pages could not be planned, which leaves the rules that need no page count.
        Err(Faults(more)) => {
            faults.extend(more);
            faults.extend(checks::trim(book));
            faults.extend(checks::margins(book, 0));
        }
    }
    // Hints lengthen a book by an amount that only its puzzles can tell.
    let mut options = book.sections.iter().map(|section| section.options).chain([book.options]);
    let has_chapter = book.sections.iter().any(|section| section.selector.teaches.is_some());
    if has_chapter || options.any(|options| options.hints == Some(true)) {
        faults.retain(|fault| fault.rule != checks::TOO_SHORT);
    }
    edition.bear(faults)?;
    Ok(())
}

/// Plans the book at its shortest and at its longest, and checks those.
fn size_faults(book: &Book) -> Result<Vec<Fault>, Faults> {
    has_room(book)?;
    if book.has_answer_key {
        Plan::of_answer_key(book)?;
    }
    let shortest = Plan::new(book, &Needs::default())?;
    let longest = Plan::new(book, &Needs::most(book))?;
    Ok(checks::of_size(book, shortest.page_count(), longest.page_count()))
}

fn has_room(book: &Book) -> Result<(), Faults> {
    let frame = frame(book, 0);
    if frame.width().min(frame.height()) >= 1.5 * INCH {
        return Ok(());
    }
    let problem = format!("the margins leave almost nothing of a page of {}", book.trim);
    Err(Fault::new("margins", problem, "lower `margin` or `gutter`, or choose a larger trim")
        .into())
}
