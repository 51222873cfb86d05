//! `gridsmith merge`

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use gridsmith_bank::{Repeat, Replacement};
use gridsmith_ops::merge::{MergeReport, merge};
use serde::Serialize;

use crate::bank_arg::ProjectArgs;
use crate::job::{job, tell_replacements};
use crate::outcome::{Outcome, counted, tell};
use crate::report::JsonArg;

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
    project: ProjectArgs,
    #[command(flatten)]
    output: JsonArg,
}

#[derive(Default, Serialize)]
struct Summary {
    added: u64,
    duplicate: u64,
    /// Entries that were new to the ledger.
    published: u64,
    published_twice: Vec<Twice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<Replacement>,
}

#[derive(Serialize)]
struct Twice {
    id: String,
    publications: [String; 2],
}

impl Merge {
    pub fn run(self) -> Result<Outcome> {
        let mut summary = Summary::default();
        merge(&self.project.bank()?, &self.others, &mut job(), |report| summary.add(report))?;
        let are_replaced = tell_replacements(&summary.replaced);
        self.output.print(&summary, &summary)?;
        Ok(Outcome::done_if(are_replaced && summary.published_twice.is_empty()))
    }
}

impl Summary {
    fn add(&mut self, MergeReport { other, merged, has_other_levels }: MergeReport) {
        let path = other.display();
        if has_other_levels {
            tell(format_args!("{path}: its levels are cut differently; this bank's apply"));
        }
        self.replaced.extend(merged.replacements);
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
                    "{path}: puzzle {id} is published on both sides, itself or by its solution: \
                     in {here:?} here and in {name:?} there"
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
