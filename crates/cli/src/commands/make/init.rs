//! `gridsmith init`

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use gridsmith_bank::Bank;
use gridsmith_pipeline::FillConfig;

use super::levels::open_with_levels;
use crate::bank_arg::{BankArg, DEFAULT_CONFIG};
use crate::outcome::{Outcome, tell};

/// Write gridsmith.toml and an empty bank, overwriting neither
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith init
  gridsmith init --bank puzzles.sqlite")]
pub struct Init {
    #[command(flatten)]
    bank: BankArg,
}

impl Init {
    pub fn run(self) -> Result<Outcome> {
        let path = Path::new(DEFAULT_CONFIG);
        match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                tell(format_args!("kept {DEFAULT_CONFIG}, which exists already"));
            }
            created => {
                let written = created.and_then(|mut file| {
                    let written = file.write_all(self.config_text().as_bytes());
                    written.inspect_err(|_| drop(std::fs::remove_file(path)))
                });
                written.with_context(|| format!("cannot write {DEFAULT_CONFIG}"))?;
                tell(format_args!("wrote {DEFAULT_CONFIG}"));
            }
        }
        let config = FillConfig::load(path)?;
        let bank = self.bank.given().unwrap_or(&config.bank);
        if bank.exists() {
            Bank::open_read_only(bank)?;
            tell(format_args!("kept {}, which exists already", bank.display()));
        } else {
            open_with_levels(bank, &config.settings.levels, false)?;
            tell(format_args!("made the empty bank {}", bank.display()));
        }
        if bank != config.bank {
            tell(format_args!(
                "note: {DEFAULT_CONFIG} names another bank, {}",
                config.bank.display()
            ));
        }
        Ok(Outcome::Done)
    }

    fn config_text(&self) -> String {
        let text = gridsmith_pipeline::DEFAULT_CONFIG;
        let Some(bank) = self.bank.given() else { return text.to_owned() };
        // A JSON string is a TOML string too.
        let quoted = serde_json::Value::from(bank.to_string_lossy()).to_string();
        text.replacen("\"bank.sqlite\"", &quoted, 1)
    }
}
