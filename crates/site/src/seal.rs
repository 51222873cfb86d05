//! How a day's files show that they are up to date, so that a night's run need not make them again.
//!
//! A dated page ends in a seal: a hash of all that the day's files are made from, of the page
//! itself, and of the lengths of the other two files. Anything that would change them breaks it.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::day::Day;
use crate::pages::puzzle_fields;
use crate::{Site, templates};

/// What a day's files are made from.
#[derive(Clone)]
pub struct Sources(DefaultHasher);

impl Sources {
    /// Those that all days share.
    pub fn of_site(site: &Site) -> Self {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), templates::SOURCES, &site.assets.version).hash(&mut hasher);
        let config = site.config;
        (&config.name, &config.title, &config.description, config.words_hash).hash(&mut hasher);
        Self(hasher)
    }

    /// With those of one day. Its sheet solves the day before, and its page links to the day after.
    pub fn of_day(&self, site: &Site, index: usize) -> Self {
        let mut hasher = self.0.clone();
        for day in &site.days[index.saturating_sub(1)..=index] {
            hash_day(site, day, &mut hasher);
        }
        site.days.get(index + 1).map(|next| next.date).hash(&mut hasher);
        Self(hasher)
    }

    /// The page with its seal, given the lengths of the day's record and sheet.
    pub fn seal(&self, page: &str, lengths: [u64; 2]) -> String {
        page.to_owned() + &self.seal_of(page, lengths)
    }

    /// Whether [`Sources::seal`] gave this page.
    pub fn have_sealed(&self, sealed: &str, lengths: [u64; 2]) -> bool {
        let Some(start) = sealed.rfind("<!--") else { return false };
        let (page, seal) = sealed.split_at(start);
        seal == self.seal_of(page, lengths)
    }

    fn seal_of(&self, page: &str, lengths: [u64; 2]) -> String {
        let mut hasher = self.0.clone();
        (page, lengths).hash(&mut hasher);
        format!("<!-- {:016x} -->\n", hasher.finish())
    }
}

fn hash_day(site: &Site, day: &Day, hasher: &mut DefaultHasher) {
    day.date.hash(hasher);
    for puzzle in &day.puzzles {
        let fields = serde_json::to_vec(&puzzle_fields(site, puzzle));
        fields.expect("plain data is valid JSON").hash(hasher);
        puzzle.teaches.map(|technique| technique.name()).hash(hasher);
    }
}
