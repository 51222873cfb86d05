//! When each part of a bank's upkeep last succeeded, for an operator's gauges.

use jiff::Timestamp;

use crate::restore::uses_log;
use crate::runs::parse;
use crate::{Bank, Result, Transaction, schema};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    Night,
    Verify,
    Backup,
}

impl Upkeep {
    fn name(self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Verify => "verify",
            Self::Backup => "backup",
        }
    }
}

impl Bank {
    pub fn last_good(&self, task: Upkeep) -> Result<Option<Timestamp>> {
        let time: Option<String> =
            self.value("SELECT time FROM upkeep WHERE task = ?", [task.name()])?;
        time.as_deref().map(parse).transpose()
    }

    /// Whether a writer could open it without migrating it, or making a snapshot a working bank.
    pub fn is_in_use(&self) -> Result<bool> {
        Ok(self.version == schema::VERSION && uses_log(&self.connection)?)
    }
}

impl Transaction<'_> {
    pub fn note_good(&mut self, task: Upkeep) -> Result<()> {
        let values = (task.name(), format!("{:.0}", Timestamp::now()));
        self.execute("INSERT OR REPLACE INTO upkeep VALUES (?, ?)", values).map(drop)
    }
}
