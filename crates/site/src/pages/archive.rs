//! Every day so far, as a calendar for each month, newest first.

use serde_json::{Value, json};

use super::{label, render, without_puzzles};
use crate::Site;
use crate::assets::ARCHIVE_STYLES;
use crate::day::Day;
use crate::edition::Edition;

pub fn archive(site: &Site) -> String {
    let months = site.days.chunk_by(|a, b| a.date.first_of_month() == b.date.first_of_month());
    let context = json!({
        "page_title": site.config.phrases.fill("site.archive_title", &[("title", &site.config.title)]),
        "own_styles": ARCHIVE_STYLES,
        "initials": site.labels().weekday_initials(),
        "months": months.rev().map(|days| month(site, days)).collect::<Vec<_>>(),
        "data": without_puzzles(site),
    });
    render(site, "archive.html", &Edition::front(site), context)
}

fn month(site: &Site, days: &[Day]) -> Value {
    let first = days[0].date.first_of_month();
    let squares = (1 - first.weekday().to_monday_zero_offset()..=first.days_in_month()).map(|number| {
        let day = days.iter().find(|day| day.date.day() == number);
        let puzzles = day.iter().flat_map(|day| &day.puzzles);
        let ids: Vec<_> = puzzles.map(|puzzle| puzzle.entry.canonical.id().to_string()).collect();
        json!({ "number": (number > 0).then_some(number), "day": label(site, day), "ids": ids.join(" ") })
    });
    json!({ "name": site.labels().month(first), "squares": squares.collect::<Vec<_>>() })
}
