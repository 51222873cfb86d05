//! A day's puzzles on paper, with the solutions of the day before.

use gridsmith_catalog::Entry;
use gridsmith_draw::{Board, Picture};
use serde_json::{Value, json};

use super::{DayPages, label, render, titled};
use crate::day::Day;

impl DayPages<'_> {
    pub fn sheet(&self) -> String {
        let solutions = self.previous.map(|day| {
            json!({
                "heading": titled(self.site, "site.solutions", day),
                "boards": figures(day, |entry| Board::solved(&entry.puzzle, &entry.solution)),
            })
        });
        let context = json!({
            "page_title": titled(self.site, "site.sheet_title", self.day),
            "day": label(self.site, Some(self.day)),
            "puzzles": figures(self.day, |entry| Board::puzzle(&entry.puzzle)),
            "solutions": solutions,
        });
        render(self.site, "sheet.html", &self.edition, context)
    }
}

fn figures(day: &Day, board: fn(&Entry) -> Board<'_>) -> Vec<Value> {
    let figures = day.puzzles.iter().map(|puzzle| {
        json!({
            "title": puzzle.title,
            "id": puzzle.entry.canonical.id().to_string(),
            "is_wide": puzzle.entry.puzzle.variant().side() > 12,
            "symbols": puzzle.symbols.map(|symbols| symbols.to_string()),
            "svg": Picture::new(board(&puzzle.entry).spelt(puzzle.symbols), None).svg(),
        })
    });
    figures.collect()
}
