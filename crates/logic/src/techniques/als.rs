//! ALS-XZ: two almost locked sets, joined by a digit that only one of them can hold.
//!
//! An *almost locked set* is some cells of a house with one more candidate between them than there
//! are cells. They all differ, so the set goes without exactly one of its digits. A digit x of two
//! such sets is *restricted* if each of its places in one sees each of its places in the other. Then
//! at least one set goes without x, and so holds all of its other digits. So any other digit z that
//! they have in common is in one of them, and a cell that sees all its places in both loses it.
//!
//! If two digits are restricted, each set goes without a different one of them. Each of the two is
//! then in one set or the other, and each set holds all the rest of its digits.

use gridsmith_board::{Cell, CellSet, DigitSet};

use super::{rule_out_all, submasks};
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

struct AlmostLocked<const W: usize, const D: usize> {
    cells: CellSet<W>,
    digits: DigitSet,
    /// For each of its digits, the cells that see all of that digit's places in the set.
    seeing: CandidateSet<W, D>,
}

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let sets = almost_locked_sets(at);
    for (index, one) in sets.iter().enumerate() {
        for other in &sets[index + 1..] {
            let common = one.digits & other.digits;
            if common.len() >= 2 && (one.cells & other.cells).is_empty() {
                report(at, sink, one, other);
            }
        }
    }
}

fn almost_locked_sets<const W: usize, const D: usize>(
    at: &Position<W, D>,
) -> Vec<AlmostLocked<W, D>> {
    let mut sets = Vec::new();
    for (index, &house) in at.geometry.houses.iter().enumerate() {
        let open: Vec<Cell> = (house & at.open()).iter().collect();
        let all = DigitSet::up_to(open.len()).bits();
        for choice in submasks(all).skip(1) {
            let members = (0..open.len()).filter(|it| choice >> it & 1 != 0).map(|it| open[it]);
            let digits = members.clone().fold(DigitSet::EMPTY, |all, it| all | at.digits()[it]);
            if digits.len() != choice.count_ones() as usize + 1 {
                continue;
            }
            let cells: CellSet<W> = members.collect();
            let earlier_houses = &at.geometry.houses[..index];
            if earlier_houses.iter().any(|&earlier| (cells - earlier).is_empty()) {
                continue;
            }
            let mut seeing = CandidateSet::EMPTY;
            digits.iter().for_each(|it| seeing[it] = at.seeing_all(cells & at.places(it)));
            sets.push(AlmostLocked { cells, digits, seeing });
        }
    }
    sets
}

fn report<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
    one: &AlmostLocked<W, D>,
    other: &AlmostLocked<W, D>,
) {
    let is_restricted =
        |&digit: &_| ((other.cells & at.places(digit)) - one.seeing[digit]).is_empty();
    let restricted: DigitSet = (one.digits & other.digits).iter().filter(is_restricted).collect();
    if restricted.is_empty() {
        return;
    }
    let of_restricted = CandidateSet::of_digits(restricted, at.geometry.cells);
    let seeing_both = one.seeing & other.seeing;
    let rules_out = match restricted.len() {
        1 => seeing_both - of_restricted,
        _ => seeing_both | ((one.seeing | other.seeing) - of_restricted),
    };
    rule_out_all(at, sink, rules_out, || {
        let [first, second] = [one, other].map(|set| {
            say!(at, "als_set", cells = at.names(set.cells), digits = at.digits_and(set.digits))
        });
        let mut proof = Proof::new(say!(at, "als", first, second));
        proof.add(&match restricted.single() {
            Some(digit) => {
                let digits = at.digits_and((rules_out & at.candidates()).digits());
                say!(at, "als_single", digit = at.symbol(digit), digits)
            }
            None => say!(at, "als_double", digits = at.digits_and(restricted)),
        });
        proof.as_pencilled(at, (one.cells | other.cells).iter());
        proof
    });
}
