//! Finding the project's own targets, which are the profiles of their variants and levels.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridsmith_bank::Bank;
use gridsmith_catalog::{Levels, Selector};
use gridsmith_config::ConfigFile;
use gridsmith_pipeline::FillConfig;

use crate::DEFAULT_CONFIG;

/// Tells the bank of them, if any of these orders goes by a profile.
pub(crate) fn follow_own_targets<'a>(
    bank: &mut Bank,
    named: Option<&Path>,
    orders: impl IntoIterator<Item = &'a Selector>,
) -> Result<()> {
    OwnTargets::default().follow(bank, named, orders)
}

/// It remembers the configurations that it has parsed, for a caller that asks again and again.
#[derive(Default)]
pub(crate) struct OwnTargets {
    parsed: HashMap<PathBuf, Parsed>,
}

/// What a configuration's text gave for a bank with these levels.
struct Parsed {
    text: String,
    levels: Levels,
    targets: Option<Vec<Selector>>,
}

impl OwnTargets {
    /// They come from the configuration that was named, or else from `gridsmith.toml` in the working
    /// folder or beside the bank.
    pub(crate) fn follow<'a>(
        &mut self,
        bank: &mut Bank,
        named: Option<&Path>,
        orders: impl IntoIterator<Item = &'a Selector>,
    ) -> Result<()> {
        bank.taking.own_targets.clear();
        if !orders.into_iter().any(Selector::is_bare_level) {
            return Ok(());
        }
        let beside_the_bank = bank.path().with_file_name(DEFAULT_CONFIG);
        let paths = named.into_iter().chain([Path::new(DEFAULT_CONFIG), &beside_the_bank]);
        for path in paths.filter(|path| path.is_file()) {
            if let Some(targets) = self.targets_in(path, bank.levels()?)? {
                bank.taking.own_targets = targets;
                break;
            }
        }
        Ok(())
    }

    /// None if it has no targets, or has other levels and so is some other project's.
    fn targets_in(&mut self, path: &Path, levels: Levels) -> Result<Option<Vec<Selector>>> {
        let file = ConfigFile::load(path)?;
        if let Some(parsed) = self.parsed.get(path)
            && parsed.text == file.text()
            && parsed.levels == levels
        {
            return Ok(parsed.targets.clone());
        }
        let mut targets: Option<Vec<_>> = None;
        if file.has("target")? && file.grading()?.levels == levels {
            let settings = FillConfig::read(&file)?.settings;
            targets = Some(settings.targets.into_iter().map(|target| target.selector).collect());
        }
        // A pattern may be in another file, and so change though this text does not.
        if targets.iter().flatten().all(|target| target.pattern.is_none()) {
            let parsed = Parsed { text: file.text().to_owned(), levels, targets: targets.clone() };
            self.parsed.insert(path.to_owned(), parsed);
        }
        Ok(targets)
    }
}
