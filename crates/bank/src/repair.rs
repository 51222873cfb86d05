//! Rebuilding the indexes from the rows that they describe.

use crate::index::ENTRIES_PER_BLOCK;
use crate::stock::{STOCK_INDEX, Summary};
use crate::store::{ID_INDEX, IdPrefix, Number, prefix_of};
use crate::{Result, Transaction};

const START_AFRESH: &str = "
    DROP TABLE IF EXISTS stock_index;
    CREATE TABLE stock_index (block INTEGER PRIMARY KEY, entries BLOB NOT NULL);
    DROP TABLE IF EXISTS id_index;
    CREATE TABLE id_index (block INTEGER PRIMARY KEY, entries BLOB NOT NULL);
    REINDEX;
    UPDATE placement SET solution = (SELECT solution FROM puzzle WHERE number = placement.puzzle)
    WHERE givens IS NULL;";

impl Transaction<'_> {
    /// Writes every index anew. No puzzle changes, and nothing that the ledger knows.
    pub fn rebuild_indexes(&mut self) -> Result<()> {
        self.connection.execute_batch(START_AFRESH)?;
        self.ids.take();
        self.forget_exhausted()?;
        let size = self.size()? as Number;
        for first in (1..=size).step_by(ENTRIES_PER_BLOCK) {
            let (mut prefixes, mut summaries) = (Vec::new(), Vec::new());
            for number in (first..=size).take(ENTRIES_PER_BLOCK) {
                prefixes.push(self.id_prefix(number)?);
                summaries.push(self.summary_from_row(number)?.unwrap_or(Summary::UNREADABLE));
            }
            let with_status = |(number, summary)| Ok(self.with_status(number, summary)?.0);
            let summaries = (first..).zip(summaries).map(with_status);
            self.append_entries(STOCK_INDEX, first - 1, &summaries.collect::<Result<Vec<_>>>()?)?;
            self.append_entries(ID_INDEX, first - 1, &prefixes)?;
        }
        Ok(())
    }

    /// Makes one puzzle's entry in the stock index agree with its row, if that can be read.
    pub(crate) fn reindex(&self, number: Number) -> Result<()> {
        let fresh = self.summary_from_row(number)?;
        self.edit_summaries(&[number], |_, old| self.with_status(number, fresh.unwrap_or(old)))
    }

    fn id_prefix(&self, number: Number) -> Result<IdPrefix> {
        let sql = "SELECT CAST(id AS BLOB) FROM puzzle WHERE number = ?";
        Ok(prefix_of(self.value::<Vec<u8>>(sql, [number])?.unwrap_or_default()))
    }
}
