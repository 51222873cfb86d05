//! How far singles alone get with puzzles that have one solution.
//!
//! On a hyper board they also work in the houses that the windows imply, which the grader's do not.

use gridsmith_board::{Grid, Puzzle, Regions};

use crate::lanes::{Ending, Kernel, Lane, Next, Task};

impl Kernel {
    /// Each puzzle's givens, with every digit that singles add to them.
    pub fn after_singles<'a>(self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<Grid> {
        let filling = |puzzle: &'a Puzzle| Filling {
            grid: puzzle.givens().clone(),
            regions: puzzle.regions(),
        };
        let mut fillings: Vec<Filling> = puzzles.into_iter().map(filling).collect();
        self.run(&mut fillings);
        fillings.into_iter().map(|filling| filling.grid).collect()
    }
}

struct Filling<'a> {
    grid: Grid,
    regions: Option<&'a Regions>,
}

impl Task for Filling<'_> {
    const GUESSES: bool = false;

    fn dead_end_limit(&self) -> u32 {
        0
    }

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.set_board(self.grid.values(), self.regions);
        Next::Search
    }

    fn wants_more(&mut self, lane: &Lane) -> bool {
        lane.write_settled(self.grid.values_mut());
        false
    }

    fn resume(&mut self, _: Ending, _: &mut Lane) -> Next {
        Next::Done
    }
}
