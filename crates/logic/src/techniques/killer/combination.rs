//! Cage combinations: a candidate goes if no way of filling its cage uses it.

use gridsmith_board::{CellSet, DigitSet};

use super::filling::{Combinations, spell};
use super::{Options, cage_name, rest_on};
use crate::cages::CageCells;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::techniques::rule_out_all;

pub(crate) fn combination<const W: usize>(
    position: &Position<W>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W>,
) {
    let Some(cages) = position.cages else { return };
    let unsettled = position.wrong().cells();
    for cage in &cages.all {
        if (cage.cells & changed).is_empty() || (cage.cells & unsettled).is_empty() {
            continue;
        }
        let open = cage.cells & position.open();
        let options = Options::of(position, open);
        let combinations = Combinations::of(position, cage, options.count);
        let supported = combinations.supported(&options, DigitSet::EMPTY);
        if supported != options {
            let prove = || prove(position, cage, combinations, DigitSet::EMPTY);
            rule_out_all(position, sink, supported.complement(open), prove);
        }
    }
}

/// Lists the ways to fill a cage that hold these digits.
pub(super) fn prove<const W: usize>(
    position: &Position<W>,
    cage: &CageCells<W>,
    combinations: Combinations,
    holding: DigitSet,
) -> Proof<W> {
    let open = cage.cells & position.open();
    let options = Options::of(position, open);
    let fitting = |options: &Options| combinations.fitting(options, holding).collect::<Vec<_>>();
    let (sets, supported) = (fitting(&options), combinations.supported(&options, holding));
    let (name, cells) = (cage_name(position, cage), position.names(open));
    let mut proof = Proof::new(match combinations.left {
        Some(left) if options.count == 1 => {
            format!("In {name}, {cells} must make up the last {left}.")
        }
        Some(left) => {
            let sums = spell(sets.iter().copied());
            format!(
                "In {name}, {cells} must make {left}, which their candidates allow only as {sums}."
            )
        }
        None => format!("In {name}, {cells} must all differ."),
    });
    let used = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
    for (at, cell) in open.iter().enumerate() {
        // The list of sums does not account for a digit that is in it but in the wrong cell.
        if !((options.digits[at] & used) - supported.digits[at]).is_empty() {
            let digits = crate::words::one_of(supported.digits[at].iter());
            proof.reason +=
                &format!(" The other cells leave {} only {digits}.", position.name(cell));
        }
        proof.pattern.insert_digits(cell, supported.digits[at]);
    }
    rest_on(&mut proof, position, cage.cells, |options| {
        (fitting(options), combinations.supported(options, holding))
    });
    proof
}
