//! An X between digits that add up to 10, and a V between those that add up to 5.

use super::{Absence, Definition};
use crate::{CellOrder, Constraint, Figure, Ink, Mark, MarkKind, PairTable, Point, Site};

pub(super) static XV: Definition = Definition {
    marks: &[&X, &V],
    absence: Some(Absence { kinds: &[&X, &V], table: &NO_LETTER }),
    ..Definition::named("xv")
};

pub(super) static XV_PAIRS: Definition =
    Definition { marks: &[&X, &V], ..Definition::named("xv-pairs") };

static X: MarkKind = MarkKind {
    name: "x",
    noun: "X",
    site: Site::Edge,
    order: CellOrder::Free,
    holds: |digits, _| digits[0] + digits[1] == 10,
    lower: |mark, _, emit| emit(sum(mark, 10)),
    figures: |centres, _| letter(centres, "X"),
};

static V: MarkKind = MarkKind {
    name: "v",
    noun: "V",
    site: Site::Edge,
    order: CellOrder::Free,
    holds: |digits, _| digits[0] + digits[1] == 5,
    lower: |mark, _, emit| emit(sum(mark, 5)),
    figures: |centres, _| letter(centres, "V"),
};

static NO_LETTER: PairTable =
    PairTable::new(|one, other| one != other && one + other != 5 && one + other != 10);

/// A sum rather than a table, so that the rule of 45 can use it.
fn sum(mark: &Mark, total: u8) -> Constraint {
    Constraint::Sum { plus: mark.cells.clone(), minus: None, total, distinct: true }
}

fn letter(centres: &[Point], text: &str) -> Vec<Figure> {
    let centre = centres[0].midway(centres[1]);
    vec![
        Figure::Disc { centre, radius: 0.18, fill: Ink::Paper, outline: None },
        Figure::Label { centre, text: text.to_owned(), size: 0.36 },
    ]
}
