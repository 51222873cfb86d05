//! Taking puzzles out of stock.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridsmith_ops::batch::{self, Taker};
use gridsmith_ops::{Job, ledger};

use super::{Bank, failed};
use crate::{Error, Record, Selection};

/// What [`Bank::retire`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Retired {
    /// Not counting those that were retired before.
    pub count: usize,
    /// The unreleased places that had one.
    pub replacements: Vec<Replacement>,
    /// The ids that a released publication keeps, each with that publication's name.
    pub kept: Vec<(String, String)>,
}

/// An unreleased place whose puzzle had to give way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replacement {
    /// The name of the book, batch or schedule.
    pub publication: String,
    /// The id of the puzzle that it had.
    pub old: String,
    /// The id of the like puzzle that it has now, unless stock had none.
    pub new: Option<String>,
}

pub(super) fn replacements(inner: Vec<gridsmith_bank::Replacement>) -> Vec<Replacement> {
    let public = |gridsmith_bank::Replacement { place, old, new, .. }| Replacement {
        publication: place.publication,
        old,
        new,
    };
    inner.into_iter().map(public).collect()
}

/// The connection of the last take, which a bank's clones share.
#[derive(Clone, Default)]
pub(super) struct SpareTaker(Arc<Mutex<Taker>>);

impl SpareTaker {
    /// The lock is never held during a take, so a thread that waits for the bank can be cancelled.
    fn lock(&self) -> MutexGuard<'_, Taker> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It comes before any other call opens the bank, whose file may have been replaced since.
    pub(super) fn close(&self) {
        *self.lock() = Taker::default();
    }
}

impl fmt::Debug for SpareTaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl Bank {
    /// Takes the next `count` matching puzzles into a running batch, or none if there are too few,
    /// as `gridsmith export --publish NAME --append` does. No two calls get the same puzzle.
    pub fn take(
        &self,
        batch: &str,
        count: usize,
        selection: &Selection,
    ) -> Result<Vec<Record>, Error> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let selectors = &|levels: &_, variants: &_| Ok(selection.resolve_among(levels, variants)?);
        let wanted = batch::Selection { selectors, sort: None, limit: Some(count), config: None };
        let cancel = self.options.cancel.clone();
        let job = Job { cancel, threads: NonZeroUsize::MIN, observer: Box::new(|_| {}) };
        let mut taker = std::mem::take(&mut *self.taker.lock());
        let (levels, placements) = taker.take(&self.path, batch, &wanted, &job).map_err(failed)?;
        *self.taker.lock() = taker;
        Ok(placements.into_iter().map(|placement| Record::placed(placement, &levels)).collect())
    }

    /// Never offers these puzzles again. If an id is unknown, none is retired.
    pub fn retire(&self, ids: &[impl AsRef<str>], reason: Option<&str>) -> Result<Retired, Error> {
        let ids: Vec<String> = ids.iter().map(|id| id.as_ref().to_owned()).collect();
        let retired = ledger::retire(&self.path, &ids, reason, &self.job()).map_err(failed)?;
        Ok(Retired {
            count: retired.count,
            replacements: replacements(retired.replacements),
            kept: retired.kept.into_iter().map(|(id, place)| (id, place.publication)).collect(),
        })
    }
}
