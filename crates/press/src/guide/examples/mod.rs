//! A small board that shows a rule at work, as `data/rules.toml` gives it or the rule implies.

mod derived;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gridsmith_board::{Cage, Cell, Digit, Grid, Puzzle, Regions, Rule, Symbols, Variant};
use gridsmith_config::ConfigFile;
use gridsmith_draw::{Board, BoardStyle, Canvas, stand_in};
use serde::Deserialize;

const SOUND: &str = "the built-in examples are sound";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    variant: String,
    regions: Option<String>,
    digits: Option<String>,
    cages: Vec<CageKeys>,
    shade: Vec<[usize; 4]>,
}

#[derive(Deserialize)]
struct CageKeys {
    sum: u8,
    cells: Vec<usize>,
}

static EXAMPLES: LazyLock<BTreeMap<String, Keys>> = LazyLock::new(|| {
    ConfigFile::new("rules.toml", include_str!("../../../data/rules.toml")).read().expect(SOUND)
});

pub struct Example {
    puzzle: Puzzle,
    shaded: Vec<Cell>,
    /// Digits that the rule keeps out of the shaded cells, if that is why they are shaded.
    pub barred: Vec<Digit>,
}

impl Example {
    /// For puzzles that have this many digits.
    pub fn of(rule: Rule, size: usize) -> Self {
        Self::named(rule.name()).unwrap_or_else(|| derived::example(rule, size))
    }

    /// A row of the file.
    pub fn named(name: &str) -> Option<Self> {
        let keys = EXAMPLES.get(name)?;
        let variant: Variant = keys.variant.parse().expect(SOUND);
        let digits = match &keys.digits {
            Some(rows) => Grid::parse(variant, &rows.replace('\n', "")).expect(SOUND),
            None => Grid::blank(variant),
        };
        let regions = keys.regions.as_ref().map(|text| Regions::parse(variant, text).expect(SOUND));
        let cages = keys.cages.iter().map(|cage| Cage {
            sum: Some(cage.sum),
            cells: cage.cells.iter().copied().map(Cell::new).collect(),
        });
        let puzzle = Puzzle::from_parts(variant, digits, regions, cages.collect()).expect(SOUND);
        Some(keys.shade.iter().fold(Self::showing(puzzle), |it, &block| it.shading(block)))
    }

    fn showing(puzzle: Puzzle) -> Self {
        Self { puzzle, shaded: Vec::new(), barred: Vec::new() }
    }

    /// An empty board.
    pub fn blank(variant: Variant) -> Self {
        Self::showing(Puzzle::new(variant, Grid::blank(variant)))
    }

    pub fn emptied(self) -> Self {
        Self { puzzle: self.puzzle.with_givens(Grid::blank(self.puzzle.variant())), ..self }
    }

    pub fn unshaded(self) -> Self {
        Self { shaded: Vec::new(), ..self }
    }

    /// Its number of digits.
    pub fn size(&self) -> usize {
        self.puzzle.variant().size()
    }

    /// A side that suits it beside text of 11 points. Marks have finer detail than digits.
    pub fn usual_side(&self) -> f32 {
        let variant = self.puzzle.variant();
        (70.0 + 3.5 * variant.side() as f32) * if variant.has_marks() { 1.25 } else { 1.0 }
    }

    /// Picks out a block of cells too.
    pub fn shading(mut self, [top, left, height, width]: [usize; 4]) -> Self {
        let layout = self.puzzle.layout();
        for row in top..top + height {
            self.shaded.extend((left..left + width).map(|column| layout.cell_at(row, column)));
        }
        self
    }

    /// The least side at which what is written on it is easy to read.
    pub fn least_side(&self, symbols: Option<Symbols>, style: &BoardStyle) -> f32 {
        if self.puzzle.clues() == 0 && self.puzzle.cages().is_empty() {
            return 0.0;
        }
        let crowding = stand_in::crowding(symbols.unwrap_or_default().chars());
        let has_only_digits = self.puzzle.cages().is_empty() && self.puzzle.marks().is_empty();
        let room = if has_only_digits { 1.3 } else { 1.05 };
        room * crowding * Board::least_side(self.puzzle.variant(), false, style)
    }

    pub fn paint(&self, side: f32, symbols: Option<Symbols>, style: &BoardStyle) -> Canvas {
        Board::puzzle(&self.puzzle).spelt(symbols).shading(&self.shaded).paint(side, style)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_an_example_that_can_be_completed() {
        for rule in Rule::OUTLINED {
            let Example { puzzle, .. } = Example::named(rule.name()).unwrap();
            assert!(puzzle.variant().has(rule));
            assert!(gridsmith_search::count_solutions(&puzzle, 1).first.is_some(), "{rule}");
        }
        assert_eq!(Example::named("samurai").unwrap().shaded.len(), 36);
    }
}
