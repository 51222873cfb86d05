//! A day as JSON, for apps. Its fields are documented, and may only be added to.

use gridsmith_board::Symbols;
use gridsmith_catalog::Entry;
use gridsmith_formats::EntryFields;
use gridsmith_logic::{PracticeFields, Step, practice, teaches};
use serde::Serialize;

use super::DayPages;
use crate::Site;
use crate::day::DailyPuzzle;

#[derive(Serialize)]
struct DayRecord<'a> {
    /// First, because it marks the file as ours.
    generator: &'static str,
    name: &'a str,
    title: &'a str,
    date: String,
    previous: Option<String>,
    puzzles: Vec<PuzzleRecord<'a>>,
}

#[derive(Serialize)]
struct PuzzleRecord<'a> {
    #[serde(flatten)]
    fields: PuzzleFields<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<PracticeFields>,
    steps: &'a [Step],
}

/// All that is known of a day's puzzle before it is explained.
#[derive(Serialize)]
pub struct PuzzleFields<'a> {
    slot: &'a str,
    title: &'a str,
    #[serde(flatten)]
    entry: EntryFields<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
}

pub fn puzzle_fields<'a>(site: &'a Site, puzzle: &'a DailyPuzzle) -> PuzzleFields<'a> {
    PuzzleFields {
        slot: &puzzle.slot,
        title: &puzzle.title,
        entry: EntryFields::of(&puzzle.entry, site.levels.name_of(&puzzle.entry)),
        symbols: puzzle.symbols.map(|symbols| symbols.to_string()),
    }
}

/// Like the steps, it is worded in the site's language and symbols, and has its cells as digits.
fn practice_fields(site: &Site, daily: &DailyPuzzle) -> Option<PracticeFields> {
    let (Entry { puzzle, solution, grade, .. }, technique) = (&daily.entry, daily.teaches?);
    if !teaches(puzzle, solution, grade.hardest, technique) {
        return None;
    }
    let symbols = daily.symbols.unwrap_or_default();
    let practice = practice(puzzle, solution, technique, &symbols, &site.config.phrases)?;
    Some(practice.into_fields(&Symbols::default()))
}

impl DayPages<'_> {
    pub fn record(&self) -> String {
        let puzzles =
            self.day.puzzles.iter().zip(&self.playables).map(|(puzzle, playable)| PuzzleRecord {
                fields: puzzle_fields(self.site, puzzle),
                practice: practice_fields(self.site, puzzle),
                steps: &playable.steps,
            });
        let record = DayRecord {
            generator: "gridsmith",
            name: &self.site.config.name,
            title: &self.site.config.title,
            date: self.day.date.to_string(),
            previous: self.previous.map(|day| day.date.to_string()),
            puzzles: puzzles.collect(),
        };
        serde_json::to_string(&record).expect("plain data is valid JSON") + "\n"
    }
}
