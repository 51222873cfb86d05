//! A bank, and reading it.

mod fill;
mod import;
mod ledger;
mod read;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use gridsmith_bank::{Access, BankError, Listing, Scope};
use gridsmith_config::ConfigError;
use gridsmith_ops::Job;

pub use self::fill::Filled;
pub use self::import::{Import, Imported, Rejected};
use self::ledger::SpareTaker;
pub use self::ledger::{Replacement, Retired};
use crate::{Error, ErrorKind, Options, Record, Selection};

/// A bank. Each call has its own connection, so threads and processes may share one. That of a
/// [take](Bank::take) stays open for the next, until another kind of call or the last clone's end.
/// Until then, do not open the file in this process by other means, which would drop its locks.
///
/// Reading publishes nothing: to make sure that a puzzle is never issued again, use [`Bank::take`].
///
/// ```
/// use std::ops::ControlFlow;
///
/// use gridsmith::{Bank, Import, Selection};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("bank.sqlite");
/// # let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
/// let bank = Bank::at(path);
/// bank.import(&Import::text(line))?;
/// let easy = Selection::new().level("easy");
/// assert_eq!(bank.stock(&easy)?, 1);
/// for record in bank.unpublished(&easy, 5)? {
///     println!("{} {}", record.id(), record.puzzle());
/// }
/// let first = bank.try_for_each(&easy, |record| ControlFlow::Break(record.puzzle().clues()))?;
/// assert_eq!(first, ControlFlow::Break(31));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bank {
    path: PathBuf,
    options: Options,
    taker: SpareTaker,
}

impl Bank {
    /// Opens a bank that exists.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let bank = Self::at(path);
        bank.reader().map(|_| bank)
    }

    /// Names a bank without looking at it. [`Bank::fill`] and [`Bank::import`] make a missing one.
    pub fn at(path: impl AsRef<Path>) -> Self {
        // It stays the same bank if the working folder changes.
        let path = std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into());
        Self { path, options: Options::new(), taker: SpareTaker::default() }
    }

    /// The same bank, whose calls follow these options.
    #[must_use]
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// How many unpublished puzzles match.
    pub fn stock(&self, selection: &Selection) -> Result<u64, Error> {
        let bank = self.reader()?;
        let levels = bank.levels().map_err(failed)?;
        let selectors = selection.resolve_among(&levels, &bank.variants().map_err(failed)?)?;
        selectors.iter().map(|it| bank.count_unpublished(it, &levels).map_err(failed)).sum()
    }

    /// Up to `limit` matching puzzles that are still in stock, oldest first.
    pub fn unpublished(&self, selection: &Selection, limit: usize) -> Result<Vec<Record>, Error> {
        let mut records = Vec::new();
        let keep = |record| {
            records.push(record);
            ControlFlow::<()>::Continue(())
        };
        self.scan(selection, Scope::Unpublished, Some(limit), keep).map(|_| records)
    }

    /// Visits each matching puzzle that is still in stock, oldest first, until `visit` breaks.
    pub fn try_for_each_unpublished<B>(
        &self,
        selection: &Selection,
        visit: impl FnMut(Record) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.scan(selection, Scope::Unpublished, None, visit)
    }

    /// Visits each matching puzzle, published or not, oldest first, until `visit` breaks.
    pub fn try_for_each<B>(
        &self,
        selection: &Selection,
        visit: impl FnMut(Record) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.scan(selection, Scope::All, None, visit)
    }

    fn scan<B>(
        &self,
        selection: &Selection,
        scope: Scope,
        limit: Option<usize>,
        mut visit: impl FnMut(Record) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        let bank = self.reader()?;
        let levels = bank.levels().map_err(failed)?;
        let selectors = &selection.resolve_among(&levels, &bank.variants().map_err(failed)?)?;
        let teaches = selectors.first().and_then(|selector| selector.teaches);
        let each = |entry| match visit(Record::new(entry, &levels).teaching(teaches)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(value) => Err(Halt::Asked(value)),
        };
        match bank.each_listed(Listing { selectors, scope, sort: None, limit }, each) {
            Ok(()) => Ok(ControlFlow::Continue(())),
            Err(Halt::Asked(value)) => Ok(ControlFlow::Break(value)),
            Err(Halt::Failed(error)) => Err(failed(error)),
        }
    }

    fn reader(&self) -> Result<gridsmith_bank::Bank, Error> {
        self.taker.close();
        gridsmith_bank::Bank::open(&self.path, Access::Read, &self.options.cancel).map_err(failed)
    }

    fn job<'a>(&self) -> Job<'a> {
        self.taker.close();
        let usual = Job::default();
        let threads = self.options.threads.unwrap_or(usual.threads);
        Job { cancel: self.options.cancel.clone(), threads, ..usual }
    }
}

/// Why a scan ended early.
enum Halt<B> {
    Asked(B),
    Failed(BankError),
}

impl<B> From<BankError> for Halt<B> {
    fn from(error: BankError) -> Self {
        Self::Failed(error)
    }
}

/// An operation's failure, with the kind of whatever lies at its root.
fn failed(error: impl Into<anyhow::Error>) -> Error {
    use BankError::*;
    let error = error.into();
    let kind = match error.downcast_ref() {
        Some(Short(_)) => ErrorKind::OutOfStock,
        Some(Busy) => ErrorKind::Busy,
        Some(Cancelled) => ErrorKind::Cancelled,
        Some(NoPuzzle(_) | NoPublication(_)) => ErrorKind::Ledger,
        Some(BadName(_) | SimilarName { .. } | OtherKind { .. }) => ErrorKind::Ledger,
        _ if error.is::<ConfigError>() => ErrorKind::Config,
        _ => error.downcast_ref().map_or(ErrorKind::Bank, Error::kind),
    };
    Error::new(kind, format_args!("{error:#}"))
}
