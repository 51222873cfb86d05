//! Which bank and which configuration an operation works with.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridsmith_config::ConfigFile;
use gridsmith_pipeline::DEFAULT_BANK;

/// The configuration that is read when none is named.
pub const DEFAULT_CONFIG: &str = "gridsmith.toml";

/// What the caller named. Whatever it did not is found in the working folder.
#[derive(Clone, Debug, Default)]
pub struct Project {
    pub bank: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

impl Project {
    pub fn config_file(&self) -> Result<Option<ConfigFile>> {
        let path = match &self.config {
            Some(named) => named,
            None if Path::new(DEFAULT_CONFIG).is_file() => Path::new(DEFAULT_CONFIG),
            None => return Ok(None),
        };
        Ok(Some(ConfigFile::load(path)?))
    }

    /// The bank that was named, else the configuration's, else `bank.sqlite` beside that.
    pub fn bank_path(&self) -> Result<PathBuf> {
        // A configuration that was named must exist, even if the bank was named too.
        if let (Some(bank), None) = (&self.bank, &self.config) {
            return Ok(bank.clone());
        }
        let Some(file) = self.config_file()? else { return Ok(DEFAULT_BANK.into()) };
        let is_for_a_book_or_site = file.has("section")? || file.has("slot")?;
        match self.bank.clone().or(file.bank()?) {
            Some(bank) => Ok(bank),
            // A book's or a site's file says nothing of where the bank is unless it names it.
            None if is_for_a_book_or_site && self.config.is_some() => Self::default().bank_path(),
            None => Ok(file.folder().join(DEFAULT_BANK)),
        }
    }

    /// The file of a book or a site, and its bank.
    pub(crate) fn publication(config: &Path, bank: Option<&Path>) -> Result<(ConfigFile, PathBuf)> {
        let file = ConfigFile::load(config)?;
        let bank = bank.map(PathBuf::from).or(file.bank()?);
        Ok((file, Self { bank, config: None }.bank_path()?))
    }
}
