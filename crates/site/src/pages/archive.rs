//! Every day so far, as a calendar for each month, newest first.

use minijinja::{Value, context};

use super::{label, render};
use crate::Site;
use crate::day::Day;

pub fn archive(site: &Site) -> String {
    let months = site.days.chunk_by(|a, b| a.date.first_of_month() == b.date.first_of_month());
    let months: Vec<Value> = months.rev().map(month).collect();
    render(site, "archive.html", "", context! { months })
}

fn month(days: &[Day]) -> Value {
    let first = days[0].date.first_of_month();
    let squares = (1..=first.days_in_month()).map(|number| {
        let day = days.iter().find(|day| day.date.day() == number);
        let puzzles = day.iter().flat_map(|day| &day.puzzles);
        let ids: Vec<_> = puzzles.map(|puzzle| puzzle.entry.canonical.id().to_string()).collect();
        context! { link => label(day), ids => ids.join(" ") }
    });
    context! {
        name => first.strftime("%B %Y").to_string(),
        first_weekday => first.weekday().to_monday_one_offset(),
        days => squares.collect::<Vec<_>>(),
    }
}
