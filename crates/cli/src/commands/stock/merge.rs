//! `gridsmith merge`

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridsmith_bank::{Bank, Merged, Repeat};
use serde::Serialize;

use super::summary::{SummaryArg, counted, outcome};
use crate::bank_arg::BankArg;
use crate::outcome::{Outcome, tell};

/// Fold other banks into this one, with their ledgers and seed positions
///
/// It is safe to repeat. A puzzle that both sides have published is reported, with exit code 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith merge shard-*.sqlite
  gridsmith merge --bank all.sqlite office.sqlite laptop.sqlite")]
pub struct Merge {
    /// The banks to read. They are not changed
    #[arg(required = true, value_name = "OTHER")]
    others: Vec<PathBuf>,

    #[command(flatten)]
    bank: BankArg,
    #[command(flatten)]
    summary: SummaryArg,
}

#[derive(Default, Serialize)]
struct Summary {
    added: u64,
    duplicate: u64,
    /// Entries that were new to the ledger.
    published: u64,
    published_twice: Vec<Twice>,
}

#[derive(Serialize)]
struct Twice {
    id: String,
    publications: [String; 2],
}

impl Merge {
    pub fn run(self) -> Result<Outcome> {
        // A mistyped name stops the merge before any of it is done.
        self.others.iter().try_for_each(|path| Bank::open_read_only(path).map(drop))?;
        let mut bank = self.bank.open_or_create()?;
        let mut summary = Summary::default();
        for path in &self.others {
            let merged = merge(&mut bank, path);
            summary.add(path, merged.with_context(|| format!("cannot merge {}", path.display()))?);
        }
        self.summary.print(&summary)?;
        Ok(outcome(summary.published_twice.is_empty()))
    }
}

fn merge(bank: &mut Bank, path: &Path) -> Result<Merged> {
    let other = Bank::open_read_only(path)?;
    let mut transaction = bank.write()?;
    let merged = transaction.merge(&other)?;
    transaction.commit()?;
    if other.levels()? != bank.levels()? {
        tell(format_args!("{}: its levels are cut differently; this bank's apply", path.display()));
    }
    Ok(merged)
}

impl Summary {
    fn add(&mut self, path: &Path, merged: Merged) {
        let path = path.display();
        tracing::info!(added = merged.added, duplicate = merged.duplicate, "merged {path}");
        self.added += merged.added;
        self.duplicate += merged.duplicate;
        for publication in merged.publications {
            self.published += publication.added;
            let (name, kept_as) = (publication.name, publication.kept_as);
            if name != kept_as {
                tell(format_args!(
                    "{path}: its {name:?} is not the one here, and is kept as {kept_as:?}"
                ));
            }
            for Repeat { id, here } in publication.repeats {
                tell(format_args!(
                    "{path}: puzzle {id} is published on both sides: in {here:?} here and in {name:?} there"
                ));
                self.published_twice
                    .push(Twice { id: id.to_string(), publications: [here, kept_as.clone()] });
            }
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "added {}, duplicate {}, published {}",
            self.added, self.duplicate, self.published
        )?;
        match self.published_twice.len() {
            0 => Ok(()),
            twice => write!(f, "; {} published on both sides", counted(twice, "puzzle")),
        }
    }
}
