//! Counting the solutions of boards from anywhere.

use gridsmith_board::{Grid, Puzzle, Variant};

use crate::lanes::{Ending, Job, Kernel, Lane, Next};
use crate::{Digits, general};

/// The result of a count that stops at a limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    pub count: u64,
    /// One of the solutions, if there is any.
    pub first: Option<Grid>,
}

/// Why a board is not a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotUnique {
    #[error("the board has no solution")]
    NoSolution,
    #[error("the board has multiple solutions")]
    Multiple,
}

impl Solutions {
    /// The only solution. The count must have had a limit of 2 or more.
    pub fn unique(self) -> Result<Grid, NotUnique> {
        match self.first {
            None => Err(NotUnique::NoSolution),
            Some(solution) if self.count == 1 => Ok(solution),
            Some(_) => Err(NotUnique::Multiple),
        }
    }
}

/// Counts solutions, stopping at `limit`.
pub fn count_solutions(puzzle: &Puzzle, limit: u64) -> Solutions {
    count_all(&[puzzle], limit).pop().unwrap_or_default()
}

/// Counts each board's solutions, in order. Much faster than one board at a time.
pub fn count_all(puzzles: &[&Puzzle], limit: u64) -> Vec<Solutions> {
    let mut results = vec![Solutions::default(); puzzles.len()];
    for variant in Variant::ALL {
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
        let count = |(puzzle, found): (&'a Puzzle, _)| {
            Some(Count { puzzle, givens: puzzle.givens().as_array()?, limit, found })
        };
        let mut counts: Vec<Count> = boards.filter_map(count).collect();
        if limit > 0 && !counts.is_empty() {
            self.run(&mut counts);
        }
    }
}

struct Count<'a> {
    puzzle: &'a Puzzle,
    givens: &'a Digits,
    limit: u64,
    found: &'a mut Solutions,
}

impl Job for Count<'_> {
    /// Enough for the hardest proper puzzles, yet only milliseconds on a board that has defeated
    /// singles.
    const DEAD_ENDS: u32 = 3_000;

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.give_all(self.givens);
        Next::Search
    }

    fn prefer(&mut self, _: usize, candidates: u16) -> u16 {
        candidates & candidates.wrapping_neg()
    }

    fn wants_more(&mut self, lane: &Lane) -> bool {
        self.found.first.get_or_insert_with(|| Grid::from_array(lane.solution()));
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
