//! Stocking a bank.

mod destination;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridsmith_bank::{Access, Bank, BankError, Shortfall};
use gridsmith_catalog::{EXTREME, Levels, Selector};
use gridsmith_pipeline::{Amount, FillConfig, Report, Settings, Target, Watch};
use serde::Serialize;

use self::destination::{Filling, goals, shortfalls};
use crate::restock::set_next_twins_aside;
use crate::{Event, Job, Project};

/// What a caller may set for one run, over what is configured.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunOptions {
    pub seed: Option<u64>,
    pub time_limit: Option<Duration>,
    pub give_up_after: Option<u64>,
    pub no_se: bool,
}

impl RunOptions {
    pub fn apply(&self, usual: Settings, job: &Job) -> Settings {
        Settings {
            rate_se: usual.rate_se && !self.no_se,
            seed: self.seed.unwrap_or(usual.seed),
            threads: job.threads,
            time_limit: self.time_limit,
            give_up_after: self.give_up_after.unwrap_or(usual.give_up_after),
            ..usual
        }
    }
}

/// One of several runs that share out the work.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    /// From 0, and less than `of`.
    pub index: u32,
    pub of: u32,
}

impl Shard {
    fn share(self, total: u64) -> u64 {
        let of = u64::from(self.of);
        total / of + u64::from(u64::from(self.index) < total % of)
    }
}

/// A run that is not shared out is shard 0 of 1.
impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, of: 1 }
    }
}

/// A fill, ready to run.
#[derive(Clone, Debug)]
pub struct Fill {
    /// It is made if it is missing.
    pub bank: PathBuf,
    pub settings: Settings,
    /// Whether a bank that has puzzles takes the levels of the settings.
    pub relabel: bool,
    pub shard: Shard,
    /// The snapshot whose shortfall the shards share.
    pub base: Option<PathBuf>,
}

/// A target beside the bank's stock.
#[derive(Clone, Debug, Serialize)]
pub struct TargetStock {
    pub target: String,
    pub in_stock: u64,
    /// Its amount: one of these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stock: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_run: Option<u64>,
    /// What a fill would make for it now.
    pub short: u64,
}

impl Fill {
    pub fn new(bank: PathBuf, settings: Settings) -> Self {
        Self { bank, settings, relabel: false, shard: Shard::default(), base: None }
    }

    /// The project's targets, or the built-in ones if it has no configuration.
    pub fn load(project: &Project, relabel: bool) -> Result<Self> {
        let file = project.config_file()?;
        let config = match &file {
            Some(file) => FillConfig::read(file)?,
            None => FillConfig::built_in()?,
        };
        if let Some(file) = &file
            && config.settings.targets.is_empty()
            && !relabel
        {
            bail!(file.error("there is no [[target]], so there is nothing to fill"));
        }
        let bank = project.bank.clone().unwrap_or(config.bank);
        Ok(Self { relabel, ..Self::new(bank, config.settings) })
    }

    /// Brings every target up to its amount.
    pub fn run(&self, job: &mut Job) -> Result<Report> {
        let base = self.open_base(job)?;
        let mut bank = self.open(job)?;
        set_next_twins_aside(&mut bank, &self.settings)?;
        run(
            Filling::new(&mut bank, self.shard, base.as_ref(), self.settings.seed),
            &self.settings,
            job,
        )
        .with_context(|| format!("cannot fill {}", self.bank.display()))
    }

    /// What [`Fill::run`] would make. It changes nothing.
    pub fn dry_run(&self, job: &Job) -> Result<Vec<TargetStock>> {
        let base = self.open_base(job)?;
        let bank = match job.open(&self.bank, Access::Read) {
            Err(BankError::Missing(_)) => None,
            opened => Some(opened?),
        };
        let mut short = goals(bank.as_ref(), self.shard, base.as_ref(), &self.settings)?;
        if let Some(bank) = &bank {
            // A real run would refuse a bank with other levels, so this does too.
            self.needs_new_levels(bank)?;
            short = shortfalls(bank, &self.settings, &short)?;
        }
        let stock = stock_of_targets(base.as_ref().or(bank.as_ref()), &self.settings)?;
        Ok(stock.into_iter().zip(short).map(|(it, short)| TargetStock { short, ..it }).collect())
    }

