//! The puzzles that match a selector.

use std::ops::ControlFlow;

use gridsmith_board::Variant;
use gridsmith_catalog::{Entry, Levels, Selector};

use super::{Predicate, STOCK_INDEX, Sort, Summary};
use crate::index::ENTRIES_PER_BLOCK;
use crate::store::Number;
use crate::{Bank, BankError, Result};

/// Retired puzzles are in neither, and those that are set aside only in `All`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    Unpublished,
}

/// Which puzzles to read, and in what order.
#[derive(Clone, Copy, Debug)]
pub struct Listing<'a> {
    /// A puzzle must match one of them. No two are of one variant.
    pub selectors: &'a [Selector],
    pub scope: Scope,
    /// Without one, the oldest come first.
    pub sort: Option<Sort>,
    /// It applies after the sort.
    pub limit: Option<usize>,
}

/// A selector, ready to run over one bank's stock index.
pub(super) struct Scan<'a> {
    bank: &'a Bank,
    selector: &'a Selector,
    levels: Levels,
    out_of_scope: u8,
    predicate: Predicate,
    found: Vec<Number>,
}

impl<'a> Scan<'a> {
    pub(super) fn new(bank: &'a Bank, selector: &'a Selector, scope: Scope) -> Result<Self> {
        Ok(Self::with_levels(bank, selector, scope, bank.levels()?))
    }

    fn with_levels(bank: &'a Bank, selector: &'a Selector, scope: Scope, levels: Levels) -> Self {
        let predicate = Predicate::new(selector, &levels, &bank.codes);
        let out_of_scope = match scope {
            Scope::All => Summary::RETIRED,
            Scope::Unpublished => Summary::OUT_OF_STOCK,
        };
        let found = vec![0; ENTRIES_PER_BLOCK];
        Self { bank, selector, levels, out_of_scope, predicate, found }
    }

    /// The puzzles of this block that match.
    pub(super) fn run(
        &mut self,
        first: Number,
        block: &[[u8; Summary::SIZE]],
    ) -> Result<&[Number]> {
        let mut count = 0;
        for (number, summary) in (first..).zip(block.iter().copied().map(Summary)) {
            // Without a branch: every number is written, and only a match is kept.
            self.found[count] = number;
            count += usize::from(!summary.has(self.out_of_scope) & self.predicate.passes(summary));
        }
        // The index has only a hash of the pattern, nothing on what a puzzle teaches, and in format 1
        // nothing on balance.
        let Selector { pattern, teaches, balanced, .. } = self.selector;
        if pattern.is_some() || teaches.is_some() || *balanced && self.bank.version == 1 {
            let passed = std::mem::take(&mut count);
            for at in 0..passed {
                self.found[count] = self.found[at];
                let entry = self.bank.stored(self.found[at])?.entry;
                count += usize::from(self.selector.matches(&entry, &self.levels));
            }
        }
        Ok(&self.found[..count])
    }
}

impl Bank {
    /// `levels` give the selector's level its meaning, and need not be the bank's.
    pub fn count_unpublished(&self, selector: &Selector, levels: &Levels) -> Result<u64> {
        let _frozen = self.freeze()?;
        let mut scan = Scan::with_levels(self, selector, Scope::Unpublished, levels.clone());
        let mut count = 0;
        self.each_block(STOCK_INDEX, 1, |first, block| {
            count += scan.run(first, block)?.len() as u64;
            Ok::<_, BankError>(ControlFlow::Continue(()))
        })?;
        Ok(count)
    }

    /// Every variant that it may have puzzles of, starting with classic.
    pub fn variants(&self) -> Result<Vec<Variant>> {
        let _frozen = self.freeze()?;
        Ok(self.codes.variants.all())
    }

    pub fn has_match(&self, selector: &Selector, scope: Scope) -> Result<bool> {
        let mut has_match = false;
        self.each_match(std::slice::from_ref(selector), scope, |_, _| {
            has_match = true;
            Ok::<_, BankError>(ControlFlow::Break(()))
        })?;
        Ok(has_match)
    }

    /// Visits up to `limit` matching puzzles, oldest first.
    pub fn each_entry<E: From<BankError>>(
        &self,
        selector: &Selector,
        scope: Scope,
        limit: Option<usize>,
        visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let selectors = std::slice::from_ref(selector);
        self.each_listed(Listing { selectors, scope, sort: None, limit }, visit)
    }

    /// Visits the puzzles, holding only one at a time.
    pub fn each_listed<E: From<BankError>>(
        &self,
        Listing { selectors, scope, sort, limit }: Listing,
        mut visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let _frozen = self.freeze()?;
        let mut left = limit.unwrap_or(usize::MAX);
        if left == 0 {
            return Ok(());
        }
        let Some(sort) = sort else {
            return self.each_match(selectors, scope, |number, _| {
                visit(self.stored(number)?.entry)?;
                left -= 1;
                Ok(if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            });
        };
        let mut keys = Vec::new();
        self.each_match(selectors, scope, |number, summary| {
            keys.push(sort.key(number, summary.effort()));
            Ok::<_, BankError>(ControlFlow::Continue(()))
        })?;
        keys.sort_unstable();
        keys.into_iter().take(left).try_for_each(|(_, number)| visit(self.stored(number)?.entry))
    }

    /// Visits whatever matches one of the selectors, oldest first, until `visit` breaks.
    fn each_match<E: From<BankError>>(
        &self,
        selectors: &[Selector],
        scope: Scope,
        mut visit: impl FnMut(Number, Summary) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let _frozen = self.freeze()?;
        let scans = selectors.iter().map(|selector| Scan::new(self, selector, scope));
        let mut scans = scans.collect::<Result<Vec<_>>>()?;
        self.each_block(STOCK_INDEX, 1, |first, block| {
            let mut numbers = Vec::new();
            for scan in &mut scans {
                numbers.extend_from_slice(scan.run(first, block)?);
            }
            numbers.sort_unstable();
            for number in numbers {
                if visit(number, Summary(block[(number - first) as usize]))?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }
}
