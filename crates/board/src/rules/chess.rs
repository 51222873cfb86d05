//! Cells that are a chess move apart differ.

use super::Definition;
use crate::Relabelling;

/// A king's straight moves stay in a row or a column, so only its diagonal ones add anything.
pub(super) static ANTI_KING: Definition = Definition {
    moves: &[(1, -1), (1, 1)],
    relabelling: Relabelling::Any,
    ..Definition::named("anti-king")
};

pub(super) static ANTI_KNIGHT: Definition = Definition {
    moves: &[(1, -2), (1, 2), (2, -1), (2, 1)],
    relabelling: Relabelling::Any,
    ..Definition::named("anti-knight")
};
