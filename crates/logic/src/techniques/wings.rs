//! XY-wing and XYZ-wing.
//!
//! A *pivot* that is x or y sees two *wings*, of which one is x or z and the other y or z. If the
//! pivot is x, the first wing must be z, and if it is y, the second must. So a cell that sees both
//! wings sees a z, and loses it. In an XYZ-wing the pivot may be z itself, so the cell must see the
//! pivot too.

use gridsmith_board::{Cell, CellSet, Digit};

use super::rule_out;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;
use crate::{Candidate, Link};

/// The pivot is `x` or `y`, and the wings are `x` or `z` and `y` or `z`.
pub(crate) fn xy<const W: usize, const D: usize>(
    position: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    let (bivalue, digits) = (position.bivalue(), position.digits());
    for pivot in bivalue.iter() {
        let x = position.answer(pivot);
        let Some(y) = digits[pivot].without(x).first() else { continue };
        let near = position.peers(pivot) & bivalue;
        let (with_x, with_y) = (near & position.places(x), near & position.places(y));
        for one in (with_x - with_y).when(!(with_y - with_x).is_empty()).iter() {
            let Some(z) = digits[one].without(x).first() else { continue };
            for other in (with_y & position.places(z)).iter() {
                let targets = position.peers(one) & position.peers(other);
                rule_out(position, sink, (z, targets), || prove(position, pivot, [one, other], z));
            }
        }
    }
}

/// As [`xy`], but the pivot may be `z` too.
pub(crate) fn xyz<const W: usize, const D: usize>(
    position: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    let (bivalue, digits) = (position.bivalue(), position.digits());
    for pivot in position.trivalue().iter() {
        let mut own = digits[pivot].iter().map(|digit| position.places(digit));
        let [x, y, z] = std::array::from_fn(|_| own.next().unwrap_or_default());
        // A wing has two of the pivot's three digits.
        let mut wings = position.peers(pivot) & bivalue & (x & y | z & (x | y));
        while wings.has_several()
            && let Some(one) = wings.first()
        {
            wings.remove(one);
            for other in wings.iter() {
                let Some(z) = (digits[one] & digits[other]).single() else { continue };
                let targets = position.peers(pivot) & position.peers(one) & position.peers(other);
                rule_out(position, sink, (z, targets), || prove(position, pivot, [one, other], z));
            }
        }
    }
}

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    pivot: Cell,
    wings: [Cell; 2],
    z: Digit,
) -> Proof<W, D> {
    let holders: CellSet<W> = wings.into_iter().chain([pivot]).collect();
    let ([one, other], cells) =
        (wings.map(|it| at.with_candidates(it)), at.either(holders & at.places(z)));
    let mut proof = Proof::new(say!(
        at,
        "wing",
        pivot = at.with_candidates(pivot),
        one,
        other,
        cells,
        digit = at.symbol(z)
    ));
    proof.as_pencilled(at, holders.iter());
    for cell in wings {
        for digit in at.digits()[cell].without(z).iter() {
            let (from, to) = (Candidate { cell: pivot, digit }, Candidate { cell, digit });
            proof.links.push(Link { from, to, strong: false });
            proof.chain(&[to, Candidate { cell, digit: z }], true);
        }
    }
    proof
}
