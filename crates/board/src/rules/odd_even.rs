//! A circle on an odd digit, and a square on an even one.

use super::Definition;
use crate::{CellOrder, Constraint, DigitSet, Figure, Ink, MarkKind, Relabelling, Site};

pub(super) static ODD_EVEN: Definition = Definition {
    marks: &[&ODD, &EVEN],
    relabelling: Relabelling::KeepingParity,
    ..Definition::named("odd-even")
};

const ODD_DIGITS: DigitSet = DigitSet::from_bits(0b1_0101_0101);

static ODD: MarkKind = MarkKind {
    name: "odd",
    noun: "odd circle",
    site: Site::Cell,
    order: CellOrder::Free,
    holds: |digits, _| digits[0] % 2 == 1,
    lower: |mark, _, emit| emit(Constraint::Allowed(mark.cells[0], ODD_DIGITS)),
    figures: |centres, _| {
        vec![Figure::Disc { centre: centres[0], radius: 0.42, fill: Ink::Tint, outline: None }]
    },
};

static EVEN: MarkKind = MarkKind {
    name: "even",
    noun: "even square",
    site: Site::Cell,
    order: CellOrder::Free,
    holds: |digits, _| digits[0] % 2 == 0,
    lower: |mark, _, emit| emit(Constraint::Allowed(mark.cells[0], !ODD_DIGITS)),
    figures: |centres, _| vec![Figure::Square { centre: centres[0], side: 0.8, fill: Ink::Tint }],
};
