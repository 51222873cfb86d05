//! Unique rectangles, types 1 to 4.
//!
//! Take four empty cells in two rows, two columns and two boxes. If the solution had only two
//! digits in them, those could be exchanged, and every house would still hold each digit once. The
//! puzzle has one solution, so some corner holds a third digit. This does not ask that each corner
//! still has both digits as candidates.
//!
//! Two corners on one side, the *floor*, have only the pair. So one of the other two, the *roof*,
//! takes an *extra* digit:
//!
//! 1. If only one of them has extras, it loses the pair.
//! 2. If they have one extra between them, it leaves every cell that sees both.
//! 3. Otherwise they act as one cell that holds their extras, which may complete a naked subset.
//! 4. If one digit of the pair has no other place in a house of theirs, one of them takes it and
//!    the other takes an extra. So both lose the other digit of the pair.

use gridsmith_board::{Cell, CellSet, DigitSet};

use super::extras::{digits_of, naked_subsets, shared_houses, sole_extra};
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::techniques::rule_out_all;
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let mut rest = at.bivalue();
    for one in rest.iter() {
        rest.remove(one);
        let pair = at.digits()[one];
        let may_be_roof = at.candidates() & CandidateSet::of_digits(pair, at.open());
        for other in (rest & at.peers(one)).iter().filter(|&other| at.digits()[other] == pair) {
            let floor = CellSet::only(one) | CellSet::only(other);
            for roof in roofs(at, one, other) {
                if (roof - may_be_roof.cells()).is_empty() {
                    Rectangle { at, pair, floor, roof }.report(sink);
                }
            }
        }
    }
}

/// The pairs of cells that make a rectangle in two boxes with these.
fn roofs<const W: usize, const D: usize>(
    at: &Position<W, D>,
    one: Cell,
    other: Cell,
) -> Vec<CellSet<W>> {
    let layout = at.geometry.layout;
    let [(row, column), (other_row, other_column)] = [one, other].map(|it| layout.position(it));
    let mut roofs = Vec::new();
    for line in 0..layout.size() {
        let roof = if row == other_row && line != row {
            [layout.cell_at(line, column), layout.cell_at(line, other_column)]
        } else if column == other_column && line != column {
            [layout.cell_at(row, line), layout.cell_at(other_row, line)]
        } else {
            continue;
        };
        let shares_box_with_one = |cell| layout.box_of(cell) == layout.box_of(one);
        if shares_box_with_one(other) != shares_box_with_one(roof[0]) {
            roofs.push(roof.into_iter().collect());
        }
    }
    roofs
}

struct Rectangle<'a, const W: usize, const D: usize> {
    at: &'a Position<'a, W, D>,
    pair: DigitSet,
    floor: CellSet<W>,
    roof: CellSet<W>,
}

impl<const W: usize, const D: usize> Rectangle<'_, W, D> {
    fn report(&self, sink: &mut dyn Sink<W, D>) {
        let Self { at, pair, roof, .. } = *self;
        let roomy = (at.candidates() & CandidateSet::of_other_digits(pair, roof)).cells();
        let extras = digits_of(at, roof) - pair;
        if !roomy.has_several() {
            let prove = || self.prove(&say!(at, "rectangle_1", cell = at.names(roomy)));
            return rule_out_all(at, sink, CandidateSet::of_digits(pair, roomy), prove);
        }
        if extras.single().is_some() {
            rule_out_all(at, sink, sole_extra(at, roof, extras), || {
                let (cells, digit) = (at.either(roof), at.digits_or(extras));
                let mut proof = self.prove(&say!(at, "rectangle_2", cells, digit));
                proof.as_pencilled(at, roof.iter());
                proof
            });
        } else {
            self.type_3(extras, sink);
        }
        self.type_4(sink);
    }

    fn type_3(&self, extras: DigitSet, sink: &mut dyn Sink<W, D>) {
        let Self { at, roof, .. } = *self;
        for unit in shared_houses(at, roof) {
            for subset in naked_subsets(at, unit.cells, roof, extras) {
                rule_out_all(at, sink, subset.rules_out, || {
                    let mut proof = self.prove(&say!(
                        at,
                        "rectangle_3",
                        cells = at.either(roof),
                        extras = at.digits_or(extras),
                        partners = at.names(subset.partners),
                        digits = at.digits_and(subset.digits),
                        house = at.house_name(unit.house)
                    ));
                    proof.as_pencilled(at, (roof | subset.partners).iter());
                    proof.about(unit.house);
                    proof
                });
            }
        }
    }

    fn type_4(&self, sink: &mut dyn Sink<W, D>) {
        let Self { at, pair, roof, .. } = *self;
        for unit in shared_houses(at, roof) {
            for digit in pair.iter().filter(|&digit| at.places(digit) & unit.cells == roof) {
                let other = pair.without(digit);
                rule_out_all(at, sink, CandidateSet::of_digits(other, roof), || {
                    let mut proof = self.prove(&say!(
                        at,
                        "rectangle_4",
                        house = at.house_name(unit.house),
                        digit = at.symbol(digit),
                        cells = at.either(roof),
                        other = at.digits_or(other)
                    ));
                    proof.as_placed(at, unit.house, digit);
                    proof
                });
            }
        }
    }

    /// What every type says first, and then its own `conclusion`.
    fn prove(&self, conclusion: &str) -> Proof<W, D> {
        let Self { at, pair, floor, roof } = *self;
        let (corners, digits) = (floor | roof, at.digits_and(pair));
        let mut proof = Proof::new(say!(at, "rectangle", cells = at.names(corners), digits));
        proof.add(conclusion);
        proof.as_pencilled(at, corners.iter().filter(|&cell| at.digits()[cell] == pair));
        proof.pattern |= CandidateSet::of_digits(pair, roof) & at.candidates();
        proof
    }
}
