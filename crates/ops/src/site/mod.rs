//! Daily puzzles: giving them dates, and serving those dates as a site.

mod build;
mod folder;
mod served;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridsmith_bank::{
    Access, Bank, BankError, Gap, OffProfile, Places, Replacement, Scheduled, Transaction,
};
use gridsmith_catalog::{Levels, Selector};
use gridsmith_config::ConfigFile;
use gridsmith_site::DailyConfig;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde::Deserialize;

use self::build::Build;
use crate::fill::RunOptions;
use crate::profiles::follow_own_targets;
use crate::publish::{publish, publish_together, shortfalls};
use crate::restock::until_stocked;
use crate::today::today_in;
use crate::{Job, Project};

/// A daily configuration and its bank.
pub struct Daily {
    config: DailyConfig,
    bank: PathBuf,
}

#[derive(Debug, Default)]
pub struct ScheduleReport {
    pub first: Date,
    pub last: Date,
    /// Puzzles newly taken.
    pub added: usize,
    /// The first date and slot that stock could not fill. Nothing was assigned from it onwards.
    pub gap: Option<(Gap, Selector)>,
    pub off_profile: Vec<OffProfile>,
    pub replacements: Vec<Replacement>,
}

#[derive(Debug, Default)]
pub struct SiteReport {
    pub today: Date,
    pub days: usize,
    /// The first recent slot that is due and has no puzzle.
    pub gap: Option<Gap>,
    /// How many days were recorded from the folder.
    pub recorded: usize,
    pub replacements: Vec<Replacement>,
    /// Whether the bank is read-only, so that days which were written are not marked as released.
    pub is_unrecorded: bool,
    /// A note of the phrases that the site's language lacks.
    pub still_english: Option<String>,
}

/// The date in a daily configuration's time zone. It needs no bank.
pub fn today(config: &Path) -> Result<Date> {
    #[derive(Deserialize)]
    struct Keys {
        time_zone: gridsmith_config::Key<String>,
    }
    let file = ConfigFile::load(config)?;
    let keys: Keys = file.read()?;
    let now = file.check(&keys.time_zone, |zone| Timestamp::now().in_tz(zone.trim()))?;
    Ok(now.map_or_else(|| today_in("UTC"), |now| now.date()))
}

impl Daily {
    /// A bank that is missing is an error only when it is used.
    pub fn load(config: &Path, bank: Option<&Path>, job: &Job) -> Result<Self> {
        let (file, bank) = Project::publication(config, bank)?;
        let levels = match job.open(&bank, Access::Read) {
            Err(BankError::Missing(_)) => Levels::default(),
            opened => opened?.levels()?,
        };
        Ok(Self { config: DailyConfig::read(&file, &levels)?, bank })
    }

    /// The publication's name.
    pub fn name(&self) -> &str {
        &self.config.name
    }

    fn today(&self) -> Date {
        today_in(&self.config.schedule.time_zone)
    }

    /// Fills the empty slots of so many days, from `start` or else from today. With `fill`, what
    /// stock lacks is made, and so is a missing bank.
    pub fn schedule(
        &self,
        start: Option<Date>,
        days: u16,
        fill: Option<RunOptions>,
        job: &mut Job,
    ) -> Result<ScheduleReport> {
        let first = start.unwrap_or_else(|| self.today());
        let last = (first.checked_add((i32::from(days) - 1).days()).ok())
            .with_context(|| format!("{days} days from {first} run past the year 9999"))?;
        let dates = Vec::from_iter(first.series(1.day()).take(days.into()));
        let access = if fill.is_some() { Access::Create } else { Access::Write };
        let mut bank = job.open(&self.bank, access)?;
        let mut report = ScheduleReport { first, last, ..ScheduleReport::default() };
        follow_own_targets(
            &mut bank,
            None,
            self.config.schedule.slots.iter().map(|it| &it.selector),
        )?;
        let mut gap = None;
        let attempt = |bank: &mut Bank, job: &Job| {
            let (done, replacements) = self.assign(bank, &dates, job)?;
            report.added += done.added;
            report.off_profile.extend(done.off_profile);
            report.replacements.extend(replacements);
            gap = done.gap;
            ensure!(done.shortfalls.is_empty(), BankError::Short(done.shortfalls));
            Ok(())
        };
        // Short stock is no error here: the days that it could fill are kept, and the gap is named.
        if let Err(error) = until_stocked(&mut bank, fill, job, attempt)
            && shortfalls(&error).is_none()
        {
            return Err(error);
        }
        if let Some(gap) = gap
            && let Some(slot) = self.config.schedule.slot(&gap.slot, gap.date)
        {
            report.gap = Some((gap, slot.selector.clone()));
        }
        Ok(report)
    }

    /// Gives these dates what the stock has for them.
    fn assign(
        &self,
        bank: &mut Bank,
        dates: &[Date],
        job: &Job,
    ) -> Result<(Scheduled, Vec<Replacement>)> {
        let choose = |transaction: &mut Transaction| {
            let replacements = transaction.replace_in_schedules()?;
            let done = transaction.schedule(self.name(), &self.config.schedule, dates)?;
            let (first, last) = (dates.first().copied(), dates.last().copied());
            let schedule = transaction.publication(self.name())?;
            Ok((schedule.map(|it| Places::all(&it).between(first, last)), (done, replacements)))
        };
        // Nothing is shown until `site` writes the days.
        Ok(publish(bank, job, choose, |_, _| Ok(|| Ok(())))?.0)
    }

    /// Brings a folder up to date, through `today` or else the real one.
    ///
    /// If the folder serves days that the ledger lacks, it stops unless told to record them.
    pub fn write_site(
        &self,
        root: &Path,
        today: Option<Date>,
        records_served: bool,
        job: &Job,
    ) -> Result<SiteReport> {
        let today = today.unwrap_or_else(|| self.today());
        let build = Build { daily: self, root, today, served: served::read(root)?, job };
        let (mut report, days) = match job.open(&self.bank, Access::Write) {
            Err(BankError::ReadOnly(_)) if !records_served => build.without_recording()?,
            opened => publish_together(
                &mut opened?,
                job,
                |transaction| build.release(transaction, records_served),
                |bank, places, placements| build.prepare(bank, places, placements),
            )?,
        };
        (report.today, report.days) = (today, days);
        report.still_english = self.config.phrases.still_english();
        Ok(report)
    }
}
