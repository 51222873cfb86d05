//! The Atom feed.

use jiff::civil::Date;
use minijinja::{Value, context};

use super::{label, render};
use crate::day::Day;
use crate::{Site, labels};

const ENTRIES: usize = 30;

pub fn feed(site: &Site) -> String {
    let config = site.config;
    // The first puzzle tells this feed from others of its name, and outlasts a change of address.
    let first = site.days.iter().take(1).flat_map(|day| &day.puzzles);
    let mark = first.map(|puzzle| puzzle.entry.canonical.id()).min();
    let mark = mark.map_or_else(String::new, |id| format!(":{id}"));
    let entries = site.days.iter().rev().take(ENTRIES).map(|day| entry(site, day));
    let context = context! {
        id => format!("urn:gridsmith:{}{mark}", labels::percent_encoded(&config.name)),
        author => config.author.as_deref().unwrap_or(&config.title),
        updated => midnight(site, site.dates().next_back().unwrap_or(site.today)),
        entries => entries.collect::<Vec<_>>(),
    };
    render(site, "feed.xml", config.url.as_deref().unwrap_or(""), context)
}

fn entry(site: &Site, day: &Day) -> Value {
    let captions = day.puzzles.iter().map(|puzzle| labels::caption(&puzzle.entry, site.levels));
    context! {
        day => label(Some(day)),
        updated => midnight(site, day.date),
        summary => captions.collect::<Vec<_>>().join("; "),
    }
}

/// When a date starts in the site's time zone, in RFC 3339.
fn midnight(site: &Site, date: Date) -> String {
    match date.to_zoned_datetime(site.config.zone.clone()) {
        Ok(start) => start.timestamp().display_with_offset(start.offset()).to_string(),
        // The last day of year 9999 is a date, but has no timestamp.
        Err(_) => format!("{date}T00:00:00Z"),
    }
}
