//! Counting and choosing puzzles.
//!
//! Every puzzle has a 12-byte card with all that a selector asks about, and the cards are kept
//! in drawers of thousands. Reading every drawer of ten million puzzles takes a fraction of a
//! second, whatever the question, and adding a card costs far less than adding to an index.

mod card;
mod census;
mod drawers;
mod select;

pub(crate) use self::card::Card;
pub use self::census::{Census, Count};
pub use self::select::Scope;
