//! The grids that a small exchange of digits makes of the solution.
//!
//! Nineteen in twenty layouts that have a second solution have one of these, and it is far
//! quicker to try them all than to search.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle};

use super::cages::Cages;

type Cells = CellSet<2>;

/// A larger swap hardly ever leaves every sum as it was.
const MOST_CELLS: usize = 12;

/// New digits for some cells, with which every house still has each digit once.
struct Swap {
    cells: Cells,
    /// The whole grid after it.
    digits: [DigitSet; 81],
}

#[derive(Default)]
pub(super) struct Swaps(Vec<Swap>);

impl Swaps {
    /// Those that change none of the puzzle's givens.
    pub(super) fn of(puzzle: &Puzzle, solution: &Grid) -> Self {
        let finder = Finder::new(puzzle.layout(), solution);
        let (size, mut swaps) = (puzzle.variant().size(), Vec::new());
        for (one, other) in (0..size).flat_map(|one| (0..one).map(move |other| (one, other))) {
            finder.swap_digits([one, other].map(Digit::from_index), &mut swaps);
            // The rows are the first houses, and the columns the next.
            finder.swap_lines([one, other], &mut swaps);
            finder.swap_lines([size + one, size + other], &mut swaps);
        }
        let givens: Cells = puzzle.givens().filled().map(|(cell, _)| cell).collect();
        swaps.retain(|swap| (swap.cells & givens).is_empty());
        Self(swaps)
    }

    /// Whether one of them is a second solution of this layout.
    pub(super) fn any_solves(&self, cages: &Cages) -> bool {
        self.0.iter().any(|swap| swap.cells.iter().all(|cell| swap.suits_cage_at(cell, cages)))
    }
}

impl Swap {
    #[inline]
    fn suits_cage_at(&self, cell: Cell, cages: &Cages) -> bool {
        let before = cages.digits_at(cell);
        let after =
            cages.around(cell).fold(DigitSet::EMPTY, |all, at| all | self.digits[at.index()]);
        after.sum() == before.sum() && after.len() == before.len()
    }
}

struct Finder<'a> {
    layout: &'a Layout,
    /// The solution.
    digits: [Digit; 81],
    /// For each house, where it has each digit.
    homes: Vec<[Cell; 9]>,
}

impl<'a> Finder<'a> {
    fn new(layout: &'a Layout, solution: &Grid) -> Self {
        let mut digits = [Digit::from_index(0); 81];
        let mut homes = vec![[Cell::new(0); 9]; layout.houses().len()];
        for (cell, digit) in solution.filled() {
            digits[cell.index()] = digit;
            layout.houses_of(cell).iter().for_each(|&house| homes[house][digit.index()] = cell);
        }
        Self { layout, digits, homes }
    }

    /// Two digits trade places in some cells. Where one changes, so must the other in each of its
    /// houses.
    fn swap_digits(&self, [one, other]: [Digit; 2], swaps: &mut Vec<Swap>) {
        let opposite = |cell: Cell| if self.digits[cell.index()] == one { other } else { one };
        let mut left: Cells = self.homes.iter().map(|homes| homes[one.index()]).collect();
        while let Some(first) = left.first() {
            let (mut cells, mut followed) = (Cells::only(first), Cells::EMPTY);
            while let Some(cell) = (cells - followed).first() {
                followed.insert(cell);
                for &house in self.layout.houses_of(cell) {
                    cells.insert(self.homes[house][opposite(cell).index()]);
                }
            }
            left -= cells;
            if cells.len() <= MOST_CELLS {
                swaps.push(self.swap(cells.iter().map(|cell| (cell, opposite(cell)))));
            }
        }
    }

    /// A line and an earlier one trade the digits of some positions. It gains a digit that it has
    /// elsewhere, so that position must trade too.
    fn swap_lines(&self, [one, other]: [usize; 2], swaps: &mut Vec<Swap>) {
        let houses = self.layout.houses();
        let distance = houses[one].cells[0].index() - houses[other].cells[0].index();
        let mut left: Cells = houses[one].cells.iter().copied().collect();
        let mut changes = Vec::new();
        while let Some(mut cell) = left.first() {
            changes.clear();
            while left.contains(cell) {
                left.remove(cell);
                let facing = Cell::new(cell.index() - distance);
                let (own, gained) = (self.digits[cell.index()], self.digits[facing.index()]);
                changes.extend([(cell, gained), (facing, own)]);
                cell = self.homes[one][gained.index()];
            }
            // Four cells are a swap of two digits.
            if (5..=MOST_CELLS).contains(&changes.len()) && self.keeps_houses(&changes) {
                swaps.push(self.swap(changes.iter().copied()));
            }
        }
    }

    /// Whether each house gains just the digits that it loses.
    fn keeps_houses(&self, changes: &[(Cell, Digit)]) -> bool {
        let is_changed = |cell: Cell| changes.iter().any(|&(changed, _)| changed == cell);
        let mut gains = vec![DigitSet::EMPTY; self.homes.len()];
        for &(cell, digit) in changes {
            for &house in self.layout.houses_of(cell) {
                if gains[house].contains(digit) || !is_changed(self.homes[house][digit.index()]) {
                    return false;
                }
                gains[house].insert(digit);
            }
        }
        true
    }

    fn swap(&self, changes: impl Iterator<Item = (Cell, Digit)>) -> Swap {
        let mut swap = Swap { cells: Cells::EMPTY, digits: self.digits.map(DigitSet::only) };
        for (cell, digit) in changes {
            swap.cells.insert(cell);
            swap.digits[cell.index()] = DigitSet::only(digit);
        }
        swap
    }
}
