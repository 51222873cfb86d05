//! Making what publications lack: with `--fill`, or in place of stock that they cannot use.

use anyhow::Result;
use gridsmith_bank::{Bank, Shortfall, has_few_grids};
use gridsmith_pipeline::{Amount, Settings};

use crate::fill::{RunOptions, fill_shortfalls};
use crate::{Job, shortfalls};

/// One fill is usually enough. But replacements and sections are found short in turn, a new puzzle
/// may have a published solution, and a rival may take what was made.
const MOST_FILLS: usize = 12;

/// A few small variants have so few solution grids that a publication can use them all. A *free*
/// grid is one that it has not used yet. The grids of 4x4 fall into five families, and a new puzzle
/// may be of any, so this many puzzles are made for each free grid that is needed.
const PUZZLES_PER_FREE_GRID: usize = 5;

/// A fill looks for twins among at most this many of the puzzles that each target would give next.
/// Any beyond are found when a publication comes to them.
const TWINS_LOOK_AHEAD: u64 = 5_000;

/// Sets aside the twins among what would be taken next, so that a fill makes others.
pub(crate) fn set_next_twins_aside(bank: &mut Bank, settings: &Settings) -> Result<()> {
    let mut transaction = bank.write()?;
    for target in &settings.targets {
        if let Amount::Stock(wanted) = target.amount {
            transaction.set_twins_aside(&target.selector, wanted.min(TWINS_LOOK_AHEAD) as usize)?;
        }
    }
    Ok(transaction.commit()?)
}

/// Tries a publication that fails if stock is short, and with `options` makes what it lacks.
pub(crate) fn until_stocked<T>(
    bank: &mut Bank,
    options: Option<RunOptions>,
    job: &mut Job,
    attempt: impl Fn(&mut Bank, &Job) -> Result<T>,
) -> Result<T> {
    let mut restocker = Restocker::new(options, bank);
    loop {
        let outcome = attempt(bank, job);
        let Err(error) = &outcome else { return outcome };
        if !restocker.restock(bank, shortfalls(error).unwrap_or_default(), job)? {
            return outcome;
        }
    }
}

/// Makes puzzles between the tries of a publication that finds its stock short, and limits how
/// often that happens.
pub(crate) struct Restocker {
    /// Absent if nothing is to be made.
    options: Option<RunOptions>,
    fills_left: usize,
}

impl Restocker {
    pub(crate) fn new(options: Option<RunOptions>, bank: &mut Bank) -> Self {
        bank.taking.waits_for_free_grids = options.is_some();
        Self { options, fills_left: MOST_FILLS }
    }

    /// Makes what is short, if it may, and says whether to try the publication again.
    pub(crate) fn restock(
        &mut self,
        bank: &mut Bank,
        short: &[Shortfall],
        job: &mut Job,
    ) -> Result<bool> {
        let Some(options) = self.options else { return Ok(false) };
        if short.is_empty() || self.fills_left == 0 {
            return Ok(false);
        }
        let mut orders = short.to_vec();
        // The first fill has made up the numbers, so what is short now is puzzles with free grids.
        if self.fills_left < MOST_FILLS {
            for order in orders.iter_mut().filter(|it| has_few_grids(it.selector.variant)) {
                order.missing *= PUZZLES_PER_FREE_GRID;
            }
        }
        let is_all_made = fill_shortfalls(bank, &orders, options, job)?;
        // After a fill that fell short comes one last try, which makes do or says what it lacks.
        self.fills_left = if is_all_made { self.fills_left - 1 } else { 0 };
        bank.taking.waits_for_free_grids = self.fills_left > 0;
        Ok(true)
    }
}
