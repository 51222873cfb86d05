//! The order in which stock is taken.
//!
//! Stock that fits a level's profile comes before any that does not. Within each, it is oldest
//! first. A restored bank takes what it has gained since first, and then its older
//! stock from the other end, since the oldest of that may have been published and forgotten. A
//! [`Sort`] takes the place of age, and of nothing else.

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};

use gridsmith_catalog::{Selector, profile};

use super::select::Scan;
use super::{STOCK_INDEX, Scope, Sort, Summary};
use crate::index::{ENTRIES_PER_BLOCK, first_of, place_of};
use crate::store::Number;
use crate::{Bank, Result};

/// A search for the nearest effort goes only so far into a restored bank's older stock.
const RESTORED_CHOICES: usize = 32;

/// What the caller knows that bears on which stock is taken.
#[derive(Clone, Debug, Default)]
pub struct Taking {
    /// The project's targets, each of which is the profile of its variant and level.
    pub own_targets: Vec<Selector>,
    /// Where grids are few, stock is short if it would repeat one while another is unused. It is for
    /// a caller that can make more.
    pub waits_for_free_grids: bool,
    pub sort: Option<Sort>,
}

/// Some consecutive puzzles, and the end from which they are taken.
struct Stretch {
    numbers: RangeInclusive<Number>,
    is_restored: bool,
}

impl Stretch {
    /// Its blocks of the stock index, in the order in which they are taken. A damaged row's number
    /// may lie far beyond the index's last block.
    fn blocks(&self, last_of_index: i64) -> impl Iterator<Item = i64> {
        let first = place_of(*self.numbers.start()).0.max(0);
        let last = place_of(*self.numbers.end()).0.min(last_of_index);
        (first..=last).map(move |block| if self.is_restored { first + last - block } else { block })
    }
}

impl Bank {
    /// The narrower selector whose stock an order takes first, if it has one.
    pub(crate) fn profile_of(&self, order: &Selector) -> Result<Option<Selector>> {
        Ok(profile(order, &self.levels()?, &self.taking.own_targets))
    }

    /// Visits the stock that matches, in the order in which it is taken, until `visit` breaks.
    pub(crate) fn each_in_stock(
        &self,
        order: &Selector,
        mut visit: impl FnMut(Number) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let mut visited = HashSet::new();
        let mut visit_once = |number| match visited.insert(number) {
            true => visit(number),
            false => Ok(ControlFlow::Continue(())),
        };
        for selector in self.profile_of(order)?.iter().chain([order]) {
            for stretch in self.stretches()? {
                let flow = match self.taking.sort {
                    Some(sort) => self.scan_sorted(selector, &stretch, sort, &mut visit_once)?,
                    None => self.scan_stretch(selector, &stretch, |it, _| visit_once(it))?,
                };
                if flow.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Of the stock that matches and is usable, the puzzle whose effort is nearest to this.
    pub(crate) fn nearest_stock(
        &self,
        selector: &Selector,
        effort: u32,
        mut is_usable: impl FnMut(Number) -> Result<bool>,
    ) -> Result<Option<Number>> {
        for stretch in self.stretches()? {
            let (mut best, mut best_distance, mut seen) = (None, u32::MAX, 0);
            let _ = self.scan_stretch(selector, &stretch, |number, summary| {
                let distance = summary.effort().abs_diff(effort);
                if distance < best_distance && is_usable(number)? {
                    (best, best_distance) = (Some(number), distance);
                }
                seen += 1;
                let is_far_enough =
                    stretch.is_restored && best.is_some() && seen >= RESTORED_CHOICES;
                let is_done = best_distance == 0 || is_far_enough;
                Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }

    fn stretches(&self) -> Result<[Stretch; 2]> {
        let restored = self.restored_size()?.unwrap_or(0);
        Ok([
            Stretch { numbers: restored + 1..=self.size()? as Number, is_restored: false },
            Stretch { numbers: 1..=restored, is_restored: true },
        ])
    }

    fn scan_sorted(
        &self,
        selector: &Selector,
        stretch: &Stretch,
        sort: Sort,
        mut visit: impl FnMut(Number) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        let mut keys = Vec::new();
        let _ = self.scan_stretch(selector, stretch, |number, summary| {
            keys.push(sort.key(number, summary.effort()));
            Ok(ControlFlow::Continue(()))
        })?;
        keys.sort_unstable();
        for (_, number) in keys {
            if visit(number)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn scan_stretch(
        &self,
        selector: &Selector,
        stretch: &Stretch,
        mut visit: impl FnMut(Number, Summary) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        if stretch.numbers.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        let _frozen = self.freeze()?;
        let mut scan = Scan::new(self, selector, Scope::Unpublished)?;
        let known = self.exhausted_blocks(selector)?;
        let (mut exhausted, mut flow) = (known.clone(), ControlFlow::Continue(()));
        let blocks = stretch.blocks(self.last_block(STOCK_INDEX)?);
        'blocks: for block in blocks.filter(|&block| !known.contains(block)) {
            let (first, bytes) = (first_of(block), self.read_block(STOCK_INDEX, block)?);
            let entries = bytes.as_chunks().0;
            let entries = &entries[..entries.len().min(ENTRIES_PER_BLOCK)];
            let mut found = scan.run(first, entries)?.to_vec();
            if found.is_empty() && entries.len() == ENTRIES_PER_BLOCK {
                exhausted.insert(block);
            }
            found.retain(|number| stretch.numbers.contains(number));
            if stretch.is_restored {
                found.reverse();
            }
            for number in found {
                flow = visit(number, Summary(entries[(number - first) as usize]))?;
                if flow.is_break() {
                    break 'blocks;
                }
            }
        }
        if exhausted != known {
            self.note_exhausted(selector, &exhausted)?;
        }
        Ok(flow)
    }
}
