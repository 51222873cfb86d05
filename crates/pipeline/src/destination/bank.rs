//! A run that stocks a bank, alone or as one shard of many.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use gridsmith_bank::{Bank, BankError, Run, Stream};
use gridsmith_catalog::{EXTREME, Entry, Selector};

use super::{Destination, Fingerprints};
use crate::run::{Tally, run};
use crate::{Amount, Ending, Report, RunError, Settings, Target, Watch};

/// Large transactions cost far less per row, but a signal must wait for one to end. So their size
/// follows what the last one took, which grows with the bank.
const ROWS_PER_SAVE: RangeInclusive<usize> = 8_000..=50_000;
const LONGEST_SAVE: Duration = Duration::from_millis(600);

/// This bounds what a crash can lose.
const TIME_PER_SAVE: Duration = Duration::from_secs(2);

/// One of several runs that share out the shortfall of a snapshot.
#[derive(Clone, Copy)]
pub struct Shard<'a> {
    /// From 0, and less than `of`.
    pub index: u32,
    pub of: u32,
    pub base: Option<&'a Bank>,
}

impl Shard<'_> {
    pub const WHOLE: Self = Self { index: 0, of: 1, base: None };

    fn share(&self, total: u64) -> u64 {
        let of = u64::from(self.of);
        total / of + u64::from(u64::from(self.index) < total % of)
    }
}

/// Brings every target up to its amount. The bank's levels must be those of the settings.
pub fn fill(
    bank: &mut Bank,
    shard: Shard,
    settings: &Settings,
    watch: Watch,
) -> Result<Report, RunError> {
    let record = Run::start(Stream { seed: settings.seed, shard: shard.index });
    let (goals, unsaved) = (Vec::new(), Fingerprints::default());
    let rows_per_save = *ROWS_PER_SAVE.start();
    run(settings, Filling { bank, shard, record, goals, unsaved, rows_per_save }, watch)
}

struct Filling<'a, 'b> {
    bank: &'a mut Bank,
    shard: Shard<'b>,
    record: Run,
    /// Each target's amount, as it applies to this bank.
    goals: Vec<u64>,
    unsaved: Fingerprints,
    rows_per_save: usize,
}

/// What each target lacks of its goal. The bank's stock counts only towards `stock` targets.
fn shortfalls(bank: &Bank, targets: &[Target], goals: &[u64]) -> Result<Vec<u64>, BankError> {
    let _frozen = bank.freeze()?;
    let shortfall = |(target, &goal): (&Target, &u64)| {
        if matches!(target.amount, Amount::PerRun(_)) {
            return Ok(goal);
        }
        let mut stock = bank.count_unpublished(&target.selector)?;
        if !target.names_difficulty() {
            let extreme = Selector { level: Some(EXTREME.into()), ..target.selector.clone() };
            stock -= bank.count_unpublished(&extreme)?;
        }
        Ok(goal.saturating_sub(stock))
    };
    targets.iter().zip(goals).map(shortfall).collect()
}

fn known(bank: &Bank, entries: &[Entry]) -> Result<Vec<bool>, BankError> {
    bank.known(&entries.iter().map(|entry| &entry.canonical).collect::<Vec<_>>())
}

impl Destination for Filling<'_, '_> {
    type Error = RunError;

    fn is_due(&self, tally: &Tally, waited: Duration) -> bool {
        // Saves shrink towards the end of a run, because the workers stand idle during the last.
        let short = usize::try_from(tally.report.short()).unwrap_or(usize::MAX);
        let enough = self.rows_per_save.min(short.max(*ROWS_PER_SAVE.start()));
        tally.pending().len() >= enough || waited >= TIME_PER_SAVE
    }

    fn shard(&self) -> u32 {
        self.shard.index
    }

    fn open<'a>(&mut self, settings: &'a Settings) -> Result<Tally<'a>, RunError> {
        let mut amounts: Vec<u64> = settings.targets.iter().map(Target::count).collect();
        let mut position = self.bank.position(self.record.stream)?;
        if let Some(base) = self.shard.base {
            amounts = shortfalls(base, &settings.targets, &amounts)?;
            position = position.max(base.position(self.record.stream)?);
        }
        self.goals = amounts.into_iter().map(|amount| self.shard.share(amount)).collect();
        let shortfalls = shortfalls(self.bank, &settings.targets, &self.goals)?;
        Ok(Tally::new(settings, &shortfalls, position))
    }

    fn known(&self, entries: &[Entry]) -> Result<Vec<bool>, RunError> {
        let mut is_known = known(self.bank, entries)?;
        if let Some(base) = self.shard.base {
            is_known.iter_mut().zip(known(base, entries)?).for_each(|(here, there)| *here |= there);
        }
        Ok(is_known)
    }

    fn is_first_sight(&mut self, entry: &Entry) -> bool {
        self.unsaved.insert(entry)
    }

    /// The position goes in with the rows, because a commit can land unheard.
    fn save(&mut self, tally: &mut Tally) -> Result<(), RunError> {
        let mut transaction = self.bank.write()?;
        let started = Instant::now();
        if transaction.changed_elsewhere()? {
            let shortfalls = shortfalls(&transaction, &tally.settings.targets, &self.goals)?;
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
        self.unsaved.0.clear();
        let affordable =
            tally.pending().len() as f64 * LONGEST_SAVE.div_duration_f64(started.elapsed());
        self.rows_per_save =
            (affordable as usize).clamp(*ROWS_PER_SAVE.start(), *ROWS_PER_SAVE.end());
        Ok(())
    }
}
