//! Counting and choosing puzzles.
//!
//! The stock index has a 12-byte summary of every puzzle, with all that a selector asks about. So
//! any question about stock is one scan of it.

mod census;
mod exhausted;
mod order;
mod predicate;
mod select;
mod sort;
mod status;
mod summary;

pub use self::census::{Census, Count};
pub use self::order::Taking;
pub(crate) use self::predicate::Predicate;
pub use self::select::{Listing, Scope};
pub use self::sort::Sort;
pub(crate) use self::summary::Summary;
use crate::index::Index;

pub(crate) const STOCK_INDEX: Index<{ Summary::SIZE }> = Index("stock_index");
