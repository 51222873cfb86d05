//! One run of `site`: from a schedule and a folder to a released, rewritten folder.

use std::path::Path;

use anyhow::{Result, bail};
use gridsmith_bank::{Access, Bank, Gap, Kind, Placement, Places, Publication, Transaction};
use gridsmith_site::{ScheduledPuzzle, Site, feed_mark_in, files};
use jiff::ToSpan;
use jiff::civil::Date;

use super::folder::Folder;
use super::served::{KnownDays, ServedDay, refuse_to_lose};
use super::{Daily, SiteReport};
use crate::Job;
use crate::publish::proved_placements;

/// A gap that later days have been served past is reported for so long. After that it is history,
/// such as a summer's break, and must not fail every night.
const DAYS_TO_REPORT_A_GAP: i32 = 30;

pub(super) struct Build<'a, 'job> {
    pub daily: &'a Daily,
    pub root: &'a Path,
    pub today: Date,
    pub served: Vec<ServedDay>,
    pub job: &'a Job<'job>,
}

impl<'a, 'job> Build<'a, 'job> {
    /// The schedule, which must have every day that the folder serves, and its puzzles on those days.
    fn schedule(&self, bank: &Bank) -> Result<(Publication, KnownDays)> {
        let name = self.daily.name();
        let schedule = bank.publication_of_kind(name, Kind::Schedule)?;
        let known = KnownDays::read(bank, schedule.as_ref(), &self.served)?;
        let kept = refuse_to_lose(&known.lacking(&self.served), name, self.root);
        let Some(schedule) = schedule else {
            let advice = match kept {
                Ok(()) => "run `gridsmith schedule` first".to_owned(),
                Err(refusal) => refusal.to_string(),
            };
            bail!("{} has no schedule named {name:?}: {advice}", bank.path().display());
        };
        kept?;
        Ok((schedule, known))
    }

    /// It must be asked before this run's days are recorded as served.
    fn first_gap(&self, bank: &Bank, schedule: &Publication) -> Result<Option<Gap>> {
        let calendar = bank.calendar(schedule)?;
        let first = calendar.first.unwrap_or(self.today).min(self.today);
        let recent = self.today.saturating_sub(DAYS_TO_REPORT_A_GAP.days());
        let from = calendar.last_served.unwrap_or(first).min(recent).max(first);
        let slots = &self.daily.config.schedule.slots;
        Ok(calendar.first_gap(slots, from, self.today, self.today))
    }

    fn places(&self, schedule: &Publication) -> Places {
        Places::all(schedule).between(None, Some(self.today))
    }

    pub fn release(
        &self,
        transaction: &mut Transaction,
        records_served: bool,
    ) -> Result<(Places, SiteReport)> {
        let (name, mut report) = (self.daily.name(), SiteReport::default());
        if records_served {
            let schedule = transaction.publication_of_kind(name, Kind::Schedule)?;
            let known = KnownDays::read(transaction, schedule.as_ref(), &self.served)?;
            let unknown = known.lacking(&self.served);
            let puzzles = unknown.iter().map(|day| day.puzzles()).collect::<Result<Vec<_>>>()?;
            transaction.record_served(name, &self.daily.config.schedule, puzzles.concat())?;
            report.recorded = unknown.len();
        }
        let (schedule, known) = self.schedule(transaction)?;
        // A restore may have forgotten that these were served, and they must not be replaced.
        for day in self.served.iter().filter(|day| !known.is_served(day.date)) {
            for id in day.ids() {
                transaction.serve_day(&schedule, day.date, id)?;
            }
        }
        report.replacements = transaction.replace_in_schedules()?;
        report.gap = self.first_gap(transaction, &schedule)?;
        transaction.serve(&schedule, self.today)?;
        Ok((self.places(&transaction.existing(name)?), report))
    }

    /// A site can be built from a read-only snapshot, as long as none of its days needs a change.
    pub fn without_recording(&self) -> Result<(SiteReport, usize)> {
        let bank = self.job.open(&self.daily.bank, Access::Read)?;
        let _frozen = bank.freeze()?;
        let (schedule, _) = self.schedule(&bank)?;
        let is_new = |date| date <= self.today && self.served.iter().all(|day| day.date != date);
        let mut unfit = bank.unfit_places(&schedule)?.into_iter();
        if let Some((place, cause)) = unfit.find(|(place, _)| place.date.is_some_and(is_new)) {
            bail!("the puzzle of {place} {cause}, and a read-only bank cannot give it another");
        }
        let places = self.places(&schedule);
        let placements = proved_placements(&bank, &places, self.job)?;
        let is_unrecorded = !bank.is_served(&schedule, self.today)?;
        let gap = self.first_gap(&bank, &schedule)?;
        let days = self.prepare(&bank, &places, placements)?()?;
        Ok((SiteReport { is_unrecorded, gap, ..SiteReport::default() }, days))
    }

    /// Finds the folder fit, and returns the step that writes it and counts the site's days.
    pub fn prepare(
        &self,
        bank: &Bank,
        places: &Places,
        placements: Vec<Placement>,
    ) -> Result<impl FnOnce() -> Result<usize> + use<'a, 'job>> {
        let dated = |it: Placement| {
            Some(ScheduledPuzzle { date: it.date?, slot: it.slot?, entry: it.entry })
        };
        let puzzles = placements.into_iter().filter_map(dated).collect();
        let feed = std::fs::read_to_string(self.root.join(files::FEED)).unwrap_or_default();
        let mark = feed_mark_in(&feed, self.daily.name()).or(bank.feed_mark(&places.publication)?);
        let site = Site::new(&self.daily.config, bank.levels()?, puzzles, self.today, mark);
        let folder = Folder::claim(self.root, site.file_names(), self.job.cancel.clone())?;
        // Readers have had every day up to the real today, whatever `--today` says.
        let real_today = self.daily.today();
        Ok(move || {
            let is_future = |name: &str| files::day_of(name).is_some_and(|day| day > real_today);
            folder.sweep(files::DAYS, is_future)?;
            folder.sweep("", files::is_of_latest_day)?;
            site.render(&folder)?;
            Ok(site.dates().len())
        })
    }
}
