//! A sign between neighbours, which opens towards the greater digit.

use super::Definition;
use crate::{CellOrder, Constraint, Figure, Ink, MarkKind, PairTable, Point, Relabelling, Site};

pub(super) static GREATER_THAN: Definition = Definition {
    marks: &[&GREATER],
    relabelling: Relabelling::Complement,
    ..Definition::named("greater-than")
};

static GREATER: MarkKind = MarkKind {
    name: "greater",
    noun: "sign",
    site: Site::Edge,
    order: CellOrder::BySize,
    holds: |digits, _| digits[0] > digits[1],
    lower: |mark, _, emit| emit(Constraint::Pair(mark.cells[0], mark.cells[1], &FALLING)),
    figures,
};

static FALLING: PairTable = PairTable::new(|first, second| first > second);

fn figures(centres: &[Point], _: Option<u8>) -> Vec<Figure> {
    let (greater, centre) = (centres[0], centres[0].midway(centres[1]));
    // It is wide, so that one that points down is not taken for the letter V.
    let tip = centre.towards(centres[1], 0.075);
    vec![
        Figure::Disc { centre, radius: 0.2, fill: Ink::Paper, outline: None },
        Figure::Line { points: tip.chevron(greater, 0.15, 0.15), width: 0.04, ink: Ink::Black },
    ]
}
