//! White dots between digits that differ by 1, and black ones where one is twice the other.

use super::{Absence, Definition};
use crate::{CellOrder, Constraint, Figure, Ink, MarkKind, PairTable, Point, Relabelling, Site};

pub(super) static NON_CONSECUTIVE: Definition = Definition {
    absence: Some(Absence { kinds: &[&WHITE], table: &NOT_CONSECUTIVE }),
    relabelling: Relabelling::Complement,
    ..Definition::named("non-consecutive")
};

pub(super) static CONSECUTIVE: Definition = Definition {
    marks: &[&WHITE],
    absence: Some(Absence { kinds: &[&WHITE], table: &NOT_CONSECUTIVE }),
    relabelling: Relabelling::Complement,
    ..Definition::named("consecutive")
};

/// Either dot is true of a 1 and a 2, and one of them is enough.
pub(super) static KROPKI: Definition = Definition {
    marks: &[&WHITE, &BLACK],
    absence: Some(Absence { kinds: &[&WHITE, &BLACK], table: &NO_DOT }),
    ..Definition::named("kropki")
};

pub(super) static KROPKI_PAIRS: Definition =
    Definition { marks: &[&WHITE, &BLACK], ..Definition::named("kropki-pairs") };

static WHITE: MarkKind = MarkKind {
    name: "white",
    noun: "white dot",
    site: Site::Edge,
    order: CellOrder::Free,
    holds: |digits, _| digits[0].abs_diff(digits[1]) == 1,
    lower: |mark, _, emit| emit(Constraint::Pair(mark.cells[0], mark.cells[1], &DIFFER_BY_ONE)),
    figures: |centres, _| dot(centres, Ink::Paper),
};

static BLACK: MarkKind = MarkKind {
    name: "black",
    noun: "black dot",
    site: Site::Edge,
    order: CellOrder::Free,
    holds: |digits, _| digits[0] == 2 * digits[1] || digits[1] == 2 * digits[0],
    lower: |mark, _, emit| emit(Constraint::Pair(mark.cells[0], mark.cells[1], &DOUBLE)),
    figures: |centres, _| dot(centres, Ink::Black),
};

static DIFFER_BY_ONE: PairTable = PairTable::new(|one, other| one.abs_diff(other) == 1);
static DOUBLE: PairTable = PairTable::new(is_double);
// Neighbours share a row or a column, so these tables also leave out equal digits.
static NOT_CONSECUTIVE: PairTable = PairTable::new(|one, other| one.abs_diff(other) > 1);
static NO_DOT: PairTable =
    PairTable::new(|one, other| one.abs_diff(other) > 1 && !is_double(one, other));

fn is_double(one: u8, other: u8) -> bool {
    one.max(other) == 2 * one.min(other)
}

fn dot(centres: &[Point], fill: Ink) -> Vec<Figure> {
    let centre = centres[0].midway(centres[1]);
    vec![Figure::Disc { centre, radius: 0.12, fill, outline: Some(Ink::Black) }]
}
