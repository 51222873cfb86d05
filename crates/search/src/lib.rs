//! Solution counting, grid building and clue removal.
//!
//! Internal to gridsmith: this API may change in any release.

mod census;
mod count;
mod general;
mod grids;
mod houses;
#[cfg(test)]
mod kernel_tests;
mod killer;
mod lanes;
mod lookahead;
mod modern;
mod neighbours;
mod orbits;
mod placement;
mod random;
pub mod reference;
mod regions;
mod removal;
mod requirements;
mod samurai;
mod singles;
mod solutions;
mod solved;
mod unavoidable;

pub use census::Census;
pub use count::{count_all, count_solutions};
pub use grids::GridBuilder;
pub use killer::make_killer;
pub use lanes::{Kernel, Simd, SimdError};
pub use lookahead::Lookahead;
pub use modern::{ModernGrids, make_modern, with_few_marks};
pub use neighbours::Opening;
pub use orbits::Orbit;
pub use placement::Aim;
pub use random::{Random, stream};
pub use removal::Goal;
pub use requirements::{Fit, Givens, Requirements, UniquenessCheck};
pub use samurai::{make_samurai, samurai_grid};
pub use solutions::{NotUnique, Solutions};
pub use solved::Solved;
