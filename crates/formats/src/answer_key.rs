//! Holding a file's own answer to its puzzle.

use gridsmith_board::{Grid, Puzzle, Variant};

use crate::cells;
use crate::draft::other_boxes;

pub enum Disagreement {
    /// The key is wrong, and the puzzle may be sound.
    Key(String),
    /// The key shows that the puzzle was meant with other rules.
    Rules(String),
}

/// Nothing if the key is right as far as it goes, or if the text is no key at all.
pub fn disagreement(puzzle: &Puzzle, key: &str) -> Option<Disagreement> {
    let (variant, layout) = (puzzle.variant(), puzzle.layout());
    let is_cells = key.chars().all(|glyph| cells::is_cell_of(variant.size(), glyph));
    if !is_cells || key.len() * 2 < layout.positions() {
        return None;
    }
    let wrong = |how: String| Some(Disagreement::Key(format!("the answer key is wrong: {how}")));
    let mut grid = match cells::parse(variant, key) {
        Ok(grid) => grid,
        Err(cause) => return wrong(cause),
    };
    // Some keys have only the digits that the puzzle lacks.
    for (cell, given) in puzzle.givens().filled() {
        if grid.get(cell).is_some_and(|digit| digit != given) {
            return wrong(format!("it differs from the given at {}", layout.cell_name(cell)));
        }
        grid.set(cell, Some(given));
    }
    if grid.filled_count() < layout.cells().len() || puzzle.is_solved_by(&grid) {
        return None;
    }
    if puzzle.regions().is_none() && has_tall_boxes(variant, &grid) {
        let (rows, columns) = variant.shape().box_size();
        return Some(Disagreement::Rules(other_boxes(variant.shape(), columns, rows)));
    }
    match puzzle.with_givens(grid).clashes().first() {
        Some(clash) => wrong(clash.describe(puzzle, Default::default())),
        None => wrong("it breaks the puzzle's rules".to_owned()),
    }
}

/// Whether the grid is sound only once its rows and columns are exchanged.
fn has_tall_boxes(variant: Variant, grid: &Grid) -> bool {
    let Ok(bare) = Variant::new(variant.shape(), []) else { return false };
    let (side, values) = (bare.side(), grid.values());
    let turned: Vec<u8> =
        (0..values.len()).map(|at| values[at % side * side + at / side]).collect();
    let is_sound = |grid: &Grid| Puzzle::new(bare, Grid::blank(bare)).is_solved_by(grid);
    !is_sound(grid) && Grid::from_values(bare, &turned).is_ok_and(|turned| is_sound(&turned))
}
