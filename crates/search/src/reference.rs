//! The plain solver that every fast path is tested against.

use gridsmith_board::{Cage, Cell, Digit, DigitSet, Grid, Puzzle};

use crate::Solutions;

/// Counts solutions by backtracking on the choice with fewest options, stopping at `limit`.
pub fn count_solutions(puzzle: &Puzzle, limit: u64) -> Solutions {
    let mut found = Solutions::default();
    if limit > 0 && puzzle.is_obeyed_by(puzzle.givens()) {
        search(puzzle, &mut puzzle.givens().clone(), limit, &mut found);
    }
    found
}

fn search(puzzle: &Puzzle, grid: &mut Grid, limit: u64, found: &mut Solutions) {
    let Some(options) = fewest_options(puzzle, grid) else {
        if puzzle.is_solved_by(grid) {
            found.count += 1;
            found.first.get_or_insert_with(|| grid.clone());
        }
        return;
    };
    for (cell, digit) in options {
        grid.set(cell, Some(digit));
        search(puzzle, grid, limit, found);
        grid.set(cell, None);
        if found.count == limit {
            return;
        }
    }
}

/// The digits of one cell or the places of one digit in a house; nothing once the grid is full.
fn fewest_options(puzzle: &Puzzle, grid: &Grid) -> Option<Vec<(Cell, Digit)>> {
    let candidates = candidates(puzzle, grid);
    let blanks = puzzle.layout().cells().iter().filter(|&&cell| grid.get(cell).is_none());
    let &cell = blanks.min_by_key(|cell| candidates[cell.index()].len())?;
    let mut best: Vec<_> = candidates[cell.index()].iter().map(|digit| (cell, digit)).collect();
    for house in puzzle.layout().houses() {
        if best.len() <= 1 {
            break;
        }
        for digit in (puzzle.variant().digits() - digits_in(grid, &house.cells)).iter() {
            let places = house.cells.iter().filter(|cell| candidates[cell.index()].contains(digit));
            if places.clone().count() < best.len() {
                best = places.map(|&cell| (cell, digit)).collect();
            }
        }
    }
    Some(best)
}

/// What each blank cell may still hold.
fn candidates(puzzle: &Puzzle, grid: &Grid) -> Vec<DigitSet> {
    let blank = |&value: &u8| if value == 0 { puzzle.variant().digits() } else { DigitSet::EMPTY };
    let mut candidates: Vec<DigitSet> = grid.values().iter().map(blank).collect();
    for house in puzzle.layout().houses() {
        let used = digits_in(grid, &house.cells);
        house.cells.iter().for_each(|cell| candidates[cell.index()] -= used);
    }
    for cage in puzzle.cages() {
        let open = cage.cells.iter().fold(DigitSet::EMPTY, |all, c| all | candidates[c.index()]);
        let allowed = digits_completing(cage, digits_in(grid, &cage.cells), open);
        cage.cells.iter().for_each(|cell| candidates[cell.index()] &= allowed);
    }
    if puzzle.variant().is_modern() {
        let mut trial = grid.clone();
        for &cell in puzzle.layout().cells() {
            for digit in candidates[cell.index()].iter() {
                trial.set(cell, Some(digit));
                if !puzzle.is_obeyed_by(&trial) {
                    candidates[cell.index()].remove(digit);
                }
            }
            trial.set(cell, grid.get(cell));
        }
    }
    candidates
}

/// The `open` digits that are part of some way to finish a cage that holds `used`.
fn digits_completing(cage: &Cage, used: DigitSet, open: DigitSet) -> DigitSet {
    let open = open - used;
    let subsets = std::iter::successors(Some(open.bits()), |&bits| {
        bits.checked_sub(1).map(|less| less & open.bits())
    });
    subsets
        .map(DigitSet::from_bits)
        .filter(|rest| used.len() + rest.len() == cage.cells.len())
        .filter(|rest| cage.sum.is_none_or(|sum| used.sum() + rest.sum() == sum))
        .fold(DigitSet::EMPTY, |all, rest| all | rest)
}

fn digits_in(grid: &Grid, cells: &[Cell]) -> DigitSet {
    cells.iter().filter_map(|&cell| grid.get(cell)).collect()
}
