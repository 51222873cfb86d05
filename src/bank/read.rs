//! Reading what has been published, without writing.

use gridsmith_ops::ledger;

use super::{Bank, failed};
use crate::{Error, ErrorKind, Record};

impl Bank {
    /// Up to `count` of a publication's records, from the [number](Record::number) `start` on. The
    /// first is number 1, and past the last there are none.
    ///
    /// Nothing is written, so a backend can serve one pool to all of its players, even from a
    /// read-only snapshot.
    ///
    /// ```
    /// use gridsmith::{Bank, Import, Selection};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let bank = Bank::at(folder.path().join("bank.sqlite"));
    /// # let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
    /// # bank.import(&Import::text(line))?;
    /// # bank.take("pool", 1, &Selection::new())?;
    /// let page = bank.read("pool", 1, 20)?;
    /// assert_eq!(page[0].number(), Some(1));
    /// assert_eq!(bank.get(&page[0].id())?.solution(), page[0].solution());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(&self, name: &str, start: u64, count: usize) -> Result<Vec<Record>, Error> {
        if start == 0 {
            return Err(Error::new(
                ErrorKind::Selection,
                "start: numbers are counted from 1, not 0",
            ));
        }
        let first = start.try_into().unwrap_or(i64::MAX);
        let count = count.try_into().unwrap_or(i64::MAX);
        let (levels, placements) =
            ledger::read(&self.path, name, first, count, &self.job()).map_err(failed)?;
        Ok(placements.into_iter().map(|placement| Record::placed(placement, &levels)).collect())
    }

    /// The record with this id. Once it is published, that is as its first place has it, with that
    /// place's number. Nothing is written.
    pub fn get(&self, id: &str) -> Result<Record, Error> {
        let bank = self.reader()?;
        let levels = bank.levels().map_err(failed)?;
        Ok(match bank.puzzle_with_id(id).map_err(failed)? {
            (_, Some(placement)) => Record::placed(placement, &levels),
            (entry, None) => Record::new(entry, &levels),
        })
    }
}
