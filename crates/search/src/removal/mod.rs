//! Removing clues, one orbit at a time, while the solution stays unique.
//!
//! The solution is known, so a check never counts. It asks, for each cell of the orbit in turn,
//! whether some solution differs there first, and it guesses the known digits first.

mod balance;
mod past_singles;
mod shortcuts;

use gridsmith_board::{Regions, Rule, Variant};
use rand::seq::SliceRandom;

use self::balance::Balance;
use self::shortcuts::Shortcuts;
use crate::lanes::{Ending, Kernel, Lane, MOST_CELLS, Next, Task};
use crate::solved::known_first;
use crate::{Orbit, Random, Solved};

/// How many times the usual dead ends a patient check may meet.
const PATIENCE: u32 = 16;

/// How far to take one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// Removal stops at this many clues, or when no orbit can go.
    pub clues: usize,
    /// Removal also stops, to save time, once more clues than this have proved necessary.
    pub at_most: usize,
    /// Whether no digit or box may lose its last clue, and each loses one at the outset.
    pub balanced: bool,
    /// Whether a check may take far longer than usual. Only extreme puzzles are worth that.
    pub is_patient: bool,
}

impl Goal {
    pub const MINIMAL: Self =
        Self { clues: 0, at_most: MOST_CELLS, balanced: false, is_patient: false };
}

impl Kernel {
    /// Thins each puzzle in its own random order, towards a goal drawn for it.
    pub fn remove_clues(
        self,
        puzzles: &mut [Solved],
        orbits: &[Orbit],
        random: &mut Random,
        mut goal: impl FnMut(&mut Random) -> Goal,
    ) {
        let boxes = &Regions::boxes(self.variant);
        let removal =
            |puzzle| Removal::new(self.variant, puzzle, boxes, orbits, goal(random), random);
        self.run(&mut puzzles.iter_mut().map(removal).collect::<Vec<_>>());
    }
}

struct Removal<'a> {
    variant: Variant,
    givens: &'a mut [u8],
    solution: &'a [u8],
    regions: Option<&'a Regions>,
    shortcuts: Option<Shortcuts>,
    balance: Option<Balance<'a>>,
    orbits: &'a [Orbit],
    /// The first `untried` are the orbits still to try, last first.
    order: [u8; MOST_CELLS],
    untried: usize,
    goal: Goal,
    clues: usize,
    /// How many clues have had their turn and stayed.
    kept: usize,
    /// The orbit being checked.
    orbit: &'a Orbit,
    /// A bit for each of its cells that may yet differ. The lowest is being asked.
    doubts: u8,
}

impl<'a> Removal<'a> {
    fn new(
        variant: Variant,
        puzzle: &'a mut Solved,
        boxes: &'a Regions,
        orbits: &'a [Orbit],
        goal: Goal,
        random: &mut Random,
    ) -> Self {
        let (clues, regions) = (puzzle.clues(), puzzle.regions.as_ref());
        let shortcuts = match (puzzle.givens.as_array(), puzzle.solution.as_array(), regions) {
            (Some(givens), Some(solution), None) => Some(Shortcuts::new(givens, solution)),
            _ => None,
        };
        let (givens, solution) = (puzzle.givens.values_mut(), puzzle.solution.values());
        let (mut order, mut untried) = ([0; MOST_CELLS], 0);
        for (number, orbit) in orbits.iter().enumerate() {
            order[untried] = number as u8;
            untried += usize::from(givens[orbit.cell(0)] != 0);
        }
        order[..untried].shuffle(random);
        let boxes = regions.unwrap_or(boxes).numbers();
        let balance = goal.balanced.then(|| Balance::new(givens, solution, boxes));
        if let Some(balance) = &balance {
            balance.open_full_ones_first(&mut order[..untried], orbits);
        }
        Self {
            variant,
            givens,
            solution,
            regions,
            shortcuts,
            balance,
            orbits,
            order,
            untried,
            goal,
            clues,
            kept: 0,
            orbit: &Orbit::EMPTY,
            doubts: 0,
        }
    }

    /// Takes orbits out until one needs a search.
    fn next_orbit(&mut self, lane: &mut Lane) -> Next {
        while self.untried > 0 && self.clues > self.goal.clues && self.kept <= self.goal.at_most {
            self.untried -= 1;
            self.orbit = &self.orbits[usize::from(self.order[self.untried])];
            if self.would_miss_goal() {
                self.kept += self.orbit.size();
                continue;
            }
            self.take_orbit(lane);
            if self.must_stay() {
                self.put_orbit_back(lane);
            } else if self.doubts != 0 {
                self.ask(lane);
                return Next::Search;
            }
        }
        Next::Done
    }

