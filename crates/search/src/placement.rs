//! Placing clues on an empty classic board, as a head start for puzzles that are hard or have few.
//!
//! Orbits are placed greedily. One scores for each small unavoidable set that it would be the first
//! to hit. It loses for each clue that would rule out the same candidates: one in the same house,
//! or one with the same digit in the same band or stack. While there is a second solution, the best
//! orbit that rules it out is added. Thinning such a start leaves about two clues fewer than
//! thinning the whole grid.
//!
//! The weights were tuned for the share of attempts that end as a hard puzzle of at most 26 clues.

use gridsmith_board::{Variant, set_bits};
use rand::Rng;

use crate::lanes::{Ending, Kernel, Lane, Next, Task};
use crate::solved::known_first;
use crate::unavoidable::{NO_CELL, unavoidable_sets};
use crate::{Orbit, Random, Solved};

/// What a cell loses for each clue in its box, and for each in its row or column.
const CROWDING: i16 = 16;
/// What it loses besides for a clue that is in both. Puzzles with few such pairs are harder, so
/// the lesser weight only makes up for what the other rules do to the mix of rungs.
const ALIGNMENT: i16 = 6;
const HARDEST_ALIGNMENT: i16 = 48;
/// What it loses for a clue with its digit in its band or stack.
const REPETITION: i16 = 40;
/// What the centre loses, where it would take the room of a pair.
const ODD_CENTRE: i16 = 128;
/// What a cell gains for an unavoidable set of four cells, and for one of six.
const GAINS: [i16; 2] = [72, 48];
/// The bits of a score that start out random.
const NOISE: u8 = 15;
/// The clues that are placed before any search.
const UNCHECKED: usize = 28;

/// By orbit, padded to whole vectors.
type Scores = [[i16; 16]; 6];

/// Below any score of an orbit that can still be placed.
const PLACED: i16 = i16::MIN;

/// What placed clues should lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Few clues, and if possible this many at most. The rungs within a level keep about the mix
    /// that thinning the whole grid gives.
    Sparse(usize),
    /// The hardest puzzles, in which few clues share both a box and a line.
    Hardest,
}

impl Kernel {
    /// Whether [`Kernel::place_clues`] suits this variant.
    pub fn can_place_clues(self) -> bool {
        self.variant == Variant::CLASSIC
    }

    /// Turns each complete grid into a puzzle with one solution and few clues to spare.
    pub fn place_clues(
        self,
        grids: &mut [Solved],
        orbits: &[Orbit],
        aim: Aim,
        random: &mut Random,
    ) {
        let board = Board::new(orbits, aim);
        let tasks = grids.iter_mut().map(|grid| Placement::new(grid, &board, random));
        self.run(&mut tasks.collect::<Vec<_>>());
    }
}

/// What all the grids of a batch share.
struct Board<'a> {
    orbits: &'a [Orbit],
    orbit_of: [u8; 128],
    /// What a cell's gains and losses count for, so that small orbits compete evenly with large.
    weight_of: [i16; 128],
    /// The scores before the grid is known.
    start: Scores,
    /// For each orbit, what placing it takes from every score by their houses, and from its own.
    crowding: Vec<Scores>,
    /// The rows of [`Scores`] that are in use.
    rows: usize,
}

impl<'a> Board<'a> {
    fn new(orbits: &'a [Orbit], aim: Aim) -> Self {
        let largest = orbits.iter().map(Orbit::size).max().unwrap_or(1);
        let (mut orbit_of, mut weight_of, mut start) = ([0; 128], [0; 128], [[PLACED; 16]; 6]);
        for (number, orbit) in (0..).zip(orbits) {
            for cell in orbit.cells() {
                (orbit_of[cell], weight_of[cell]) = (number, (largest / orbit.size()) as i16);
            }
        }
        start.as_flattened_mut()[..orbits.len()].fill(0);
        // Where the centre is the only odd orbit, it takes the room of a pair under an even limit.
        let is_centre_odd = orbits.iter().filter(|orbit| orbit.size() == 1).count() == 1;
        if is_centre_odd && matches!(aim, Aim::Sparse(most) if most % 2 == 0) {
            start.as_flattened_mut()[usize::from(orbit_of[40])] -= ODD_CENTRE;
        }
        let alignment = if aim == Aim::Hardest { HARDEST_ALIGNMENT } else { ALIGNMENT };
        let crowding = |(number, orbit): (usize, &Orbit)| {
            let mut losses = Scores::default();
            for (clue, cell) in orbit.cells().flat_map(|clue| (0..81).map(move |at| (clue, at))) {
                let in_line = i16::from(clue / 9 == cell / 9 || clue % 9 == cell % 9);
                let in_box = i16::from(box_of(clue) == box_of(cell));
                let loss = CROWDING * (in_box + in_line) + alignment * in_box * in_line;
                losses.as_flattened_mut()[usize::from(orbit_of[cell])] += loss * weight_of[cell];
            }
            losses.as_flattened_mut()[number] = i16::MAX;
            losses
        };
        let crowding = orbits.iter().enumerate().map(crowding).collect();
        Self { orbits, orbit_of, weight_of, start, crowding, rows: orbits.len().div_ceil(16) }
    }

