//! Indexes that have one entry of a fixed size for each puzzle, in making order.
//!
//! The entries are kept in blocks of thousands. Reading every block of ten million puzzles takes a
//! fraction of a second, and adding an entry costs the same in a bank of any size.

use std::collections::{BTreeMap, HashMap};
use std::ops::{ControlFlow, RangeInclusive};

use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

pub(crate) const ENTRIES_PER_BLOCK: usize = 4096;

pub(crate) const REPAIR: &str = "`gridsmith verify --repair` rebuilds the indexes";

/// The table of an index whose entries have `N` bytes.
#[derive(Clone, Copy)]
pub(crate) struct Index<const N: usize>(pub &'static str);

impl<const N: usize> Index<N> {
    fn lacks(self, number: Number) -> BankError {
        BankError::Damaged(format!(
            "table {} does not agree with puzzle {number}: {REPAIR}",
            self.0
        ))
    }
}

/// Which block has a puzzle's entry, and how many entries come before it there.
pub(crate) fn place_of(number: Number) -> (i64, usize) {
    let size = ENTRIES_PER_BLOCK as i64;
    ((number - 1).div_euclid(size), (number - 1).rem_euclid(size) as usize)
}

/// The number of a block's first puzzle.
pub(crate) fn first_of(block: i64) -> Number {
    block * ENTRIES_PER_BLOCK as Number + 1
}

/// For each block that has some of these puzzles, their places in the list.
fn by_block(numbers: &[Number]) -> BTreeMap<i64, Vec<usize>> {
    let mut blocks: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
    for (at, &number) in numbers.iter().enumerate() {
        blocks.entry(place_of(number).0).or_default().push(at);
    }
    blocks
}

impl Bank {
    /// Visits the entries from puzzle `from` on, a block at a time, with the number of the first.
    pub(crate) fn each_block<const N: usize, E: From<BankError>>(
        &self,
        index: Index<N>,
        from: Number,
        mut visit: impl FnMut(Number, &[[u8; N]]) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let _frozen = self.freeze()?;
        let sql = format!("SELECT block, entries FROM {} WHERE block >= ? ORDER BY 1", index.0);
        self.each_row(&sql, [place_of(from).0], |row| {
            let block: u32 = row.get(0).map_err(BankError::from)?;
            let start = first_of(block.into());
            let entries = row.get_ref_unwrap(1).as_blob().map_err(|_| index.lacks(start))?;
            let entries = entries.as_chunks().0;
            let first = start.max(from);
            let wanted = (first - start) as usize..entries.len().min(ENTRIES_PER_BLOCK);
            Ok(visit(first, entries.get(wanted).unwrap_or_default())?.is_continue())
        })
    }

    /// The entries of these puzzles, in the same order.
    pub(crate) fn index_entries<const N: usize>(
        &self,
        index: Index<N>,
        numbers: &[Number],
    ) -> Result<Vec<[u8; N]>> {
        let mut entries = vec![[0; N]; numbers.len()];
        for (block, wanted) in by_block(numbers) {
            let bytes = self.read_block(index, block)?;
            for at in wanted {
                let entry = bytes.as_chunks().0.get(place_of(numbers[at]).1);
                entries[at] = *entry.ok_or_else(|| index.lacks(numbers[at]))?;
            }
        }
        Ok(entries)
    }

    /// The entries that it has of the puzzles with these numbers.
    pub(crate) fn entries_between<const N: usize>(
        &self,
        index: Index<N>,
        numbers: RangeInclusive<Number>,
    ) -> Result<HashMap<Number, [u8; N]>> {
        let mut entries = HashMap::new();
        self.each_block(index, *numbers.start(), |first, block| {
            if first > *numbers.end() {
                return Ok(ControlFlow::Break(()));
            }
            entries.extend((first..).zip(block.iter().copied()));
            Ok::<_, BankError>(ControlFlow::Continue(()))
        })?;
        Ok(entries)
    }

    /// The number of the last block, or -1 if there is none.
    pub(crate) fn last_block<const N: usize>(&self, index: Index<N>) -> Result<i64> {
        let sql = format!("SELECT block FROM {} ORDER BY 1 DESC LIMIT 1", index.0);
        Ok(self.value(&sql, [])?.unwrap_or(-1))
    }

    /// A block that is missing is empty.
    pub(crate) fn read_block<const N: usize>(
        &self,
        index: Index<N>,
        block: i64,
    ) -> Result<Vec<u8>> {
        let sql = format!("SELECT CAST(entries AS BLOB) FROM {} WHERE block = ?", index.0);
        Ok(self.value(&sql, [block])?.unwrap_or_default())
    }
}

impl Transaction<'_> {
    fn write_block<const N: usize>(&self, index: Index<N>, block: i64, bytes: &[u8]) -> Result<()> {
        // An update that keeps the block's length writes only the pages that differ.
        let table = index.0;
        let sql =
            format!("INSERT INTO {table} VALUES (?1, ?2) ON CONFLICT DO UPDATE SET entries = ?2");
        self.execute(&sql, (block, bytes)).map(drop)
    }

    /// Adds the entries of the puzzles that follow the one numbered `last`.
    pub(crate) fn append_entries<const N: usize>(
        &self,
        index: Index<N>,
        mut last: Number,
        mut entries: &[[u8; N]],
    ) -> Result<()> {
        while !entries.is_empty() {
            let (block, filled) = place_of(last + 1);
            let mut bytes = self.read_block(index, block)?;
            if bytes.len() != filled * N {
                return Err(index.lacks(last));
            }
            let (these, rest) = entries.split_at(entries.len().min(ENTRIES_PER_BLOCK - filled));
            bytes.extend(these.as_flattened());
            self.write_block(index, block, &bytes)?;
            (last, entries) = (last + these.len() as Number, rest);
        }
        Ok(())
    }

    /// Replaces the entries of these puzzles. `edit` is given the place in `numbers`.
    pub(crate) fn edit_entries<const N: usize>(
        &self,
        index: Index<N>,
        numbers: &[Number],
        mut edit: impl FnMut(usize, [u8; N]) -> Result<[u8; N]>,
    ) -> Result<()> {
        for (block, wanted) in by_block(numbers) {
            let mut bytes = self.read_block(index, block)?;
            for at in wanted {
                let entry = bytes.as_chunks_mut().0.get_mut(place_of(numbers[at]).1);
                let entry = entry.ok_or_else(|| index.lacks(numbers[at]))?;
                *entry = edit(at, *entry)?;
            }
            self.write_block(index, block, &bytes)?;
        }
        Ok(())
    }
}
