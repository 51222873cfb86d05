//! The rules of houses and cages. The houses themselves are in `layout.rs`.

use super::Definition;
use crate::Relabelling;

const fn of_houses(name: &'static str) -> Definition {
    Definition { relabelling: Relabelling::Any, ..Definition::named(name) }
}

/// Both main diagonals hold each digit.
pub(super) static DIAGONAL: Definition = of_houses("diagonal");

/// Four more boxes hold each digit.
pub(super) static HYPER: Definition = of_houses("hyper");

/// Regions of any shape replace the boxes.
pub(super) static JIGSAW: Definition = of_houses("jigsaw");

/// Cages have sums and no repeated digit.
pub(super) static KILLER: Definition =
    Definition { relabelling: Relabelling::Complement, ..Definition::named("killer") };
