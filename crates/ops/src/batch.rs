//! Taking puzzles from stock under a name.

use std::path::Path;

use anyhow::{Result, ensure};
use gridsmith_bank::{
    Access, Bank, IdleBank, Kind, OffProfile, Part, Place, Placement, Places, Replacement, Sort,
    Transaction,
};
use gridsmith_board::Variant;
use gridsmith_catalog::{Levels, Selector, Technique};

use crate::Job;
use crate::profiles::OwnTargets;
use crate::publish::publish;

/// Gives one selector, or one for each of several variants. It is called once the bank is open, with
/// its levels and its variants, since the meaning of a level's name and of `all` depends on those.
pub type Selectors<'a> = &'a dyn Fn(&Levels, &[Variant]) -> Result<Vec<Selector>>;

/// Which puzzles are wanted.
pub struct Selection<'a> {
    pub selectors: Selectors<'a>,
    pub sort: Option<Sort>,
    pub limit: Option<usize>,
    /// The project's configuration, if one was named. Its targets say which stock is taken first.
    pub config: Option<&'a Path>,
}

impl Selection<'_> {
    pub(crate) fn selectors_in(&self, bank: &Bank) -> Result<Vec<Selector>> {
        let _frozen = bank.freeze()?;
        (self.selectors)(&bank.levels()?, &bank.variants()?)
    }

    pub(crate) fn teaches(&self, bank: &Bank) -> Result<Option<Technique>> {
        Ok(self.selectors_in(bank)?.first().and_then(|selector| selector.teaches))
    }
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

/// Takes puzzles from one bank again and again, and keeps its connection in between.
#[derive(Default)]
pub struct Taker {
    idle: Option<IdleBank>,
    own_targets: OwnTargets,
}

impl Taker {
    /// Takes more puzzles into a batch, and returns them with the bank's levels.
    pub fn take(
        &mut self,
        bank: &Path,
        name: &str,
        selection: &Selection,
        job: &Job,
    ) -> Result<(Levels, Vec<Placement>)> {
        let mut bank = match self.idle.take().and_then(|idle| idle.resume(&job.cancel)) {
            Some(resumed) => resumed,
            None => job.open(bank, Access::Write)?,
        };
        let prepare = |bank: &Bank, places: &Places| {
            let mut placements = bank.placements(places)?;
            // The batch's other parts may name other techniques that these puzzles teach too.
            if let Some(teaches) = selection.teaches(bank)? {
                placements.iter_mut().for_each(|placement| placement.teaches = Some(teaches));
            }
            let taken = (bank.levels()?, placements);
            Ok(|| Ok(taken))
        };
        let own_targets = &mut self.own_targets;
        let (_, taken) =
            publish_batch(&mut bank, own_targets, name, true, selection, job, prepare)?;
        self.idle = bank.into_idle();
        Ok(taken)
    }
}

/// Unless `appends`, a batch that already has this name is given again and does not grow. `prepare`
/// is as for [`publish`].
pub(crate) fn publish_batch<Shown, Show: FnOnce() -> Result<Shown>>(
    bank: &mut Bank,
    own_targets: &mut OwnTargets,
    name: &str,
    appends: bool,
    selection: &Selection,
    job: &Job,
    prepare: impl FnOnce(&Bank, &Places) -> Result<Show>,
) -> Result<(Batch, Shown)> {
    ensure!(selection.limit != Some(0), "--limit 0 leaves nothing to publish");
    let selectors = selection.selectors_in(bank)?;
    own_targets.follow(bank, selection.config, &selectors)?;
    bank.taking.sort = selection.sort;
    let choose = |transaction: &mut Transaction| {
        let (places, batch) =
            choose_batch(transaction, name, appends, &selectors, selection.limit)?;
        Ok((Some(places), batch))
    };
    publish(bank, job, choose, |bank, places| {
        prepare(bank, places.expect("a batch always has places"))
    })
}

fn choose_batch(
    transaction: &mut Transaction,
    name: &str,
    appends: bool,
    selectors: &[Selector],
    limit: Option<usize>,
) -> Result<(Places, Batch)> {
    if !appends && let Some(batch) = transaction.publication_of_kind(name, Kind::Batch)? {
        // Whatever is left unsaid is as it was the first time.
        let asked = if selectors == [Selector::default()] { None } else { Some(selectors) };
        let replacements = transaction.retake_batch(&batch, asked, limit)?;
        let retired = transaction.retired_places(&batch)?;
        return Ok((Places::all(&batch), Batch { replacements, retired, ..Batch::default() }));
    }
    let parts = match (selectors, limit) {
        ([only], Some(count)) => vec![Part { selector: only.clone(), count }],
        (_, Some(count)) => transaction.share_among(selectors, count)?,
        (_, None) => all_stock(transaction, selectors)?,
    };
    let (places, off_profile) = transaction.append_to_batch(name, &parts)?;
    if appends {
        transaction.note_running(&places.publication)?;
    }
    let taken = parts.iter().map(|part| part.count).sum();
    Ok((places, Batch { taken, off_profile, ..Batch::default() }))
}

/// The parts that take all the stock of these selectors.
fn all_stock(transaction: &mut Transaction, selectors: &[Selector]) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for selector in selectors {
        transaction.set_twins_aside(selector, usize::MAX)?;
        let count = transaction.count_unpublished(selector, &transaction.levels()?)? as usize;
        if count > 0 {
            parts.push(Part { selector: selector.clone(), count });
        }
    }
    // One is asked for, so that an empty stock is a shortfall and not an empty batch.
    if parts.is_empty() {
        parts.push(Part { selector: selectors[0].clone(), count: 1 });
    }
    Ok(parts)
}
