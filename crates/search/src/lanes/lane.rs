//! One lane as scalar code sees it: its premises, its candidates and its guesses.
//!
//! Indices here are often taken modulo the length of their array. That never changes one, but it
//! shows the compiler that no bounds check is needed.

use gridsmith_board::{Digit, Grid, Regions, Variant};

use super::sweep::{Block, LANES, MOST_CELLS};

/// The guesses of one search, oldest first.
#[derive(Default)]
pub(super) struct Trail {
    guesses: Vec<Guess>,
    /// How often it has backtracked, which it also does to go on from a solution.
    dead_ends: u32,
}

struct Guess {
    cell: u8,
    /// The cell's premise before the guess.
    before: u16,
    /// The premise to try if the guess fails; zero once that is being tried.
    otherwise: u16,
}

pub(crate) struct Lane<'a> {
    block: &'a mut Block,
    trail: &'a mut Trail,
    at: usize,
}

/// The low bits of a [`rank`], which are left free for the cell's column.
const COLUMN_BITS: u32 = 4;
const COLUMN_MASK: u16 = (1 << COLUMN_BITS) - 1;
/// A settled cell counts as having more candidates than any open one, so that it is never chosen.
const SETTLED: u16 = Digit::MOST as u16 + 1;

/// How poor a place to guess a cell is: its number of candidates, above the [`COLUMN_BITS`].
const fn rank(mask: u16) -> u16 {
    let count = if mask.count_ones() > 1 { mask.count_ones() as u16 } else { SETTLED };
    count << COLUMN_BITS
}

/// The [`rank`] of each mask of up to nine digits.
const RANKS: [u16; 512] = {
    let mut ranks = [0; 512];
    let mut mask = 0;
    while mask < 512 {
        ranks[mask] = rank(mask as u16);
        mask += 1;
    }
    ranks
};

impl<'a> Lane<'a> {
    #[inline]
    pub(super) fn new(block: &'a mut Block, trail: &'a mut Trail, at: usize) -> Self {
        Self { block, trail, at: at % LANES }
    }

    #[inline]
    fn premise(&mut self, cell: usize) -> &mut u16 {
        &mut self.block.cells[cell % MOST_CELLS].premises.0[self.at]
    }

    /// Allows only these candidates in a cell.
    #[inline]
    pub fn allow(&mut self, cell: usize, candidates: u16) {
        *self.premise(cell) = candidates;
    }

    /// Gives a cell a digit, or with 0 leaves it blank.
    #[inline]
    pub fn give(&mut self, cell: usize, digit: u8) {
        *self.premise(cell) = self.block.masks[usize::from(digit) % 32];
    }

    /// Leaves a cell blank, but for one digit that it may not take.
    #[inline]
    pub fn forbid(&mut self, cell: usize, digit: u8) {
        *self.premise(cell) = self.block.masks[0] & !self.block.masks[usize::from(digit) % 32];
    }

    /// Replaces the board. There are regions only if it is a jigsaw.
    #[inline]
    pub fn set_board(&mut self, givens: &[u8], regions: Option<&Regions>) {
        match <&[u8; 81]>::try_from(givens) {
            // With a constant length, the loop unrolls.
            Ok(givens) => (0..81).for_each(|cell| self.give(cell, givens[cell])),
            Err(_) => givens.iter().enumerate().for_each(|(cell, &digit)| self.give(cell, digit)),
        }
        if let Some(regions) = regions {
            for (row, region) in self.block.regions.iter_mut().zip(regions.numbers()) {
                row.0[self.at] = 1 << region;
            }
        }
    }

    #[inline]
    pub fn candidates(&self, cell: usize) -> u16 {
        self.block.cells[cell % MOST_CELLS].candidates.0[self.at]
    }

    /// Copies out the digits of a lane that is solved.
    #[inline]
    pub fn write_solution(&self, digits: &mut [u8]) {
        for (digit, cell) in digits.iter_mut().zip(&self.block.cells) {
            // Shifted up by one, a digit's bit has as many zeros below it as the digit's value. Bit
            // 17 tells the compiler that the mask is not zero, which spares a branch.
            *digit = (u32::from(cell.candidates.0[self.at]) << 1 | 1 << 17).trailing_zeros() as u8;
        }
    }

