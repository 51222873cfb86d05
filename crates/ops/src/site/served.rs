//! The days that a folder already serves, which the ledger must know before it is rewritten.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use gridsmith_bank::{Bank, Publication, ServedPuzzle};
use gridsmith_formats::{ReadOptions, Reader};
use gridsmith_pipeline::appraise;
use gridsmith_site::files::{DAYS, day_of, record_file};
use jiff::civil::Date;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::folder::is_ours;
use crate::output::listing;

/// A day that has files in the folder.
pub(super) struct ServedDay {
    pub date: Date,
    path: PathBuf,
    /// Absent if its JSON is missing or unreadable.
    record: Option<DayRecord>,
}

#[derive(Deserialize)]
struct DayRecord {
    name: String,
    puzzles: Vec<PuzzleRecord>,
}

#[derive(Deserialize, Serialize)]
struct PuzzleRecord {
    #[serde(skip_serializing)]
    slot: String,
    #[serde(skip_serializing)]
    id: String,
    puzzle: String,
    variant: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Value>,
}

pub(super) fn read(root: &Path) -> Result<Vec<ServedDay>> {
    let files = listing(&root.join(DAYS))?.into_iter();
    let ours =
        |(name, path): (String, PathBuf)| day_of(&name).filter(|_| is_ours(&path).unwrap_or(false));
    let dates: BTreeSet<Date> = files.filter_map(ours).collect();
    let day = |date| {
        let path = root.join(record_file(date));
        let record = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        ServedDay { date, path, record }
    };
    Ok(dates.into_par_iter().map(day).collect())
}

impl ServedDay {
    /// The id of each of its puzzles, or one `None` if they cannot be told.
    pub fn ids(&self) -> Vec<Option<&str>> {
        let known = self.record.as_ref().map(|day| day.puzzles.iter().map(|it| Some(&*it.id)));
        known.map_or(vec![None], Iterator::collect)
    }

    /// Its puzzles, proved and graded afresh.
    pub fn puzzles(&self) -> Result<Vec<ServedPuzzle>> {
        let record = self.record.as_ref().context("it is missing or unreadable");
        let read = |it: &PuzzleRecord| {
            let mut reader =
                Reader::new(Cursor::new(serde_json::to_vec(it)?), ReadOptions::default())?;
            let item = reader.next_batch(1)?.pop().context("a slot has no puzzle")?;
            let entry =
                appraise(&[&item.puzzle.map_err(|cause| anyhow!(cause))?], true).remove(0)?;
            anyhow::ensure!(
                entry.canonical.id().to_string() == it.id,
                "{} has been changed",
                it.id
            );
            Ok(ServedPuzzle { date: self.date, slot: it.slot.clone(), entry })
        };
        let puzzles = record.and_then(|record| record.puzzles.iter().map(read).collect());
        puzzles.with_context(|| format!("cannot record {}", self.path.display()))
    }
}

/// What the ledger knows of a folder's days.
#[derive(Default)]
pub(super) struct KnownDays {
    /// Each day's ids, and the `None` that stands for any of them.
    puzzles: HashSet<(Date, Option<String>)>,
    unserved: HashSet<Date>,
}

impl KnownDays {
    pub fn read(bank: &Bank, schedule: Option<&Publication>, days: &[ServedDay]) -> Result<Self> {
        let mut known = Self::default();
        let (Some(schedule), Some(last)) = (schedule, days.last()) else { return Ok(known) };
        for (date, id, is_served) in bank.ids_by_day(schedule, last.date)? {
            known.puzzles.extend([(date, Some(id)), (date, None)]);
            if !is_served {
                known.unserved.insert(date);
            }
        }
        Ok(known)
    }

    /// Those of the days that have a puzzle which the schedule does not give them.
    pub fn lacking<'a>(&self, days: &'a [ServedDay]) -> Vec<&'a ServedDay> {
        let has = |date, id: Option<&str>| self.puzzles.contains(&(date, id.map(str::to_owned)));
        days.iter().filter(|day| !day.ids().into_iter().all(|id| has(day.date, id))).collect()
    }

    /// Whether the ledger knows that all of a day has been written.
    pub fn is_served(&self, date: Date) -> bool {
        !self.unserved.contains(&date)
    }
}

/// Fails, with the likely cause and the ways on, if there is any such day.
pub(super) fn refuse_to_lose(unknown: &[&ServedDay], name: &str, root: &Path) -> Result<()> {
    let days = match unknown {
        [] => return Ok(()),
        [only] => only.date.to_string(),
        [first, .., last] => format!("{} days from {} to {}", unknown.len(), first.date, last.date),
    };
    let mut names = unknown.iter().filter_map(|day| day.record.as_ref()).map(|day| &day.name);
    let cause = match names.find(|served_as| *served_as != name) {
        Some(other) => {
            format!("They were served as {other:?}: if `name` has changed, change it back.")
        }
        None => {
            "The bank may have been restored from a backup, or may be the wrong one.".to_owned()
        }
    };
    bail!(
        "{} serves puzzles on {days} that the schedule {name:?} lacks, so nothing was written. \
         {cause} To keep those days, run this again with --record-served",
        root.display()
    )
}
