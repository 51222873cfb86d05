//! The configuration file of `fill`.

use std::path::{Path, PathBuf};

use gridsmith_catalog::Levels;
use gridsmith_config::{ConfigError, Table};

use crate::{Amount, GIVE_UP_AFTER, Target};

/// What `init` writes, and what `fill` reads when there is no file.
pub const DEFAULT_CONFIG: &str = include_str!("default.toml");

#[derive(Clone, Debug)]
pub struct FillConfig {
    pub bank: PathBuf,
    pub rate_se: bool,
    pub give_up_after: u64,
    pub levels: Levels,
    pub targets: Vec<Target>,
}

impl FillConfig {
    /// These targets, with every other key at its default.
    pub fn of(targets: Vec<Target>, levels: Levels) -> Self {
        Self {
            bank: "bank.sqlite".into(),
            rate_se: true,
            give_up_after: GIVE_UP_AFTER,
            levels,
            targets,
        }
    }

    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        Self::read(Table::load(path)?)
    }

    pub fn built_in() -> Result<Self, ConfigError> {
        Self::read(Table::parse("the built-in configuration", DEFAULT_CONFIG)?)
    }

    fn read(mut file: Table) -> Result<Self, ConfigError> {
        let usual = Self::of(Vec::new(), Levels::default());
        let bank = file.path("bank")?.unwrap_or_else(|| file.folder().join(usual.bank));
        let rate_se = file.take("rate_se")?.unwrap_or(usual.rate_se);
        let give_up_after =
            file.take_within("give_up_after", 1..=u64::MAX)?.unwrap_or(usual.give_up_after);
        let levels = file.levels()?.unwrap_or(usual.levels);
        let tables = file.tables("target")?;
        file.finish()?;
        let targets = tables.into_iter().map(|table| read_target(table, &levels));
        let targets = targets.collect::<Result<_, _>>()?;
        Ok(Self { bank, rate_se, give_up_after, levels, targets })
    }
}

fn read_target(mut table: Table, levels: &Levels) -> Result<Target, ConfigError> {
    let selector = table.selector(levels)?;
    let (stock, per_run) = (table.take("stock")?, table.take("per_run")?);
    table.finish()?;
    let amount = match (stock, per_run) {
        (Some(stock), None) => Amount::Stock(stock),
        (None, Some(count)) => Amount::PerRun(count),
        (None, None) => return Err(table.missing(&["stock", "per_run"])),
        (Some(_), Some(_)) => {
            return Err(table.error("per_run", "a target has stock or per_run, not both"));
        }
    };
    Target::new(selector, amount, levels)
        .map_err(|impossible| table.error(impossible.key, impossible))
}
