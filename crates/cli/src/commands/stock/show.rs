//! `gridsmith show`

use anyhow::Result;
use gridsmith_bank::{BankError, PuzzleHistory};
use gridsmith_catalog::Levels;
use gridsmith_formats::EntryFields;
use gridsmith_ops::ledger::show;
use serde_json::{Map, Value};

use crate::bank_arg::ProjectArgs;
use crate::job::job;
use crate::outcome::{Outcome, tell};
use crate::report::say;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ShowFormat {
    /// One field to a line
    Text,
    /// One record to a line
    Jsonl,
}

/// Look puzzles up by id: their records, where they are published and whether they are retired
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith show K7UZQZ7UQVS6EUQC
  gridsmith show K7UZQZ7UQVS6EUQC KDCK4FT24L6ZBRQF --format jsonl")]
pub struct Show {
    /// The puzzles' ids
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,

    /// How they are written
    #[arg(long, value_enum, default_value = "text")]
    format: ShowFormat,

    #[command(flatten)]
    project: ProjectArgs,
}

impl Show {
    pub fn run(self) -> Result<Outcome> {
        let (levels, found) = show(&self.project.bank()?, &self.ids, &job())?;
        let mut outcome = Outcome::Done;
        for history in found {
            match history {
                Ok(history) if self.format == ShowFormat::Jsonl => {
                    say(Value::Object(record(&history, &levels)?))?
                }
                Ok(history) => say(text(&history, &levels)?)?,
                Err(unknown @ BankError::NoPuzzle(_)) => {
                    tell(format_args!("error: {unknown}"));
                    outcome = Outcome::FellShort;
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(outcome)
    }
}

/// The fields of its first place stand beside the puzzle's own, and `places` has them all.
fn record(history: &PuzzleHistory, levels: &Levels) -> Result<Map<String, Value>> {
    let fields = EntryFields::of(&history.entry, levels.name_of(&history.entry));
    let mut record: Map<_, _> = serde_json::from_value(serde_json::to_value(fields)?)?;
    if let Value::Object(first) = serde_json::to_value(history.places.first())? {
        record.extend(first);
        record.insert("number".into(), history.places[0].position.into());
        record.insert("places".into(), serde_json::to_value(&history.places)?);
    }
    if let Some(retirement) = &history.retirement {
        record.insert("retired".into(), true.into());
        record.insert("retired_at".into(), retirement.time.to_string().into());
        record.extend(retirement.reason.clone().map(|reason| ("reason".into(), reason.into())));
    }
    if let Some(twin) = &history.twin {
        record.insert("set_aside_for".into(), twin.clone().into());
    }
    if !history.extra.is_empty() {
        record.insert("extra".into(), history.extra.clone().into());
    }
    Ok(record)
}

fn text(history: &PuzzleHistory, levels: &Levels) -> Result<String> {
    let in_no_place = PuzzleHistory { places: Vec::new(), ..history.clone() };
    let mut lines = Vec::new();
    for (name, value) in record(&in_no_place, levels)? {
        let plain = value.as_str().filter(|text| !text.contains(char::is_control));
        lines.push((name, plain.map_or_else(|| value.to_string(), str::to_owned)));
    }
    for place in &history.places {
        let state = if place.released { "released" } else { "not released" };
        lines.push(("publication".to_owned(), format!("{place} ({state})")));
    }
    Ok(lines.iter().map(|(name, value)| format!("{name:12} {value}\n")).collect())
}
