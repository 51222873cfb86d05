//! `gridsmith import`

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsmith_bank::{Bank, Kind};
use gridsmith_catalog::Entry;
use gridsmith_formats::Item;
use gridsmith_logic::rate_se;
use gridsmith_pipeline::appraise;
use serde::Serialize;

use super::summary::{SummaryArg, counted, outcome};
use crate::bank_arg::BankArg;
use crate::batches::{self, ThreadsArg};
use crate::input::InputArgs;
use crate::outcome::{Outcome, tell};

const PUZZLES_PER_BATCH: usize = 128;
/// Large transactions cost less per row; the timer bounds what a crash can lose.
const ROWS_PER_SAVE: usize = 50_000;
const TIME_PER_SAVE: Duration = Duration::from_secs(1);

/// Check and grade puzzles from a file, and add those that are new to the bank
///
/// It is safe to repeat, so an import that was cut short can simply be run again.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith import collection.sdm
  gridsmith import old-books.csv --published \"Books 2019-2024\"
  qqwing --generate 100 --one-line | gridsmith import - --json")]
pub struct Import {
    #[command(flatten)]
    input: InputArgs,

    /// Record them as a back catalogue with this name, so that they are never issued again
    #[arg(long, value_name = "NAME")]
    published: Option<String>,

    /// Skip the Sudoku Explainer rating, which `regrade` can add later
    #[arg(long)]
    no_se: bool,

    #[command(flatten)]
    bank: BankArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    summary: SummaryArg,
}

#[derive(Default, Serialize)]
struct Summary {
    added: u64,
    duplicate: u64,
    rejected: u64,
    /// Of a back catalogue's puzzles, those that another publication has too.
    published_twice: u64,
}

/// Each line's number, with its puzzle or the reason that it has none.
type Appraised = Vec<(usize, Result<Entry, String>)>;

impl Import {
    pub fn run(self) -> Result<Outcome> {
        let input = self.input.open()?;
        let bank = self.bank.open_or_create()?;
        if let Some(name) = &self.published {
            bank.publication_of_kind(name, Kind::BackCatalogue)?;
        }
        let bank = Mutex::new(bank);
        let mut intake = Intake::new(&bank, input.name(), self.published.as_deref());
        let work = |items| self.appraise(items, &bank);
        let threads = self.threads.count();
        batches::in_order(input, threads, PUZZLES_PER_BATCH, work, |batch| intake.accept(batch?))?;
        intake.save()?;
        self.summary.print(&intake.summary)?;
        Ok(outcome(intake.summary.rejected == 0))
    }

    fn appraise(&self, items: Vec<Item>, bank: &Mutex<Bank>) -> Result<Appraised> {
        let puzzles: Vec<_> = items.iter().filter_map(|item| item.puzzle.as_ref().ok()).collect();
        let mut results = appraise(&puzzles, false);
        if !self.no_se {
            // Rating is most of the cost, and would be wasted on a puzzle that the bank has.
            let forms: Vec<_> = results.iter().flatten().map(|entry| &entry.canonical).collect();
            let known = locked(bank).known(&forms)?;
            for (entry, _) in results.iter_mut().flatten().zip(known).filter(|(_, known)| !known) {
                entry.se = rate_se(&entry.puzzle, &entry.solution);
            }
        }
        let mut results = results.into_iter();
        let mut next = || results.next().expect("one result for each puzzle");
        let result = |Item { line, puzzle }| {
            (line, puzzle.and_then(|_| next().map_err(|cause| cause.to_string())))
        };
        Ok(items.into_iter().map(result).collect())
    }
}

/// A worker's panic ends the import by itself, and cannot leave a transaction open.
fn locked(bank: &Mutex<Bank>) -> MutexGuard<'_, Bank> {
    bank.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gathers puzzles in input order, and stores them a transaction at a time.
struct Intake<'a> {
    bank: &'a Mutex<Bank>,
    source: String,
    catalogue: Option<&'a str>,
    lines: Vec<usize>,
    entries: Vec<Entry>,
    last_save: Instant,
    summary: Summary,
}

impl<'a> Intake<'a> {
    fn new(bank: &'a Mutex<Bank>, source: &str, catalogue: Option<&'a str>) -> Self {
        let (lines, entries, summary) = Default::default();
        let (source, last_save) = (source.to_owned(), Instant::now());
        Self { bank, source, catalogue, lines, entries, last_save, summary }
    }

    fn accept(&mut self, batch: Appraised) -> Result<()> {
        for (line, result) in batch {
            match result {
                Ok(entry) => {
                    self.lines.push(line);
                    self.entries.push(entry);
                }
                Err(cause) => {
                    self.summary.rejected += 1;
                    tell(format_args!("error: {}: line {line}: {cause}", self.source));
                }
            }
        }
        if self.entries.len() >= ROWS_PER_SAVE || self.last_save.elapsed() >= TIME_PER_SAVE {
            self.save()?;
            let Summary { added, duplicate, rejected, .. } = self.summary;
            tracing::info!(added, duplicate, rejected, "stored");
        }
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        let mut bank = locked(self.bank);
        let mut transaction = bank.write()?;
        let (are_new, others): (Vec<bool>, Vec<Vec<String>>) = match self.catalogue {
            None => (transaction.insert(&self.entries)?, Vec::new()),
            Some(name) => {
                let outcomes = transaction.catalogue(name, &self.entries)?;
                outcomes.into_iter().map(|outcome| (outcome.is_new, outcome.also_in)).unzip()
            }
        };
        transaction.commit()?;
        let added = are_new.iter().filter(|&&is_new| is_new).count() as u64;
        self.summary.added += added;
        self.summary.duplicate += are_new.len() as u64 - added;
        for (line, names) in self.lines.iter().zip(others).filter(|(_, names)| !names.is_empty()) {
            self.summary.published_twice += 1;
            let names = names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ");
            tell(format_args!("warning: {}: line {line}: also published in {names}", self.source));
        }
        self.lines.clear();
        self.entries.clear();
        self.last_save = Instant::now();
        Ok(())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { added, duplicate, rejected, published_twice } = *self;
        write!(f, "added {added}, duplicate {duplicate}, rejected {rejected}")?;
        if published_twice > 0 {
            write!(f, "; {} also published elsewhere", counted(published_twice, "puzzle"))?;
        }
        Ok(())
    }
}
