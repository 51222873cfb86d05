//! The configuration file of `fill`.

use std::path::{Path, PathBuf};

use gridsmith_catalog::Levels;
use gridsmith_config::{ConfigError, Table};

use crate::{Amount, Settings, Target};

/// What `init` writes, and what `fill` reads when there is no file.
pub const DEFAULT_CONFIG: &str = include_str!("default.toml");

pub const DEFAULT_BANK: &str = "bank.sqlite";

#[derive(Clone, Debug)]
pub struct FillConfig {
    pub bank: PathBuf,
    pub settings: Settings,
}

impl FillConfig {
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        Self::read(Table::load(path)?)
    }

    pub fn built_in() -> Result<Self, ConfigError> {
        Self::read(Table::parse("the built-in configuration", DEFAULT_CONFIG)?)
    }

    fn read(mut file: Table) -> Result<Self, ConfigError> {
        let bank = file.path("bank")?.unwrap_or_else(|| file.folder().join(DEFAULT_BANK));
        let rate_se = file.take("rate_se")?;
        let give_up_after = file.take_within("give_up_after", 1..=u64::MAX)?;
        let levels = file.levels()?.unwrap_or_default();
        let tables = file.tables("target")?;
        file.finish()?;
        let targets = tables.into_iter().map(|table| read_target(table, &levels));
        let mut settings = Settings::new(targets.collect::<Result<_, _>>()?, levels);
        settings.rate_se = rate_se.unwrap_or(settings.rate_se);
        settings.give_up_after = give_up_after.unwrap_or(settings.give_up_after);
        Ok(Self { bank, settings })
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
