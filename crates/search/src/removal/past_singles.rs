//! Removing clues only until singles no longer finish the puzzle.
//!
//! A third of such puzzles need no more than locked candidates or subsets. At any fixed clue
//! count, a diagonal or hyper puzzle is far more often easier or harder than that.

use rand::seq::SliceRandom;

use crate::lanes::{Ending, Kernel, Lane, Next, Task};
use crate::solved::known_first;
use crate::{Orbit, Random, Solved};

impl Kernel {
    /// Thins each puzzle in its own random order, and drops those that singles always finish.
    pub fn remove_past_singles(
        self,
        puzzles: &mut Vec<Solved>,
        orbits: &[Orbit],
        random: &mut Random,
    ) {
        let thinning = |puzzle: Solved| {
            let given = |orbit: &&Orbit| puzzle.givens.values()[orbit.cell(0)] != 0;
            let mut untried: Vec<&Orbit> = orbits.iter().filter(given).collect();
            untried.shuffle(random);
            Thinning { puzzle, untried, orbit: &Orbit::EMPTY, has_guessed: false, solutions: 0 }
        };
        let mut tasks: Vec<Thinning> = puzzles.drain(..).map(thinning).collect();
        self.run(&mut tasks);
        puzzles.extend(tasks.into_iter().filter(Thinning::is_past_singles).map(|task| task.puzzle));
    }
}

struct Thinning<'a> {
    puzzle: Solved,
    untried: Vec<&'a Orbit>,
    /// The orbit that was last taken out, and what the count without it has met.
    orbit: &'a Orbit,
    has_guessed: bool,
    solutions: u8,
}

impl Thinning<'_> {
    fn is_past_singles(&self) -> bool {
        self.has_guessed && self.solutions == 1
    }

    fn next_orbit(&mut self, lane: &mut Lane) -> Next {
        (self.has_guessed, self.solutions) = (false, 0);
        let Some(orbit) = self.untried.pop() else { return Next::Done };
        self.orbit = orbit;
        for cell in orbit.cells() {
            self.puzzle.givens.values_mut()[cell] = 0;
            lane.give(cell, 0);
        }
        Next::Search
    }
}

impl Task for Thinning<'_> {
    /// A puzzle that takes more is far beyond the rungs that this is for.
    fn dead_end_limit(&self) -> u32 {
        16
    }

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.set_board(self.puzzle.givens.values(), self.puzzle.regions.as_ref());
        self.next_orbit(lane)
    }

    fn prefer(&mut self, cell: usize, candidates: u16) -> u16 {
        self.has_guessed = true;
        known_first(self.puzzle.solution.values()[cell], candidates)
    }

    fn wants_more(&mut self, _: &Lane) -> bool {
        self.solutions += 1;
        self.solutions < 2
    }

    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next {
        if ending != Ending::Exhausted {
            for cell in self.orbit.cells() {
                self.puzzle.givens.values_mut()[cell] = self.puzzle.solution.values()[cell];
                lane.give(cell, self.puzzle.solution.values()[cell]);
            }
        } else if self.is_past_singles() {
            return Next::Done;
        }
        self.next_orbit(lane)
    }
}

#[cfg(test)]
mod tests {
    use gridsmith_board::{Symmetry, Variant};

    use super::*;
    use crate::general::{SMALL, Solver};
    use crate::{GridBuilder, reference, stream};

    #[test]
    fn each_puzzle_is_unique_and_beyond_singles() {
        let (variant, random) = (Variant::DIAGONAL, &mut stream(&[1]));
        let (kernel, solver) = (Kernel::new(variant).unwrap(), Solver::<SMALL>::of(variant));
        let mut puzzles = GridBuilder::new(kernel, Symmetry::None).build(100, random);
        kernel.remove_past_singles(&mut puzzles, &Orbit::all(variant, Symmetry::Rot180), random);
        assert!(puzzles.len() > 80);
        for (puzzle, solution) in puzzles.iter().map(|solved| solved.to_puzzle(variant)) {
            assert!(Symmetry::of(&puzzle).includes(Symmetry::Rot180));
            assert_eq!(reference::count_solutions(&puzzle, 2).unique(), Ok(solution));
            let mut candidates = solver.candidates_of(puzzle.givens());
            assert!(solver.settle(&mut candidates) && !candidates.is_solved());
        }
    }
}
