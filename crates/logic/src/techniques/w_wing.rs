//! W-wing: two cells that are each x or y, bridged by a conjugate pair of x.
//!
//! Each of the two cells sees one of the only two places for x in some house. If both cells were x,
//! that house would have no place left for it. So at least one of them is y, and a cell that sees
//! both loses y.

use gridsmith_board::{Cell, Digit};

use super::rule_out;
use crate::Candidate;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    position: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    let mut rest = position.bivalue();
    for one in rest.iter() {
        rest.remove(one);
        let x = position.answer(one);
        let Some(y) = position.digits()[one].without(x).first() else { continue };
        for other in (rest & position.places(x) & position.places(y)).iter() {
            let targets = position.peers(one) & position.peers(other);
            for (bridge, digit) in [(x, y), (y, x)] {
                if !(targets & position.wrong()[digit]).is_empty()
                    && let Some([near, far]) = find_bridge(position, bridge, one, other)
                {
                    let prove = || prove(position, [one, near, far, other], bridge, digit);
                    rule_out(position, sink, (digit, targets), prove);
                }
            }
        }
    }
}

/// A conjugate pair apart from the two cells, with the end that sees `one` first.
fn find_bridge<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    one: Cell,
    other: Cell,
) -> Option<[Cell; 2]> {
    let (mut near, mut far) = (at.peers(one), at.peers(other));
    near.remove(other);
    far.remove(one);
    let from = |here, there| {
        let mut homes = (at.homes(digit) & here).iter();
        homes.find_map(|home| Some([home, (at.partners(home) & there).first()?]))
    };
    from(near, far).or_else(|| from(far, near).map(|[far, near]| [near, far]))
}

fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    cells: [Cell; 4],
    bridge: Digit,
    digit: Digit,
) -> Proof<W, D> {
    let house = at.conjugate_house(bridge, cells[1], cells[2]).expect("partners share a house");
    let [one, near, far, other] = cells.map(|cell| at.name(cell));
    let [x, y] = [bridge, digit].map(|digit| at.symbol(digit));
    let mut proof =
        Proof::new(say!(at, "w_wing", one, other, x, y, near, far, house = at.house_name(house)));
    proof.as_pencilled(at, [cells[0], cells[3]]);
    proof.as_placed(at, house, bridge);
    let mut chain = cells.map(|cell| Candidate { cell, digit: bridge }).to_vec();
    chain.insert(0, Candidate { cell: cells[0], digit });
    chain.push(Candidate { cell: cells[3], digit });
    proof.chain(&chain, true);
    proof
}
