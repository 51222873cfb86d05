//! The vector kernel: 32 independent searches, one in each lane.
//!
//! A sweep applies singles to every lane. Scalar code then serves only the lanes that failed,
//! solved or stalled. No board is saved at a guess: to backtrack, a lane drops the guess from
//! its premises and derives the rest again, which costs less than copying its scattered masks.
//! What a lane finds depends on its own task alone, never on its neighbours or the back end.

mod kernel;
mod lane;
mod simd;
mod sweep;

use gridsmith_board::set_bits;
pub use kernel::Kernel;
pub(crate) use lane::Lane;
pub use simd::{Simd, SimdError};
use sweep::LANES;
pub(crate) use sweep::MOST_CELLS;

/// A series of searches that occupies one lane.
pub(crate) trait Task {
    /// A cell with this many candidates is good enough to guess in, without looking further.
    const FEW: u32 = 2;

    /// Without guesses, a lane that stalls is reported as if it were solved.
    const GUESSES: bool = true;

    /// How many dead ends one search may meet before it is abandoned.
    fn dead_end_limit(&self) -> u32;

    /// Sets the premises of the first search, if there is one.
    fn begin(&mut self, lane: &mut Lane) -> Next;

    /// Which of these candidates to try first.
    fn prefer(&mut self, _cell: usize, candidates: u16) -> u16 {
        candidates & candidates.wrapping_neg()
    }

    /// Takes note of the solution in the lane, and says whether to look for another.
    fn wants_more(&mut self, lane: &Lane) -> bool;

    /// Takes note of how a search ended, and edits its premises into those of the next.
    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The task wanted no more solutions.
    Satisfied,
    /// There are no more solutions.
    Exhausted,
    /// Singles are too weak for this board.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Search,
    Done,
}

impl Kernel {
    /// Runs every task to its end.
    pub(crate) fn run<T: Task>(self, tasks: &mut [T]) {
        let mut block = self.block();
        let mut trails: [lane::Trail; LANES] = std::array::from_fn(|_| lane::Trail::default());
        let mut running = [0; LANES];
        let mut waiting = 0..tasks.len();
        let (mut busy, mut idle) = (0u32, u32::MAX);
        loop {
            for at in set_bits(idle) {
                let mut lane = Lane::new(&mut block, &mut trails[at], at);
                lane.restart();
                if let Some(task) =
                    waiting.find(|&task| tasks[task].begin(&mut lane) == Next::Search)
                {
                    running[at] = task;
                    busy |= 1 << at;
                }
            }
            if busy == 0 {
                return;
            }
            let mut progress = (self.sweep)(self.simd, &mut block);
            if !T::GUESSES {
                progress.solved |= std::mem::take(&mut progress.stalled);
            }
            for at in set_bits(progress.stalled & busy) {
                let mut lane = Lane::new(&mut block, &mut trails[at], at);
                let (cell, candidates) = lane.tight_cell(T::FEW);
                lane.guess(cell, tasks[running[at]].prefer(cell, candidates));
            }
            idle = 0;
            for at in set_bits((progress.failed | progress.solved) & busy) {
                let mut lane = Lane::new(&mut block, &mut trails[at], at);
                let is_solved = progress.solved >> at & 1 == 1;
                if serve(&mut tasks[running[at]], &mut lane, is_solved) == Next::Done {
                    idle |= 1 << at;
                }
            }
            busy &= !idle;
        }
    }
}

/// Moves on a lane that has reached a solution or a dead end.
#[inline]
fn serve<T: Task>(task: &mut T, lane: &mut Lane, is_solved: bool) -> Next {
    let ending = if is_solved && !task.wants_more(lane) {
        Ending::Satisfied
    } else if !lane.backtrack() {
        Ending::Exhausted
    } else if lane.dead_ends() > task.dead_end_limit() {
        Ending::Abandoned
    } else {
        return Next::Search;
    };
    lane.restart();
    task.resume(ending, lane)
}
