//! Adding puzzles from outside.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsmith_bank::{Access, Bank, Kind, Replacement, Transaction};
use gridsmith_board::PuzzleId;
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
    /// Of the added and the duplicates, those whose answer in the input is wrong.
    #[serde(skip_serializing_if = "is_zero")]
    pub wrong_keys: u64,
    /// Of a back catalogue's puzzles, those that another publication has too.
    pub published_twice: u64,
    /// The unreleased days that had one of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Replacement>,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// What became of an item of the input.
#[derive(Clone, Copy, Debug)]
pub enum Fate<'a> {
    Added(PuzzleId),
    Duplicate(PuzzleId),
    Rejected(&'a str),
    Skipped(&'a str),
}

/// Items that are ready to be stored.
#[derive(Default)]
struct Load {
    /// Each with why it has no entry, if it has none.
    items: Vec<(Item, Option<String>)>,
    entries: Vec<Entry>,
}

impl Load {
    /// The item of each entry.
    fn sound_items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|(_, cause)| cause.is_none()).map(|(item, _)| item)
    }

    fn keep_extras(&self, transaction: &mut Transaction) -> Result<()> {
        let extras: Vec<_> = self.sound_items().map(Item::extra).collect();
        let forms = self.entries.iter().map(|entry| &entry.canonical);
        Ok(transaction.keep_extras(forms.zip(&extras))?)
    }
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
            let load = self.gather(bank, TIME_PER_SAVE)?;
            let mut transaction = bank.write()?;
            let are_new = transaction.insert(&load.entries)?;
            load.keep_extras(&mut transaction)?;
            transaction.commit()?;
            self.settle(&load, are_new);
            self.job.report(Event::Imported(&self.report));
        }
        Ok(())
    }

    fn store_catalogue(&mut self, bank: &mut Bank, name: &str) -> Result<()> {
        // This fails if another kind of publication has the name, before any time goes on grading.
        bank.publication_of_kind(name, Kind::BackCatalogue)?;
        // Most catalogues fit in one load, and then other writers wait only while it is stored.
        let mut load = self.gather(bank, Duration::MAX)?;
        let mut transaction = bank.write()?;
        while !load.items.is_empty() {
            let has_puzzles = !load.entries.is_empty();
            let outcomes =
                if has_puzzles { transaction.catalogue(name, &load.entries)? } else { Vec::new() };
            load.keep_extras(&mut transaction)?;
            for (item, outcome) in load.sound_items().zip(&outcomes) {
                if !outcome.also_in.is_empty() {
                    self.report.published_twice += 1;
                    self.job.report(Event::AlsoPublished(item.line, &outcome.also_in));
                }
            }
            self.settle(&load, outcomes.iter().map(|outcome| outcome.is_new));
            load = self.gather(&transaction, Duration::MAX)?;
        }
        self.report.replaced = transaction.replace_in_schedules()?;
        transaction.commit()?;
        self.job.report(Event::Imported(&self.report));
        Ok(())
    }

    /// Counts and tells of each item, given whether each entry was new.
    fn settle(&mut self, load: &Load, are_new: impl IntoIterator<Item = bool>) {
        let mut stored = load.entries.iter().zip(are_new);
        for (item, cause) in &load.items {
            let fate = match cause {
                Some(cause) if item.is_skipped => Fate::Skipped(cause),
                Some(cause) => Fate::Rejected(cause),
                None => match stored.next().expect("an entry for each sound item") {
                    (entry, true) => Fate::Added(entry.canonical.id()),
                    (entry, false) => Fate::Duplicate(entry.canonical.id()),
                },
            };
            match fate {
                Fate::Added(_) => self.report.added += 1,
                Fate::Duplicate(_) => self.report.duplicate += 1,
                Fate::Rejected(_) => self.report.rejected += 1,
                Fate::Skipped(_) => {}
            }
            self.job.report(Event::Settled(item, fate));
        }
    }

    /// The next items, with their puzzles graded. Faults are told of at once.
    fn gather(&mut self, bank: &Bank, patience: Duration) -> Result<Load> {
        let (started, mut load) = (Instant::now(), Load::default());
        while !self.has_ended && load.items.len() < ROWS_PER_SAVE && started.elapsed() < patience {
            self.job.check_cancelled()?;
            let items = (self.read)(ITEMS_AT_A_TIME)?;
            self.has_ended = items.is_empty();
            let tasks = items.par_chunks(PUZZLES_PER_TASK);
            let results: Vec<_> = self.pool.install(|| tasks.flat_map_iter(appraised).collect());
            let first = load.entries.len();
            for (item, result) in items.into_iter().zip(results) {
                let cause = match result {
                    Ok(entry) => {
                        load.entries.push(entry);
                        None
                    }
                    Err(cause) => Some(item.explain(&cause)),
                };
                self.tell_fault(&item, cause.as_deref());
                load.items.push((item, cause));
            }
            if self.rate_se {
                self.rate(bank, &mut load.entries[first..])?;
            }
        }
        Ok(load)
    }

    fn tell_fault(&mut self, item: &Item, cause: Option<&str>) {
        match (cause, item.wrong_key()) {
            (Some(cause), _) if !item.is_skipped => {
                self.job.report(Event::Rejected(item.line, cause))
            }
            (None, Some(fault)) => {
                self.report.wrong_keys += 1;
                self.job.report(Event::Rejected(item.line, &fault));
            }
            _ => {}
        }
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
