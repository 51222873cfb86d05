//! The positions of the columns of the table `puzzle`. Finding them by name is too slow.

pub(crate) const NUMBER: usize = 0;
pub(crate) const ID: usize = 1;
pub(crate) const VARIANT: usize = 2;
pub(crate) const GIVENS: usize = 3;
pub(crate) const CAGES: usize = 4;
pub(crate) const SOLUTION: usize = 5;
pub(crate) const FORM: usize = 6;
pub(crate) const CLUES: usize = 7;
pub(crate) const SYMMETRY: usize = 8;
pub(crate) const HARDEST: usize = 9;
pub(crate) const TECHNIQUES: usize = 10;
pub(crate) const EFFORT: usize = 11;
pub(crate) const SE_TENTHS: usize = 12;
pub(crate) const SE_EXACT: usize = 13;
pub(crate) const GRADER: usize = 14;
pub(crate) const REGIONS: usize = 15;
pub(crate) const MARKS: usize = 16;
pub(crate) const EXTRA: usize = 17;
/// Of those that are written with a new row.
pub(crate) const COUNT: usize = 17;
