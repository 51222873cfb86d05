//! Which files a site has, and the order in which they are written.

use gridsmith_catalog::Levels;
use jiff::civil::Date;
use rayon::prelude::*;

use crate::assets::{Assets, latest_date_script};
use crate::day::{Day, days_through};
use crate::files::{
    EMBED, FEED, INDEX, LATEST_DATE, LATEST_RECORD, LATEST_SHEET, PAGE, RECORD, SHEET, day_file,
};
use crate::labels::Labels;
use crate::pages::{self, DayPages};
use crate::{DailyConfig, ScheduledPuzzle};

/// A schedule as readers may see it on one day.
pub struct Site<'a> {
    pub(crate) config: &'a DailyConfig,
    pub(crate) assets: Assets,
    pub(crate) levels: Levels,
    pub(crate) today: Date,
    pub(crate) days: Vec<Day>,
    pub(crate) feed_mark: Option<String>,
}

impl<'a> Site<'a> {
    /// Puzzles dated after `today` are dropped. `feed_mark` keeps the id of a feed that exists.
    pub fn new(
        config: &'a DailyConfig,
        levels: Levels,
        puzzles: Vec<ScheduledPuzzle>,
        today: Date,
        feed_mark: Option<String>,
    ) -> Self {
        let days = days_through(today, puzzles, config, &levels);
        Self { config, assets: Assets::new(&config.theme), levels, today, days, feed_mark }
    }

    pub(crate) fn labels(&self) -> Labels<'_> {
        Labels::new(&self.levels, &self.config.phrases)
    }

    /// The dates that have puzzles, in order.
    pub fn dates(&self) -> impl DoubleEndedIterator<Item = Date> + ExactSizeIterator {
        self.days.iter().map(|day| day.date)
    }

    /// The path of every file, from the top folder.
    pub fn file_names(&self) -> Vec<String> {
        let fixed = self.assets.files.iter().map(|&(name, _)| name);
        let fixed = fixed.chain(self.front_files().into_iter().map(|(name, _)| name));
        let dated = self.dates().flat_map(|date| [PAGE, SHEET, RECORD].map(|e| day_file(date, e)));
        fixed.map(str::to_owned).chain(dated).collect()
    }

    /// Hands over each file's name and contents. A file comes after those that it links to.
    pub fn render<E: Send>(
        &self,
        write: impl Fn(&str, &str) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        self.assets.files.iter().try_for_each(|(name, contents)| write(name, contents))?;
        self.days.par_iter().enumerate().try_for_each(|(index, day)| {
            let pages = DayPages::dated(self, index);
            write(&day_file(day.date, RECORD), &pages.record())?;
            write(&day_file(day.date, SHEET), &pages.sheet())?;
            write(&day_file(day.date, PAGE), &pages.player())
        })?;
        self.front_files().into_iter().try_for_each(|(name, render)| write(name, &render(self)))
    }

    /// The files whose names stay the same from day to day.
    fn front_files(&self) -> Vec<(&'static str, Render)> {
        let mut files: Vec<(_, Render)> =
            vec![("archive.html", pages::archive), (FEED, pages::feed)];
        if self.days.is_empty() {
            files.push((EMBED, pages::empty_embed));
            files.push((INDEX, pages::empty));
        } else {
            files.push((LATEST_RECORD, |site| DayPages::latest(site).record()));
            files.push((LATEST_SHEET, |site| DayPages::latest(site).sheet()));
            files.push((EMBED, |site| DayPages::latest(site).embed()));
            files.push((INDEX, |site| DayPages::latest(site).player()));
        }
        files.push((LATEST_DATE, |site| latest_date_script(site.dates().next_back())));
        files
    }
}

type Render = fn(&Site) -> String;
