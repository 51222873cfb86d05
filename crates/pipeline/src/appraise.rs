//! Boards from outside, taken through the same checks as puzzles that were made here.

use gridsmith_board::{Canonical, Grid, Puzzle, Symmetry};
use gridsmith_catalog::Entry;
use gridsmith_logic::{Grade, SeRating, grade};
use gridsmith_search::{NotUnique, count_all};

/// Proves, grades and canonicalises each board, in order, on this thread.
pub fn appraise(puzzles: &[&Puzzle], rate_se: bool) -> Vec<Result<Entry, NotUnique>> {
    let counted = puzzles.iter().zip(count_all(puzzles, 2));
    counted
        .map(|(&puzzle, solutions)| {
            let solution = solutions.unique()?;
            let grade = grade(puzzle, &solution);
            let se = if rate_se { gridsmith_logic::rate_se(puzzle, &solution) } else { None };
            Ok(Graded { puzzle: puzzle.clone(), solution, grade, se }.into_entry())
        })
        .collect()
}

/// A puzzle that lacks only its identity.
pub(crate) struct Graded {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub grade: Grade,
    pub se: Option<SeRating>,
}

impl Graded {
    pub fn into_entry(self) -> Entry {
        let Self { puzzle, solution, grade, se } = self;
        let (canonical, symmetry) = (Canonical::of(&puzzle), Symmetry::of(&puzzle));
        // Here, on a worker, and not later on the one thread that writes.
        canonical.id();
        Entry { puzzle, solution, canonical, symmetry, grade, se }
    }
}
