//! Empty rectangle: a box whose places for a digit all lie in one row and one column.
//!
//! The box must hold the digit, so it has it in that row or in that column. Take a column outside
//! the box that has just two places for the digit, the *near* one of which is in the box's row. If
//! the near one holds the digit, the box cannot have it in the row, and so has it in its column.
//! Otherwise the *far* one holds it. Either way, a cell of the box's column that is outside the box
//! and sees the far one loses the digit. The same holds with rows and columns exchanged.

use gridsmith_board::{Cell, Digit, HouseKind};

use super::rule_out;
use crate::Candidate;
use crate::geometry::Unit;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    for digit in at.geometry.digits.iter() {
        for area in at.geometry.units(HouseKind::is_box) {
            let places = at.places(digit) & area.cells;
            if !places.has_several() {
                continue;
            }
            let lines = |kind: HouseKind| {
                let lines = at.geometry.units(move |it| it == kind);
                // Places that all lie in one line are only locked candidates.
                lines.filter(move |line| {
                    !(places & line.cells).is_empty() && !(places - line.cells).is_empty()
                })
            };
            for row in lines(HouseKind::Row) {
                for column in lines(HouseKind::Column) {
                    if (places - row.cells - column.cells).is_empty() {
                        Cross { digit, area, entry: row, exit: column }.report(at, sink);
                        Cross { digit, area, entry: column, exit: row }.report(at, sink);
                    }
                }
            }
        }
    }
}

/// The two lines that hold a digit's places in a box.
struct Cross<const W: usize> {
    digit: Digit,
    area: Unit<W>,
    /// The line of the near cell.
    entry: Unit<W>,
    /// The line that loses a candidate.
    exit: Unit<W>,
}

impl<const W: usize> Cross<W> {
    fn report<const D: usize>(&self, at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
        let Self { digit, area, entry, exit } = *self;
        for near in ((at.places(digit) & entry.cells) - area.cells).iter() {
            for line in
                at.geometry.houses_of(near).lines.iter().filter(|it| it.house != entry.house)
            {
                let pair = at.places(digit) & line.cells;
                if pair.len() == 2
                    && let Some(far) = (pair - entry.cells - area.cells).first()
                {
                    let targets = (exit.cells - area.cells) & at.peers(far);
                    rule_out(at, sink, (digit, targets), || self.prove(at, line.house, near, far));
                }
            }
        }
    }

    fn prove<const D: usize>(
        &self,
        at: &Position<W, D>,
        line: usize,
        near: Cell,
        far: Cell,
    ) -> Proof<W, D> {
        let Self { digit, area, entry, exit } = *self;
        let mut proof = Proof::new(say!(
            at,
            "empty_rectangle",
            digit = at.symbol(digit),
            area = at.house_name(area.house),
            entry = at.house_name(entry.house),
            exit = at.house_name(exit.house),
            line = at.house_name(line),
            near = at.name(near),
            far = at.name(far),
            places = at.either((at.places(digit) & area.cells) - entry.cells)
        ));
        proof.as_placed(at, area.house, digit);
        proof.as_placed(at, line, digit);
        proof.chain(&[near, far].map(|cell| Candidate { cell, digit }), true);
        proof
    }
}
