//! A board as a player has it: their digits and notes, and any mistakes in those.

use gridsmith_board::{Cell, Digit, DigitSet, Grid, Puzzle, Symbols, Variant};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::{Candidate, CandidateGrid};

/// What a player has written on a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// It may repeat the givens or leave them out.
    entries: Grid,
    /// All the candidates of each cell. An empty set says nothing.
    notes: Vec<DigitSet>,
}

/// Something that a player has written which the solution does not bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cell: Cell,
    /// The digit that is wrong, or the one that is missing.
    pub digit: Digit,
    pub kind: MistakeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// An entry.
    Wrong,
    /// Notes that lack the true digit.
    Missing,
}

impl MistakeKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Missing => "missing",
        }
    }
}

impl Progress {
    /// `entries` is spelt like a puzzle, and `notes` has a string for each cell.
    pub fn read(
        variant: Variant,
        entries: Option<&str>,
        notes: Option<&[impl AsRef<str>]>,
        symbols: &Symbols,
    ) -> Result<Self, String> {
        let entries = match entries {
            Some(text) => symbols.read(variant, text).map_err(|why| format!("entries: {why}"))?,
            None => Grid::blank(variant),
        };
        let notes = match notes {
            Some(notes) => read_notes(variant, notes, symbols)?,
            None => vec![DigitSet::EMPTY; variant.layout().positions()],
        };
        Ok(Self { entries, notes })
    }

    /// The board with this progress on it, or else every mistake, in reading order.
    pub fn on<'a>(
        &self,
        puzzle: &'a Puzzle,
        solution: &Grid,
    ) -> Result<CandidateGrid<'a>, Vec<Mistake>> {
        let (mut board, mut mistakes) = (CandidateGrid::new(puzzle), Vec::new());
        for (cell, truth) in solution.filled() {
            let noted = self.notes[cell.index()];
            match self.entries.get(cell) {
                Some(digit) if digit == truth => board.place(Candidate { cell, digit }),
                Some(digit) => mistakes.push(Mistake { cell, digit, kind: MistakeKind::Wrong }),
                None if noted.is_empty() || puzzle.givens().get(cell).is_some() => {}
                None if noted.contains(truth) => board.keep_only(cell, noted),
                None => mistakes.push(Mistake { cell, digit: truth, kind: MistakeKind::Missing }),
            }
        }
        if mistakes.is_empty() { Ok(board) } else { Err(mistakes) }
    }
}

fn read_notes(
    variant: Variant,
    notes: &[impl AsRef<str>],
    symbols: &Symbols,
) -> Result<Vec<DigitSet>, String> {
    let layout = variant.layout();
    if notes.len() != layout.positions() {
        let (wanted, found) = (layout.positions(), notes.len());
        return Err(format!("notes: expected {wanted} strings, one for each cell, found {found}"));
    }
    let mut sets = vec![DigitSet::EMPTY; notes.len()];
    for &cell in layout.cells() {
        for symbol in notes[cell.index()].as_ref().chars() {
            match symbols.digit(symbol) {
                Some(digit) if variant.digits().contains(digit) => sets[cell.index()].insert(digit),
                None if symbol.is_whitespace() || symbol == ',' => {}
                _ => {
                    let cell = layout.cell_name(cell);
                    return Err(format!("notes: {symbol:?} in {cell} is no digit of this puzzle"));
                }
            }
        }
    }
    Ok(sets)
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Mistake", 3)?;
        fields.serialize_field("cell", &self.cell.index())?;
        fields.serialize_field("digit", &self.digit.value())?;
        fields.serialize_field("kind", self.kind.name())?;
        fields.end()
    }
}
