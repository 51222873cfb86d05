//! Cells, houses, rules, puzzles, symmetries and canonical forms.
//!
//! Internal to gridsmith: this API may change in any release.

mod areas;
mod cage;
mod canon;
mod cell;
mod combinations;
mod constraint;
mod digit;
mod grid;
mod layout;
mod mark;
mod per_variant;
mod puzzle;
mod regions;
mod rules;
mod symbols;
mod symmetry;
mod validity;
mod variant;

pub use areas::Area;
pub use cage::{Cage, CageError};
pub use canon::{Canonical, PuzzleId, Relabelling, Transform};
pub use cell::{Cell, CellSet, set_bits};
pub use combinations::{GREATEST_CAGE_SUM, MOST_CAGE_CELLS, cage_combinations};
pub use constraint::{Constraint, PairTable, Source, narrow_pair, narrow_sandwich, narrow_sum};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use layout::{House, HouseKind, Layout};
pub use mark::{
    CellOrder, Cells, Figure, Figures, Ink, LineSite, Mark, MarkError, MarkKind, Point, Site,
    SumSite,
};
pub use per_variant::PerVariant;
pub use puzzle::{Puzzle, PuzzleError};
pub use regions::{RegionError, Regions};
pub use rules::{Absence, Rule};
pub use symbols::{Symbols, SymbolsError};
pub use symmetry::{Motion, Symmetry};
pub use validity::{Clash, ClashPlace};
pub use variant::{Shape, Variant, VariantError};
