//! Digits locked in a cage, by its sum or by a house.
//!
//! If every combination that a cage can still take has some digit, the cage holds that digit, so a
//! cell that sees all of its places there cannot. And if a house has places for a digit only inside
//! one cage, the cage holds the digit in that house. Then the combinations without it are out, and
//! since a cage repeats no digit, it leaves the cage's cells outside the house.

use gridsmith_board::{Cell, CellSet, DigitSet};

use super::combination::lay_out;
use super::group::{Group, Source};
use super::{keep_only, with_their_cages};
use crate::geometry::Unit;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::supported;
use crate::techniques::rule_out;
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let changed = with_their_cages(at, changed);
    let is_locked = |open: CellSet<W>| {
        open.iter().any(|home| locking(at, open, home, changed).next().is_some())
    };
    for group in Group::cages(at, |open| !(open & changed).is_empty() || is_locked(open)) {
        by_sum(at, &group, sink);
        by_houses(at, &group, changed, sink);
    }
}

/// The houses through a cell that have its true digit only in these cells, unless nothing changed.
#[inline]
fn locking<'a, const W: usize, const D: usize>(
    at: &'a Position<W, D>,
    open: CellSet<W>,
    home: Cell,
    changed: CellSet<W>,
) -> impl Iterator<Item = &'a Unit<W>> {
    let outside = at.wrong()[at.answer(home)] - open;
    let houses = at.geometry.houses_of(home).all.iter();
    houses.filter(move |unit| {
        (unit.cells & outside).is_empty() && !((unit.cells | open) & changed).is_empty()
    })
}

/// Every way of filling the cage holds the digit, so no cell that sees all its places there can.
pub(super) fn by_sum<const W: usize, const D: usize>(
    at: &Position<W, D>,
    group: &Group<W>,
    sink: &mut dyn Sink<W, D>,
) {
    for digit in group.certain.iter() {
        let places = at.places(digit) & group.open;
        rule_out(at, sink, (digit, at.seeing_all(places) - group.open), || {
            let mut proof = group.prove(at, DigitSet::EMPTY);
            proof.add(&say!(at, "cage_has", digit = at.symbol(digit), places = at.either(places)));
            group.as_placed(at, digit, &mut proof);
            proof
        });
    }
}

/// A house has the digit only inside the cage. So the cage holds it, and holds it there.
pub(super) fn by_houses<const W: usize, const D: usize>(
    at: &Position<W, D>,
    group: &Group<W>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    for home in group.open.iter() {
        let digit = at.answer(home);
        for unit in locking(at, group.open, home, changed) {
            let introduce = |mut proof: Proof<W, D>| {
                let (house, places) =
                    (at.house_name(unit.house), at.either(at.places(digit) & unit.cells));
                let lock = match group.source {
                    Source::Cage(_) => {
                        say!(at, "locked_in_cage", house, digit = at.symbol(digit), places)
                    }
                    Source::Remainder(_) => {
                        say!(at, "locked_in_sum", house, digit = at.symbol(digit), places)
                    }
                };
                let rest = std::mem::replace(&mut proof.reason, lock);
                proof.add(&rest);
                proof.as_placed(at, unit.house, digit);
                Proof { cells: proof.cells | group.open, ..proof }
            };
            if !group.certain.contains(digit) {
                let sets = || group.sets().filter(|set| set.contains(digit));
                keep_only(at, sink, (group.open, &supported(&group.options, sets())), || {
                    let mut proof = group.prove(at, DigitSet::only(digit));
                    lay_out(at, group, &Vec::from_iter(sets()), &mut proof);
                    introduce(proof)
                });
            }
            // A remainder's cells see each other by houses and cages, so lower rungs do this part.
            if let Source::Cage(_) = group.source {
                rule_out(
                    at,
                    sink,
                    (digit, group.open - unit.cells),
                    || introduce(Proof::default()),
                );
            }
        }
    }
}
