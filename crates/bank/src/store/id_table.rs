//! The id index, and the hash table that is built from it in memory.
//!
//! It can only say "certainly new". Whether a puzzle is a duplicate is decided on the exact form.

use super::Number;
use crate::index::Index;

/// The first characters of an id.
pub(crate) type IdPrefix = [u8; 8];

pub(crate) const ID_INDEX: Index<{ size_of::<IdPrefix>() }> = Index("id_index");

pub(crate) fn prefix_of(id: impl AsRef<[u8]>) -> IdPrefix {
    id.as_ref().first_chunk().copied().unwrap_or_default()
}

/// Chained, because adding to a chain never branches: millions of ids then load at the speed of
/// memory. It takes under seven bytes a puzzle.
#[derive(Default)]
pub(crate) struct IdTable {
    /// The newest puzzle of each bucket, or 0.
    heads: Vec<u32>,
    links: Vec<Link>,
}

/// A puzzle's entry. Every byte counts, since fresh memory is the dearest part of loading.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
struct Link {
    /// The puzzle before it in its bucket, or 0.
    before: u32,
    /// More bits of its hash.
    tag: u16,
}

impl IdTable {
    /// So many heads fit in the processor's cache. Beyond that, long chains cost a run less than
    /// a miss for each id that it loads.
    const CACHED_BUCKETS: usize = 1 << 18;
    const MEAN_CHAIN_BEYOND: usize = 8;

    /// It has every puzzle up to this one.
    pub(super) fn last(&self) -> Number {
        self.links.len() as Number
    }

    /// Must come before puzzles are added or sought. A table that is too small is emptied.
    pub(super) fn reserve(&mut self, total: usize) {
        let wanted =
            (4 * total).clamp(1, Self::CACHED_BUCKETS).max(total / Self::MEAN_CHAIN_BEYOND);
        if wanted >= 2 * self.heads.len() {
            self.heads = vec![0; wanted];
            self.links.clear();
        }
        self.links.reserve(total.saturating_sub(self.links.len()));
    }

    /// Adds the next puzzles.
    pub(super) fn extend(&mut self, prefixes: &[IdPrefix]) {
        let (heads, numbers) = (&mut self.heads[..], self.links.len() as u32 + 1..);
        self.links.extend(prefixes.iter().zip(numbers).map(|(&prefix, number)| {
            let (bucket, tag) = hash(prefix, heads.len());
            Link { before: std::mem::replace(&mut heads[bucket], number), tag }
        }));
    }

    /// The puzzles that may have this id, newest first.
    pub(super) fn candidates(&self, prefix: IdPrefix) -> impl Iterator<Item = Number> {
        let (bucket, tag) = hash(prefix, self.heads.len());
        let link =
            |number: u32| Some((number, *self.links.get((number as usize).checked_sub(1)?)?));
        let chain = std::iter::successors(link(self.heads[bucket]), move |it| link(it.1.before));
        chain.filter(move |(_, link)| link.tag == tag).map(|(number, _)| number.into())
    }

    /// The [`IdTable::candidates`] of many ids, each with its id's place among them.
    ///
    /// Every chain takes a step in turn, so that their cache misses overlap.
    pub(super) fn all_candidates(
        &self,
        ids: impl Iterator<Item = IdPrefix>,
    ) -> Vec<(usize, Number)> {
        let hashes = Vec::from_iter(ids.map(|id| hash(id, self.heads.len())));
        let start = |(at, &(bucket, tag)): (usize, &(usize, u16))| (at, tag, self.heads[bucket]);
        let mut walks = Vec::from_iter(hashes.iter().enumerate().map(start));
        let mut found = Vec::new();
        while !walks.is_empty() {
            // With no branch on whether a chain goes on, which could not be predicted.
            let mut going = 0;
            for at in 0..walks.len() {
                walks[going] = walks[at];
                going += usize::from(walks[at].2 != 0);
            }
            walks.truncate(going);
            for (at, tag, number) in &mut walks {
                let link = self.links[*number as usize - 1];
                if link.tag == *tag {
                    found.push((*at, Number::from(*number)));
                }
                *number = link.before;
            }
        }
        found
    }
}

/// An id's bucket, of any number of them, and its tag.
fn hash(prefix: IdPrefix, buckets: usize) -> (usize, u16) {
    // Multiplying by 2^64 over the golden ratio spreads every character into the high half.
    let hash = u64::from_le_bytes(prefix).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((((hash >> 32) * buckets as u64) >> 32) as usize, (hash >> 20) as u16)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_puzzle_is_found_again_after_the_table_has_grown() {
        let prefixes: Vec<_> = (0..300_000).map(|n| prefix_of(format!("{:08}", n / 2))).collect();
        let mut table = IdTable::default();
        for total in [10, 1_000, 1_500, 50_000, 300_000] {
            table.reserve(total);
            table.extend(&prefixes[table.last() as usize..total]);
        }
        for (number, &prefix) in (1..).zip(&prefixes).step_by(2) {
            let found: Vec<_> = table.candidates(prefix).collect();
            assert!(found.contains(&number) && found.contains(&(number + 1)) && found.len() <= 4);
        }
        let some = || (0..300_000).map(|n| prefix_of(format!("{n:08}")));
        let each = |(at, prefix)| table.candidates(prefix).map(move |number| (at, number));
        let plainly = BTreeSet::from_iter(some().enumerate().flat_map(each));
        assert_eq!(BTreeSet::from_iter(table.all_candidates(some())), plainly);
    }
}
