//! What XY-chains remove: those whose strong links are all cells of two candidates.
//!
//! Such a cell's partner is its one wrong digit, so this is [`super::implications`] over those
//! cells alone. One end of a chain is a true candidate. The other is either a wrong one that
//! denying the first asserts, or a true one that cannot be denied together with the first.

use gridsmith_board::{CellSet, Digit};

use super::implications::{Implications, follow};
use crate::candidates::CandidateSet;
use crate::geometry::PerCell;
use crate::position::Position;

pub(super) fn xy_chain_targets<const W: usize, const D: usize>(
    at: &Position<W, D>,
) -> CandidateSet<W, D> {
    let bivalue = at.bivalue();
    let mut implied = PerCell::<Implications<W>, W>::default();
    for cell in bivalue.iter() {
        let Some(digit) = at.digits()[cell].without(at.answer(cell)).first() else { continue };
        let near = at.peers(cell) & bivalue;
        implied[cell] =
            Implications { denied: near & at.homes(digit), clashes: near & at.wrong()[digit] };
    }
    follow(&mut implied, bivalue);
    let mut targets = CandidateSet::EMPTY;
    for digit in Digit::up_to(D) {
        let (mut homes, wrong) = (at.homes(digit) & bivalue, at.wrong()[digit]);
        for home in homes.iter() {
            let mut ends = implied[home].denied & wrong;
            for other in homes.iter() {
                ends |= CellSet::only(other).when(implied[home].contradicts(&implied[other]));
            }
            targets[digit] |= at.peers(home) & at.seeing_any(ends) & wrong;
            homes.remove(home);
        }
    }
    targets
}
