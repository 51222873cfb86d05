//! Split and hidden cages.
//!
//! The rule of 45 may give a sum for part of a cage, or for other cells that all see each other.
//! Those cells differ and have a known sum, which is all that a cage is. So everything that is
//! known about cages holds for them too.

use gridsmith_board::CellSet;

use super::group::{Group, Source};
use super::{combination, conflict, locked};
use crate::position::Position;
use crate::proof::Sink;

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let Some(sums) = at.remainders().map(|known| known.sums(at.open())) else { return };
    let (mut groups, mut hidden) = (Vec::from_iter(Group::cages(at, |_| true)), CellSet::EMPTY);
    for &remainder in sums.iter() {
        let cells = remainder.cells();
        if cells.has_several()
            && cells.iter().all(|cell| cells - at.peers(cell) == CellSet::only(cell))
        {
            let group = Group::new(at, Source::Remainder(remainder));
            combination::narrow(at, group.source, sink);
            locked::by_sum(at, &group, sink);
            locked::by_houses(at, &group, at.open(), sink);
            groups.push(group);
            hidden |= cells;
        }
    }
    conflict::among(at, groups, hidden, sink);
}
