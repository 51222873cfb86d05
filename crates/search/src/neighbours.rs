//! The proper puzzles one step from a board that has several solutions.
//!
//! Every way to put clues on one of the board's slots is a candidate. A search that finds two
//! solutions rules out, at a stroke, the digits that they share on every slot.

use gridsmith_board::{Digit, Grid, Puzzle};
use rand::SeedableRng;

use crate::lanes::{Ending, Kernel, Lane, Next, Task};
use crate::random::any_candidate;
use crate::{Orbit, Random, Solved};

/// A board with clues taken out, and the blank places where others may go in.
pub struct Opening {
    pub board: Puzzle,
    pub slots: Vec<Orbit>,
}

impl Kernel {
    /// For each opening, up to `limit` puzzles that have clues on one of its slots as well, and
    /// are proved unique within so many dead ends. It stops short once they are no longer wanted.
    pub fn close_openings(
        self,
        openings: &[Opening],
        limit: usize,
        dead_ends: u32,
        random: &mut Random,
        is_wanted: &dyn Fn() -> bool,
    ) -> Vec<Vec<Solved>> {
        let closing =
            |opening| Closing::new(opening, limit, dead_ends, Random::from_rng(random), is_wanted);
        let mut closings: Vec<Closing> = openings.iter().map(closing).collect();
        self.run(&mut closings);
        closings.into_iter().map(|closing| closing.found).collect()
    }
}

struct Closing<'a> {
    opening: &'a Opening,
    limit: usize,
    dead_ends: u32,
    random: Random,
    is_wanted: &'a dyn Fn() -> bool,
    /// For each slot, and each digit on its first cell, those still to try on its last.
    untried: Vec<[u16; Digit::MOST]>,
    slot: usize,
    /// Whether all of the slot's cells have their digits, and not just the pair.
    is_whole: bool,
    solutions: Vec<Grid>,
    found: Vec<Solved>,
}

fn ends(slot: &Orbit) -> (usize, usize) {
    (slot.cell(0), slot.cell(slot.size() - 1))
}

impl<'a> Closing<'a> {
    fn new(
        opening: &'a Opening,
        limit: usize,
        dead_ends: u32,
        random: Random,
        is_wanted: &'a dyn Fn() -> bool,
    ) -> Self {
        let givens = opening.board.givens().values();
        let mut candidates = vec![opening.board.variant().digits().bits(); givens.len()];
        for house in opening.board.layout().houses() {
            let given = house.cells.iter().map(|cell| (1u32 << givens[cell.index()] >> 1) as u16);
            let taken = given.fold(0, |all, digit| all | digit);
            house.cells.iter().for_each(|cell| candidates[cell.index()] &= !taken);
        }
        let pairs = |slot: &Orbit| {
            let (first, last) = ends(slot);
            let with = |at: usize| if first == last { 1 << at } else { candidates[last] };
            std::array::from_fn(|at| with(at) * (candidates[first] >> at & 1))
        };
        let untried = opening.slots.iter().map(pairs).collect();
        let (solutions, found) = (Vec::with_capacity(2), Vec::new());
        Self {
            opening,
            limit,
            dead_ends,
            random,
            is_wanted,
            untried,
            slot: 0,
            is_whole: false,
            solutions,
            found,
        }
    }

    /// Gives the next untried pair of digits to the first and last cells of a slot.
    fn next_pair(&mut self, lane: &mut Lane) -> Next {
        self.slot += self.untried[self.slot..].iter().take_while(|&&pairs| pairs == [0; _]).count();
        if self.found.len() >= self.limit || !(self.is_wanted)() {
            return Next::Done;
        }
        let Some(pairs) = self.untried.get_mut(self.slot) else { return Next::Done };
        let on_first = pairs.iter().take_while(|&&digits| digits == 0).count();
        let on_last = pairs[on_first].trailing_zeros();
        pairs[on_first] &= pairs[on_first] - 1;
        let slot = &self.opening.slots[self.slot];
        let (first, last) = ends(slot);
        lane.give(first, on_first as u8 + 1);
        lane.give(last, on_last as u8 + 1);
        self.is_whole = slot.size() <= 2;
        Next::Search
    }

    fn rule_out_shared_digits(&mut self) {
        let [one, other] = &self.solutions[..] else { return };
        let (one, other) = (one.values(), other.values());
        for (slot, pairs) in self.opening.slots.iter().zip(&mut self.untried).skip(self.slot) {
            let (first, last) = ends(slot);
            let is_shared = (one[first] == other[first]) & (one[last] == other[last]);
            let ruled_out = u16::from(is_shared & (slot.size() <= 2)) << (one[last] - 1);
            pairs[usize::from(one[first] - 1)] &= !ruled_out;
        }
    }
}

impl Task for Closing<'_> {
    fn dead_end_limit(&self) -> u32 {
        self.dead_ends
    }

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.set_board(self.opening.board.givens().values(), self.opening.board.regions());
        self.next_pair(lane)
    }

    /// Random solutions rule out the most.
    fn prefer(&mut self, _: usize, candidates: u16) -> u16 {
        any_candidate(&mut self.random, candidates)
    }

    fn wants_more(&mut self, lane: &Lane) -> bool {
        self.solutions.push(lane.solution(self.opening.board.variant()));
        self.is_whole && self.solutions.len() < 2
    }

    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next {
        let slot = self.opening.slots[self.slot];
        match (ending, &self.solutions[..]) {
            // A large slot has too many fillings to try: take the rest from this solution.
            (Ending::Satisfied, [solution]) => {
                slot.cells().for_each(|cell| lane.give(cell, solution.values()[cell]));
                self.is_whole = true;
                self.solutions.clear();
                return Next::Search;
            }
            (Ending::Exhausted, [solution]) => {
                let mut givens = self.opening.board.givens().clone();
                slot.cells().for_each(|cell| givens.values_mut()[cell] = solution.values()[cell]);
                let regions = self.opening.board.regions().cloned();
                self.found.push(Solved { givens, solution: solution.clone(), regions });
            }
            _ => self.rule_out_shared_digits(),
        }
        self.solutions.clear();
        slot.cells().for_each(|cell| lane.give(cell, 0));
        self.next_pair(lane)
    }
}
