//! The keys that a command takes from a file meant for another: `bank`, `[[level]]` and `rate_se`.

use std::path::PathBuf;

use gridsmith_catalog::{Level, Levels};
use gridsmith_logic::Tier;
use serde::Deserialize;
use toml::Spanned;

use crate::names::is_near;
use crate::{ConfigError, ConfigFile, Key, List, Named};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelKeys {
    name: String,
    up_to: Key<String>,
    effort_up_to: Option<u32>,
    variant: Key<String>,
}

/// What a configuration says about grading.
#[derive(Clone, Debug)]
pub struct Grading {
    pub levels: Levels,
    pub rate_se: bool,
}

impl Default for Grading {
    fn default() -> Self {
        Self { levels: Levels::default(), rate_se: true }
    }
}

impl ConfigFile {
    pub fn bank(&self) -> Result<Option<PathBuf>, ConfigError> {
        #[derive(Deserialize)]
        struct Keys {
            bank: Key<String>,
        }
        self.refuse_misspelt("bank")?;
        self.path(&self.read::<Keys>()?.bank)
    }

    pub fn grading(&self) -> Result<Grading, ConfigError> {
        #[derive(Deserialize)]
        struct Keys {
            #[serde(default)]
            level: List<LevelKeys>,
            rate_se: Option<bool>,
        }
        self.refuse_misspelt("level")?;
        let Keys { level, rate_se } = self.read()?;
        Ok(Grading { levels: self.levels(&level.0)?, rate_se: rate_se.unwrap_or(true) })
    }

    fn levels(&self, tables: &[Spanned<LevelKeys>]) -> Result<Levels, ConfigError> {
        if tables.is_empty() {
            return Ok(Levels::default());
        }
        let cut = |table: &Spanned<LevelKeys>| {
            let keys = table.get_ref();
            Ok(Level {
                name: keys.name.clone(),
                up_to: self
                    .check(&keys.up_to, |name| Named::parse(name))?
                    .unwrap_or(Tier::Forcing.hardest()),
                effort_up_to: keys.effort_up_to,
                variant: self.check(&keys.variant, |name| Named::parse(name))?,
            })
        };
        Levels::new(tables.iter().map(cut).collect::<Result<_, _>>()?)
            .map_err(|error| self.error_at(tables[error.index].span(), error))
    }

    /// The file is meant for another command, so its other keys are not checked here. But a
    /// misspelling of this key must not be passed over as one of those.
    fn refuse_misspelt(&self, key: &str) -> Result<(), ConfigError> {
        let root = self.parse()?;
        let is_slip = |other: &str| other != key && is_near(other, key);
        let Some(slip) = root.get_ref().keys().find(|other| is_slip(other.get_ref())) else {
            return Ok(());
        };
        let cause = format!("unknown key {:?}; did you mean {key:?}?", slip.get_ref());
        Err(self.error_at(slip.span(), cause))
    }
}
