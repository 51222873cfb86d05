//! Simple coloring: cells joined by conjugate pairs of a digit, colored alternately.
//!
//! Each pair has the digit at exactly one end. So if one cell holds it, its partners do not, and
//! their partners do: every cell of one color holds the digit, and no cell of the other. A cell
//! that sees both colors then sees the digit whichever color that is, and loses it (a trap). And if
//! two cells of one color see each other they cannot both hold it, so that whole color loses it (a
//! wrap).

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::rule_out;
use crate::Candidate;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digits: DigitSet,
    sink: &mut dyn Sink<W, D>,
) {
    for digit in digits.iter().filter(|&digit| !at.x_chain_targets(digit).is_empty()) {
        let mut uncolored = at.homes(digit);
        while let Some(seed) = uncolored.first() {
            let colors @ [homes, partners] = color_from(at, seed, uncolored);
            uncolored -= homes;
            let seen = at.seeing_any(partners);
            let clashing = seen & partners;
            if let Some(one) = clashing.first() {
                rule_out(at, sink, (digit, partners), || prove_wrap(at, digit, colors, one));
            }
            let trapped = (seen & at.seeing_any(homes)) - homes - partners;
            rule_out(at, sink, (digit, trapped), || {
                prove(at, digit, colors, &say!(at, "coloring_trap"))
            });
        }
    }
}

/// The two colors of the cluster around a true cell.
fn color_from<const W: usize, const D: usize>(
    at: &Position<W, D>,
    seed: Cell,
    among: CellSet<W>,
) -> [CellSet<W>; 2] {
    let (mut homes, mut others) = (CellSet::only(seed), at.partners(seed));
    while let Some(next) =
        (among - homes).iter().find(|&home| !(at.partners(home) & others).is_empty())
    {
        homes.insert(next);
        others |= at.partners(next);
    }
    [homes, others]
}

fn prove_wrap<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    colors: [CellSet<W>; 2],
    one: Cell,
) -> Proof<W, D> {
    let (cell, seen) = (at.name(one), at.names(colors[1] & at.peers(one)));
    prove(at, digit, colors, &say!(at, "coloring_wrap", cell, seen))
}

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    colors: [CellSet<W>; 2],
    ending: &str,
) -> Proof<W, D> {
    let mut proof = Proof::default();
    for home in colors[0].iter() {
        for partner in at.partners(home).iter() {
            let house = at.conjugate_house(digit, home, partner).expect("partners share a house");
            proof.as_placed(at, house, digit);
            let mut ends = [home, partner].map(|cell| Candidate { cell, digit });
            ends.sort_unstable();
            proof.chain(&ends, true);
        }
    }
    // In reading order, so that the wording does not give away which color is true.
    let [first, second] = if colors[0].first() < colors[1].first() { [0, 1] } else { [1, 0] };
    proof.reason = say!(
        at,
        "coloring",
        digit = at.symbol(digit),
        houses = at.all_of(proof.houses.iter().map(|&house| at.house_name(house))),
        first = at.names(colors[first]),
        second = at.names(colors[second]),
    );
    proof.add(ending);
    proof
}
