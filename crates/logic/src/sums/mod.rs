//! The arithmetic of cages, which knows nothing of a position or of techniques.

mod filling;
mod options;
mod remainder;

pub(crate) use filling::{Combinations, completing_digits, supported};
use gridsmith_board::CellSet;
pub(crate) use options::Options;
pub(crate) use remainder::{Remainder, Remainders};

/// The most cells that are ever added up.
pub(crate) const MOST_CELLS: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct CageCells<const W: usize> {
    pub cells: CellSet<W>,
    pub sum: Option<u8>,
}
