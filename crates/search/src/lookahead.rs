//! How well a puzzle stands up to trial and error: a smooth measure for the hardest ones.

use gridsmith_board::set_bits;

use crate::Solved;
use crate::lanes::{Ending, Kernel, Lane, Next, Task};

/// The outcome of assuming each wrong candidate and following singles, round after round. What is
/// refuted in one round is gone in the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lookahead {
    /// The assumptions, over all rounds, that led to no contradiction.
    pub survived: u32,
    /// Whether a round refuted nothing before the puzzle was solved.
    pub is_stuck: bool,
}

impl Kernel {
    pub fn look_ahead(self, puzzles: &[Solved]) -> Vec<Lookahead> {
        let probing = |puzzle| Probing {
            puzzle,
            candidates: Vec::new(),
            untried: Vec::new(),
            refuted: Vec::new(),
            found: Lookahead::default(),
        };
        let mut tasks: Vec<Probing> = puzzles.iter().map(probing).collect();
        self.run(&mut tasks);
        tasks.iter().map(|task| task.found).collect()
    }
}

struct Probing<'a> {
    puzzle: &'a Solved,
    /// Each cell's, at the start of the round.
    candidates: Vec<u16>,
    /// Cells, each with one wrong candidate. The last of `untried` is being assumed.
    untried: Vec<(usize, u16)>,
    refuted: Vec<(usize, u16)>,
    found: Lookahead,
}

impl Probing<'_> {
    fn start_round(&mut self, lane: &mut Lane) {
        self.candidates.clear();
        for (cell, digit) in self.puzzle.solution.values().iter().enumerate() {
            let candidates = lane.candidates(cell);
            lane.allow(cell, candidates);
            self.candidates.push(candidates);
            let wrong = set_bits(candidates & !(1 << (digit - 1)));
            self.untried.extend(wrong.map(|bit| (cell, 1 << bit)));
        }
    }
}

impl Task for Probing<'_> {
    const GUESSES: bool = false;

    fn dead_end_limit(&self) -> u32 {
        0
    }

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.set_board(self.puzzle.givens.values(), self.puzzle.regions.as_ref());
        Next::Search
    }

    fn wants_more(&mut self, _: &Lane) -> bool {
        false
    }

    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next {
        let assumed = self.untried.pop();
        match assumed {
            None => self.start_round(lane),
            Some(_) if ending == Ending::Satisfied => self.found.survived += 1,
            Some(refuted) => self.refuted.push(refuted),
        }
        if let Some((cell, _)) = assumed {
            lane.allow(cell, self.candidates[cell]);
        }
        if let Some(&(cell, candidate)) = self.untried.last() {
            lane.allow(cell, candidate);
        } else if self.refuted.is_empty() {
            self.found.is_stuck = assumed.is_some();
            return Next::Done;
        } else {
            for (cell, candidate) in self.refuted.drain(..) {
                self.candidates[cell] &= !candidate;
                lane.allow(cell, self.candidates[cell]);
            }
        }
        Next::Search
    }
}
