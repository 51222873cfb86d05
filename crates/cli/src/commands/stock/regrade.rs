//! `gridsmith regrade`

use std::fmt;

use anyhow::Result;
use gridsmith_bank::{Fault, Stale, Stored};
use gridsmith_logic::GRADER_VERSION;
use gridsmith_pipeline::appraise;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;

use super::summary::{SummaryArg, counted, outcome};
use crate::bank_arg::BankArg;
use crate::batches::ThreadsArg;
use crate::outcome::{Outcome, tell};
use crate::stop::Stop;

const ROWS_PER_TRANSACTION: usize = 4096;

/// Bring stale grades up to date, and add missing Sudoku Explainer ratings
///
/// It can be stopped at any time, and the next run carries on. No id or publication changes.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith regrade
  gridsmith regrade --all --threads 4")]
pub struct Regrade {
    /// Grade every puzzle again, stale or not
    #[arg(long)]
    all: bool,

    /// Add no Sudoku Explainer ratings; stale ones are dropped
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
    regraded: u64,
    /// Of those, how many now have another `hardest`.
    moved: u64,
    damaged: u64,
    interrupted: bool,
}

impl Regrade {
    pub fn run(self) -> Result<Outcome> {
        ThreadPoolBuilder::new().num_threads(self.threads.count()).build_global()?;
        let mut bank = self.bank.open()?;
        let stop = Stop::on_signals()?;
        let mut summary = Summary::default();
        for first in (1..=bank.size()? as i64).step_by(ROWS_PER_TRANSACTION) {
            let rows = bank.stale(self.which(), first..first + ROWS_PER_TRANSACTION as i64)?;
            let unless_stopped = |row| (!stop.is_raised()).then(|| (row, self.regrade(row)));
            let results: Vec<_> = rows.par_iter().filter_map(unless_stopped).collect();
            let fresh: Vec<_> = results.into_iter().filter_map(|it| summary.add(it)).collect();
            if !fresh.is_empty() {
                let mut transaction = bank.write()?;
                transaction.update_grades(&fresh)?;
                transaction.commit()?;
                tracing::info!(regraded = summary.regraded, "stored");
            }
            if stop.is_raised() {
                summary.interrupted = true;
                break;
            }
        }
        self.summary.print(&summary)?;
        Ok(outcome(!summary.interrupted && summary.damaged == 0))
    }

    fn which(&self) -> Stale {
        match self {
            Self { all: true, .. } => Stale::Everything,
            Self { no_se: true, .. } => Stale::Grades,
            _ => Stale::GradesAndRatings,
        }
    }

    fn regrade(&self, row: &Stored) -> Result<Stored, Fault> {
        let fault = |cause| Fault::in_puzzle(row.number, row.entry.canonical.id(), cause);
        let truth = appraise(&[&row.entry.puzzle], !self.no_se).remove(0).map_err(fault)?;
        let mut fresh = Stored { grader: GRADER_VERSION, ..row.clone() };
        fresh.entry.grade = truth.grade;
        if !self.no_se || row.grader != GRADER_VERSION {
            fresh.entry.se = truth.se;
        }
        Ok(fresh)
    }
}

impl Summary {
    /// Counts one result, and passes on the row to store.
    fn add(&mut self, (old, fresh): (&Stored, Result<Stored, Fault>)) -> Option<Stored> {
        match &fresh {
            Ok(fresh) => {
                self.regraded += 1;
                self.moved += u64::from(fresh.entry.grade.hardest != old.entry.grade.hardest);
            }
            Err(Fault(fault)) => {
                self.damaged += 1;
                tell(fault);
            }
        }
        fresh.ok()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "regraded {}, {} to another rung", counted(self.regraded, "puzzle"), self.moved)?;
        if self.damaged > 0 {
            write!(f, "; {} damaged", self.damaged)?;
        }
        if self.interrupted {
            write!(f, "; interrupted: run it again to carry on")?;
        }
        Ok(())
    }
}
