//! What follows from denying a true candidate, worked out on sets of cells.
//!
//! Exactly one end of a strong link is true. So each joins a true candidate, which is named here by
//! its cell, to a wrong one, its *partner*. Assuming a wrong candidate *denies* the true ones that
//! it is weakly linked to. That *asserts* their partners, which deny more true candidates, and so
//! on.
//!
//! A chain that refutes a wrong candidate runs like that from both of its ends, and the two halves
//! meet in a weak link between two asserted partners: a *clash*. So it is enough to know two sets
//! for each true candidate: which others are denied once it is, and which have a partner that
//! clashes with one asserted on the way. An assumption contradicts itself if some true candidate is
//! in both.

use std::ops::BitOrAssign;

use gridsmith_board::CellSet;

use crate::geometry::PerCell;

#[derive(Clone, Copy, Default)]
pub(super) struct Implications<const W: usize> {
    /// The true candidates that are excluded.
    pub denied: CellSet<W>,
    /// The true candidates that have a partner which is excluded.
    pub clashes: CellSet<W>,
}

impl<const W: usize> Implications<W> {
    /// Whether this excludes a partner that the other asserts.
    #[inline]
    pub fn contradicts(&self, other: &Self) -> bool {
        !(self.clashes & other.denied).is_empty()
    }
}

impl<const W: usize> BitOrAssign for Implications<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.denied |= other.denied;
        self.clashes |= other.clashes;
    }
}

/// Extends the first step from each `linked` cell to all that follows, the cell itself included.
pub(super) fn follow<const W: usize>(
    implied: &mut PerCell<Implications<W>, W>,
    linked: CellSet<W>,
) {
    let mut finished = CellSet::<W>::EMPTY;
    for home in linked.iter() {
        let mut follows = implied[home];
        let mut unvisited = linked - CellSet::only(home);
        while let Some(next) = (follows.denied & unvisited).first() {
            follows |= implied[next];
            // A finished cell has brought in all that lies beyond it.
            unvisited -= CellSet::only(next) | implied[next].denied.when(finished.contains(next));
        }
        follows.denied.insert(home);
        implied[home] = follows;
        finished.insert(home);
    }
}
