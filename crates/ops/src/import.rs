//! Adding puzzles from outside.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsmith_bank::{Access, Bank, Kind, Replacement};
use gridsmith_catalog::Entry;
use gridsmith_formats::Item;
use gridsmith_logic::rate_se;
use gridsmith_pipeline::appraise;
use rayon::ThreadPool;
use rayon::prelude::*;
use serde::Serialize;

use crate::{Event, Job};

const ITEMS_AT_A_TIME: usize = 4096;
const PUZZLES_PER_TASK: usize = 128;
/// Large transactions cost less per row; the timer bounds what a crash can lose.
const ROWS_PER_SAVE: usize = 50_000;
const TIME_PER_SAVE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub struct ImportOptions<'a> {
    /// If the puzzles have already been published elsewhere, the name of the back catalogue under
    /// which to record them. Otherwise they become stock.
    pub published: Option<&'a str>,
    pub rate_se: bool,
}

#[derive(Debug, Default, Serialize)]
pub struct ImportReport {
    pub added: u64,
    pub duplicate: u64,
    pub rejected: u64,
    /// Of a back catalogue's puzzles, those that another publication has too.
    pub published_twice: u64,
    /// The unreleased days that had one of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Replacement>,
}

/// `read` gives up to so many more items of the input, and none at its end.
///
/// Stock is stored as it comes. A back catalogue is one transaction.
pub fn import(
    bank: &Path,
    read: impl FnMut(usize) -> Result<Vec<Item>>,
    options: ImportOptions,
    job: &mut Job,
) -> Result<ImportReport> {
    let mut bank = job.open(bank, Access::Create)?;
    let (pool, report) = (job.thread_pool()?, ImportReport::default());
    let mut input = Input { read, rate_se: options.rate_se, pool, job, report, has_ended: false };
    match options.published {
        Some(name) => input.store_catalogue(&mut bank, name)?,
        None => input.store_stock(&mut bank)?,
    }
    Ok(input.report)
}

struct Input<'a, 'job, R> {
    read: R,
    rate_se: bool,
    pool: ThreadPool,
    job: &'a mut Job<'job>,
    report: ImportReport,
    has_ended: bool,
}

impl<R: FnMut(usize) -> Result<Vec<Item>>> Input<'_, '_, R> {
    fn store_stock(&mut self, bank: &mut Bank) -> Result<()> {
        while !self.has_ended {
            let (_, entries) = self.gather(bank, TIME_PER_SAVE)?;
            let mut transaction = bank.write()?;
            let are_new = transaction.insert(&entries)?;
            transaction.commit()?;
            are_new.into_iter().for_each(|is_new| self.count(is_new));
            self.job.report(Event::Imported(&self.report));
        }
        Ok(())
    }

    fn store_catalogue(&mut self, bank: &mut Bank, name: &str) -> Result<()> {
        // This fails if another kind of publication has the name, before any time goes on grading.
        bank.publication_of_kind(name, Kind::BackCatalogue)?;
        // Most catalogues fit in one load, and then other writers wait only while it is stored.
        let (mut lines, mut entries) = self.gather(bank, Duration::MAX)?;
        let mut transaction = bank.write()?;
        while !entries.is_empty() {
            for (line, outcome) in lines.into_iter().zip(transaction.catalogue(name, &entries)?) {
                self.count(outcome.is_new);
                if !outcome.also_in.is_empty() {
                    self.report.published_twice += 1;
                    self.job.report(Event::AlsoPublished(line, &outcome.also_in));
                }
            }
            (lines, entries) = self.gather(&transaction, Duration::MAX)?;
        }
        self.report.replaced = transaction.replace_in_schedules()?;
        transaction.commit()?;
        self.job.report(Event::Imported(&self.report));
        Ok(())
    }

    fn count(&mut self, is_new: bool) {
        if is_new {
            self.report.added += 1;
        } else {
            self.report.duplicate += 1;
        }
    }

    /// The next puzzles, graded, with their lines.
    fn gather(&mut self, bank: &Bank, patience: Duration) -> Result<(Vec<usize>, Vec<Entry>)> {
        let (started, mut lines, mut entries) = (Instant::now(), Vec::new(), Vec::new());
        while !self.has_ended && entries.len() < ROWS_PER_SAVE && started.elapsed() < patience {
            self.job.check_cancelled()?;
            let items = (self.read)(ITEMS_AT_A_TIME)?;
            self.has_ended = items.is_empty();
            let tasks = items.par_chunks(PUZZLES_PER_TASK);
            let results: Vec<_> = self.pool.install(|| tasks.flat_map_iter(appraised).collect());
            let first = entries.len();
            for (Item { line, .. }, result) in items.iter().zip(results) {
                match result {
                    Ok(entry) => {
                        lines.push(*line);
                        entries.push(entry);
                    }
                    Err(cause) => {
                        self.report.rejected += 1;
                        self.job.report(Event::Rejected(*line, &cause));
                    }
                }
            }
            if self.rate_se {
                self.rate(bank, &mut entries[first..])?;
            }
        }
        Ok((lines, entries))
    }

    /// Rating is most of the cost, and would be wasted on a puzzle that the bank has.
    fn rate(&self, bank: &Bank, entries: &mut [Entry]) -> Result<()> {
        let known =
            bank.known(&entries.iter().map(|entry| &entry.canonical).collect::<Vec<_>>())?;
        let fresh = entries.par_iter_mut().zip(known).filter(|(_, is_known)| !is_known);
        self.pool.install(|| fresh.for_each(|(it, _)| it.se = rate_se(&it.puzzle, &it.solution)));
        Ok(())
    }
}

/// For each item, its puzzle proved and graded, or why it has none. The puzzles are proved together,
/// which is much faster than one at a time.
fn appraised(items: &[Item]) -> Vec<Result<Entry, String>> {
    let puzzles: Vec<_> = items.iter().filter_map(|item| item.puzzle.as_ref().ok()).collect();
    let mut entries = appraise(&puzzles, false).into_iter();
    let of_item = |item: &Item| match &item.puzzle {
        Ok(_) => entries.next().expect("one for each puzzle").map_err(|cause| cause.to_string()),
        Err(cause) => Err(cause.clone()),
    };
    items.iter().map(of_item).collect()
}
