//! Reading and writing puzzle files.
//!
//! Internal to gridsmith: this API may change in any release.
//!
//! A [`Reader`] recognises each format by itself and yields puzzles in order; a [`Writer`] streams
//! graded entries out. Each format's reading and writing share a file in `format/`.

mod cells;
mod draft;
mod format;
pub mod limits;
mod object;
mod read;
mod write;

pub use format::{Format, InputFormat};
pub use object::JsonObject;
pub use read::{Item, ReadOptions, Reader, looks_like_puzzle};
pub use write::{Heading, Slot, WriteError, Writer};
