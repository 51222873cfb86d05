//! The `sudoku` crate, as a black box. Every figure is seconds of CPU time per puzzle.

use std::hint::black_box;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use sudoku::strategy::{Strategy, StrategySolver};
use sudoku::{Sudoku, Symmetry};

pub const NAME: &str = "`sudoku` crate";

const SAMPLE: usize = 4_000;

const STRATEGIES: &[Strategy] = &[
    Strategy::NakedSingles,
    Strategy::HiddenSingles,
    Strategy::LockedCandidates,
    Strategy::NakedPairs,
    Strategy::XWing,
    Strategy::HiddenPairs,
    Strategy::NakedTriples,
    Strategy::Swordfish,
    Strategy::HiddenTriples,
    Strategy::XyWing,
    Strategy::XyzWing,
    Strategy::NakedQuads,
    Strategy::Jellyfish,
    Strategy::HiddenQuads,
];

fn generate() -> Sudoku {
    Sudoku::generate_with_symmetry(Symmetry::HalfRotation)
}

/// Puzzles for the crate to work on.
pub struct Sample(Vec<Sudoku>);

impl Sample {
    pub fn generate() -> Self {
        Self(std::iter::repeat_with(generate).take(SAMPLE).collect())
    }

    pub fn generating(&self) -> Result<f64> {
        each(&self.0, |_| generate())
    }

    pub fn canonicalising(&self) -> Result<f64> {
        each(&self.0, Sudoku::canonicalized)
    }

    /// Generating, solving by strategies and canonicalising.
    pub fn whole_job(&self) -> Result<f64> {
        let solve =
            |&puzzle: &Sudoku| StrategySolver::from_sudoku(puzzle).solve(STRATEGIES).is_ok();
        Ok(self.generating()? + each(&self.0, solve)? + self.canonicalising()?)
    }
}

/// Proving each puzzle unique. Reading them is not counted.
pub fn checking(lines: &str) -> Result<f64> {
    let puzzles = lines.lines().filter_map(|line| Sudoku::from_str_line(line.get(..81)?).ok());
    let puzzles: Vec<Sudoku> = puzzles.collect();
    ensure!(puzzles.iter().all(|puzzle| puzzle.is_uniquely_solvable()), "a puzzle is not unique");
    each(&puzzles, |puzzle| puzzle.is_uniquely_solvable())
}

fn each<T>(puzzles: &[Sudoku], work: impl Fn(&Sudoku) -> T) -> Result<f64> {
    ensure!(!puzzles.is_empty(), "no puzzles to measure");
    let started = ThreadTime::now();
    puzzles.iter().for_each(|puzzle| drop(black_box(work(black_box(puzzle)))));
    Ok(started.elapsed().as_secs_f64() / puzzles.len() as f64)
}
