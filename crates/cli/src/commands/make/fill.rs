//! `gridsmith fill`

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridsmith_bank::Bank;
use gridsmith_catalog::Selector;
use gridsmith_pipeline::{Amount, FillConfig, Report, Settings, Shard, Target};

use super::levels::open_with_levels;
use super::progress::Progress;
use super::run_args::{RunArgs, watched};
use super::summary;
use crate::bank_arg::DEFAULT_CONFIG;
use crate::outcome::{Outcome, unless_pipe_closed};
use crate::stop::Stop;

/// Bring every target up to stock
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith fill
  gridsmith fill --config nightly.toml --time-limit 30m --json
  gridsmith fill --config gentle.toml --relabel
  gridsmith fill --shard 2/8 --base snapshot.sqlite --bank shard-2.sqlite --seed 7")]
pub struct Fill {
    /// The targets [default: gridsmith.toml, else 1,000 each of easy, medium, hard and expert]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// The bank, made if it is missing [default: `bank` in the configuration, else bank.sqlite]
    #[arg(long, value_name = "FILE")]
    bank: Option<PathBuf>,

    #[command(flatten)]
    run: RunArgs,

    /// Give the bank this configuration's levels, without regrading
    #[arg(long)]
    relabel: bool,

    /// Make only share I of N, numbered from 1 to N or from 0 to N-1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(u32, u32)>,

    /// The snapshot whose shortfall the shards share [default: they share the whole amounts]
    #[arg(long, value_name = "SNAPSHOT", requires = "shard")]
    base: Option<PathBuf>,

    /// Print the closing report as JSON
    #[arg(long)]
    json: bool,
}

/// Shard N is shard 0, so that both ways of numbering cover every share once.
fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers =
        text.split_once('/').and_then(|(i, n)| Some((i.parse::<u32>().ok()?, n.parse().ok()?)));
    match numbers {
        Some((index, of)) if of > 0 && index <= of => Ok((index % of, of)),
        _ => Err("expected I/N with I no more than N, such as 3/8"),
    }
}

impl Fill {
    pub fn run(self) -> Result<Outcome> {
        let config = self.load_config()?;
        let path = self.bank.clone().unwrap_or_else(|| config.bank.clone());
        let settings = self.run.apply(config.settings);
        let base =
            self.base.as_deref().map(|base| open_base(base, &path, &settings)).transpose()?;
        let mut bank = open_with_levels(&path, &settings.levels, self.relabel)?;
        let (index, of) = self.shard.unwrap_or((0, 1));
        let report = fill(&mut bank, Shard { index, of, base: base.as_ref() }, &settings)?;
        unless_pipe_closed(match self.json {
            true => writeln!(stdout(), "{}", report.to_json()),
            false => summary::write(&report, &mut stdout().lock()),
        })?;
        Ok(summary::outcome(&report, &settings))
    }

    fn load_config(&self) -> Result<FillConfig> {
        let usual = Some(Path::new(DEFAULT_CONFIG)).filter(|path| path.exists());
        let Some(path) = self.config.as_deref().or(usual) else {
            return Ok(FillConfig::built_in()?);
        };
        let config = FillConfig::load(path)?;
        ensure!(
            self.relabel || !config.settings.targets.is_empty(),
            "{}: there is no [[target]], so there is nothing to fill",
            path.display()
        );
        Ok(config)
    }
}

fn fill(bank: &mut Bank, shard: Shard, settings: &Settings) -> Result<Report> {
    let path = bank.path().to_owned();
    watched(Stop::on_signals()?, Progress::new(settings, true), |watch| {
        let filled = gridsmith_pipeline::fill(bank, shard, settings, watch);
        filled.with_context(|| format!("cannot fill {}", path.display()))
    })
}

fn open_base(path: &Path, bank: &Path, settings: &Settings) -> Result<Bank> {
    let base = Bank::open_read_only(path)?;
    if bank.canonicalize().ok() == path.canonicalize().ok() {
        bail!("{} is the base, which shards only read: give each its own --bank", path.display());
    }
    ensure!(
        base.levels()? == settings.levels,
        "{} has other levels than the configuration: run fill --relabel before the backup",
        path.display()
    );
    Ok(base)
}

/// Adds this many puzzles for each selector, for a publication that found too few.
pub fn fill_shortfall(
    bank: &mut Bank,
    missing: &[(Selector, u64)],
    run: &RunArgs,
) -> Result<Outcome> {
    let levels = bank.levels()?;
    let target = |(selector, count): &(Selector, u64)| {
        let target = Target::for_publication(selector.clone(), Amount::PerRun(*count), &levels);
        target.with_context(|| format!("cannot make puzzles for \"{selector}\""))
    };
    let targets = missing.iter().map(target).collect::<Result<_>>()?;
    let settings = run.apply(Settings::new(targets, levels));
    Ok(summary::outcome(&fill(bank, Shard::WHOLE, &settings)?, &settings))
}
