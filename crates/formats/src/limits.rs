//! The sizes past which input is refused. A file as a whole may be of any length.

/// One line. Only JSON and XML that hold many puzzles on a line can use more than a record's worth.
pub const LINE_BYTES: usize = 16 << 20;

/// One JSON document, or one element of a list of objects.
pub const DOCUMENT_BYTES: usize = 8 << 20;

/// One line of text, CSV row or XML tag.
pub const RECORD_BYTES: usize = 1 << 20;

/// JSON brackets or XML elements inside one another.
pub const NESTING: usize = 32;

/// A link's payload. What it unpacks to can grow with the square of this.
pub const LINK_CHARACTERS: usize = 10_000;

/// An `.xlsx` file, both as it is and unpacked, and also the text of all its cells.
pub const WORKBOOK_BYTES: usize = 64 << 20;

/// A workbook's styles, unpacked. They take up far more room in memory than in the file.
pub const STYLES_BYTES: usize = 2 << 20;

/// The files inside a workbook, and so its sheets.
pub const WORKBOOK_PARTS: usize = 2000;

pub(crate) fn too_large(what: &str, limit: usize) -> String {
    format!("the {what} is longer than the limit of {} MiB", limit >> 20)
}

pub(crate) fn too_deep() -> String {
    format!("the nesting is deeper than the limit of {NESTING}")
}
