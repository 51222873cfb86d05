//! The printer's rules that a book can break, and what only deserves a warning.

use std::sync::Arc;

use gridsmith_draw::{Canvas, Shape, Text};

use crate::book::isbn;
use crate::printer::Paper;
use crate::trim::{Trim, inches};
use crate::{Book, Fault};

#[derive(Clone, Copy, Debug)]
pub struct PageCount {
    pub total: usize,
    /// How many of them are ruled pages, added to reach a count that the printer takes.
    pub notes: usize,
}

/// The rules on size, for a book that will be between these two in length.
pub fn of_size(book: &Book, shortest: PageCount, longest: PageCount) -> Vec<Fault> {
    let mut faults = Vec::from_iter(trim(book));
    faults.extend(too_short(book, longest));
    faults.extend(too_long(book, shortest.total));
    faults.extend(margins(book, shortest.total));
    faults
}

/// Finds characters that came from elsewhere than the configuration.
pub fn of_pages(pages: &[Canvas]) -> Option<Fault> {
    let fault = |text: &Text| Some(format!("{}, for {:?}", text.unprintable()?, text.as_str()));
    pages.iter().flat_map(Canvas::texts).find_map(fault).map(Fault::unprintable)
}

/// What may be a mistake in the configuration, but does not stop the book.
pub fn warnings(book: &Book) -> Vec<String> {
    let (printer, trim) = (&book.printer, book.trim);
    let mut warnings = Vec::new();
    // In whole points: sizes that are rounded to millimetres are within two.
    let distance = |it: &&Trim| (it.width - trim.width).hypot(it.height - trim.height) as u32;
    if let Some(nearest) = printer.trims.iter().min_by_key(distance)
        && distance(&nearest) >= 2
    {
        warnings.push(format!(
            "warning: {} does not list a trim of {trim}; the nearest that it does is {nearest}",
            printer.name
        ));
    }
    if let Some(text) = &book.imprint.isbn
        && let Err(cause) = isbn::digits(text)
    {
        let result = if printer.adds_barcode { "" } else { "; a cover gets no barcode from it" };
        warnings.push(format!("warning: the isbn {text:?} {cause}{result}"));
    }
    warnings
}

/// Warns of each picture on these pages that will look blurred, or that has too much ink.
pub fn of_pictures(book: &Book, pages: &[Canvas]) -> Vec<String> {
    const SHARP: f32 = 300.0;
    let mut warnings = Vec::new();
    for (path, image) in book.pictures.files() {
        let resolutions = pages.iter().flat_map(|page| &page.shapes).filter_map(|it| match it {
            Shape::Image(placed) if Arc::ptr_eq(&placed.image, image) => Some(placed.dpi()),
            _ => None,
        });
        let Some(dpi) = resolutions.reduce(f32::min) else { continue };
        let (path, printer) = (path.display(), &book.printer);
        if dpi.round() < SHARP {
            let [width, height] =
                [image.width, image.height].map(|it| (it as f32 * SHARP / dpi).round());
            warnings.push(format!(
                "warning: {path} prints at {dpi:.0} dpi and may look blurred: {SHARP} dpi needs \
                 {width} x {height} pixels"
            ));
        }
        if let Some(ink) = image.most_ink()
            && ink.round() > printer.max_ink
        {
            warnings.push(format!(
                "warning: {path} has up to {ink:.0}% of ink, and {}'s limit is {}%: separate it \
                 again with that limit, or save it as RGB",
                printer.name, printer.max_ink
            ));
        }
    }
    warnings
}

pub fn trim(book: &Book) -> Option<Fault> {
    let (printer, trim, name) = (&book.printer, book.trim, &book.printer.name);
    let [least, most, most_cream] = [printer.min_trim, printer.max_trim, printer.max_cream_trim]
        .map(|[width, height]| Trim { width, height });
    if book.paper == Paper::Cream && !trim.fits_in(most_cream) {
        let problem =
            format!("{name} has cream paper only up to {most_cream}, and these pages are {trim}");
        let remedy = "set paper = \"white\", or choose a smaller trim";
        return Some(Fault::of_printer("paper", problem, remedy));
    }
    if printer.extra_trims.iter().any(|&extra| extra.fits_in(trim) && trim.fits_in(extra)) {
        return None;
    }
    let (bound, limit) = match (least.fits_in(trim), trim.fits_in(most)) {
        (false, _) => ("at least", least),
        (_, false) => ("at most", most),
        _ => return None,
    };
    let problem = format!("{name} takes pages of {bound} {limit}, and these are {trim}");
    let remedy = "choose another trim, such as \"6x9\" or \"8.5x11\"";
    Some(Fault::of_printer("trim size", problem, remedy))
}

pub const TOO_SHORT: &str = "minimum page count";

/// A few pages for notes are usual, but a book that is mostly those should be a choice.
fn too_short(book: &Book, count: PageCount) -> Option<Fault> {
    let (printer, notes) = (&book.printer, count.notes);
    let (least, pages) = (printer.min_pages, count.total - notes);
    let allowed = book.max_notes_pages.unwrap_or(least / 3);
    (pages < least && notes > allowed).then(|| {
        let name = &printer.name;
        let problem = format!(
            "{name} needs at least {least} pages, and this book has about {pages}; at most \
             {allowed} ruled pages for notes are added"
        );
        let remedy = format!(
            "add puzzles, put fewer on a page, set max_notes_pages = {least} to fill the book \
             with pages for notes, or set printer = \"home\""
        );
        Fault::of_printer(TOO_SHORT, problem, remedy)
    })
}

fn too_long(book: &Book, pages: usize) -> Option<Fault> {
    let (name, most) = (&book.printer.name, book.printer.max_pages(book.trim, book.paper));
    (pages > most).then(|| {
        let trim = book.trim;
        let paper = if book.paper == Paper::Cream { " of cream paper" } else { "" };
        let problem = format!(
            "{name} takes at most {most} pages{paper} at {trim}, and this book has {pages} or more"
        );
        let remedy = "raise per_page or solutions_per_page, print fewer hints, or split the book into volumes";
        Fault::of_printer("maximum page count", problem, remedy)
    })
}

/// Margins break a rule only where the configuration sets them.
pub fn margins(book: &Book, pages: usize) -> impl Iterator<Item = Fault> {
    let printer = &book.printer;
    let margins = [
        ("outer margin", "margin", book.margin, printer.outer_margin),
        ("inside margin", "gutter", book.gutter, printer.inside_margin(pages)),
    ];
    margins.into_iter().filter_map(|(rule, key, set, least)| {
        let set = set?;
        if set + 0.01 >= least {
            return None;
        }
        let (set, least) = (inches(set), inches(least));
        let problem =
            format!("{} needs {least} in for this book, and {key} is {set}", printer.name);
        Some(Fault::of_printer(rule, problem, format!("set {key} = {least}, or leave it out")))
    })
}
