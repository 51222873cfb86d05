//! Bringing stored grades up to date.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use gridsmith_bank::{Access, Fault, Stale, Stored};
use gridsmith_logic::grader_version;
use gridsmith_pipeline::appraise;
use rayon::prelude::*;
use serde::Serialize;

use crate::{Event, Job};

const ROWS_PER_TRANSACTION: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct RegradeOptions {
    /// Grade every puzzle again, stale or not.
    pub all: bool,
    /// Whether to work out Sudoku Explainer ratings too. If not, a puzzle that an earlier grader
    /// rated loses its rating, which may no longer be right.
    pub rate_se: bool,
}

#[derive(Debug, Default, Serialize)]
pub struct RegradeReport {
    pub regraded: u64,
    /// Of those, how many now have another `hardest`.
    pub moved: u64,
    pub damaged: u64,
    pub interrupted: bool,
    #[serde(skip)]
    pub faults: Vec<String>,
}

/// It commits as it goes, so the next run carries on from where this one was stopped.
pub fn regrade(bank: &Path, options: RegradeOptions, job: &mut Job) -> Result<RegradeReport> {
    let which = match options {
        RegradeOptions { all: true, .. } => Stale::Everything,
        RegradeOptions { rate_se: true, .. } => Stale::GradesAndRatings,
        RegradeOptions { .. } => Stale::Grades,
    };
    let (mut bank, pool) = (job.open(bank, Access::Write)?, job.thread_pool()?);
    let (cancel, mut report) = (job.cancel.clone(), RegradeReport::default());
    for first in (1..=bank.size()? as i64).step_by(ROWS_PER_TRANSACTION) {
        let rows = bank.stale(which, first..first + ROWS_PER_TRANSACTION as i64)?;
        let regrade_row = |row| (row, regraded(row, options.rate_se));
        let results: Vec<_> = pool.install(|| {
            rows.par_iter().take_any_while(|_| !cancel.load(Relaxed)).map(regrade_row).collect()
        });
        let mut fresh = Vec::new();
        for (old, result) in results {
            match result {
                Ok(new) => {
                    report.regraded += 1;
                    report.moved += u64::from(new.entry.grade.hardest != old.entry.grade.hardest);
                    fresh.push(new);
                }
                Err(Fault(fault)) => {
                    report.damaged += 1;
                    report.faults.push(fault);
                }
            }
        }
        if !fresh.is_empty() {
            let mut transaction = bank.write()?;
            transaction.update_grades(&fresh)?;
            transaction.commit()?;
            job.report(Event::Regraded(report.regraded));
        }
        if job.is_cancelled() {
            report.interrupted = true;
            break;
        }
    }
    Ok(report)
}

fn regraded(row: &Stored, rate_se: bool) -> Result<Stored, Fault> {
    let fault = |cause| Fault::in_puzzle(row.number, row.entry.canonical.id(), cause);
    let truth = appraise(&[&row.entry.puzzle], rate_se).remove(0).map_err(fault)?;
    let mut fresh = Stored { grader: grader_version(row.entry.puzzle.variant()), ..row.clone() };
    fresh.entry.grade = truth.grade;
    if rate_se || row.grader != fresh.grader {
        fresh.entry.se = truth.se;
    }
    Ok(fresh)
}
