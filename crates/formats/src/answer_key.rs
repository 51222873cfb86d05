//! Holding a file's own answer to its puzzle.

use gridsmith_board::{Cell, DigitSet, Grid, House, Puzzle, Variant};

use crate::cells;
use crate::draft::other_boxes;

const WRONG: &str = "the answer key is wrong";

/// A grid that differs from more of a puzzle's givens is not taken for its answer.
const MOST_SLIPS: usize = 2;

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
    let wrong = |how: String| Some(Disagreement::Key(format!("{WRONG}: {how}")));
    let mut grid = match cells::parse(variant, key) {
        Ok(grid) => grid,
        Err(cause) => return wrong(cause),
    };
    // Some keys have only the digits that the puzzle lacks.
    for (cell, given) in puzzle.givens().filled() {
        if grid.get(cell).is_some_and(|digit| digit != given) {
            return wrong(differs_at(puzzle, cell));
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

/// The first so many puzzles are remembered, and the latest one.
const MOST_REMEMBERED: usize = 1000;

/// The givens of earlier puzzles, by which a full grid that stands apart is known as an answer.
#[derive(Default)]
pub struct Remembered(Vec<Grid>);

impl Remembered {
    #[inline]
    pub fn push(&mut self, givens: &Grid) {
        // An answer comes straight after its puzzle, or in a list after all the puzzles.
        // Cutting before the push keeps both the earliest puzzles and the latest.
        self.0.truncate(MOST_REMEMBERED);
        self.0.push(givens.clone());
    }

    /// Whether the grid answers the first puzzle or the latest.
    pub fn answers_an_end(&self, grid: &Grid) -> bool {
        self.0.last().into_iter().chain(self.0.first()).any(|puzzle| cells::extends(grid, puzzle))
    }

    pub fn answers_any(&self, grid: &Grid) -> bool {
        self.0.iter().rev().any(|puzzle| cells::extends(grid, puzzle))
    }

    /// What is wrong with a full grid that is meant as an answer: the one at this place in the list
    /// of answers, or that to the latest puzzle. A grid that is like neither may answer another.
    pub fn fault_of(&self, answer: &Puzzle, place: usize) -> Option<String> {
        let grid = answer.givens();
        let differences = |puzzle: &Grid| -> Vec<Cell> {
            let differing = puzzle.filled().filter(|&(cell, digit)| grid.get(cell) != Some(digit));
            differing.map(|(cell, _)| cell).collect()
        };
        let is_near = |puzzle: &&Grid| {
            puzzle.values().len() == grid.values().len()
                && puzzle.filled_count() * 6 > grid.values().len()
                && differences(puzzle).len() <= MOST_SLIPS
        };
        let puzzle = self.0.last().into_iter().chain(self.0.get(place)).find(is_near)?;
        let how = match differences(puzzle).first() {
            Some(&cell) if !self.answers_any(grid) => differs_at(answer, cell),
            // A line does not say which rules its answer follows, but all have rows and columns.
            _ => {
                let lines = &answer.layout().houses()[..2 * answer.variant().size()];
                let has_repeat = |house: &&House| {
                    let digits: DigitSet =
                        house.cells.iter().filter_map(|&cell| grid.get(cell)).collect();
                    digits.len() < house.cells.len()
                };
                format!("a digit repeats in {}", lines.iter().find(has_repeat)?.name)
            }
        };
        Some(format!("{WRONG}: {how}"))
    }
}

fn differs_at(puzzle: &Puzzle, cell: Cell) -> String {
    format!("it differs from the given at {}", puzzle.layout().cell_name(cell))
}