    /// Opens or makes the bank, and gives it the levels of the settings.
    pub(crate) fn open(&self, job: &Job) -> Result<Bank> {
        if let Some(folder) = self.bank.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            let (bank, name) = (self.bank.display(), folder.display());
            ensure!(folder.is_dir(), "cannot make {bank}: there is no folder {name}");
        }
        let mut bank = job.open(&self.bank, Access::Create)?;
        let mut transaction = bank.write()?;
        if self.needs_new_levels(&transaction)? {
            transaction.set_levels(&self.settings.levels)?;
        }
        transaction.commit()?;
        Ok(bank)
    }

    /// Only an empty bank takes new levels without being told to.
    fn needs_new_levels(&self, bank: &Bank) -> Result<bool> {
        let current = bank.levels()?;
        let differ = current != self.settings.levels;
        let cuts = current.cuts().iter().map(|cut| format!("{} up to {}", cut.name, cut.limits()));
        ensure!(
            !differ || self.relabel || bank.size()? == 0,
            "{} has other levels than the configuration ({}): copy those into it, or add \
             --relabel to rename the bank's puzzles",
            self.bank.display(),
            cuts.collect::<Vec<_>>().join(", ")
        );
        Ok(differ)
    }

    fn open_base(&self, job: &Job) -> Result<Option<Bank>> {
        let Some(path) = &self.base else { return Ok(None) };
        let (base, name) = (job.open(path, Access::Read)?, path.display());
        ensure!(
            self.bank.canonicalize().ok() != path.canonicalize().ok(),
            "{name} is the base, which shards only read: give each its own --bank"
        );
        ensure!(
            base.levels()? == self.settings.levels,
            "{name} has other levels than the configuration: run fill --relabel before the backup"
        );
        Ok(Some(base))
    }
}

fn run(filling: Filling, settings: &Settings, job: &mut Job) -> Result<Report> {
    job.report(Event::FillStarted(settings));
    let stop = job.cancel.clone();
    let observer = &mut |event, report: &Report| job.report(Event::Filling(event, report));
    let report = gridsmith_pipeline::run(settings, filling, Watch { stop: &stop, observer })?;
    job.report(Event::FillEnded(settings, &report));
    Ok(report)
}

/// Makes what a publication found too little of, and says whether that is all made.
pub(crate) fn fill_shortfalls(
    bank: &mut Bank,
    shortfalls: &[Shortfall],
    options: RunOptions,
    job: &mut Job,
) -> Result<bool> {
    let levels = bank.levels()?;
    let target = |Shortfall { selector, missing, .. }: &Shortfall| {
        let amount = Amount::PerRun(*missing as u64);
        Target::for_publication(selector.clone(), amount, &levels, &bank.taking.own_targets)
            .with_context(|| format!("cannot make puzzles for \"{selector}\""))
    };
    let targets = shortfalls.iter().map(target).collect::<Result<_>>()?;
    let settings = options.apply(Settings::new(targets, levels), job);
    let filling = Filling::new(bank, Shard::default(), None, settings.seed);
    Ok(run(filling, &settings, job)?.short() == 0)
}

/// A missing bank has no stock.
pub(crate) fn stock_of_targets(
    bank: Option<&Bank>,
    settings: &Settings,
) -> Result<Vec<TargetStock>> {
    let of_target = |target: &Target| {
        let in_stock = match bank {
            Some(bank) => stock_of(bank, target, &settings.levels)?,
            None => 0,
        };
        let (stock, per_run, short) = match target.amount {
            Amount::Stock(wanted) => (Some(wanted), None, wanted.saturating_sub(in_stock)),
            Amount::PerRun(count) => (None, Some(count), count),
        };
        Ok(TargetStock { target: target.to_string(), in_stock, stock, per_run, short })
    };
    settings.targets.iter().map(of_target).collect()
}

fn stock_of(bank: &Bank, target: &Target, levels: &Levels) -> Result<u64, BankError> {
    let _frozen = bank.freeze()?;
    let mut stock = bank.count_unpublished(&target.selector, levels)?;
    if !target.names_difficulty() {
        let extreme = Selector { level: Some(EXTREME.into()), ..target.selector.clone() };
        stock -= bank.count_unpublished(&extreme, levels)?;
    }
    Ok(stock)
}
