//! `gridsmith book`

use std::path::PathBuf;

use anyhow::Result;
use gridsmith_bank::BookChanges;
use gridsmith_ops::book::{BookFiles, BookOrder, BookReport, Format, book};
use gridsmith_ops::shortfalls;

use crate::bank_arg::BankArg;
use crate::commands::make::RunArgs;
use crate::job::{job_on, tell_off_profile, tell_replacements, tell_retired};
use crate::outcome::{Outcome, counted, tell};

#[derive(Clone, Copy, clap::ValueEnum)]
enum BookFormat {
    /// Pages for a printer
    Pdf,
    /// One file that plays offline in a browser
    Html,
}

/// Make a puzzle book that is ready for the printer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith book --config book.toml --out book.pdf --fill
  gridsmith book --config book.toml --out proof.pdf --draft
  gridsmith book --config book.toml --out book.pdf --cover cover.pdf --cover front.png
  gridsmith book --config book.toml --out sheet.pdf --answers key.pdf
  gridsmith book --config book.toml --out book.html --format html")]
pub struct Args {
    /// The book's configuration
    #[arg(long, value_name = "FILE", default_value = "book.toml")]
    config: PathBuf,

    /// Where to write the book
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// Also write a wrap-around cover, as a PDF; or, to a .png, the front alone. May be given twice
    #[arg(long, value_name = "FILE")]
    cover: Vec<PathBuf>,

    /// Write the answers to this PDF, and leave them out of the book
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,

    /// What to write [default: html if --out ends in .html, else pdf]
    #[arg(long, value_enum)]
    format: Option<BookFormat>,

    #[command(flatten)]
    bank: BankArg,

    /// Preview the book without taking its puzzles from stock
    #[arg(long)]
    draft: bool,

    /// Confirm that a changed `title` or `volume` is still the same book, with the same puzzles
    #[arg(long)]
    retitle: bool,

    /// Generate any puzzles that stock lacks, and make the bank if there is none
    #[arg(long)]
    fill: bool,

    #[command(flatten, next_help_heading = "With --fill")]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let format = self.format.map(|format| match format {
            BookFormat::Pdf => Format::Pdf,
            BookFormat::Html => Format::Html,
        });
        let order = BookOrder {
            config: self.config,
            bank: self.bank.bank,
            files: BookFiles { out: self.out, covers: self.cover, answers: self.answers, format },
            is_draft: self.draft,
            may_retitle: self.retitle,
            fill: self.fill.then(|| self.run.options()),
        };
        let BookReport { name, changes, retired, remarks } =
            match book(&order, &mut job_on(self.run.threads)) {
                Err(error) if shortfalls(&error).is_some() && !self.fill => {
                    tell(format_args!("{error}\nadd --fill to generate what is missing"));
                    return Ok(Outcome::FellShort);
                }
                other => other?,
            };
        remarks.iter().for_each(tell);
        tell_retired(&retired);
        match changes {
            Some(changes) => tell_changes(&name, &changes),
            None => tell("this is a draft, so no puzzles were taken"),
        }
        Ok(Outcome::Done)
    }
}

fn tell_changes(name: &str, changes: &BookChanges) {
    let BookChanges { kept, taken, regained, lost, returned, .. } = *changes;
    tell_replacements(&changes.replacements);
    tell_off_profile(&changes.off_profile);
    if kept > 0 {
        tell(format_args!("used the {} that {name:?} already has", counted(kept, "puzzle")));
    }
    if taken > 0 {
        tell(format_args!(
            "took {} for {name:?}; `gridsmith release` records that it is on sale, and until then \
             `gridsmith withdraw` returns them to stock",
            counted(taken, "puzzle")
        ));
    }
    for (count, what) in [
        (regained, "had been withdrawn from it, and came back"),
        (lost, "that it once had could not come back, being published elsewhere"),
        (returned, "left the book, and went back to stock"),
    ] {
        if count > 0 {
            tell(format_args!("{} {what}", counted(count, "puzzle")));
        }
    }
}
