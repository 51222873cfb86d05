//! `gridsmith import`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridsmith_formats::{Item, ListedSkips, OwnColumns, ResultSheet};
use gridsmith_ops::import::{Fate, ImportOptions, ImportReport, import};
use gridsmith_ops::output::OutputFile;
use gridsmith_ops::{Event, Job};

use crate::bank_arg::ProjectArgs;
use crate::batches::ThreadsArg;
use crate::input::InputArgs;
use crate::job::{job_reading, tell_replacements};
use crate::outcome::{Outcome, counted};
use crate::report::JsonArg;

const REPORT_COLUMNS: &[&str] = &["line", "outcome", "id", "cause"];

/// Check and grade puzzles from a file, and add those that are new to the bank
///
/// It is safe to repeat, so an import that was cut short can simply be run again.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith import collection.sdm
  gridsmith import old-books.csv --published \"Books 2019-2024\"
  gridsmith import catalogue.xlsx --report outcomes.csv
  qqwing --generate 100 --one-line | gridsmith import - --json")]
pub struct Import {
    #[command(flatten)]
    input: InputArgs,

    /// Record them as a back catalogue with this name, so that they are never issued again
    #[arg(long, value_name = "NAME")]
    published: Option<String>,

    /// Write a CSV row for each input: its line, outcome, id and cause, and its own columns
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,

    /// Skip the Sudoku Explainer rating, which `regrade` can add later
    #[arg(long)]
    no_se: bool,

    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: JsonArg,
}

impl Import {
    pub fn run(self) -> Result<Outcome> {
        let report_file = self.report_file()?;
        let listing = if report_file.is_some() { ListedSkips::All } else { ListedSkips::None };
        let mut input = self.input.open()?.listing(listing);
        let options = ImportOptions { published: self.published.as_deref(), rate_se: !self.no_se };
        let (mut sheet, mut written) = (ResultSheet::new(REPORT_COLUMNS, OwnColumns::Last), Ok(()));
        let Job { cancel, observer: mut tell, .. } = job_reading(input.name());
        let observer = Box::new(|event: Event| match event {
            Event::Settled(item, fate) if self.report.is_some() && written.is_ok() => {
                written = sheet.push(item, &report_row(item, fate));
            }
            _ => tell(event),
        });
        let (bank, threads) = (self.project.bank()?, self.threads.nonzero());
        let read = |most| input.next_batch(most);
        let report = import(&bank, read, options, &mut Job { cancel, threads, observer })?;
        input.finish();
        let are_replaced = tell_replacements(&report.replaced);
        if let Some(mut file) = report_file {
            let written = written.and_then(|()| sheet.finish(&mut file));
            written.context("the puzzles are stored, but there is no report")?;
            file.keep()?;
        }
        self.output.print(&report, text(&report))?;
        Ok(Outcome::done_if(are_replaced && report.rejected + report.wrong_keys == 0))
    }

    /// Fails before anything is stored, if the report could not be kept.
    fn report_file(&self) -> Result<Option<OutputFile>> {
        let Some(path) = &self.report else { return Ok(None) };
        let is_same = |other: &Path| match (path.canonicalize(), other.canonicalize()) {
            (Ok(own), Ok(other)) => own == other && own.is_file(),
            _ => std::path::absolute(path).ok() == std::path::absolute(other).ok(),
        };
        if is_same(self.input.path()) || is_same(&self.project.bank()?) {
            bail!(
                "--report {} would replace the input or the bank: name another file",
                path.display()
            );
        }
        OutputFile::create(path).map(Some)
    }
}

fn report_row(item: &Item, fate: Fate) -> [String; REPORT_COLUMNS.len()] {
    let (outcome, id, cause) = match fate {
        Fate::Added(id) => ("added", id.to_string(), item.wrong_key().unwrap_or_default()),
        Fate::Duplicate(id) => ("duplicate", id.to_string(), item.wrong_key().unwrap_or_default()),
        Fate::Rejected(cause) => ("rejected", String::new(), cause.to_owned()),
        Fate::Skipped(cause) => ("skipped", String::new(), cause.to_owned()),
    };
    [item.line.to_string(), outcome.to_owned(), id, cause]
}

fn text(report: &ImportReport) -> String {
    let ImportReport { added, duplicate, rejected, wrong_keys, published_twice, .. } = report;
    let mut text = format!("added {added}, duplicate {duplicate}, rejected {rejected}");
    if *wrong_keys > 0 {
        text += &format!("; {}", counted(wrong_keys, "wrong answer key"));
    }
    if *published_twice > 0 {
        text += &format!("; {} also published elsewhere", counted(published_twice, "puzzle"));
    }
    text
}
