//! Proving a whole bank.

use std::path::Path;

use anyhow::Result;
use gridsmith_bank::{Access, Bank, BankError, Fault, Stored, Upkeep};
use gridsmith_board::Symmetry;
use gridsmith_logic::{SeRating, grade, grader_version, rate_se};
use rayon::ThreadPool;
use rayon::prelude::*;
use serde::Serialize;

use crate::publish::{differs, faults_of};
use crate::upkeep::note_good;
use crate::{Event, Job};

const ROWS_AT_A_TIME: u32 = 16_384;
const ROWS_PER_TASK: usize = 128;
/// Beyond this many, faults are only counted.
pub const MOST_LISTED: usize = 1000;

/// How much of each puzzle is worked out again. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Its solution and identity.
    Proof,
    Grade,
    Rating,
}

#[derive(Debug, Default, Serialize)]
pub struct VerifyReport {
    pub checked: u64,
    pub fault_count: usize,
    pub faults: Vec<String>,
    /// Rows whose grades could not be checked, because another version of the grader gave them.
    pub other_grader: u64,
    /// How often a back catalogue or a merge has shown a puzzle to be published again. The bank has
    /// recorded these, so they are not faults.
    pub known_repeats: u64,
    /// The ids of the full grids that have been retired.
    pub full_grids: Vec<String>,
}

impl VerifyReport {
    fn add(&mut self, faults: Vec<Fault>) {
        self.fault_count += faults.len();
        let room = MOST_LISTED - self.faults.len();
        self.faults.extend(faults.into_iter().take(room).map(|Fault(fault)| fault));
    }
}

pub fn verify(bank: &Path, depth: Depth, job: &mut Job) -> Result<VerifyReport> {
    let report = examine(bank, depth, job)?;
    if report.fault_count == 0 {
        note_good(bank, Upkeep::Verify);
    }
    Ok(report)
}

/// Rebuilds the indexes in place, in one transaction.
pub fn repair(bank: &Path, job: &Job) -> Result<()> {
    let mut bank = job.open(bank, Access::Write)?;
    let mut transaction = bank.write()?;
    transaction.rebuild_indexes()?;
    Ok(transaction.commit()?)
}

/// Like [`verify`], but it never writes.
pub(crate) fn examine(bank: &Path, depth: Depth, job: &mut Job) -> Result<VerifyReport> {
    let (pool, mut report) = (job.thread_pool()?, VerifyReport::default());
    let opened = job.open(bank, Access::Read);
    match opened.and_then(|bank| check(&bank, depth, &pool, job, &mut report)) {
        Err(BankError::Damaged(what)) => report.add(vec![Fault(format!("cannot read on: {what}"))]),
        other => other?,
    }
    Ok(report)
}

fn check(
    bank: &Bank,
    depth: Depth,
    pool: &ThreadPool,
    job: &mut Job,
    report: &mut VerifyReport,
) -> Result<(), BankError> {
    let _frozen = bank.freeze()?;
    report.add(bank.audit()?);
    report.known_repeats = bank.recorded_repeats()?;
    let mut after = 0;
    loop {
        job.check_cancelled()?;
        let audited = bank.audit_rows(after, ROWS_AT_A_TIME)?;
        let Some(last) = audited.last else { return Ok(()) };
        let tasks = audited.rows.par_chunks(ROWS_PER_TASK);
        report.add(pool.install(|| tasks.flat_map_iter(|rows| faults(rows, depth)).collect()));
        report.add(audited.faults);
        report.full_grids.extend(audited.full_grids);
        report.checked += audited.rows.len() as u64;
        report.other_grader += audited.rows.iter().filter(|row| !has_our_grade(row)).count() as u64;
        job.report(Event::Examined(report.checked));
        after = last;
    }
}

fn has_our_grade(row: &Stored) -> bool {
    row.grader == grader_version(row.entry.puzzle.variant())
}

fn faults(rows: &[Stored], depth: Depth) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (row, mut found) in rows.iter().zip(faults_of(rows.iter().map(|row| &row.entry))) {
        if found.is_empty() && depth >= Depth::Grade {
            found = wrong_grades(row, depth);
        }
        let fault = |what| Fault::in_puzzle(row.number, row.entry.canonical.id(), what);
        faults.extend(found.into_iter().map(fault));
    }
    faults
}

/// How the row's symmetry, grade and rating differ from fresh ones. Grading trusts the stored
/// solution, so the caller must have proved that first.
fn wrong_grades(row: &Stored, depth: Depth) -> Vec<String> {
    let stored = &row.entry;
    let mut found = Vec::new();
    found.extend(differs("symmetry", stored.symmetry, Symmetry::of(&stored.puzzle)));
    if !has_our_grade(row) {
        return found;
    }
    let truth = grade(&stored.puzzle, &stored.solution);
    found.extend(differs("grade's hardest rung", stored.grade.hardest, truth.hardest));
    found.extend(differs("grade's effort", stored.grade.effort, truth.effort));
    if stored.grade.techniques != truth.techniques {
        found.push("its grade's techniques are wrong".to_owned());
    }
    if depth == Depth::Rating && stored.se.is_some() {
        let text = |se: Option<SeRating>| se.map_or("absent".to_owned(), |se| se.to_string());
        let truth = rate_se(&stored.puzzle, &stored.solution);
        found.extend(differs("se", text(stored.se), text(truth)));
    }
    found
}
