//! What chains on one digit remove.
//!
//! Turbot fish and colorings are such chains, and are sought only where this finds one.

use gridsmith_board::{Cell, CellSet, Digit};

use super::Position;

/// A true cell that is one end of some conjugate pairs, and what follows if it lacked the digit.
#[derive(Clone, Copy)]
struct ChainEnd<const W: usize> {
    home: Cell,
    /// The wrong cells that would hold the digit.
    asserted: CellSet<W>,
    /// The cells that see any of those.
    excluded: CellSet<W>,
}

/// The cells from which an X-chain removes the digit.
pub(super) fn x_chain_targets<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
) -> CellSet<W> {
    // A digit is in one cell of each box, and no board has more than six boxes to a word.
    let blank = ChainEnd { home: Cell::new(0), asserted: CellSet::EMPTY, excluded: CellSet::EMPTY };
    let mut room = [[blank; 6]; W];
    let (room, mut count) = (room.as_flattened_mut(), 0);
    for home in at.homes(digit).iter() {
        let asserted = at.partners(home);
        room[count] = ChainEnd { home, asserted, excluded: at.seeing_any(asserted) };
        count += usize::from(!asserted.is_empty());
    }
    let ends = &mut room[..count];
    // Whatever follows from denying one end also follows from any end that denies it. This is
    // Warshall's algorithm.
    for via in 0..count {
        let via = ends[via];
        for end in ends.iter_mut() {
            let reaches = end.excluded.contains(via.home);
            end.asserted |= via.asserted.when(reaches);
            end.excluded |= via.excluded.when(reaches);
        }
    }
    // One end of the chain is true. The other is wrong and asserted, or true as well, and then
    // the two cannot both be denied.
    let mut targets = CellSet::EMPTY;
    for (done, one) in ends.iter().enumerate() {
        let mut far = one.excluded;
        for other in &ends[..=done] {
            far |= at.peers(other.home).when(!(one.excluded & other.asserted).is_empty());
        }
        targets |= at.peers(one.home) & far;
    }
    targets & at.wrong()[digit]
}
