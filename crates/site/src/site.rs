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
use crate::seal::Sources;
use crate::{DailyConfig, ScheduledPuzzle};

/// Where a site goes, which may hold it as an earlier run left it. Names are from the top folder.
pub trait Output: Sync {
    type Error: Send;

    fn read(&self, name: &str) -> Option<String>;
    fn length(&self, name: &str) -> Option<u64>;
    fn write(&self, name: &str, contents: &str) -> Result<(), Self::Error>;
}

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

    /// Writes every file but those of days that are up to date, and each after those it links to.
    pub fn render<O: Output>(&self, output: &O) -> Result<(), O::Error> {
        for (name, contents) in &self.assets.files {
            output.write(name, contents)?;
        }
        let shared = Sources::of_site(self);
        let days = (0..self.days.len()).into_par_iter();
        days.try_for_each(|index| self.render_day(index, &shared.of_day(self, index), output))?;
        for (name, render) in self.front_files() {
            output.write(name, &render(self))?;
        }
        Ok(())
    }

    fn render_day<O: Output>(
        &self,
        index: usize,
        sources: &Sources,
        output: &O,
    ) -> Result<(), O::Error> {
        let date = self.days[index].date;
        let [record_name, sheet_name, page_name] =
            [RECORD, SHEET, PAGE].map(|ending| day_file(date, ending));
        if let Some(page) = output.read(&page_name)
            && let Some(record_length) = output.length(&record_name)
            && let Some(sheet_length) = output.length(&sheet_name)
            && sources.have_sealed(&page, [record_length, sheet_length])
        {
            return Ok(());
        }
        let pages = DayPages::dated(self, index);
        let (record, sheet) = (pages.record(), pages.sheet());
        output.write(&record_name, &record)?;
        output.write(&sheet_name, &sheet)?;
        let lengths = [record.len() as u64, sheet.len() as u64];
        output.write(&page_name, &sources.seal(&pages.player(), lengths))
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