    #[inline]
    fn take_orbit(&mut self, lane: &mut Lane) {
        for cell in self.orbit.cells() {
            self.set(cell, 0, lane);
        }
        self.doubts = 0;
        for (at, cell) in self.orbit.cells().enumerate() {
            let is_forced =
                self.shortcuts.as_ref().is_some_and(|s| s.forces(cell, self.solution[cell]));
            self.doubts |= u8::from(!is_forced) << at;
        }
        self.clues -= self.orbit.size();
    }

    /// Whether the orbit that has just been taken is needed, as far as can be told with no search.
    #[inline]
    fn must_stay(&self) -> bool {
        if let Some(balance) = &self.balance
            && self.orbit.cells().any(|cell| balance.is_bare(cell))
        {
            return true;
        }
        match &self.shortcuts {
            // Only without other rules does swapping within a band or a stack keep every house.
            Some(shortcuts) if self.doubts != 0 && self.variant == Variant::CLASSIC => {
                self.orbit.cells().fold(false, |any, cell| any | shortcuts.frees(cell))
            }
            _ => false,
        }
    }

    #[inline(always)]
    fn put_orbit_back(&mut self, lane: &mut Lane) {
        for cell in self.orbit.cells() {
            self.set(cell, self.solution[cell], lane);
        }
        self.clues += self.orbit.size();
        self.kept += self.orbit.size();
    }

    /// Gives a blank cell its digit, or with 0 takes its clue out.
    #[inline(always)]
    fn set(&mut self, cell: usize, digit: u8, lane: &mut Lane) {
        self.givens[cell] = digit;
        lane.give(cell, digit);
        if let Some(shortcuts) = &mut self.shortcuts {
            shortcuts.toggle(cell, self.solution[cell]);
        }
        if let Some(balance) = &mut self.balance {
            balance.add(cell, if digit == 0 { -1 } else { 1 });
        }
    }

    /// Whether taking this orbit would make a clue count that is still in reach unreachable.
    fn would_miss_goal(&self) -> bool {
        if self.goal.clues == 0 {
            return false;
        }
        let excess = self.clues - self.goal.clues;
        let Some(rest) = excess.checked_sub(self.orbit.size()) else { return true };
        // Orbit sizes are powers of two, so only a smaller orbit can break a parity.
        if self.orbit.size() == 8 || self.orbits.len() == self.givens.len() || excess >= 128 {
            return false;
        }
        // A bit for each number of clues that some of the untried orbits add up to.
        let sizes = self.order[..self.untried].iter().map(|&n| self.orbits[usize::from(n)].size());
        let totals = sizes.fold(1u128, |totals, size| totals | totals << size);
        totals >> rest & 1 == 0 && totals >> excess & 1 == 1
    }

    /// Sets up the search for a solution that differs in the first cell in doubt.
    fn ask(&self, lane: &mut Lane) {
        let cell = self.asked_cell();
        lane.forbid(cell, self.solution[cell]);
    }

    fn asked_cell(&self) -> usize {
        self.orbit.cell(self.doubts.trailing_zeros() as usize)
    }
}

impl Task for Removal<'_> {
    /// A check that is abandoned keeps its clues, which is always safe. With boxes and up to nine
    /// digits that hardly happens. Otherwise the last clues would take minutes, and leave puzzles
    /// that nobody could solve.
    fn dead_end_limit(&self) -> u32 {
        let usual = match self.variant.size() {
            10.. => 24,
            _ if self.variant.has(Rule::Jigsaw) => 100,
            _ => 100_000,
        };
        if self.goal.is_patient { PATIENCE * usual } else { usual }
    }

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.set_board(self.givens, self.regions);
        self.next_orbit(lane)
    }

    fn prefer(&mut self, cell: usize, candidates: u16) -> u16 {
        known_first(self.solution[cell], candidates)
    }

    fn wants_more(&mut self, _: &Lane) -> bool {
        false
    }

    #[inline]
    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next {
        if ending == Ending::Exhausted {
            // The cell is forced, so the rest of the orbit may rely on it.
            let cell = self.asked_cell();
            lane.give(cell, self.solution[cell]);
            self.doubts &= self.doubts - 1;
            if self.doubts != 0 {
                self.ask(lane);
                return Next::Search;
            }
            self.orbit.cells().for_each(|cell| lane.give(cell, 0));
        } else {
            self.put_orbit_back(lane);
        }
        self.next_orbit(lane)
    }
}