    #[inline]
    fn add(&self, scores: &mut Scores, cell: usize, gain: i16) {
        let score = &mut scores.as_flattened_mut()[usize::from(self.orbit_of[cell % 128]) % 96];
        *score = score.saturating_add(gain * self.weight_of[cell % 128]);
    }
}

struct Placement<'a> {
    board: &'a Board<'a>,
    givens: &'a mut [u8],
    solution: &'a [u8],
    scores: Scores,
    solutions: u8,
    /// The best orbit that rules out the second solution.
    next: usize,
}

impl<'a> Placement<'a> {
    fn new(grid: &'a mut Solved, board: &'a Board, random: &mut Random) -> Self {
        let (givens, solution) = (grid.givens.values_mut(), grid.solution.values());
        givens.fill(0);
        let mut scores = board.start;
        for eight in scores[..board.rows].as_flattened_mut().as_chunks_mut::<8>().0 {
            let noise = random.next_u64().to_le_bytes();
            *eight = std::array::from_fn(|at| eight[at] + i16::from(noise[at] & NOISE));
        }
        // For each digit, its cell in each box.
        let mut homes = [[0u8; 9]; 16];
        for (cell, &digit) in (0..).zip(solution) {
            homes[usize::from(digit % 16)][box_of(cell.into())] = cell;
        }
        let sets = unavoidable_sets(solution);
        let mut sets_with = [0u32; 128];
        let gain = |set: &[u8; 6]| GAINS[usize::from(set[5] != NO_CELL)];
        for (number, set) in sets.iter().enumerate() {
            for cell in set.map(usize::from) {
                sets_with[cell % 128] |= 1 << number;
                board.add(&mut scores, cell, gain(set));
            }
        }
        let (mut clues, mut hit) = (0, 0);
        while clues < UNCHECKED {
            let (best, hit_before) = (best_of(&scores[..board.rows]), hit);
            subtract(&mut scores[..board.rows], &board.crowding[best]);
            for cell in board.orbits[best].cells() {
                (givens[cell], clues) = (solution[cell], clues + 1);
                let homes = &homes[usize::from(solution[cell] % 16)];
                for beside in boxes_beside(box_of(cell)) {
                    board.add(&mut scores, homes[beside].into(), -REPETITION);
                }
                hit |= sets_with[cell % 128];
            }
            for set in set_bits(hit & !hit_before).map(|number| &sets[number]) {
                set.iter().for_each(|&cell| board.add(&mut scores, cell.into(), -gain(set)));
            }
        }
        Self { board, givens, solution, scores, solutions: 0, next: 0 }
    }
}

#[inline]
fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// The other boxes of this one's band, and of its stack.
#[inline]
fn boxes_beside(own: usize) -> [usize; 4] {
    let band = own / 3 * 3;
    [band + (own + 1) % 3, band + (own + 2) % 3, (own + 3) % 9, (own + 6) % 9]
}

/// With no branch, so that both passes become vector code.
#[inline]
fn best_of(scores: &[[i16; 16]]) -> usize {
    let (mut most, mut rows) = ([PLACED; 16], [0i16; 16]);
    for (row, scores) in (0..).zip(scores) {
        for at in 0..16 {
            rows[at] = if scores[at] > most[at] { row } else { rows[at] };
            most[at] = most[at].max(scores[at]);
        }
    }
    let best = most.into_iter().fold(PLACED, i16::max);
    let number = |at: usize| if most[at] == best { rows[at] * 16 + at as i16 } else { 0 };
    (0..16).map(number).fold(0, i16::max) as usize
}

#[inline]
fn subtract(scores: &mut [[i16; 16]], losses: &Scores) {
    for (scores, losses) in scores.iter_mut().zip(losses) {
        *scores = std::array::from_fn(|at| scores[at].saturating_sub(losses[at]));
    }
}

impl Task for Placement<'_> {
    fn dead_end_limit(&self) -> u32 {
        u32::MAX
    }

    fn begin(&mut self, lane: &mut Lane) -> Next {
        lane.set_board(self.givens, None);
        Next::Search
    }

    /// So the first solution is the known one, and the second differs from it in few cells.
    fn prefer(&mut self, cell: usize, candidates: u16) -> u16 {
        known_first(self.solution[cell], candidates)
    }

    fn wants_more(&mut self, lane: &Lane) -> bool {
        self.solutions += 1;
        if self.solutions == 2 {
            let ranks = self.solution.iter().zip(self.board.orbit_of).enumerate().map(
                |(cell, (digit, orbit))| {
                    let score = self.scores.as_flattened()[usize::from(orbit) % 96];
                    let rank = i32::from(score) << 8 | i32::from(orbit);
                    if lane.candidates(cell) == 1 << (digit - 1) { i32::MIN } else { rank }
                },
            );
            self.next = usize::from(ranks.fold(i32::MIN, i32::max) as u8);
        }
        self.solutions < 2
    }

    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next {
        if ending == Ending::Exhausted {
            return Next::Done;
        }
        for cell in self.board.orbits[self.next].cells() {
            self.givens[cell] = self.solution[cell];
            lane.give(cell, self.solution[cell]);
        }
        subtract(&mut self.scores[..self.board.rows], &self.board.crowding[self.next]);
        self.solutions = 0;
        Next::Search
    }
}
