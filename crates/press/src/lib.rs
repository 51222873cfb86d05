//! Puzzle books and their covers.
//!
//! A [`Book`] is a configuration. [`preflight`] checks it before it has any puzzles, and
//! [`Interior::set`] lays it out with them. Where the puzzles come from is the caller's business.
//!
//! Each module uses only those before it: `trim` and `fault`; `layout` and `printer`; `book`;
//! `style` and `checks`; `guide`; `interior` and `cover`; `preflight`.
//!
//! Internal to gridsmith: this API may change in any release.

mod book;
mod checks;
mod cover;
mod fault;
mod guide;
mod interior;
mod layout;
mod preflight;
mod printer;
mod style;
mod trim;

pub use book::{Book, Face, Section};
pub use cover::Cover;
pub use fault::{Edition, Fault, Faults};
pub use interior::Interior;
pub use preflight::preflight;

/// In points.
const INCH: f32 = 72.0;
