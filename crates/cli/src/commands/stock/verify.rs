//! `gridsmith verify`

use anyhow::Result;
use gridsmith_ops::verify::{Depth, MOST_LISTED, VerifyReport, repair, verify};

use crate::bank_arg::ProjectArgs;
use crate::batches::ThreadsArg;
use crate::job::job_on;
use crate::outcome::{Outcome, counted, tell};
use crate::report::JsonArg;

/// Prove every puzzle in the bank again, check its ledger, and name what is wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith verify
  gridsmith verify --repair
  gridsmith verify --bank snapshot.sqlite --no-se")]
pub struct Verify {
    /// Do not check Sudoku Explainer ratings, which take most of the time
    #[arg(long)]
    no_se: bool,

    /// First rebuild the indexes from the puzzles and the ledger
    #[arg(long)]
    repair: bool,

    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: JsonArg,
}

impl Verify {
    pub fn run(self) -> Result<Outcome> {
        let depth = if self.no_se { Depth::Grade } else { Depth::Rating };
        let (bank, mut job) = (self.project.bank()?, job_on(self.threads));
        if self.repair {
            repair(&bank, &job)?;
            tell("rebuilt the indexes");
        }
        let report = verify(&bank, depth, &mut job)?;
        if !self.repair && report.faults.iter().any(|fault| fault.contains("index")) {
            tell("`gridsmith verify --repair` rebuilds the indexes");
        }
        if report.other_grader > 0 {
            tell(format_args!(
                "another release graded {}, so those grades were not checked: see `gridsmith regrade`",
                counted(report.other_grader, "puzzle")
            ));
        }
        if report.known_repeats > 0 {
            let repeats = counted(report.known_repeats, "repeat");
            tell(format_args!("the ledger records {repeats} from back catalogues or merged banks"));
        }
        self.output.print(&report, text(&report))?;
        Ok(Outcome::done_if(report.fault_count == 0))
    }
}

fn text(report: &VerifyReport) -> String {
    let full = |id| format!("note: puzzle {id} is a full grid, and has been retired\n");
    let lines = report.full_grids.iter().take(MOST_LISTED).map(full);
    let lines: String =
        lines.chain(report.faults.iter().map(|fault| format!("{fault}\n"))).collect();
    let verdict = match report.fault_count {
        0 => "the bank is sound".to_owned(),
        count @ ..=MOST_LISTED => counted(count, "fault"),
        count => format!("{count} faults, of which the first {MOST_LISTED} are listed"),
    };
    format!("{lines}checked {}: {verdict}", counted(report.checked, "puzzle"))
}
