//! Puzzles as rows: each under a number that gives its making order, and unique on its form.

pub(crate) mod columns;
mod extra;
mod form;
mod id_table;
mod insert;
mod lookup;
mod regrade;
mod row;
mod spelling;

pub use self::extra::Extra;
pub(crate) use self::extra::read_extra;
pub(crate) use self::id_table::{ID_INDEX, IdPrefix, IdTable, prefix_of};
pub use self::regrade::Stale;
pub use self::row::Stored;
pub(crate) use self::spelling::Spelling;

/// A puzzle's row. Numbers run from 1 with no gaps.
pub(crate) type Number = i64;
