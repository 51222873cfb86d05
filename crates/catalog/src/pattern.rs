//! A fixed shape for the givens.

use std::fmt;

use gridsmith_board::{Cell, Grid, Variant};

/// Exactly which positions hold a given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(Box<[bool]>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("{0:?} has no place in a pattern: write x for a clue and . for a blank")]
    Character(char),
    #[error("{variant:#} pattern has {} cells, not {found}", variant.layout().positions())]
    Length { variant: Variant, found: usize },
    #[error("the pattern has a clue at {0}, which is off the board")]
    OffBoard(String),
}

impl Pattern {
    /// Reads `x` (or a digit) for a clue and `.` for a blank, row by row, skipping white space.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, PatternError> {
        let read = |character: char| match character {
            'x' | 'X' | '#' | '1'..='9' => Ok(true),
            '.' | '0' | '-' | '_' => Ok(false),
            other => Err(PatternError::Character(other)),
        };
        let characters = text.chars().filter(|character| !character.is_whitespace());
        let pattern = Self(characters.map(read).collect::<Result<_, _>>()?);
        let layout = variant.layout();
        if pattern.0.len() != layout.positions() {
            return Err(PatternError::Length { variant, found: pattern.0.len() });
        }
        if let Some(cell) = pattern.cells().find(|&cell| !layout.contains(cell)) {
            return Err(PatternError::OffBoard(layout.cell_name(cell)));
        }
        Ok(pattern)
    }

    /// The cells that hold a given, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.0.len()).filter(|&at| self.0[at]).map(Cell::new)
    }

    pub fn clues(&self) -> usize {
        self.cells().count()
    }

    pub fn matches(&self, givens: &Grid) -> bool {
        givens.values().iter().map(|&value| value != 0).eq(self.0.iter().copied())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&given| f.write_str(if given { "x" } else { "." }))
    }
}
