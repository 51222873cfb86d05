//! What the makers of killers, samurai and modern variants are asked for, and how a grader steers them.

use std::ops::RangeInclusive;

use gridsmith_board::{Cell, Grid, Puzzle, Symmetry};

/// The puzzle that is wanted.
pub struct Requirements<'a> {
    pub symmetry: Symmetry,
    pub givens: Givens,
    pub uniqueness: UniquenessCheck,
    /// Whether no box may lose its last clue. A killer needs no clues, and ignores it.
    pub balanced: bool,
    /// Without one, any puzzle with one solution fits.
    pub judge: Option<Judge<'a>>,
}

/// Grades a puzzle that has the given solution. If it has another too, no technique finishes it.
pub type Judge<'a> = &'a dyn Fn(&Puzzle, &Grid) -> Fit;

#[derive(Clone, Debug)]
pub enum Givens {
    /// No more than the puzzle needs.
    Fewest,
    /// As few as can be, even once the puzzle is hard enough.
    Minimal,
    /// A number drawn evenly from this range.
    Count(RangeInclusive<usize>),
    /// Exactly these cells.
    Pattern(Vec<Cell>),
}

/// What may be used to show that a puzzle has one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UniquenessCheck {
    /// Singles, cage combinations and single marks alone, which is quick and keeps the puzzle easy.
    Singles,
    /// A search that stops at the second solution.
    Search,
}

/// How a puzzle's grade compares with the one that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    TooEasy,
    Right,
    TooHard,
}

impl Requirements<'_> {
    /// Builds the puzzle only if there is a judge to see it.
    pub(crate) fn fit(&self, puzzle: impl FnOnce() -> Puzzle, solution: &Grid) -> Fit {
        self.judge.map_or(Fit::Right, |judge| judge(&puzzle(), solution))
    }
}
