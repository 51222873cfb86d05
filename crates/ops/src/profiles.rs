//! Finding the project's own targets, which are the profiles of their variants and levels.

use std::path::Path;

use anyhow::Result;
use gridsmith_bank::Bank;
use gridsmith_catalog::Selector;
use gridsmith_config::ConfigFile;
use gridsmith_pipeline::FillConfig;

use crate::DEFAULT_CONFIG;

/// Tells the bank of them, if any of these orders goes by a profile.
///
/// They come from the configuration that was named, or else from `gridsmith.toml` in the working
/// folder or beside the bank. One with other levels than the bank's is some other project's.
pub(crate) fn follow_own_targets<'a>(
    bank: &mut Bank,
    named: Option<&Path>,
    orders: impl IntoIterator<Item = &'a Selector>,
) -> Result<()> {
    if !orders.into_iter().any(Selector::is_bare_level) {
        return Ok(());
    }
    let beside_the_bank = bank.path().with_file_name(DEFAULT_CONFIG);
    let paths = named.into_iter().chain([Path::new(DEFAULT_CONFIG), &beside_the_bank]);
    for path in paths.filter(|path| path.is_file()) {
        let file = ConfigFile::load(path)?;
        if file.has("target")? && file.grading()?.levels == bank.levels()? {
            let targets = FillConfig::read(&file)?.settings.targets;
            bank.taking.own_targets = targets.into_iter().map(|target| target.selector).collect();
            break;
        }
    }
    Ok(())
}
