//! Counting the solutions of boards from anywhere.

use gridsmith_board::{Puzzle, Rule, Variant};

use crate::general;
use crate::lanes::{Ending, Kernel, Lane, Next, Task};
use crate::solutions::Solutions;

/// Counts solutions, stopping at `limit`. On any board it ends within seconds, if need be by
/// [giving up](Solutions::gave_up).
pub fn count_solutions(puzzle: &Puzzle, limit: u64) -> Solutions {
    count_all(&[puzzle], limit).pop().unwrap_or_default()
}

/// Counts each board's solutions, in order. Much faster than one board at a time.
pub fn count_all(puzzles: &[&Puzzle], limit: u64) -> Vec<Solutions> {
    let mut results = Vec::from_iter(puzzles.iter().map(|_| Solutions::default()));
    let mut variants: Vec<Variant> = puzzles.iter().map(|puzzle| puzzle.variant()).collect();
    // Most batches are of one variant, and this leaves them nothing to sort.
    variants.dedup();
    variants.sort_unstable();
    variants.dedup();
    // That no grid obeys such a mix is known, and would take seconds to prove again.
    variants.retain(|variant| variant.impossible_part().is_none());
    for variant in variants {
        let boards = puzzles.iter().copied().zip(&mut results);
        let boards = boards.filter(|(puzzle, _)| puzzle.variant() == variant);
        match Kernel::new(variant) {
            Some(kernel) => kernel.count(boards, limit),
            None => {
                boards.for_each(|(board, found)| *found = general::count_solutions(board, limit))
            }
        }
    }
    results
}

impl Kernel {
    pub(crate) fn count<'a>(
        self,
        boards: impl Iterator<Item = (&'a Puzzle, &'a mut Solutions)>,
        limit: u64,
    ) {
        let mut counts: Vec<_> =
            boards.map(|(puzzle, found)| Count { puzzle, limit, found }).collect();
        if limit > 0 {
            self.run(&mut counts);
        }
    }
}

struct Count<'a> {
    puzzle: &'a Puzzle,
    limit: u64,
    found: &'a mut Solutions,
}

impl Task for Count<'_> {
    /// Enough for the hardest classic puzzles, yet only milliseconds on a board that has defeated
    /// singles. The general solver overtakes the lanes sooner where their sweep is dearer.
    fn dead_end_limit(&self) -> u32 {
        let variant = self.puzzle.variant();
        if variant.size() > 9 || variant.has(Rule::Jigsaw) { 200 } else { 3_000 }
    }

    #[inline]
    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.set_board(self.puzzle.givens().values(), self.puzzle.regions());
        Next::Search
    }

    fn wants_more(&mut self, lane: &Lane) -> bool {
        self.found.first.get_or_insert_with(|| lane.solution(self.puzzle.variant()));
        self.found.count += 1;
        self.found.count < self.limit
    }

    fn resume(&mut self, ending: Ending, _: &mut Lane) -> Next {
        if ending == Ending::Abandoned {
            *self.found = general::count_solutions(self.puzzle, self.limit);
        }
        Next::Done
    }
}
