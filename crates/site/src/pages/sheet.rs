//! A day's puzzles on paper, with the solutions of the day before.

use gridsmith_catalog::Entry;
use gridsmith_draw::{Board, Picture};
use gridsmith_phrases::Phrases;
use serde_json::{Value, json};

use super::{DayPages, label, render, titled};
use crate::day::{DailyPuzzle, Day};

impl DayPages<'_> {
    pub fn sheet(&self) -> String {
        let solutions = self.previous.map(|day| {
            json!({
                "heading": titled(self.site, "site.solutions", day),
                "boards": figures(day, |entry| Board::solved(&entry.puzzle, &entry.solution)),
            })
        });
        let mut puzzles = figures(self.day, |entry| Board::puzzle(&entry.puzzle));
        for (figure, puzzle) in puzzles.iter_mut().zip(&self.day.puzzles) {
            figure["rules"] = modern_rules(puzzle, &self.site.config.phrases).into();
        }
        let context = json!({
            "page_title": titled(self.site, "site.sheet_title", self.day),
            "day": label(self.site, Some(self.day)),
            "puzzles": puzzles,
            "solutions": solutions,
        });
        render(self.site, "sheet.html", &self.edition, context)
    }
}

/// A grid does not show a chess rule, or whether a missing mark means anything.
fn modern_rules(puzzle: &DailyPuzzle, phrases: &Phrases) -> Option<String> {
    let variant = puzzle.entry.puzzle.variant();
    let symbols = puzzle.symbols.iter().flat_map(|it| it.chars()[..variant.size()].to_vec());
    let symbols: Vec<String> = symbols.map(String::from).collect();
    variant.is_modern().then(|| phrases.added_rules(variant, &symbols))
}

fn figures(day: &Day, board: fn(&Entry) -> Board<'_>) -> Vec<Value> {
    let figures = day.puzzles.iter().map(|puzzle| {
        json!({
            "title": puzzle.title,
            "id": puzzle.entry.canonical.id().to_string(),
            "rules": null,
            "is_wide": puzzle.entry.puzzle.variant().side() > 12,
            "symbols": puzzle.symbols.map(|symbols| symbols.to_string()),
            "svg": Picture::new(board(&puzzle.entry).spelt(puzzle.symbols), None).svg(),
        })
    });
    figures.collect()
}
