//! One lane as scalar code sees it: its premises, its candidates and its guesses.

use super::sweep::{ANY, Block, LANES};

/// The guesses of one search, oldest first.
#[derive(Default)]
pub(super) struct Trail {
    guesses: Vec<Guess>,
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

/// Sixteen times the number of candidates in each mask, with settled cells ranked last.
const CHOICES: [u16; 512] = {
    let mut choices = [10 << 4; 512];
    let mut mask = 0;
    while mask < 512usize {
        if mask.count_ones() > 1 {
            choices[mask] = (mask.count_ones() as u16) << 4;
        }
        mask += 1;
    }
    choices
};

impl<'a> Lane<'a> {
    #[inline]
    pub(super) fn new(block: &'a mut Block, trail: &'a mut Trail, at: usize) -> Self {
        Self { block, trail, at: at % LANES }
    }

    /// Allows only these candidates in a cell.
    #[inline]
    pub fn allow(&mut self, cell: usize, candidates: u16) {
        self.block.premises[cell].0[self.at] = candidates;
    }

    /// Gives a cell a digit, or with 0 leaves it blank.
    #[inline]
    pub fn give(&mut self, cell: usize, digit: u8) {
        const MASKS: [u16; 16] = [ANY, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        self.allow(cell, MASKS[usize::from(digit) % 16]);
    }

    #[inline]
    pub fn give_all(&mut self, digits: &[u8; 81]) {
        for (cell, &digit) in digits.iter().enumerate() {
            self.give(cell, digit);
        }
    }

    #[inline]
    pub fn candidates(&self, cell: usize) -> u16 {
        self.block.candidates[cell].0[self.at]
    }

    /// The digits of a lane that is solved.
    #[inline]
    pub fn solution(&self) -> [u8; 81] {
        let mut digits = [0; 81];
        for (cell, digit) in digits.iter_mut().enumerate() {
            *digit = (u32::from(self.candidates(cell)) << 1 | 1 << 10).trailing_zeros() as u8;
        }
        digits
    }

    /// An open cell with few candidates, and those candidates. The scan goes row by row from the
    /// latest guess, and ends with the first row that has a cell of at most `few`.
    #[inline]
    pub(super) fn tight_cell(&self, few: u32) -> (usize, u16) {
        let first = self.trail.guesses.last().map_or(0, |guess| usize::from(guess.cell) / 9);
        let (rows, _) = self.block.candidates.as_chunks::<9>();
        let (mut fewest, mut cell) = (u16::MAX, 0);
        for row in (first..9).chain(0..first) {
            let rank = |column: usize| {
                CHOICES[usize::from(rows[row][column].0[self.at] & ANY)] | column as u16
            };
            let best = (0..9).map(rank).min().unwrap_or(u16::MAX);
            if best < fewest {
                (fewest, cell) = (best & !0xf, row * 9 + usize::from(best & 0xf));
            }
            if u32::from(fewest >> 4) <= few {
                break;
            }
        }
        (cell, self.candidates(cell))
    }

    #[inline]
    pub(super) fn guess(&mut self, cell: usize, candidate: u16) {
        let before = self.block.premises[cell].0[self.at];
        let otherwise = self.candidates(cell) & !candidate;
        self.trail.guesses.push(Guess { cell: cell as u8, before, otherwise });
        self.allow(cell, candidate);
    }

    /// Turns to the other side of the latest guess that has one. False if none has.
    #[inline]
    pub(super) fn backtrack(&mut self) -> bool {
        self.block.restart.0[self.at] = ANY;
        self.trail.dead_ends += 1;
        while let Some(guess) = self.trail.guesses.last_mut() {
            let premise = &mut self.block.premises[usize::from(guess.cell)].0[self.at];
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
            self.allow(guess.cell.into(), guess.before);
        }
        self.trail.dead_ends = 0;
        self.block.restart.0[self.at] = ANY;
    }
}
