//! Reading and writing puzzle files.
//!
//! Internal to gridsmith: this API may change in any release.
//!
//! A [`Reader`] recognises each format by itself and yields puzzles in order; a [`Writer`] streams
//! graded entries out. Each format's reading and writing share a file in `format/`, and neither of
//! the two knows a format except through the table there.
//!
//! Reading takes four steps. `lines` cuts the input into lines. A format's parser claims a line,
//! and makes a *draft* of what it holds: the cells as characters, and whatever is said about the
//! rules. `draft` checks that this adds up to one variant, and makes the puzzle. `found` then
//! queues it, unless it is only a solution.
//!
//! What a value beside a puzzle means is settled in one place for every format: `role` judges its
//! key, `names` finds the names of rules in it, and `rules` gathers what they state.

mod answer_key;
mod cells;
mod draft;
mod fields;
mod format;
mod found;
mod item;
pub mod limits;
mod lines;
mod marks;
mod names;
mod outlines;
mod prose;
mod read;
mod role;
mod rules;
mod samurai;
mod sheet;
mod value;
mod workbook;
mod write;

pub use fields::{
    EntryFields, Identity, PuzzleFields, cages_text, marks_text, push_json, spelt, spreadsheet_text,
};
pub use format::{CSV_COLUMNS, Format, Heading, Place, WriteError, csv_fields};
pub use found::ListedSkips;
pub use item::Item;
pub use read::{ReadOptions, Reader, looks_like_puzzle};
pub use sheet::{OwnColumns, ResultSheet};
pub use write::Writer;
