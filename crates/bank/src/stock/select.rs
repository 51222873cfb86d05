//! The puzzles that match a selector, in making order.

use std::ops::ControlFlow;

use gridsmith_catalog::{Entry, Selector};

use super::card::Sieve;
use super::drawers::{CARDS_PER_DRAWER, Drawer};
use crate::store::Number;
use crate::{Bank, BankError, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    Unpublished,
}

/// A selector, ready to run over one bank's drawers.
pub(super) struct Search<'a> {
    bank: &'a Bank,
    selector: &'a Selector,
    scope: Scope,
    sieve: Sieve,
    found: Vec<Number>,
}

impl<'a> Search<'a> {
    pub(super) fn new(bank: &'a Bank, selector: &'a Selector, scope: Scope) -> Result<Self> {
        let sieve = Sieve::new(selector, &bank.levels()?, &bank.rungs);
        Ok(Self { bank, selector, scope, sieve, found: vec![0; CARDS_PER_DRAWER] })
    }

    /// The puzzles of this drawer that match.
    pub(super) fn run(&mut self, drawer: Drawer) -> Result<&[Number]> {
        let mut count = 0;
        for (number, card) in drawer.cards().take(CARDS_PER_DRAWER) {
            self.found[count] = number;
            let in_scope = (self.scope == Scope::All) | !card.is_published();
            count += usize::from(in_scope & self.sieve.passes(card));
        }
        if let Some(pattern) = &self.selector.pattern {
            let passed = std::mem::take(&mut count);
            for at in 0..passed {
                self.found[count] = self.found[at];
                let entry = self.bank.stored(self.found[at])?.entry;
                count += usize::from(pattern.matches(entry.puzzle.givens()));
            }
        }
        Ok(&self.found[..count])
    }
}

impl Bank {
    pub fn count_unpublished(&self, selector: &Selector) -> Result<u64> {
        Ok(self.count_each_unpublished(&[selector])?[0])
    }

    /// The stock of several selectors, in one pass over the bank.
    pub fn count_each_unpublished(&self, selectors: &[&Selector]) -> Result<Vec<u64>> {
        let mut searches = self.stock_searches(selectors)?;
        let mut counts = vec![0; selectors.len()];
        self.each_drawer(|drawer| {
            for (search, count) in searches.iter_mut().zip(&mut counts) {
                *count += search.run(drawer)?.len() as u64;
            }
            Ok::<_, BankError>(ControlFlow::Continue(()))
        })?;
        Ok(counts)
    }

    /// Visits up to `limit` matching puzzles, oldest first, holding only one at a time.
    pub fn each_entry<E: From<BankError>>(
        &self,
        selector: &Selector,
        scope: Scope,
        limit: Option<usize>,
        mut visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut search = Search::new(self, selector, scope)?;
        let mut left = limit.unwrap_or(usize::MAX);
        self.each_drawer(|drawer| {
            for &number in search.run(drawer)?.iter().take(left) {
                visit(self.stored(number)?.entry)?;
                left -= 1;
            }
            Ok(if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    /// For each selector, its oldest unpublished puzzles, up to `limit` of them.
    pub(crate) fn oldest_stock(
        &self,
        selectors: &[&Selector],
        limit: usize,
    ) -> Result<Vec<Vec<Number>>> {
        let mut searches = self.stock_searches(selectors)?;
        let mut lists = vec![Vec::new(); selectors.len()];
        self.each_drawer(|drawer| {
            let mut flow = ControlFlow::Break(());
            for (search, list) in searches.iter_mut().zip(&mut lists) {
                if list.len() < limit {
                    list.extend(search.run(drawer)?.iter().take(limit - list.len()));
                    flow = ControlFlow::Continue(());
                }
            }
            Ok::<_, BankError>(flow)
        })?;
        Ok(lists)
    }

    pub(super) fn stock_searches<'a>(
        &'a self,
        selectors: &[&'a Selector],
    ) -> Result<Vec<Search<'a>>> {
        selectors.iter().map(|selector| Search::new(self, selector, Scope::Unpublished)).collect()
    }
}
