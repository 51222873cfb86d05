//! Solution counting, grid building and clue removal.
//!
//! Internal to gridsmith: this API may change in any release.

mod brief;
mod count;
mod general;
mod grids;
#[cfg(test)]
mod kernel_tests;
mod killer;
mod lanes;
mod neighbours;
mod orbits;
mod random;
pub mod reference;
mod removal;
mod samurai;

pub use brief::{Brief, Fit, Givens, Judge, Proof};
pub use count::{NotUnique, Solutions, count_all, count_solutions};
pub use grids::Digits;
pub use killer::make_killer;
pub use lanes::{Kernel, Simd, SimdError};
pub use neighbours::Opening;
pub use orbits::Orbit;
pub use random::{Random, stream};
pub use removal::{Goal, Solved};
pub use samurai::{make_samurai, samurai_grid};
