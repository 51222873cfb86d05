//! Showing that the rating cannot rise any further, without taking the remaining steps one by one.
//!
//! A removal by a subset, a wing or an unbranched chain is never lost: after other steps it can
//! still be made, by the same pattern or a simpler one. So if those that the rating covers finish
//! the puzzle when all are taken at once, the scale's own order never needs a harder step either.
//! The arguments from uniqueness can be spoilt, so they have no part in this.

use super::{Action, Candidates, Position, before_loops, chains, take_covered_steps};
use crate::bands::Bands;

/// A position that runs ahead of the rater's.
pub(super) struct Finish<'a>(Option<Bands<'a>>);

impl<'a> Finish<'a> {
    pub const UNTRIED: Self = Self(None);

    /// Whether steps of at most this rating finish the puzzle. The rater has just taken `last`, and
    /// stands at `rater`. `scratch` is left in any state.
    pub fn is_reached(
        &mut self,
        (rater, last): (&Bands<'a>, Action),
        tenths: u8,
        scratch: &mut Position,
    ) -> bool {
        let ahead = match &mut self.0 {
            None => self.0.insert(rater.clone()),
            // It is stuck where it was, unless the rater has taken a step that it lacked.
            Some(ahead) if !last.changes(ahead) => return false,
            Some(ahead) => {
                last.apply(ahead);
                ahead
            }
        };
        loop {
            take_covered_steps(ahead, tenths);
            if ahead.open().is_empty() {
                return true;
            }
            scratch.restore(ahead.wrong(), ahead.open());
            let refuted = chains::all_refuted(scratch, tenths);
            if refuted != Candidates::EMPTY {
                Action::Remove(refuted).apply(ahead);
            } else if let Some(step) = before_loops(scratch) {
                step.action.apply(ahead);
            } else {
                return false;
            }
        }
    }
}
