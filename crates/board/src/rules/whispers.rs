//! Digits that are next to each other on a whisper line differ by 5 or more.

use super::Definition;
use crate::{CellOrder, Constraint, Figure, Ink, LineSite, MarkKind, PairTable, Relabelling, Site};

pub(super) static WHISPERS: Definition = Definition {
    sizes: &[9],
    marks: &[&WHISPER],
    relabelling: Relabelling::Complement,
    ..Definition::named("whispers")
};

static WHISPER: MarkKind = MarkKind {
    name: "whisper",
    noun: "whisper line",
    site: Site::Line(LineSite {
        most_cells: |size| size * size,
        usual_cells: 3..=7,
        can_start: whispers,
    }),
    order: CellOrder::Reversible,
    holds: |digits, _| whispers(digits),
    lower: |mark, _, emit| Constraint::along(&mark.cells, &FAR_APART).for_each(emit),
    figures: |centres, _| {
        vec![Figure::Line { points: centres.to_vec(), width: 0.2, ink: Ink::Accent }]
    },
};

const LEAST_DIFFERENCE: u8 = 5;

static FAR_APART: PairTable = PairTable::new(|one, other| one.abs_diff(other) >= LEAST_DIFFERENCE);

fn whispers(digits: &[u8]) -> bool {
    digits.windows(2).all(|step| step[0].abs_diff(step[1]) >= LEAST_DIFFERENCE)
}
