//! The vector kernel: 32 independent searches, run side by side.
//!
//! A *lane* is one 16-bit position in a SIMD vector. A vector holds the same cell of several
//! boards, so that one instruction works on that cell in all of them.
//!
//! Each lane holds a board twice over. Its *premises* are what is taken for granted: the givens,
//! and the guesses in force. Its *candidates* are what naked and hidden singles have made of those
//! so far. A *sweep* applies singles to all the lanes at once, and scalar code then serves only the
//! lanes that need it:
//!
//! | after a sweep, a lane that | is given |
//! |---|---|
//! | is still changing | nothing but the next sweep |
//! | has stalled | a guess, as one more premise |
//! | has failed, or is solved | the other side of its latest guess, or else its task's next search |
//!
//! A guess puts one digit in a cell, and its *other side* allows the cell all its other candidates.
//! No board is saved at a guess. To backtrack, a lane changes its premises and works its candidates
//! out again. That costs less than copying them, because the cells of one board lie 128 bytes
//! apart.
//!
//! What a lane finds depends on its own [`Task`] alone, never on its neighbours or the instruction
//! set.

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

/// A series of searches that occupies one lane, such as the checks that thin one puzzle.
///
/// The kernel calls `begin` once. During each search it calls `prefer` at every guess and
/// `wants_more` at every solution, and when the search ends it calls `resume`.
pub(crate) trait Task {
    /// A cell with this many candidates is good enough to guess in, without looking further.
    const FEW: u32 = 2;

    /// A task that only wants to know how far singles get sets this to false. A lane that stalls is
    /// then reported as if it were solved, though some of its cells are still open.
    const GUESSES: bool = true;

    /// How many dead ends one search may meet before it is abandoned.
    fn dead_end_limit(&self) -> u32;

    /// Sets the premises of the first search, if there is one.
    fn begin(&mut self, lane: &mut Lane) -> Next;

    /// Which of these candidates to try first, as a mask of one bit. By default, the lowest digit.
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
    /// The search met more dead ends than the task allows, so there may be more solutions.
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
        // The index of each lane's task.
        let mut running = [0; LANES];
        let mut waiting = 0..tasks.len();
        // A bit for each lane that has a task, and for each that has just become free for another.
        let (mut busy, mut idle) = (0u32, u32::MAX);
        loop {
            for at in set_bits(idle) {
                let mut lane = Lane::new(&mut block, &mut trails[at], at);
                lane.restart();
                // A task may be done without any search, and then the next one gets the lane.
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
    } else {
        let has_more_to_try = lane.backtrack();
        if has_more_to_try && lane.dead_ends() <= task.dead_end_limit() {
            return Next::Search;
        }
        if has_more_to_try { Ending::Abandoned } else { Ending::Exhausted }
    };
    lane.restart();
    task.resume(ending, lane)
}