    /// Copies out the digits of the cells that have one candidate, and 0 for the others.
    #[inline]
    pub fn write_settled(&self, digits: &mut [u8]) {
        for (digit, cell) in digits.iter_mut().zip(&self.block.cells) {
            let mask = u32::from(cell.candidates.0[self.at]) << 1;
            *digit = mask.trailing_zeros() as u8 * u8::from(mask.is_power_of_two());
        }
    }

    #[inline]
    pub fn solution(&self, variant: Variant) -> Grid {
        // The usual size is written with a constant length, so that the loop unrolls.
        if self.block.side == 9 {
            let mut digits = [0; 81];
            self.write_solution(&mut digits);
            return Grid::from_array(digits);
        }
        let mut grid = Grid::blank(variant);
        self.write_solution(grid.values_mut());
        grid
    }

    /// An open cell with few candidates, and those candidates. The scan goes row by row from the
    /// latest guess, and ends with the first row that has a cell of at most `few`.
    #[inline(always)]
    pub(super) fn tight_cell(&self, few: u32) -> (usize, u16) {
        let look_up = |mask: u16| RANKS[usize::from(mask) % 512];
        let cell = match self.block.side {
            // With a constant, the scan of a row unrolls.
            9 => self.scan(9, few, look_up),
            side @ ..9 => self.scan(side, few, look_up),
            side => self.scan(side, few, rank),
        };
        (cell, self.candidates(cell))
    }

    /// Each rank carries its cell's column in its low bits, so the minimum of a row gives both the
    /// fewest candidates and the cell that has them.
    #[inline(always)]
    fn scan(&self, side: usize, few: u32, rank: impl Fn(u16) -> u16) -> usize {
        let first = self.trail.guesses.last().map_or(0, |guess| usize::from(guess.cell) / side);
        let (mut fewest, mut cell) = (u16::MAX, 0);
        for row in (first..side).chain(0..first) {
            let cells = self.block.cells[row * side..][..side].iter().zip(0..);
            let ranks = cells.map(|(cell, column)| rank(cell.candidates.0[self.at]) | column);
            let best = ranks.min().unwrap_or(u16::MAX);
            if best < fewest {
                (fewest, cell) =
                    (best & !COLUMN_MASK, row * side + usize::from(best & COLUMN_MASK));
            }
            if u32::from(fewest >> COLUMN_BITS) <= few {
                break;
            }
        }
        cell
    }

    /// Takes one candidate as a premise, and keeps the cell's others for when that fails.
    #[inline]
    pub(super) fn guess(&mut self, cell: usize, candidate: u16) {
        let otherwise = self.candidates(cell) & !candidate;
        let before = std::mem::replace(self.premise(cell), candidate);
        self.trail.guesses.push(Guess { cell: cell as u8, before, otherwise });
    }

    /// Turns to the other side of the latest guess that has one. False if none has.
    #[inline]
    pub(super) fn backtrack(&mut self) -> bool {
        self.block.restart.0[self.at] = u16::MAX;
        self.trail.dead_ends += 1;
        while let Some(guess) = self.trail.guesses.last_mut() {
            let premise = &mut self.block.cells[usize::from(guess.cell)].premises.0[self.at];
            if guess.otherwise != 0 {
                *premise = std::mem::take(&mut guess.otherwise);
                return true;
            }
            *premise = guess.before;
            self.trail.guesses.pop();
        }
        false
    }

    pub(super) fn dead_ends(&self) -> u32 {
        self.trail.dead_ends
    }

    /// Takes back every guess, ready for a new search.
    #[inline]
    pub(super) fn restart(&mut self) {
        while let Some(guess) = self.trail.guesses.pop() {
            *self.premise(guess.cell.into()) = guess.before;
        }
        self.trail.dead_ends = 0;
        self.block.restart.0[self.at] = u16::MAX;
    }
}
