//! A number outside a row or a column is the sum of the digits between its least and its greatest.

use super::Definition;
use crate::{CellOrder, Constraint, Figure, MarkKind, Point, Relabelling, Site, SumSite};

pub(super) static SANDWICH: Definition = Definition {
    marks: &[&MARK],
    relabelling: Relabelling::ExchangingEnds,
    ..Definition::named("sandwich")
};

static MARK: MarkKind = MarkKind {
    name: "sandwich",
    noun: "sandwich sum",
    site: Site::Outside(SumSite { greatest: |size| (2..size as u8).sum(), sum_of: filling }),
    order: CellOrder::Free,
    holds: |digits, sum| filling(digits) == sum,
    lower: |mark, _, emit| {
        emit(Constraint::Sandwich { line: mark.cells.clone(), total: mark.sum.unwrap_or(0) });
    },
    figures,
};

/// The sum between the two crusts. A line that repeats a digit may lack one.
fn filling(digits: &[u8]) -> Option<u8> {
    let least = digits.iter().position(|&digit| digit == 1)?;
    let greatest = digits.iter().position(|&digit| usize::from(digit) == digits.len())?;
    Some(digits[least.min(greatest) + 1..least.max(greatest)].iter().sum())
}

fn figures(centres: &[Point], sum: Option<u8>) -> Vec<Figure> {
    let centre = centres[0].towards(centres[1], -1.0);
    vec![Figure::Label { centre, text: sum.unwrap_or(0).to_string(), size: 0.5 }]
}
