//! The digit in a circle is the sum of those along its arrow, which may repeat.

use super::Definition;
use crate::{CellOrder, Constraint, Figure, Ink, LineSite, Mark, MarkKind, Point, Site};

pub(super) static ARROW: Definition = Definition { marks: &[&MARK], ..Definition::named("arrow") };

static MARK: MarkKind = MarkKind {
    name: "arrow",
    noun: "arrow",
    site: Site::Line(LineSite {
        // Each cell of the shaft adds at least 1.
        most_cells: |size| size + 1,
        usual_cells: 3..=5,
        can_start: |digits| shaft_total(digits) <= digits[0],
    }),
    order: CellOrder::FirstFixed,
    holds: |digits, _| shaft_total(digits) == digits[0],
    lower,
    figures,
};

const CIRCLE_RADIUS: f32 = 0.4;
const LINE_WIDTH: f32 = 0.05;

fn shaft_total(digits: &[u8]) -> u8 {
    digits[1..].iter().sum()
}

fn lower(mark: &Mark, _: usize, emit: &mut dyn FnMut(Constraint)) {
    let (plus, minus) = (mark.cells[1..].into(), Some(mark.cells[0]));
    emit(Constraint::Sum { plus, minus, total: 0, distinct: false });
}

fn figures(centres: &[Point], _: Option<u8>) -> Vec<Figure> {
    let (circle, last) = (centres[0], centres.len() - 1);
    let mut shaft = centres.to_vec();
    shaft[0] = circle.towards(centres[1], CIRCLE_RADIUS);
    // Stopping short keeps the head clear of its cell's digit, and of other arrows that end there.
    shaft[last] = centres[last].towards(centres[last - 1], 0.27);
    let head = shaft[last].chevron(centres[last - 1], 0.16, 0.15);
    vec![
        Figure::Line { points: shaft, width: LINE_WIDTH, ink: Ink::Grey },
        Figure::Line { points: head, width: LINE_WIDTH, ink: Ink::Grey },
        Figure::Ring { centre: circle, radius: CIRCLE_RADIUS, width: LINE_WIDTH, ink: Ink::Grey },
    ]
}
