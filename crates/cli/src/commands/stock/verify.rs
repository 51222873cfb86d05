//! `gridsmith verify`

use std::fmt;

use anyhow::Result;
use gridsmith_bank::{Bank, BankError, Fault, Stored};
use gridsmith_catalog::Entry;
use gridsmith_logic::{GRADER_VERSION, SeRating, rate_se};
use gridsmith_pipeline::appraise;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;

use super::summary::{SummaryArg, counted, outcome};
use crate::bank_arg::BankArg;
use crate::batches::ThreadsArg;
use crate::outcome::{Outcome, tell};

const ROWS_AT_A_TIME: u32 = 16_384;
const ROWS_PER_TASK: usize = 128;
/// Beyond this many, faults are only counted.
const MOST_LISTED: usize = 1000;

/// Prove every puzzle in the bank again, check its ledger, and name what is wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith verify
  gridsmith verify --bank snapshot.sqlite --no-se")]
pub struct Verify {
    /// Do not check Sudoku Explainer ratings, which take most of the time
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
    checked: u64,
    fault_count: usize,
    faults: Vec<String>,
    /// Rows whose grades could not be checked.
    other_grader: u64,
    known_repeats: u64,
}

impl Verify {
    pub fn run(self) -> Result<Outcome> {
        ThreadPoolBuilder::new().num_threads(self.threads.count()).build_global()?;
        let mut summary = Summary::default();
        let path = self.bank.path()?;
        match Bank::open_read_only(path).and_then(|bank| self.check(&bank, &mut summary)) {
            Err(BankError::Damaged(what)) => {
                summary.add([Fault(format!("cannot read on: {what}"))])
            }
            other => other?,
        }
        if summary.other_grader > 0 {
            tell(format_args!(
                "another release graded {}, so those grades were not checked: see `gridsmith regrade`",
                counted(summary.other_grader, "puzzle")
            ));
        }
        if summary.known_repeats > 0 {
            let repeats = counted(summary.known_repeats, "repeat");
            tell(format_args!("the ledger records {repeats} from back catalogues or merged banks"));
        }
        self.summary.print(&summary)?;
        Ok(outcome(summary.fault_count == 0))
    }

    fn check(&self, bank: &Bank, summary: &mut Summary) -> Result<(), BankError> {
        let _frozen = bank.freeze()?;
        summary.add(bank.audit()?);
        summary.known_repeats = bank.recorded_repeats()?;
        let mut after = Some(0);
        while let Some(number) = after {
            let audited = bank.audit_rows(number, ROWS_AT_A_TIME)?;
            let tasks = audited.rows.par_chunks(ROWS_PER_TASK);
            summary.add(tasks.flat_map_iter(|rows| prove(rows, !self.no_se)).collect::<Vec<_>>());
            summary.add(audited.faults);
            summary.checked += audited.rows.len() as u64;
            let is_other = |row: &&Stored| row.grader != GRADER_VERSION;
            summary.other_grader += audited.rows.iter().filter(is_other).count() as u64;
            after = audited.last;
        }
        Ok(())
    }
}

fn prove(rows: &[Stored], checks_se: bool) -> Vec<Fault> {
    let puzzles: Vec<_> = rows.iter().map(|row| &row.entry.puzzle).collect();
    let mut faults = Vec::new();
    for (row, proved) in rows.iter().zip(appraise(&puzzles, false)) {
        let found = match proved {
            Ok(truth) => differences(row, &truth, checks_se),
            Err(cause) => vec![cause.to_string()],
        };
        let fault = |what| Fault::in_puzzle(row.number, row.entry.canonical.id(), what);
        faults.extend(found.into_iter().map(fault));
    }
    faults
}

fn differences(row: &Stored, truth: &Entry, checks_se: bool) -> Vec<String> {
    fn differs<T: PartialEq + fmt::Display>(what: &str, stored: T, truth: T) -> Option<String> {
        (stored != truth).then(|| format!("its {what} is stored as {stored}, but is {truth}"))
    }
    let stored = &row.entry;
    let mut found = vec![
        differs("solution", &stored.solution, &truth.solution),
        differs("canonical form", &stored.canonical, &truth.canonical),
        differs("symmetry", stored.symmetry, truth.symmetry),
    ];
    if row.grader == GRADER_VERSION {
        let (grade, true_grade) = (stored.grade, truth.grade);
        found.push(differs("grade's hardest rung", grade.hardest, true_grade.hardest));
        found.push(differs("grade's effort", grade.effort, true_grade.effort));
        let are_wrong = grade.techniques != true_grade.techniques;
        found.push(are_wrong.then(|| "its grade's techniques are wrong".to_owned()));
        if checks_se && stored.se.is_some() {
            let text = |se: Option<SeRating>| se.map_or("absent".to_owned(), |se| se.to_string());
            found.push(differs(
                "se",
                text(stored.se),
                text(rate_se(&truth.puzzle, &truth.solution)),
            ));
        }
    }
    found.into_iter().flatten().collect()
}

impl Summary {
    fn add(&mut self, faults: impl IntoIterator<Item = Fault>) {
        for Fault(fault) in faults {
            self.fault_count += 1;
            if self.fault_count <= MOST_LISTED {
                self.faults.push(fault);
            }
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faults.iter().try_for_each(|fault| writeln!(f, "{fault}"))?;
        write!(f, "checked {}: ", counted(self.checked, "puzzle"))?;
        match self.fault_count {
            0 => write!(f, "the bank is sound"),
            count @ ..=MOST_LISTED => write!(f, "{}", counted(count, "fault")),
            count => write!(f, "{count} faults, of which the first {MOST_LISTED} are listed"),
        }
    }
}
