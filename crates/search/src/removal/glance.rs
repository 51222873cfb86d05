//! The shortcut that spares about half of all checks: a cell that the givens force at a glance.

use super::Solved;

/// The given cells, and the rows, columns and boxes in which each digit is not given.
pub(super) struct Glance {
    blank: u128,
    /// For each digit, the cells of its open rows, of its open columns and of its open boxes.
    open: [[u128; 3]; 9],
}

/// Each cell's row, column and box.
const HOUSES: [[u128; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        houses[cell][0] |= ((cell / 9 == other / 9) as u128) << other;
        houses[cell][1] |= ((cell % 9 == other % 9) as u128) << other;
        houses[cell][2] |= (same_box as u128) << other;
        pair += 1;
    }
    houses
};

impl Glance {
    pub fn new(puzzle: &Solved) -> Self {
        let mut glance = Self { blank: 0, open: [[0; 3]; 9] };
        if puzzle.givens != puzzle.solution {
            for cell in (0..81).filter(|&cell| puzzle.givens[cell] == 0) {
                glance.toggle(cell, puzzle.solution[cell]);
            }
        }
        glance
    }

    /// Takes a clue out, or puts it back.
    #[inline]
    pub fn toggle(&mut self, cell: usize, digit: u8) {
        let [row, column, _] = HOUSES[cell];
        self.blank ^= row & column;
        for (open, house) in self.open[usize::from(digit - 1)].iter_mut().zip(HOUSES[cell]) {
            *open ^= house;
        }
    }

    /// Whether this blank cell is the only place for its digit in its row, column or box.
    #[inline]
    pub fn forces(&self, cell: usize, digit: u8) -> bool {
        let [rows, columns, boxes] = self.open[usize::from(digit - 1)];
        let [row, column, square] = HOUSES[cell];
        let elsewhere = rows & columns & boxes & self.blank & !(row & column);
        (elsewhere & row == 0) | (elsewhere & column == 0) | (elsewhere & square == 0)
    }
}
