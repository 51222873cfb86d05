//! `gridsmith export`

mod sink;
mod source;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridsmith_bank::{Bank, BankError, Kind, Order, Part, Request, Scope};
use gridsmith_catalog::Selector;

use self::sink::{ExportFormat, Sink};
use self::source::Source;
use super::summary::counted;
use crate::bank_arg::BankArg;
use crate::outcome::{Outcome, tell};
use crate::selection::SelectorArgs;

/// Write puzzles from the bank, oldest first, or take a batch of them as a publication
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith export --level hard --unpublished --limit 10
  gridsmith export --effort 300..600 --se ..4 --format csv --out puzzles.csv
  gridsmith export --publish acme-may --level easy --limit 30 --format jsonl
  gridsmith export --publication acme-may --format svg --out pictures")]
pub struct Export {
    /// How puzzles are written [default: line, or jsonl for killers and mixed publications]
    #[arg(long, value_parser = ExportFormat::parser())]
    format: Option<ExportFormat>,

    /// Write to this file, whole or not at all; for several pictures, to this folder
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// At most this many puzzles; with --publish, exactly this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,

    /// Only puzzles that no publication has
    #[arg(long)]
    unpublished: bool,

    /// Only this publication's puzzles, in its order, of any variant unless one is named
    #[arg(long, value_name = "NAME", conflicts_with_all = ["unpublished", "publish"])]
    publication: Option<String>,

    /// Take the puzzles from stock as a batch with this name; asking again gives the same ones
    #[arg(long, value_name = "NAME")]
    publish: Option<String>,

    #[command(flatten)]
    selection: SelectorArgs,
    #[command(flatten)]
    bank: BankArg,
}

impl Export {
    pub fn run(self) -> Result<Outcome> {
        if let Some(name) = &self.publish {
            return self.publish(name);
        }
        let bank = self.bank.open_read_only()?;
        let _frozen = bank.freeze()?;
        let selector = self.selection.resolve(&bank.levels()?)?;
        let source = match &self.publication {
            Some(name) => {
                Source::publication(&bank, name, &selector, self.selection.variant(), self.limit)?
            }
            None => {
                let scope = if self.unpublished { Scope::Unpublished } else { Scope::All };
                Source::stock(selector, scope, self.limit)
            }
        };
        if self.sink(&source)?.write(&bank, &source)? == 0 && self.limit != Some(0) {
            tell(format_args!("note: no puzzle in {} matches", bank.path().display()));
        }
        Ok(Outcome::Done)
    }

    fn sink(&self, source: &Source) -> Result<Sink<'_>> {
        Sink::new(self.format, self.out.as_deref(), &source.variants())
    }

    /// No puzzle is seen before the ledger has it, and none is taken if the output must fail.
    fn publish(&self, name: &str) -> Result<Outcome> {
        let mut bank = self.bank.open()?;
        let mut transaction = bank.write()?;
        let request = self.request(&transaction, name)?;
        let is_new = transaction.publication(name)?.is_none();
        match transaction.reserve(&request) {
            Err(short @ BankError::Short(_)) => {
                tell(format_args!("error: {short}"));
                return Ok(Outcome::FellShort);
            }
            other => other?,
        }
        let source = Source::publication(&transaction, name, &Selector::default(), None, None)?;
        let sink = self.sink(&source)?;
        let staged = sink.stage(&transaction, &source)?;
        transaction.commit()?;
        if is_new {
            let taken = counted(request.parts[0].count, "puzzle");
            tell(format_args!("took {taken} for {name:?}; `gridsmith release` makes that final"));
        }
        match staged {
            Some(file) => file.keep()?,
            None => drop(sink.write(&bank, &source)?),
        }
        Ok(Outcome::Done)
    }

    /// Whatever is left unsaid is as it was the first time.
    fn request(&self, bank: &Bank, name: &str) -> Result<Request> {
        ensure!(self.limit != Some(0), "--limit 0 leaves nothing to publish");
        let selector = self.selection.resolve(&bank.levels()?)?;
        let earlier = bank.publication_of_kind(name, Kind::Batch)?.map(|batch| batch.parts());
        let part = match earlier.transpose()?.and_then(|mut parts| parts.pop()) {
            Some(earlier) => Part {
                selector: if selector == Selector::default() { earlier.selector } else { selector },
                count: self.limit.unwrap_or(earlier.count),
            },
            None => {
                let all = || bank.count_unpublished(&selector).map(|stock| stock.max(1) as usize);
                Part { count: self.limit.map_or_else(all, Ok)?, selector }
            }
        };
        let (name, parts) = (name.to_owned(), vec![part]);
        Ok(Request { name, kind: Kind::Batch, parts, order: Order::AsMade })
    }
}
