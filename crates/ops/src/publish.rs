//! The one way from a bank to readers: choose, prove, record, and only then show.

use anyhow::Result;
use gridsmith_bank::{Bank, BankError, Placement, Places, Shortfall, Transaction};
use gridsmith_board::Canonical;
use gridsmith_catalog::Entry;
use gridsmith_search::{Solutions, count_all};

use crate::Job;

/// Enough to keep the solver's lanes full.
const PROVED_AT_ONCE: usize = 1024;

/// Publishes a book, a batch or some days.
///
/// `choose` enters the puzzles in the ledger, and says in which places, if in any. `prepare` does
/// all of the output that nobody can see, so that it fails before any stock is spent, and returns
/// the step that shows it. That step runs only once the ledger is on the disk.
pub(crate) fn publish<Chosen, Shown, Show: FnOnce() -> Result<Shown>>(
    bank: &mut Bank,
    job: &Job,
    choose: impl FnOnce(&mut Transaction) -> Result<(Option<Places>, Chosen)>,
    prepare: impl FnOnce(&Bank, Option<&Places>) -> Result<Show>,
) -> Result<(Chosen, Shown)> {
    record_then_show(bank, job, choose, |bank, places| {
        if let Some(places) = &places {
            prove_places(bank, places, job)?;
        }
        prepare(bank, places.as_ref())
    })
}

/// As [`publish`], for output that needs all its puzzles at once. They are read only once.
pub(crate) fn publish_together<Chosen, Shown, Show: FnOnce() -> Result<Shown>>(
    bank: &mut Bank,
    job: &Job,
    choose: impl FnOnce(&mut Transaction) -> Result<(Places, Chosen)>,
    prepare: impl FnOnce(&Bank, &Places, Vec<Placement>) -> Result<Show>,
) -> Result<(Chosen, Shown)> {
    record_then_show(bank, job, choose, |bank, places| {
        prepare(bank, &places, proved_placements(bank, &places, job)?)
    })
}

fn record_then_show<Taken, Chosen, Shown, Show: FnOnce() -> Result<Shown>>(
    bank: &mut Bank,
    job: &Job,
    choose: impl FnOnce(&mut Transaction) -> Result<(Taken, Chosen)>,
    prove_and_prepare: impl FnOnce(&Bank, Taken) -> Result<Show>,
) -> Result<(Chosen, Shown)> {
    let mut transaction = bank.write()?;
    let (places, chosen) = match choose(&mut transaction) {
        Ok(choice) => choice,
        Err(error) => {
            drop(transaction);
            if let Some(shortfalls) = shortfalls(&error) {
                set_twins_aside(bank, shortfalls)?;
            }
            return Err(error);
        }
    };
    let show = prove_and_prepare(&transaction, places)?;
    job.check_cancelled()?;
    transaction.commit()?;
    Ok((chosen, show()?))
}

/// Stock may be short because some of it has solutions that are taken. That must be on record
/// though nothing is published, or `fill` would go on counting those puzzles.
fn set_twins_aside(bank: &mut Bank, shortfalls: &[Shortfall]) -> Result<(), BankError> {
    let mut transaction = bank.write()?;
    for Shortfall { selector, wanted, .. } in shortfalls {
        transaction.set_twins_aside(selector, *wanted)?;
    }
    transaction.commit()
}

/// What stock lacked, if that is why publishing failed.
pub fn shortfalls(error: &anyhow::Error) -> Option<&[Shortfall]> {
    match error.downcast_ref()? {
        BankError::Short(shortfalls) => Some(shortfalls),
        _ => None,
    }
}

pub(crate) fn prove_places(bank: &Bank, places: &Places, job: &Job) -> Result<()> {
    let mut entries = Vec::new();
    bank.each_placement(places, |placement| {
        entries.push(placement.entry);
        if entries.len() == PROVED_AT_ONCE {
            job.check_cancelled()?;
            prove(&std::mem::take(&mut entries))?;
        }
        Ok::<_, BankError>(())
    })?;
    Ok(prove(&entries)?)
}

pub(crate) fn proved_placements(bank: &Bank, places: &Places, job: &Job) -> Result<Vec<Placement>> {
    let placements = bank.placements(places)?;
    for some in placements.chunks(PROVED_AT_ONCE) {
        job.check_cancelled()?;
        prove(some.iter().map(|placement| &placement.entry))?;
    }
    Ok(placements)
}

/// Fails at the first row that is not the puzzle which was stored.
pub(crate) fn prove<'a>(
    entries: impl IntoIterator<Item = &'a Entry> + Clone,
) -> Result<(), BankError> {
    for (entry, faults) in entries.clone().into_iter().zip(faults_of(entries)) {
        if let Some(fault) = faults.first() {
            return Err(BankError::Damaged(format!(
                "puzzle {}: {fault} (`gridsmith verify` lists every fault, and `gridsmith retire` \
                 takes a puzzle out of use)",
                entry.canonical.id()
            )));
        }
    }
    Ok(())
}

/// For each entry, how it fails to be a puzzle with just its stored solution and identity.
pub(crate) fn faults_of<'a>(
    entries: impl IntoIterator<Item = &'a Entry> + Clone,
) -> Vec<Vec<String>> {
    let puzzles: Vec<_> = entries.clone().into_iter().map(|entry| &entry.puzzle).collect();
    let solved = entries.into_iter().zip(count_all(&puzzles, 2));
    solved.map(|(entry, solutions)| faults_of_one(entry, solutions)).collect()
}

fn faults_of_one(entry: &Entry, solutions: Solutions) -> Vec<String> {
    let solution = match solutions.unique() {
        Ok(solution) => solution,
        Err(cause) => return vec![cause.to_string()],
    };
    let mut faults = Vec::new();
    faults.extend(differs("solution", &entry.solution, &solution));
    faults.extend(differs("canonical form", &entry.canonical, &Canonical::of(&entry.puzzle)));
    faults
}

/// The fault in words, if what is stored is not the truth.
pub(crate) fn differs<T: PartialEq + std::fmt::Display>(
    what: &str,
    stored: T,
    truth: T,
) -> Option<String> {
    (stored != truth).then(|| format!("its {what} is stored as {stored}, but is {truth}"))
}
