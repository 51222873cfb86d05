//! Starting a project.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridsmith_bank::{Access, BankError};
use gridsmith_pipeline::FillConfig;

use crate::fill::Fill;
use crate::{DEFAULT_CONFIG, Job, Project};

/// What [`init`] found, and so left alone.
#[derive(Debug)]
pub struct Initialised {
    pub config: PathBuf,
    pub had_config: bool,
    pub bank: PathBuf,
    pub had_bank: bool,
    /// The bank that the configuration names.
    pub configured_bank: PathBuf,
}

/// The text of the configuration at `config`, with this bank in place of the usual one.
fn naming_bank(text: &str, bank: &Path, config: &Path) -> Result<String> {
    // A configuration's paths are relative to its own folder.
    let bank = match bank.strip_prefix(config.parent().unwrap_or(Path::new(""))) {
        Ok(relative) => relative.to_owned(),
        Err(_) => std::path::absolute(bank)?,
    };
    // A JSON string is a TOML string too.
    let quoted = serde_json::Value::from(bank.to_string_lossy()).to_string();
    Ok(text.replacen("\"bank.sqlite\"", &quoted, 1))
}

/// Writes a configuration with this text and makes its empty bank, overwriting neither.
pub fn init(project: &Project, text: &str, job: &Job) -> Result<Initialised> {
    let config = project.config.clone().unwrap_or(DEFAULT_CONFIG.into());
    let had_config = config.exists();
    if !had_config {
        let text = match &project.bank {
            Some(bank) => naming_bank(text, bank, &config)?,
            None => text.to_owned(),
        };
        crate::output::write(&config, text.as_bytes())?;
    }
    let FillConfig { bank: configured_bank, settings } = FillConfig::load(&config)?;
    let fill = Fill::new(project.bank.clone().unwrap_or(configured_bank.clone()), settings);
    let had_bank = match job.open(&fill.bank, Access::Read) {
        Err(BankError::Missing(_)) => fill.open(job).map(|_| false)?,
        opened => opened.map(|_| true)?,
    };
    Ok(Initialised { config, had_config, bank: fill.bank, had_bank, configured_bank })
}
