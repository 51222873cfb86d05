//! A day as JSON, for apps. Its fields are documented, and may only be added to.

use gridsmith_logic::Step;
use serde::Serialize;

use super::DayPages;
use crate::page_data::{CageData, cages};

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
    slot: &'a str,
    title: &'a str,
    id: String,
    variant: &'static str,
    puzzle: String,
    solution: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageData>,
    level: &'a str,
    hardest: &'static str,
    steps: &'a [Step],
}

impl DayPages<'_> {
    pub fn record(&self) -> String {
        let puzzles = self.day.puzzles.iter().zip(&self.playables).map(|(puzzle, playable)| {
            let entry = &puzzle.entry;
            PuzzleRecord {
                slot: &puzzle.slot,
                title: &puzzle.title,
                id: entry.canonical.id().to_string(),
                variant: entry.puzzle.variant().name(),
                puzzle: entry.puzzle.givens().to_string(),
                solution: entry.solution.to_string(),
                cages: cages(&entry.puzzle),
                level: self.site.levels.name_of(entry.grade.hardest),
                hardest: entry.grade.hardest.name(),
                steps: &playable.steps,
            }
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
