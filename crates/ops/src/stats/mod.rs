//! A bank's figures, in the shape of the JSON of `stats`.

mod warnings;

use std::collections::BTreeMap;

use anyhow::Result;
use gridsmith_bank::{Access, Bank, Census, Count, Gap, Kind, Publication, Run, Upkeep};
use gridsmith_board::Variant;
use gridsmith_pipeline::{FillConfig, Settings};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

pub use self::warnings::Thresholds;
use crate::fill::{TargetStock, stock_of_targets};
use crate::today::today_in;
use crate::{Job, Project};

/// Where each bar of the effort histogram starts, in minutes.
const EFFORT_EDGES: [usize; 16] = [0, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45, 60, 90, 120];
const RECENT_RUNS: usize = 10;

#[derive(Serialize)]
pub struct Report {
    pub bank: String,
    #[serde(flatten)]
    pub count: Count,
    /// Of those that count as retired, the ones that are only set aside for their solution.
    pub set_aside: u64,
    /// Graded by an earlier grader.
    pub stale: u64,
    /// Classic puzzles with no `se`.
    pub unrated: u64,
    pub targets: Vec<TargetStock>,
    /// Why the configuration could not be read for its targets.
    #[serde(skip)]
    pub config_error: Option<anyhow::Error>,
    pub variants: Vec<VariantReport>,
    pub publications: Vec<PublicationReport>,
    /// The latest, oldest first.
    pub runs: Vec<RunReport>,
    pub last_good: LastGood,
}

/// When each last succeeded, if it ever has.
#[derive(Serialize)]
pub struct LastGood {
    pub night: Option<Timestamp>,
    pub verify: Option<Timestamp>,
    pub backup: Option<Timestamp>,
}

#[derive(Serialize)]
pub struct VariantReport {
    pub variant: &'static str,
    #[serde(flatten)]
    pub count: Count,
    pub levels: Vec<Bar>,
    pub hardest: Vec<Bar>,
    pub effort: Vec<Bar>,
    pub clues: Vec<Bar>,
    pub se: Vec<Bar>,
}

#[derive(Serialize)]
pub struct Bar {
    pub name: String,
    #[serde(flatten)]
    pub count: Count,
}

#[derive(Serialize)]
pub struct PublicationReport {
    pub name: String,
    pub kind: &'static str,
    pub created: Timestamp,
    pub puzzles: u64,
    pub released: u64,
    #[serde(flatten)]
    pub schedule: Option<ScheduleReport>,
}

#[derive(Serialize)]
pub struct ScheduleReport {
    pub last_date: Date,
    /// From today, in its time zone, to its last day before any gap: negative if it has run out.
    pub days_ahead: i32,
    /// From today on, the first slot that is due and has no puzzle.
    pub first_gap: Option<Gap>,
    /// After `last_date`.
    pub days_of_stock: usize,
}

#[derive(Serialize)]
pub struct RunReport {
    pub started: Timestamp,
    pub finished: Option<Timestamp>,
    pub seed: u64,
    pub shard: u32,
    pub version: String,
    pub added: u64,
    /// As in the report of `fill`, or `unfinished` if it is running or was killed.
    pub ending: String,
    /// What its targets still lacked.
    pub short: u64,
    pub per_second: f64,
}

/// `only` leaves out the puzzles and targets of other variants.
pub fn stats(project: &Project, only: Option<Variant>, job: &Job) -> Result<Report> {
    let bank = job.open(&project.bank_path()?, Access::Read)?;
    let _frozen = bank.freeze()?;
    let mut report = Report::of(&bank, only)?;
    match targets(project, &bank) {
        Ok(Some(mut settings)) => {
            settings.targets.retain(|target| only.is_none_or(|it| it == target.selector.variant));
            report.targets = stock_of_targets(Some(&bank), &settings)?;
        }
        Ok(None) => {}
        Err(error) => report.config_error = Some(error),
    }
    Ok(report)
}

/// The configuration's. With no file, they are the built-in ones if the last fill used those.
fn targets(project: &Project, bank: &Bank) -> Result<Option<Settings>> {
    if let Some(file) = project.config_file()? {
        if !file.has("target")? {
            return Ok(None);
        }
        return Ok(Some(FillConfig::read(&file)?.settings));
    }
    let Some(last_fill) = bank.runs()?.pop() else { return Ok(None) };
    let built_in = FillConfig::built_in()?.settings;
    let used = last_fill.report["targets"].as_array().into_iter().flatten();
    let used_labels = used.filter_map(|target| target["target"].as_str());
    let is_in_use = used_labels.eq(built_in.targets.iter().map(ToString::to_string));
    Ok(is_in_use.then_some(built_in))
}

