//! Reading a bank.

use std::fmt;
use std::path::Path;

use gridsmith_bank::{BankError, Scope};

use crate::{Error, Record, Selection};

/// A bank, open for reading. It may be in use by a `fill`.
///
/// Reading publishes nothing: to make sure that a puzzle is never issued again, take it with
/// `gridsmith export --publish`.
///
/// ```
/// use gridsmith::{Bank, Selection};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("bank.sqlite");
/// # let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
/// # let puzzle = gridsmith_board::Puzzle::parse(Default::default(), line)?;
/// # let entry = gridsmith_pipeline::appraise(&[&puzzle], false).remove(0)?;
/// # let mut made = gridsmith_bank::Bank::open_or_create(&path)?;
/// # let mut transaction = made.write()?;
/// # transaction.insert(&[entry])?;
/// # transaction.commit()?;
/// let bank = Bank::open(path)?;
/// let easy = Selection::new().level("easy");
/// assert_eq!(bank.stock(&easy)?, 1);
/// for record in bank.unpublished(&easy, 5)? {
///     println!("{} {}", record.id(), record.puzzle());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Bank(gridsmith_bank::Bank);

impl Bank {
    /// Opens a bank that exists.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        gridsmith_bank::Bank::open_read_only(path).map(Self).map_err(Error::bank)
    }

    /// How many unpublished puzzles match.
    pub fn stock(&self, selection: &Selection) -> Result<u64, Error> {
        let selector = selection.resolve(&self.0.levels().map_err(Error::bank)?)?;
        self.0.count_unpublished(&selector).map_err(Error::bank)
    }

    /// Up to `limit` matching puzzles that are still in stock, oldest first.
    pub fn unpublished(&self, selection: &Selection, limit: usize) -> Result<Vec<Record>, Error> {
        let mut records = Vec::new();
        self.visit(selection, Scope::Unpublished, Some(limit), |record| records.push(record))?;
        Ok(records)
    }

    /// Visits every matching puzzle, published or not, oldest first, holding one at a time.
    pub fn for_each(&self, selection: &Selection, visit: impl FnMut(Record)) -> Result<(), Error> {
        self.visit(selection, Scope::All, None, visit)
    }

    fn visit(
        &self,
        selection: &Selection,
        scope: Scope,
        limit: Option<usize>,
        mut visit: impl FnMut(Record),
    ) -> Result<(), Error> {
        let levels = self.0.levels().map_err(Error::bank)?;
        let each = |entry| {
            visit(Record::new(entry, &levels));
            Ok::<(), BankError>(())
        };
        self.0.each_entry(&selection.resolve(&levels)?, scope, limit, each).map_err(Error::bank)
    }
}

impl fmt::Debug for Bank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bank").field(&self.0.path()).finish()
    }
}
