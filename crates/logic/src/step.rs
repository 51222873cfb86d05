//! A deduction as data, for explanations, pictures and hints.

use gridsmith_board::{Cell, Digit, House};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::Technique;

/// A digit in a cell. In JSON: `{"cell": 0, "digit": 5}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// One inference of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

/// One step of a solution. Its JSON has these fields, with each house as `{"name", "cells"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The exact one. JSON calls this `name`, and gives its [family](Technique::family) as
    /// `technique`.
    pub technique: Technique,
    /// The reasoning and its conclusion, as whole sentences.
    pub text: String,
    /// Digits to write. Each also leaves its peers' candidates, which `remove` does not list.
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    /// The cells that prove the step, in reading order.
    pub cells: Vec<Cell>,
    /// The candidates that make up the pattern.
    pub candidates: Vec<Candidate>,
    /// The houses that the argument is about.
    pub houses: Vec<House>,
    /// A chain's inferences, in order.
    pub links: Vec<Link>,
    /// The marks that it reads, as indices into the puzzle's. JSON leaves out an empty list.
    pub marks: Vec<usize>,
}

/// What a step says by the rule of 45. Its totals are of the empty cells, so whoever tells the step
/// on a board with more digits must word this part again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedRemainder {
    /// The sentences, exactly as the step's text has them.
    pub text: String,
    /// The houses, as those sentences name them.
    pub houses: String,
    /// All their cells.
    pub area: Vec<Cell>,
    pub innies: Vec<Cell>,
    pub outies: Vec<Cell>,
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Candidate", 2)?;
        fields.serialize_field("cell", &self.cell.index())?;
        fields.serialize_field("digit", &self.digit.value())?;
        fields.end()
    }
}

#[derive(serde::Serialize)]
struct HouseJson {
    name: &'static str,
    cells: Vec<usize>,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells: Vec<_> = self.cells.iter().map(|cell| cell.index()).collect();
        let houses: Vec<_> = (self.houses.iter())
            .map(|house| HouseJson {
                name: house.name,
                cells: house.cells.into_iter().map(Cell::index).collect(),
            })
            .collect();
        let has_marks = !self.marks.is_empty();
        let mut fields = serializer.serialize_struct("Step", 9 + usize::from(has_marks))?;
        fields.serialize_field("technique", self.technique.family().name())?;
        fields.serialize_field("name", self.technique.name())?;
        fields.serialize_field("text", &self.text)?;
        fields.serialize_field("place", &self.place)?;
        fields.serialize_field("remove", &self.remove)?;
        fields.serialize_field("cells", &cells)?;
        fields.serialize_field("candidates", &self.candidates)?;
        fields.serialize_field("houses", &houses)?;
        fields.serialize_field("links", &self.links)?;
        if has_marks {
            fields.serialize_field("marks", &self.marks)?;
        }
        fields.end()
    }
}
