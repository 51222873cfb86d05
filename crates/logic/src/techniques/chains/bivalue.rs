//! What chains through cells of two candidates remove. See [`super::falls`] for the method.

use gridsmith_board::{CellSet, Digit};

use super::falls::{Fall, follow};
use crate::candidates::CandidateSet;
use crate::geometry::PerCell;
use crate::position::Position;

pub(super) fn xy_chain_targets<const W: usize>(at: &Position<W>) -> CandidateSet<W> {
    let bivalue = at.bivalue();
    let mut falls = PerCell::<Fall<W>, W>::default();
    for cell in bivalue.iter() {
        let Some(digit) = at.digits()[cell].without(at.answer(cell)).first() else { continue };
        let near = at.peers(cell) & bivalue;
        falls[cell] = Fall { denied: near & at.homes(digit), clashes: near & at.wrong()[digit] };
    }
    follow(&mut falls, bivalue);
    let mut targets = CandidateSet::EMPTY;
    for digit in Digit::all() {
        let (mut homes, wrong) = (at.homes(digit) & bivalue, at.wrong()[digit]);
        for home in homes.iter() {
            let mut ends = falls[home].denied & wrong;
            for other in homes.iter() {
                ends |= CellSet::only(other).when(falls[home].contradicts(&falls[other]));
            }
            targets[digit] |= at.peers(home) & at.seeing_any(ends) & wrong;
            homes.remove(home);
        }
    }
    targets
}
