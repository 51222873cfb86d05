//! A graded puzzle.

use gridsmith_catalog::{Entry, Levels, Technique};

use crate::{Practice, Puzzle};

/// A puzzle with one solution, and all that is known about it. It mirrors a JSONL record.
///
/// Two records of one puzzle are equal, whether or not they have a [`Record::number`].
#[derive(Clone, Debug, Eq)]
pub struct Record {
    entry: Entry,
    level: String,
    number: Option<u64>,
    date: Option<String>,
    slot: Option<String>,
    teaches: Option<Technique>,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.entry == other.entry && self.level == other.level
    }
}

impl Record {
    pub(crate) fn new(entry: Entry, levels: &Levels) -> Self {
        let level = levels.name_of(&entry).to_owned();
        Self { entry, level, number: None, date: None, slot: None, teaches: None }
    }

    /// The same, as it was ordered or selected by this `teaches`.
    pub(crate) fn teaching(self, teaches: Option<Technique>) -> Self {
        Self { teaches, ..self }
    }

    #[cfg(feature = "bank")]
    pub(crate) fn placed(placement: gridsmith_bank::Placement, levels: &Levels) -> Self {
        Self {
            number: Some(placement.position as u64),
            date: placement.date.map(|date| date.to_string()),
            slot: placement.slot,
            teaches: placement.teaches,
            ..Self::new(placement.entry, levels)
        }
    }

    /// See [`Puzzle::id`].
    pub fn id(&self) -> String {
        self.entry.canonical.id().to_string()
    }

    /// The board, as it was made.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle(self.entry.puzzle.clone())
    }

    /// The cells of the solution, row by row.
    pub fn solution(&self) -> String {
        self.entry.solution.to_string()
    }

    /// See [`Puzzle::canonical`].
    pub fn canonical(&self) -> String {
        self.entry.canonical.to_string()
    }

    /// The whole symmetry of its pattern, such as `rot180`.
    pub fn symmetry(&self) -> &str {
        self.entry.symmetry.name()
    }

    /// Its level, by its bank's cuts or else the default ones.
    pub fn level(&self) -> &str {
        &self.level
    }

    /// The lowest rung of the ladder that, with those below it, finishes the puzzle.
    pub fn hardest(&self) -> &str {
        self.entry.grade.hardest.name()
    }

    /// The rungs that it uses, easiest first, each with its number of rounds.
    pub fn techniques(&self) -> impl Iterator<Item = (&str, u32)> {
        self.entry.grade.techniques.iter().map(|(rung, rounds)| (rung.name(), rounds.into()))
    }

    /// A casual player's estimated solving time, in seconds.
    pub fn effort(&self) -> u32 {
        self.entry.grade.effort
    }

    /// Its Sudoku Explainer rating. Variants have none, nor do puzzles made without rating.
    pub fn se(&self) -> Option<f64> {
        self.entry.se.map(|rating| rating.value())
    }

    /// Its place in the publication that it was read from or taken into, counted from 1.
    pub fn number(&self) -> Option<u64> {
        self.number
    }

    /// If that publication is a schedule, its day, such as `2027-03-01`.
    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    /// If that publication is a schedule, the name of its slot.
    pub fn slot(&self) -> Option<&str> {
        self.slot.as_deref()
    }

    /// If it was ordered or selected by `teaches`, the first position that needs that technique.
    pub fn practice(&self) -> Option<Practice> {
        Practice::of(&self.entry, self.teaches?)
    }

    /// False where [`Record::se`] is only a lower bound.
    pub fn se_exact(&self) -> Option<bool> {
        self.entry.se.map(|rating| rating.exact)
    }
}
