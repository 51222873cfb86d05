//! Solution counting, grid building and clue removal.
//!
//! Internal to gridsmith: this API may change in any release.

mod count;
mod general;
mod grids;
#[cfg(test)]
mod kernel_tests;
mod lanes;
mod neighbours;
mod orbits;
mod random;
pub mod reference;
mod removal;

pub use count::{NotUnique, Solutions, count_all, count_solutions};
pub use grids::Digits;
pub use lanes::{Kernel, Simd, SimdError};
pub use neighbours::Opening;
pub use orbits::Orbit;
pub use random::{Random, stream};
pub use removal::{Goal, Solved};