impl Report {
    fn of(bank: &Bank, only: Option<Variant>) -> Result<Self> {
        let mut censuses = bank.census()?;
        let mut runs = bank.runs()?;
        censuses.retain(|census| only.is_none_or(|variant| variant == census.variant));
        let classic = censuses.iter().find(|census| census.variant == Variant::CLASSIC);
        let rated = |census: &Census| census.by_se_tenths.values().map(|it| it.total).sum::<u64>();
        let publications =
            bank.publications()?.into_iter().map(|it| PublicationReport::of(bank, it));
        Ok(Self {
            bank: bank.path().display().to_string(),
            count: censuses.iter().map(Census::count).sum(),
            set_aside: bank.count_set_aside(only)?,
            last_good: LastGood {
                night: bank.last_good(Upkeep::Night)?,
                verify: bank.last_good(Upkeep::Verify)?,
                backup: bank.last_good(Upkeep::Backup)?,
            },
            stale: censuses.iter().map(|census| census.stale).sum(),
            unrated: classic.map_or(0, |census| census.count().total - rated(census)),
            targets: Vec::new(),
            config_error: None,
            variants: censuses.iter().map(VariantReport::of).collect(),
            publications: publications.collect::<Result<_>>()?,
            runs: runs.drain(runs.len().saturating_sub(RECENT_RUNS)..).map(RunReport::of).collect(),
        })
    }
}

impl VariantReport {
    fn of(census: &Census) -> Self {
        Self {
            variant: census.variant.name(),
            count: census.count(),
            levels: census
                .by_level
                .iter()
                .cloned()
                .map(|(name, count)| Bar { name, count })
                .collect(),
            hardest: bars(&census.by_hardest, |rung| rung.to_string()),
            effort: bars(&census.by_effort_minutes, effort_range),
            clues: bars(&census.by_clues, |clues| clues.to_string()),
            se: bars(&census.by_se_tenths, |tenths| format!("{0}.0..{0}.9", tenths / 10)),
        }
    }
}

/// Joins neighbouring values that have the same name into one bar.
fn bars<K: Copy>(counts: &BTreeMap<K, Count>, name_of: impl Fn(K) -> String) -> Vec<Bar> {
    let mut bars: Vec<Bar> = Vec::new();
    for (&value, &count) in counts {
        let name = name_of(value);
        match bars.last_mut() {
            Some(last) if last.name == name => last.count += count,
            _ => bars.push(Bar { name, count }),
        }
    }
    bars
}

/// In seconds, as `--effort` takes it.
fn effort_range(minutes: usize) -> String {
    let next = EFFORT_EDGES.partition_point(|&edge| edge <= minutes);
    let end = EFFORT_EDGES.get(next).map(|edge| (edge * 60 - 1).to_string());
    format!("{}..{}", EFFORT_EDGES[next - 1] * 60, end.unwrap_or_default())
}

impl PublicationReport {
    fn of(bank: &Bank, publication: Publication) -> Result<Self> {
        let schedule = match publication.kind {
            Kind::Schedule => ScheduleReport::of(bank, &publication)?,
            _ => None,
        };
        let Publication { name, kind, created, puzzles, released, .. } = publication;
        Ok(Self { name, kind: kind.name(), created, puzzles, released, schedule })
    }
}

impl ScheduleReport {
    fn of(bank: &Bank, publication: &Publication) -> Result<Option<Self>> {
        let (schedule, calendar) = (publication.schedule()?, bank.calendar(publication)?);
        // One whose every slot has been emptied still has the days that were due.
        let Some(last_date) = publication.last_date.or(calendar.last) else { return Ok(None) };
        let today = today_in(&schedule.time_zone);
        let first_gap = calendar.first_gap(&schedule.slots, today, Date::MAX, today);
        let unbroken_until = match &first_gap {
            Some(gap) => gap.date.yesterday()?.min(last_date),
            None => last_date,
        };
        let days_ahead = today.until(unbroken_until)?.get_days();
        let days_of_stock = bank.days_of_stock(publication)?;
        Ok(Some(Self { last_date, days_ahead, first_gap, days_of_stock }))
    }
}

impl RunReport {
    fn of(Run { started, finished, stream, version, added, report }: Run) -> Self {
        let ending = match report["ending"].as_str() {
            Some(ending) if finished.is_some() => ending,
            _ => "unfinished",
        };
        Self {
            started,
            finished,
            seed: stream.seed,
            shard: stream.shard,
            version,
            added,
            ending: ending.to_owned(),
            short: report["short"].as_u64().unwrap_or(0),
            per_second: report["per_second"].as_f64().unwrap_or(0.0),
        }
    }
}
