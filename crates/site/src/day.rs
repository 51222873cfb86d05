//! One date's puzzles.

use std::collections::BTreeMap;

use gridsmith_board::Symbols;
use gridsmith_catalog::{Entry, Levels, Technique};
use jiff::civil::Date;

use crate::DailyConfig;
use crate::labels::Labels;

/// A puzzle as a schedule has it.
pub struct ScheduledPuzzle {
    pub date: Date,
    pub slot: String,
    pub entry: Entry,
}

pub struct Day {
    pub date: Date,
    /// At least one, in the order of the configuration's slots.
    pub puzzles: Vec<DailyPuzzle>,
}

pub struct DailyPuzzle {
    pub slot: String,
    pub title: String,
    pub symbols: Option<Symbols>,
    /// What its slot asks for now, which an older day's puzzle may not teach.
    pub teaches: Option<Technique>,
    pub entry: Entry,
}

/// The days up to and including `today`, in order.
///
/// Pages are made from these alone, so none can give away a later puzzle.
pub fn days_through(
    today: Date,
    puzzles: Vec<ScheduledPuzzle>,
    config: &DailyConfig,
    levels: &Levels,
) -> Vec<Day> {
    let labels = Labels::new(levels, &config.phrases);
    let mut days: BTreeMap<Date, Vec<DailyPuzzle>> = BTreeMap::new();
    for ScheduledPuzzle { date, slot, entry } in puzzles {
        if date <= today {
            let title = config.slot_title(&slot, date).unwrap_or_else(|| labels.slot(&slot));
            let symbols = config.schedule.symbols(&slot, date, entry.puzzle.variant());
            let teaches = config.schedule.slot(&slot, date).and_then(|it| it.selector.teaches);
            let puzzle = DailyPuzzle { slot, title, symbols, teaches, entry };
            days.entry(date).or_default().push(puzzle);
        }
    }
    let in_order = |(date, mut puzzles): (Date, Vec<DailyPuzzle>)| {
        puzzles.sort_by_key(|puzzle| config.slot_index(&puzzle.slot, date).unwrap_or(usize::MAX));
        Day { date, puzzles }
    };
    days.into_iter().map(in_order).collect()
}
