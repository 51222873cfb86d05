//! Puzzles as rows: each under a number that gives its making order, and unique on its form.

mod form;
mod insert;
mod lookup;
mod row;
mod spelling;

pub(crate) use self::spelling::Spelling;

/// A puzzle's row. Numbers run from 1 with no gaps.
pub(crate) type Number = i64;
