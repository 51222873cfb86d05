//! Taking puzzles from stock under a name.

use std::path::Path;

use anyhow::{Result, ensure};
use gridsmith_bank::{
    Access, Bank, Kind, OffProfile, Part, Place, Placement, Places, Replacement, Transaction,
};
use gridsmith_board::Variant;
use gridsmith_catalog::{Levels, Selector};

use crate::Job;
use crate::profiles::follow_own_targets;
use crate::publish::publish;

/// Which puzzles are wanted.
pub struct Selection<'a> {
    /// Builds the selector. What a level's name means depends on the bank, so this is called with
    /// its levels once it is open.
    pub selector: &'a dyn Fn(&Levels) -> Result<Selector>,
    /// The variant, if one was named. Otherwise a publication gives all of its own.
    pub variant: Option<Variant>,
    pub limit: Option<usize>,
    /// The project's configuration, if one was named. Its targets say which stock is taken first.
    pub config: Option<&'a Path>,
}

/// What taking a batch did.
#[derive(Debug, Default)]
pub struct Batch {
    /// How many puzzles left the stock for new places.
    pub taken: usize,
    pub replacements: Vec<Replacement>,
    pub off_profile: Vec<OffProfile>,
    /// Its released places whose puzzles have since been retired, each with its id.
    pub retired: Vec<(String, Place)>,
}

/// Takes more puzzles into a batch, and returns them with the bank's levels.
pub fn take(
    bank: &Path,
    name: &str,
    selection: &Selection,
    job: &Job,
) -> Result<(Levels, Vec<Placement>)> {
    let prepare = |bank: &Bank, places: &Places| {
        let taken = (bank.levels()?, bank.placements(places)?);
        Ok(|| Ok(taken))
    };
    Ok(publish_batch(bank, name, true, selection, job, prepare)?.1)
}

/// Unless `appends`, a batch that already has this name is given again and does not grow. `prepare`
/// is as for [`publish`].
pub(crate) fn publish_batch<Shown, Show: FnOnce() -> Result<Shown>>(
    bank: &Path,
    name: &str,
    appends: bool,
    selection: &Selection,
    job: &Job,
    prepare: impl FnOnce(&Bank, &Places) -> Result<Show>,
) -> Result<(Batch, Shown)> {
    ensure!(selection.limit != Some(0), "--limit 0 leaves nothing to publish");
    let mut bank = job.open(bank, Access::Write)?;
    let selector = (selection.selector)(&bank.levels()?)?;
    follow_own_targets(&mut bank, selection.config, [&selector])?;
    let choose = |transaction: &mut Transaction| {
        let (places, batch) = choose_batch(transaction, name, appends, selector, selection.limit)?;
        Ok((Some(places), batch))
    };
    publish(&mut bank, job, choose, |bank, places| {
        prepare(bank, places.expect("a batch always has places"))
    })
}

fn choose_batch(
    transaction: &mut Transaction,
    name: &str,
    appends: bool,
    selector: Selector,
    limit: Option<usize>,
) -> Result<(Places, Batch)> {
    if !appends && let Some(batch) = transaction.publication_of_kind(name, Kind::Batch)? {
        // Whatever is left unsaid is as it was the first time.
        let asked = if selector == Selector::default() { None } else { Some(&selector) };
        let replacements = transaction.retake_batch(&batch, asked, limit)?;
        let retired = transaction.retired_places(&batch)?;
        return Ok((Places::all(&batch), Batch { replacements, retired, ..Batch::default() }));
    }
    let count = match limit {
        Some(limit) => limit,
        None => {
            transaction.set_twins_aside(&selector, usize::MAX)?;
            // At least one is asked for, so that an empty stock is a shortfall and not an empty batch.
            transaction.count_unpublished(&selector, &transaction.levels()?)?.max(1) as usize
        }
    };
    let (places, off_profile) = transaction.append_to_batch(name, &Part { selector, count })?;
    if appends {
        transaction.note_running(&places.publication)?;
    }
    Ok((places, Batch { taken: count, off_profile, ..Batch::default() }))
}
