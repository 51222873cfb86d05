//! Which files a site has, and the order in which they are written.

use std::path::Path;

use gridsmith_bank::Placement;
use gridsmith_catalog::Levels;
use jiff::civil::Date;
use rayon::prelude::*;

use crate::day::{Day, days_through};
use crate::folder::{Folder, FolderError};
use crate::pages::{self, DayPages};
use crate::{DailyConfig, assets};

const DAYS: &str = "days";
const PAGE: &str = ".html";
const SHEET: &str = "-print.html";
const RECORD: &str = ".json";

const INDEX: &str = "index.html";
const LATEST_SHEET: &str = "print.html";
const LATEST_RECORD: &str = "today.json";

/// A schedule as readers may see it on one day.
pub struct Site<'a> {
    pub(crate) config: &'a DailyConfig,
    pub(crate) levels: &'a Levels,
    pub(crate) today: Date,
    pub(crate) days: Vec<Day>,
}

impl<'a> Site<'a> {
    /// Placements dated after `today` are dropped.
    pub fn new(
        config: &'a DailyConfig,
        levels: &'a Levels,
        placements: Vec<Placement>,
        today: Date,
    ) -> Self {
        Self { config, levels, today, days: days_through(today, placements, config) }
    }

    /// The dates that have puzzles, in order.
    pub fn dates(&self) -> impl DoubleEndedIterator<Item = Date> + ExactSizeIterator {
        self.days.iter().map(|day| day.date)
    }

    /// Brings a folder up to date. A file is written after those that it links to.
    ///
    /// `on_start` runs once the folder has been found fit, before any file in it changes.
    pub fn write(&self, root: &Path, on_start: impl FnOnce()) -> Result<(), FolderError> {
        let assets = [
            ("player.js", &*assets::PLAYER_JS),
            ("player.css", &*assets::PLAYER_CSS),
            ("sheet.css", &*assets::SHEET_CSS),
        ];
        let front = self.front_files();
        let fixed = assets.iter().map(|(name, _)| name).chain(front.iter().map(|(name, _)| name));
        let dated = self.dates().flat_map(|date| [PAGE, SHEET, RECORD].map(|e| day_file(date, e)));
        let folder = Folder::claim(root, fixed.map(|&name| name.to_owned()).chain(dated))?;

        on_start();
        folder.sweep(DAYS, is_day_file)?;
        folder.sweep("", |name| [LATEST_SHEET, LATEST_RECORD].contains(&name))?;
        assets.iter().try_for_each(|(name, contents)| folder.write(name, contents))?;
        self.days.par_iter().enumerate().try_for_each(|(index, day)| {
            let pages = DayPages::new(self, index, "../");
            folder.write(&day_file(day.date, RECORD), &pages.record())?;
            folder.write(&day_file(day.date, SHEET), &pages.sheet())?;
            folder.write(&day_file(day.date, PAGE), &pages.player())
        })?;
        front.iter().try_for_each(|(name, contents)| folder.write(name, contents))
    }

    /// The files whose names stay the same from day to day.
    fn front_files(&self) -> Vec<(&'static str, String)> {
        let mut files =
            vec![("archive.html", pages::archive(self)), ("feed.xml", pages::feed(self))];
        match self.days.len().checked_sub(1).map(|last| DayPages::new(self, last, "")) {
            Some(latest) => files.extend([
                (LATEST_RECORD, latest.record()),
                (LATEST_SHEET, latest.sheet()),
                (INDEX, latest.player()),
            ]),
            None => files.push((INDEX, pages::empty(self))),
        }
        files
    }
}

fn day_file(date: Date, ending: &str) -> String {
    format!("{DAYS}/{date}{ending}")
}

fn is_day_file(name: &str) -> bool {
    let stems = [PAGE, SHEET, RECORD].map(|ending| name.strip_suffix(ending));
    stems.into_iter().flatten().any(|stem| stem.parse::<Date>().is_ok())
}
