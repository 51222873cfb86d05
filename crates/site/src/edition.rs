//! Where a page stands in its publication: the Rust side of `Edition` in `player/src/types.js`.

use serde::Serialize;

use crate::Site;
use crate::day::Day;
use crate::labels::percent_encoded;

/// How many days back a front page looks for a game that the reader left half done.
const DAYS_TO_CONTINUE: usize = 7;

#[derive(Serialize)]
pub struct Edition {
    publication: String,
    pub root: &'static str,
    date: Option<String>,
    previous: Option<String>,
    kind: Kind,
    earlier: Vec<EarlierPuzzle>,
}

/// What a new day means to a page that is open, or in a cache.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    /// It is out of date.
    Front,
    /// It is still right, but lacks a link to that day.
    Newest,
    Fixed,
}

#[derive(Serialize)]
struct EarlierPuzzle {
    id: String,
    anchor: String,
    title: String,
    date: String,
    day: String,
}

impl Edition {
    pub fn of_book(title: &str) -> Self {
        let publication = format!("book:{title}");
        Self {
            publication,
            root: "",
            date: None,
            previous: None,
            kind: Kind::Fixed,
            earlier: vec![],
        }
    }

    /// That of the pages whose names never change.
    pub fn front(site: &Site) -> Self {
        let earlier_days = site.days.iter().rev().skip(1).take(DAYS_TO_CONTINUE);
        let earlier = earlier_days.flat_map(|day| earlier_puzzles(site, day)).collect();
        Self { root: "", kind: Kind::Front, earlier, ..Self::dated(site, site.days.len()) }
    }

    /// That of a dated page, whose day is the last of the site's first `days`.
    pub fn dated(site: &Site, days: usize) -> Self {
        let mut dates = site.days[..days].iter().rev().map(|day| day.date.to_string());
        Self {
            publication: format!("site:{}", site.config.name),
            root: "../",
            date: dates.next(),
            previous: dates.next(),
            kind: if days == site.days.len() { Kind::Newest } else { Kind::Fixed },
            earlier: Vec::new(),
        }
    }
}

fn earlier_puzzles(site: &Site, day: &Day) -> Vec<EarlierPuzzle> {
    let puzzles = day.puzzles.iter().map(|puzzle| EarlierPuzzle {
        id: puzzle.entry.canonical.id().to_string(),
        anchor: percent_encoded(&puzzle.slot),
        title: puzzle.title.clone(),
        date: day.date.to_string(),
        day: site.labels().date(day.date),
    });
    puzzles.collect()
}
