//! The proper puzzles one step from a board that has several solutions.
//!
//! Every way to put clues on one of the board's slots is a candidate. A search that finds two
//! solutions rules out, at a stroke, the digits that they share on every slot.

use rand::SeedableRng;

use crate::lanes::{ANY, Ending, Job, Kernel, Lane, Next};
use crate::random::any_candidate;
use crate::{Digits, Orbit, Random, Solved};

/// A board with clues taken out, and the blank places where others may go in.
pub struct Opening {
    pub givens: Digits,
    pub slots: Vec<Orbit>,
}

impl Kernel {
    /// For each opening, up to `limit` puzzles that have clues on one of its slots as well.
    pub fn close_openings(
        self,
        openings: &[Opening],
        limit: usize,
        random: &mut Random,
    ) -> Vec<Vec<Solved>> {
        let closing = |opening| Closing::new(self, opening, limit, Random::from_rng(random));
        let mut closings: Vec<Closing> = openings.iter().map(closing).collect();
        self.run(&mut closings);
        closings.into_iter().map(|closing| closing.found).collect()
    }
}

struct Closing<'a> {
    opening: &'a Opening,
    limit: usize,
    random: Random,
    /// For each slot, the pairs of digits still to try on its first and last cells.
    untried: Vec<u128>,
    slot: usize,
    /// Whether all of the slot's cells have their digits, and not just the pair.
    is_whole: bool,
    solutions: Vec<Digits>,
    found: Vec<Solved>,
}

fn ends(slot: &Orbit) -> (usize, usize) {
    (slot.cell(0), slot.cell(slot.size() - 1))
}

fn pair(first: u8, last: u8) -> u128 {
    1 << ((first - 1) * 9 + (last - 1))
}

impl<'a> Closing<'a> {
    fn new(kernel: Kernel, opening: &'a Opening, limit: usize, random: Random) -> Self {
        let mut candidates = [ANY; 81];
        for house in kernel.variant.layout().houses() {
            let given = house.cells.iter().map(|cell| 1 << opening.givens[cell.index()] >> 1);
            let taken = given.fold(0, |all, digit: u16| all | digit);
            house.cells.iter().for_each(|cell| candidates[cell.index()] &= !taken);
        }
        let pairs = |slot: &Orbit| {
            let (first, last) = ends(slot);
            let with = |at: usize| if first == last { 1 << at } else { candidates[last] };
            let firsts = (0..9).filter(|at| candidates[first] >> at & 1 == 1);
            firsts.fold(0, |pairs, at| pairs | u128::from(with(at)) << (at * 9))
        };
        let untried = opening.slots.iter().map(pairs).collect();
        let (solutions, found) = (Vec::with_capacity(2), Vec::new());
        Self { opening, limit, random, untried, slot: 0, is_whole: false, solutions, found }
    }

    fn next_pair(&mut self, lane: &mut Lane) -> Next {
        self.slot += self.untried[self.slot..].iter().take_while(|&&pairs| pairs == 0).count();
        let Some(pairs) = self.untried.get_mut(self.slot).filter(|_| self.found.len() < self.limit)
        else {
            return Next::Done;
        };
        let digits = pairs.trailing_zeros() as u8;
        *pairs &= *pairs - 1;
        let slot = &self.opening.slots[self.slot];
        let (first, last) = ends(slot);
        lane.give(first, digits / 9 + 1);
        lane.give(last, digits % 9 + 1);
        self.is_whole = slot.size() <= 2;
        Next::Search
    }

    fn rule_out_shared_digits(&mut self) {
        let [one, other] = &self.solutions[..] else { return };
        for (slot, pairs) in self.opening.slots.iter().zip(&mut self.untried).skip(self.slot) {
            let (first, last) = ends(slot);
            let is_shared = (one[first] == other[first]) & (one[last] == other[last]);
            *pairs &= !(pair(one[first], one[last]) * u128::from(is_shared & (slot.size() <= 2)));
        }
    }
}

impl Job for Closing<'_> {
    const DEAD_ENDS: u32 = 100;

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.give_all(&self.opening.givens);
        self.next_pair(lane)
    }

    /// Random solutions rule out the most.
    fn prefer(&mut self, _: usize, candidates: u16) -> u16 {
        any_candidate(&mut self.random, candidates)
    }

    fn wants_more(&mut self, lane: &Lane) -> bool {
        self.solutions.push(lane.solution());
        self.is_whole && self.solutions.len() < 2
    }

    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next {
        let slot = self.opening.slots[self.slot];
        match (ending, &self.solutions[..]) {
            // A large slot has too many fillings to try: take the rest from this solution.
            (Ending::Satisfied, [solution]) => {
                slot.cells().for_each(|cell| lane.give(cell, solution[cell]));
                self.is_whole = true;
                self.solutions.clear();
                return Next::Search;
            }
            (Ending::Exhausted, &[solution]) => {
                let mut givens = self.opening.givens;
                slot.cells().for_each(|cell| givens[cell] = solution[cell]);
                self.found.push(Solved { givens, solution });
            }
            _ => self.rule_out_shared_digits(),
        }
        self.solutions.clear();
        slot.cells().for_each(|cell| lane.allow(cell, ANY));
        self.next_pair(lane)
    }
}
