//! The design's choices that follow from the trim, the printer and large print.

use gridsmith_draw::{BoardStyle, Palette};

use crate::layout::{Frame, Margins, Types};
use crate::{Book, INCH};

/// What the American Printing House for the Blind calls large print.
const LARGE_TEXT: f32 = 18.0;

/// The frame of a book with this many pages.
pub fn frame(book: &Book, pages: usize) -> Frame {
    let (printer, trim) = (&book.printer, book.trim);
    let shorter = trim.width.min(trim.height);
    let roomy = (0.075 * shorter).clamp(0.375 * INCH, 0.75 * INCH);
    // A little over the printer's least, which is a limit and not a recommendation.
    let outer = book.margin.unwrap_or(roomy.max(printer.outer_margin + 2.0));
    let binding = if printer.bound { 0.125 * INCH } else { 0.0 };
    let inside = book.gutter.unwrap_or(outer.max(printer.inside_margin(pages)) + binding);

    let floor = book.min_text();
    let (body, small) = match book.large_print {
        true => (LARGE_TEXT, LARGE_TEXT),
        false => ((5.6 + shorter / 100.0).min(12.0), (5.5 + shorter / 180.0).min(9.5)),
    };
    let types = Types {
        typeface: book.typeface,
        floor,
        small: small.max(floor),
        body: body.max(floor),
        min_line: printer.min_line,
        tint: board_style(book).palette.shade,
    };
    Frame { trim, margins: Margins { outer, inside }, mirrored: printer.bound, types, head: 0.0 }
}

pub fn board_style(book: &Book) -> BoardStyle {
    let mut palette = Palette::greys(book.printer.min_tint);
    if book.large_print {
        palette.rule = palette.ink;
    }
    let (min_text, min_line) = (book.min_text(), book.printer.min_line);
    BoardStyle { typeface: book.typeface, palette, min_text, min_line }
}

/// The frame for instructions, whose type is larger for children.
pub fn for_instructions(book: &Book, frame: &Frame) -> Frame {
    if !book.for_children {
        return *frame;
    }
    let enlarged = |size: f32| (1.45 * size).min(LARGE_TEXT).max(size);
    let Types { body, small, .. } = frame.types;
    Frame { types: Types { body: enlarged(body), small: enlarged(small), ..frame.types }, ..*frame }
}
