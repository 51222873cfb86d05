//! Small changes to the ledger, and looking a puzzle up in it.

use std::path::Path;

use anyhow::{Result, ensure};
use gridsmith_bank::{
    Access, Bank, BankError, Cause, Kind, Place, PlaceName, Placement, PuzzleHistory, Replacement,
    Retired, Transaction,
};
use gridsmith_catalog::Levels;
use jiff::civil::Date;

use crate::Job;
use crate::fill::RunOptions;
use crate::profiles::follow_own_targets;
use crate::publish::{prove, publish};
use crate::restock::until_stocked;

fn change<T>(
    bank: &Path,
    job: &Job,
    edit: impl FnOnce(&mut Transaction) -> Result<T>,
) -> Result<T> {
    let mut bank = job.open(bank, Access::Write)?;
    let mut transaction = bank.write()?;
    let outcome = edit(&mut transaction)?;
    transaction.commit()?;
    Ok(outcome)
}

#[derive(Debug)]
pub struct Released {
    pub count: usize,
    pub replacements: Vec<Replacement>,
    /// Places that went out with a puzzle which would have been replaced.
    pub unfit: Vec<(Place, Cause)>,
}

/// Records that readers have a publication, or a schedule's days up to a date.
pub fn release(bank: &Path, name: &str, through: Option<Date>, job: &Job) -> Result<Released> {
    change(bank, job, |transaction| {
        let publication = transaction.existing(name)?;
        let kind = publication.kind;
        ensure!(
            through.is_none() || kind == Kind::Schedule,
            "{name:?} is a {kind}: it has no dates"
        );
        let replacements = transaction.replace_in_schedules()?;
        let unfit = transaction.unfit_places(&publication)?;
        Ok(Released { count: transaction.release(&publication, through)?, replacements, unfit })
    })
}

#[derive(Debug)]
pub struct Withdrawn {
    pub returned: usize,
    /// How many of its puzzles stay, because they were released.
    pub kept: u64,
}

/// Takes back all of a publication that is not released. What a backend has taken a little at a
/// time is probably before readers, so that needs the word that it `is_unseen`.
pub fn withdraw(bank: &Path, name: &str, is_unseen: bool, job: &Job) -> Result<Withdrawn> {
    change(bank, job, |transaction| {
        let publication = transaction.existing(name)?;
        if publication.is_running && publication.released < publication.puzzles && !is_unseen {
            return Err(BankError::Running(publication.name).into());
        }
        Ok(Withdrawn { returned: transaction.withdraw(&publication)?, kept: publication.released })
    })
}

/// Retires all of these puzzles or, if an id is unknown, none.
pub fn retire(bank: &Path, ids: &[String], reason: Option<&str>, job: &Job) -> Result<Retired> {
    change(bank, job, |transaction| Ok(transaction.retire(ids, reason)?))
}

/// Gives one place a like puzzle, and retires its old one. The first replacement is that place's.
/// With `fill`, one is made if stock has none.
pub fn replace(
    bank: &Path,
    name: &str,
    place: PlaceName,
    fill: Option<RunOptions>,
    job: &mut Job,
) -> Result<Vec<Replacement>> {
    let choose = |transaction: &mut Transaction| {
        let (places, replacements) = transaction.correct(name, place)?;
        Ok((Some(places), replacements))
    };
    // Nothing is shown until the publication is made again.
    let attempt = |bank: &mut Bank, job: &Job| publish(bank, job, choose, |_, _| Ok(|| Ok(())));
    let mut bank = job.open(bank, Access::Write)?;
    if fill.is_some() {
        let orders = bank.existing(name)?.selectors()?;
        follow_own_targets(&mut bank, None, &orders)?;
    }
    Ok(until_stocked(&mut bank, fill, job, attempt)?.0)
}

/// The bank's levels, and what it knows of each of these ids.
pub fn show(
    bank: &Path,
    ids: &[String],
    job: &Job,
) -> Result<(Levels, Vec<Result<PuzzleHistory, BankError>>)> {
    let bank = job.open(bank, Access::Read)?;
    let _frozen = bank.freeze()?;
    Ok((bank.levels()?, ids.iter().map(|id| bank.history(id)).collect()))
}

/// The bank's levels, and up to `count` of a publication's puzzles from a number on, proved.
pub fn read(
    bank: &Path,
    name: &str,
    first: i64,
    count: i64,
    job: &Job,
) -> Result<(Levels, Vec<Placement>)> {
    let bank = job.open(bank, Access::Read)?;
    let _frozen = bank.freeze()?;
    let placements = bank.placements_from(&bank.existing(name)?, first, count)?;
    prove(placements.iter().map(|placement| &placement.entry))?;
    Ok((bank.levels()?, placements))
}
