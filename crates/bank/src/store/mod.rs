//! Puzzles as rows: each under a number that gives its making order, and unique on its form.

pub(crate) mod columns;
mod filter;
mod form;
mod insert;
mod lookup;
mod regrade;
mod row;
mod spelling;

pub(crate) use self::filter::Filter;
pub use self::regrade::Stale;
pub use self::row::Stored;
pub(crate) use self::spelling::Spelling;

/// A puzzle's row. Numbers run from 1 with no gaps.
pub(crate) type Number = i64;
