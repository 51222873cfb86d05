//! Making what publications lack: with `--fill`, or in place of stock that they cannot use.

use anyhow::Result;
use gridsmith_bank::{Bank, has_few_grids};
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
    mut attempt: impl FnMut(&mut Bank, &Job) -> Result<T>,
) -> Result<T> {
    let Some(options) = options else { return attempt(bank, job) };
    bank.taking.waits_for_free_grids = true;
    for fills in 0..MOST_FILLS {
        let outcome = attempt(bank, job);
        let Err(error) = &outcome else { return outcome };
        let Some(short) = shortfalls(error) else { return outcome };
        let mut orders = short.to_vec();
        // The first fill has made up the numbers, so what is short now is puzzles with free grids.
        if fills > 0 {
            for order in orders.iter_mut().filter(|it| has_few_grids(it.selector.variant)) {
                order.missing *= PUZZLES_PER_FREE_GRID;
            }
        }
        let is_all_made = fill_shortfalls(bank, &orders, options, job)?;
        if !is_all_made {
            break;
        }
    }
    // One last try, which makes do or says what it lacks.
    bank.taking.waits_for_free_grids = false;
    attempt(bank, job)
}
