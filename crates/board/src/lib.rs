//! Cells, houses, puzzles, symmetries and canonical forms.
//!
//! Internal to gridsmith: this API may change in any release.

mod areas;
mod cage;
mod canon;
mod cell;
mod combinations;
mod digit;
mod grid;
mod layout;
mod puzzle;
mod regions;
mod symbols;
mod symmetry;
mod validity;
mod variant;

pub use areas::Area;
pub use cage::{Cage, CageError};
pub use canon::{Canonical, PuzzleId, Transform};
pub use cell::{Cell, CellSet, set_bits};
pub use combinations::{GREATEST_CAGE_SUM, MOST_CAGE_CELLS, cage_combinations};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use layout::{House, HouseKind, Layout};
pub use puzzle::{Puzzle, PuzzleError};
pub use regions::{RegionError, Regions};
pub use symbols::{Symbols, SymbolsError};
pub use symmetry::{Motion, Symmetry};
pub use validity::{Clash, ClashPlace};
pub use variant::{PerVariant, Rule, Shape, Variant, VariantError};
