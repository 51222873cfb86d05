//! Digits rise along a thermometer, from its bulb.

use super::Definition;
use crate::{CellOrder, Constraint, Figure, Ink, LineSite, MarkKind, PairTable, Point, Site};

pub(super) static THERMO: Definition =
    Definition { marks: &[&THERMOMETER], ..Definition::named("thermo") };

static THERMOMETER: MarkKind = MarkKind {
    name: "thermo",
    noun: "thermometer",
    site: Site::Line(LineSite { most_cells: |size| size, usual_cells: 3..=7, can_start: rises }),
    order: CellOrder::Fixed,
    holds: |digits, _| rises(digits),
    lower: |mark, _, emit| Constraint::along(&mark.cells, &RISING).for_each(emit),
    figures,
};

static RISING: PairTable = PairTable::new(|first, second| first < second);

fn rises(digits: &[u8]) -> bool {
    digits.is_sorted_by(|one, next| one < next)
}

fn figures(centres: &[Point], _: Option<u8>) -> Vec<Figure> {
    vec![
        Figure::Line { points: centres.to_vec(), width: 0.28, ink: Ink::Tint },
        Figure::Disc { centre: centres[0], radius: 0.35, fill: Ink::Tint, outline: None },
    ]
}
