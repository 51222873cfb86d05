//! A run that stocks a bank, alone or as one shard of many.

use std::time::Duration;

use anyhow::Result;
use gridsmith_bank::{Bank, BankError, Run, Scope, Stream};
use gridsmith_catalog::Entry;
use gridsmith_pipeline::{Amount, Destination, Ending, Fingerprints, Settings, Tally, Target};

use super::{Shard, stock_of};

/// Enough to make a commit's own cost small, and few enough to wait in the processor's cache.
const ROWS_PER_SAVE: usize = 8_192;

/// This bounds what a crash can lose.
const TIME_PER_SAVE: Duration = Duration::from_secs(2);

pub(super) struct Filling<'a> {
    bank: &'a mut Bank,
    shard: Shard,
    /// The snapshot whose shortfall the shards share.
    base: Option<&'a Bank>,
    /// This run, as the bank records it.
    record: Run,
    /// Each target's amount, as it applies to this bank.
    goals: Vec<u64>,
    unsaved: Fingerprints,
}

impl<'a> Filling<'a> {
    pub(super) fn new(bank: &'a mut Bank, shard: Shard, base: Option<&'a Bank>, seed: u64) -> Self {
        let record = Run::start(Stream { seed, shard: shard.index });
        let (goals, unsaved) = Default::default();
        Self { bank, shard, base, record, goals, unsaved }
    }
}

/// Each target's amount, as it applies to the bank of one shard.
pub(super) fn goals(
    bank: Option<&Bank>,
    shard: Shard,
    base: Option<&Bank>,
    settings: &Settings,
) -> Result<Vec<u64>, BankError> {
    let mut amounts: Vec<u64> = settings.targets.iter().map(Target::count).collect();
    if let Some(base) = base {
        amounts = shortfalls(base, settings, &amounts)?;
    }
    let mut goals: Vec<u64> = amounts.into_iter().map(|amount| shard.share(amount)).collect();
    let (Some(bank), Some(base)) = (bank, base) else { return Ok(goals) };
    // What a shard made on earlier nights is in the snapshot already, so it must not count again.
    let _frozen = base.freeze()?;
    for (target, goal) in settings.targets.iter().zip(&mut goals) {
        if matches!(target.amount, Amount::Stock(_)) {
            bank.each_entry(&target.selector, Scope::Unpublished, None, |entry| {
                if target.counts(&entry, &settings.levels) && base.known(&[&entry.canonical])?[0] {
                    *goal += 1;
                }
                Ok::<_, BankError>(())
            })?;
        }
    }
    Ok(goals)
}

/// What each target lacks of its goal. The bank's stock counts only towards `stock` targets.
pub(super) fn shortfalls(
    bank: &Bank,
    settings: &Settings,
    goals: &[u64],
) -> Result<Vec<u64>, BankError> {
    let _frozen = bank.freeze()?;
    let shortfall = |(target, &goal): (&Target, &u64)| match target.amount {
        Amount::PerRun(_) => Ok(goal),
        Amount::Stock(_) => Ok(goal.saturating_sub(stock_of(bank, target, &settings.levels)?)),
    };
    settings.targets.iter().zip(goals).map(shortfall).collect()
}

fn known(bank: &Bank, entries: &[Entry]) -> Result<Vec<bool>, BankError> {
    bank.known(&entries.iter().map(|entry| &entry.canonical).collect::<Vec<_>>())
}

impl Destination for Filling<'_> {
    type Error = anyhow::Error;

    fn is_due(&self, tally: &Tally, waited: Duration) -> bool {
        tally.pending().len() >= ROWS_PER_SAVE || waited >= TIME_PER_SAVE
    }

    fn shard(&self) -> u32 {
        self.shard.index
    }

    fn open<'a>(&mut self, settings: &'a Settings) -> Result<Tally<'a>> {
        let mut position = self.bank.position(self.record.stream)?;
        if let Some(base) = self.base {
            position = position.max(base.position(self.record.stream)?);
        }
        self.goals = goals(Some(self.bank), self.shard, self.base, settings)?;
        Ok(Tally::new(settings, &shortfalls(self.bank, settings, &self.goals)?, position))
    }

    fn known(&self, entries: &[Entry]) -> Result<Vec<bool>> {
        let mut is_known = known(self.bank, entries)?;
        if let Some(base) = self.base {
            is_known.iter_mut().zip(known(base, entries)?).for_each(|(here, there)| *here |= there);
        }
        Ok(is_known)
    }

    fn is_first_sight(&mut self, entry: &Entry) -> bool {
        self.unsaved.insert(entry)
    }

    /// The position in the seed's sequence is stored in the same transaction as the rows. So
    /// whenever a run is killed, the next one resumes just after the last puzzle that was stored.
    fn save(&mut self, tally: &mut Tally) -> Result<()> {
        let mut transaction = self.bank.write()?;
        if transaction.changed_elsewhere()? {
            let shortfalls = shortfalls(&transaction, tally.settings, &self.goals)?;
            tally.reconcile(&shortfalls, &known(&transaction, tally.pending())?);
        }
        transaction.insert(tally.pending())?;
        transaction.advance(self.record.stream, tally.position)?;
        (self.record.added, self.record.report) = (tally.report.added, tally.report.to_json());
        if tally.report.ending != Ending::Running {
            self.record.finish();
        }
        transaction.record_run(&self.record)?;
        transaction.commit()?;
        self.unsaved.clear();
        Ok(())
    }
}
