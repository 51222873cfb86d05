//! The Atom feed.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::{label, render, titled};
use crate::day::Day;
use crate::edition::Edition;
use crate::{Site, labels};

const ENTRIES: usize = 30;

pub fn feed(site: &Site) -> String {
    let config = site.config;
    // The first puzzle tells this feed from others of its name, and outlasts a change of address.
    let first = site.days.iter().take(1).flat_map(|day| &day.puzzles);
    let least = || Some(first.map(|puzzle| puzzle.entry.canonical.id()).min()?.to_string());
    let mark = site.feed_mark.clone().or_else(least).map(|id| format!(":{id}")).unwrap_or_default();
    let entries = site.days.iter().rev().take(ENTRIES).map(|day| entry(site, day));
    let context = json!({
        "id": id_stem(&config.name) + &mark,
        "author": config.author.as_deref().unwrap_or(&config.title),
        "updated": midnight(site, site.dates().next_back().unwrap_or(site.today)),
        "root": config.url.as_deref().unwrap_or(""),
        "entries": entries.collect::<Vec<_>>(),
    });
    render(site, "feed.xml", &Edition::front(site), context)
}

fn id_stem(name: &str) -> String {
    format!("urn:gridsmith:{}", labels::percent_encoded(name))
}

/// The end of the id of a feed that was written for the schedule with this name.
pub fn feed_mark_in(feed: &str, name: &str) -> Option<String> {
    let (_, rest) = feed.split_once(&format!("<id>{}:", id_stem(name)))?;
    Some(rest.split_once("</id>")?.0.to_owned())
}

fn entry(site: &Site, day: &Day) -> Value {
    let captions = day.puzzles.iter().map(|puzzle| site.labels().caption(&puzzle.entry));
    json!({
        "title": titled(site, "site.day_title", day),
        "day": label(site, Some(day)),
        "updated": midnight(site, day.date),
        "summary": captions.collect::<Vec<_>>().join("; "),
    })
}

/// When a date starts in the site's time zone, in RFC 3339.
fn midnight(site: &Site, date: Date) -> String {
    match date.to_zoned_datetime(site.config.zone.clone()) {
        Ok(start) => start.timestamp().display_with_offset(start.offset()).to_string(),
        // The last day of year 9999 is a date, but has no timestamp.
        Err(_) => format!("{date}T00:00:00Z"),
    }
}
