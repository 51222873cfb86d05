//! Remembering which blocks of the stock index have nothing left for a selector.
//!
//! Levels are stored in long runs and the oldest stock goes first. Without this, each take from a
//! large bank would scan the same spent blocks again. Only full blocks are noted, so new puzzles
//! change nothing. Whatever puts an old puzzle in stock, or changes what it is, forgets them all.

use gridsmith_catalog::Selector;
use rusqlite::{MAIN_DB, TransactionState};

use crate::{Bank, Result, Transaction};

/// A program may ask for ever new ranges, so only the latest selectors are remembered.
const MOST_SELECTORS: u32 = 1000;

/// A bit for each block, the first lowest.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct BlockSet(Vec<u8>);

impl BlockSet {
    pub(super) fn contains(&self, block: i64) -> bool {
        self.0.get(block as usize / 8).is_some_and(|byte| byte >> (block % 8) & 1 != 0)
    }

    pub(super) fn insert(&mut self, block: i64) {
        let at = block as usize / 8;
        if self.0.len() <= at {
            self.0.resize(at + 1, 0);
        }
        self.0[at] |= 1 << (block % 8);
    }
}

fn key_of(selector: &Selector) -> String {
    serde_json::to_string(selector).expect("it is only text, numbers and lists")
}

impl Bank {
    pub(super) fn exhausted_blocks(&self, selector: &Selector) -> Result<BlockSet> {
        let sql = "SELECT blocks FROM exhausted WHERE selector = ?";
        Ok(BlockSet(self.value(sql, [key_of(selector)])?.unwrap_or_default()))
    }

    /// It does nothing outside a [`Transaction`], so that a reader never writes.
    pub(super) fn note_exhausted(&self, selector: &Selector, blocks: &BlockSet) -> Result<()> {
        if self.connection.transaction_state(Some(MAIN_DB))? != TransactionState::Write {
            return Ok(());
        }
        let sql = "INSERT OR REPLACE INTO exhausted VALUES (?, ?)";
        self.execute(sql, (key_of(selector), &blocks.0))?;
        let sql = "DELETE FROM exhausted WHERE rowid <= last_insert_rowid() - ?";
        self.execute(sql, [MOST_SELECTORS]).map(drop)
    }
}

impl Transaction<'_> {
    pub(crate) fn forget_exhausted(&self) -> Result<()> {
        self.execute("DELETE FROM exhausted", []).map(drop)
    }
}
