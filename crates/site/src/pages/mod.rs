//! The contents of each of a site's files.

mod archive;
mod feed;
mod record;
mod sheet;

use serde_json::{Value, json};

pub use archive::archive;
pub use feed::{feed, feed_mark_in};
pub use record::puzzle_fields;

use crate::day::Day;
use crate::edition::Edition;
use crate::page_data::{Playable, page_json, script_json};
use crate::{Site, templates};

/// Renders a template with the site's values, and its own on top.
fn render(site: &Site, template: &str, edition: &Edition, own: Value) -> String {
    let config = site.config;
    let mut context = json!({
        "language": config.phrases.tag(),
        "site": config.phrases.group("site"),
        "title": config.title,
        "page_title": config.title,
        "description": config.description,
        "own_styles": null,
        "version": site.assets.version,
        "root": edition.root,
        "edition": script_json(edition),
    });
    for (name, value) in own.as_object().into_iter().flatten() {
        context[name] = value.clone();
    }
    templates::render(template, &context)
}

/// The script's data on a page that has nothing to play.
fn without_puzzles(site: &Site) -> String {
    page_json(&[], &site.config.phrases)
}

/// The front page of a site whose first day is still to come.
pub fn empty(site: &Site) -> String {
    render(site, "empty.html", &Edition::front(site), json!({ "data": without_puzzles(site) }))
}

/// And what its frame shows until then.
pub fn empty_embed(site: &Site) -> String {
    let context = json!({ "day": null, "data": without_puzzles(site) });
    render(site, "embed.html", &Edition::front(site), context)
}

/// One day's files, which share the work of explaining its puzzles.
pub struct DayPages<'a> {
    site: &'a Site<'a>,
    edition: Edition,
    day: &'a Day,
    previous: Option<&'a Day>,
    next: Option<&'a Day>,
    playables: Vec<Playable<'a>>,
}

impl<'a> DayPages<'a> {
    /// Those under the day's own date.
    pub fn dated(site: &'a Site, index: usize) -> Self {
        Self::new(site, index, Edition::dated(site, index + 1))
    }

    /// Those of the latest day, under names that never change. The site must have a day.
    pub fn latest(site: &'a Site) -> Self {
        Self::new(site, site.days.len() - 1, Edition::front(site))
    }

    fn new(site: &'a Site, index: usize, edition: Edition) -> Self {
        let day = &site.days[index];
        let playables = (day.puzzles.iter())
            .map(|it| {
                let alphabet = (it.symbols, &[][..]);
                Playable::new(&it.slot, it.title.clone(), &it.entry, alphabet, site.labels())
            })
            .collect();
        let (previous, next) = (site.days[..index].last(), site.days.get(index + 1));
        Self { site, edition, day, previous, next, playables }
    }

    /// The page to play on.
    pub fn player(&self) -> String {
        render(self.site, "day.html", &self.edition, self.playing())
    }

    /// The player alone, for a frame.
    pub fn embed(&self) -> String {
        render(self.site, "embed.html", &self.edition, self.playing())
    }

    fn playing(&self) -> Value {
        let (site, phrases) = (self.site, &self.site.config.phrases);
        json!({
            "page_title": titled(site, "site.day_title", self.day),
            "controls": phrases.group("controls"),
            "day": label(site, Some(self.day)),
            "previous": label(site, self.previous),
            "next": label(site, self.next),
            "tabs": self.playables.iter().map(Playable::tab).collect::<Vec<_>>(),
            "data": page_json(&self.playables, phrases),
        })
    }
}

/// A phrase about the site's title and a day.
fn titled(site: &Site, key: &str, day: &Day) -> String {
    let date = site.labels().date(day.date);
    site.config.phrases.fill(key, &[("title", &site.config.title), ("date", &date)])
}

/// A date for machines and for people.
fn label(site: &Site, day: Option<&Day>) -> Value {
    json!(
        day.map(|day| json!({ "iso": day.date.to_string(), "long": site.labels().date(day.date) }))
    )
}
