//! What the ladder says about a puzzle.

use gridsmith_board::{Grid, Puzzle, Rule, Variant};

use crate::Rung;
use crate::effort::Effort;
use crate::ladder::{Grader, Round};

/// Stored with each grade, so that a change to some variants' grades leaves other rows fresh.
/// Raise it for every variant in which any puzzle's grade or rating would change.
pub const fn grader_version(variant: Variant) -> u32 {
    if variant.has(Rule::Killer) { 2 } else { 1 }
}

/// The same for all equivalent puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The lowest rung that, with those below it, finishes the puzzle.
    pub hardest: Rung,
    pub techniques: Techniques,
    /// A casual player's estimated solving time, in seconds.
    pub effort: u32,
}

/// How many rounds each rung took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques([u16; Rung::COUNT]);

impl Default for Techniques {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Techniques {
    #[inline]
    pub fn rounds(&self, rung: Rung) -> u16 {
        self.0[rung as usize]
    }

    #[inline]
    pub fn add(&mut self, rung: Rung, rounds: u16) {
        self.0[rung as usize] = self.rounds(rung).saturating_add(rounds);
    }

    /// The rungs that were used, easiest first, with their rounds.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Rung, u16)> + '_ {
        Rung::ALL.into_iter().map(|rung| (rung, self.rounds(rung))).filter(|&(_, n)| n > 0)
    }
}

/// Grades a puzzle, given its only solution.
pub fn grade(puzzle: &Puzzle, solution: &Grid) -> Grade {
    grade_up_to(puzzle, solution, Rung::Backtracking).expect("no rung is above backtracking")
}

/// As [`grade`], but gives up as soon as a rung above the ceiling is needed.
pub fn grade_up_to(puzzle: &Puzzle, solution: &Grid, ceiling: Rung) -> Option<Grade> {
    let mut techniques = Techniques::default();
    let mut effort = Effort::new(puzzle.variant());
    let observe = |round: Round| {
        techniques.add(round.rung, 1);
        effort.add(round);
    };
    let hardest = Grader::run(puzzle, solution, ceiling, observe)?;
    Some(Grade { hardest, techniques, effort: effort.seconds() })
}

/// The `hardest` of [`grade_up_to`] alone.
pub fn hardest_up_to(puzzle: &Puzzle, solution: &Grid, ceiling: Rung) -> Option<Rung> {
    Grader::run(puzzle, solution, ceiling, |_| {})
}

/// The rounds behind a [`grade`], in order.
pub fn rounds(puzzle: &Puzzle, solution: &Grid) -> Vec<Round> {
    let mut rounds = Vec::new();
    let observe = |round| rounds.push(round);
    Grader::run(puzzle, solution, Rung::Backtracking, observe);
    rounds
}
