//! Choosing puzzles from stock for the parts of a book or a batch.

use std::fmt;

use gridsmith_catalog::Selector;
use serde::{Deserialize, Serialize};

use super::allocate::{Allocation, Candidate};
use super::offer::Want;
use super::solutions::Twin;
use super::{Kind, OffProfile, Publication};
use crate::store::Number;
use crate::{Bank, BankError, Result};

/// So many puzzles of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub selector: Selector,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub selector: Selector,
    pub wanted: usize,
    pub missing: usize,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { selector, wanted, missing } = self;
        write!(f, "{missing} short of {wanted} ({selector})")
    }
}

/// `4 (easy) + 2 (hard)`.
pub(super) fn describe(parts: &[Part]) -> String {
    let parts = parts.iter().map(|part| format!("{} ({})", part.count, part.selector));
    parts.collect::<Vec<_>>().join(" + ")
}

/// The section of each of a book's places, in order.
pub(super) fn each_place(sections: &[Part]) -> impl Iterator<Item = &Part> {
    sections.iter().flat_map(|section| std::iter::repeat_n(section, section.count))
}

impl Publication {
    /// What a book or a batch asked for.
    pub fn parts(&self) -> Result<Vec<Part>> {
        self.read_request()
    }

    /// The selector of each of its sections, parts or slots.
    pub fn selectors(&self) -> Result<Vec<Selector>> {
        Ok(match self.kind {
            Kind::Book | Kind::Batch => self.parts()?.into_iter().map(|it| it.selector).collect(),
            Kind::Schedule => self.schedule()?.slots.into_iter().map(|it| it.selector).collect(),
            Kind::BackCatalogue => Vec::new(),
        })
    }

    /// Whether its request does not add up to the puzzles that it has.
    pub(super) fn is_miscounted(&self) -> Result<bool> {
        Ok(self.fixed_size()?.is_some_and(|size| size != self.puzzles))
    }

    /// How many puzzles it took, if it is of a kind whose request says so.
    pub(crate) fn fixed_size(&self) -> Result<Option<u64>> {
        Ok(match self.kind {
            Kind::Book | Kind::Batch => Some(self.parts()?.iter().map(|it| it.count as u64).sum()),
            Kind::Schedule | Kind::BackCatalogue => None,
        })
    }
}

/// Adds candidates to each part's list, as far as they go and up to its count.
pub(super) fn top_up(chosen: &mut [Vec<Number>], parts: &[Part], candidates: Vec<Vec<Candidate>>) {
    let mut allocation = Allocation::new(candidates);
    for (group, (list, part)) in chosen.iter().zip(parts).enumerate() {
        for _ in list.len()..part.count {
            if !allocation.grow(group) {
                break;
            }
        }
    }
    for (list, more) in chosen.iter_mut().zip(allocation.holdings()) {
        list.extend(more);
    }
}

/// What came up while stock was chosen.
pub(super) struct Completed {
    /// The stock that was passed over for its solution.
    pub twins: Vec<Twin>,
    pub off_profile: Vec<OffProfile>,
}

impl Bank {
    /// Completes each part's list from stock, or fails with [`BankError::Short`]. `untaken` are
    /// those in the lists that are still in stock.
    pub(super) fn complete(
        &self,
        publication: Option<&Publication>,
        parts: &[Part],
        chosen: &mut [Vec<Number>],
        untaken: &[Number],
    ) -> Result<Completed> {
        let mut wants = Vec::new();
        for (part, list) in parts.iter().zip(&*chosen) {
            wants.push(Want { selector: &part.selector, count: part.count - list.len() });
        }
        let offer = self.offer(&wants, untaken, publication)?;
        top_up(chosen, parts, offer.lists);
        let mut shortfalls = Vec::new();
        for (Part { selector, count }, list) in parts.iter().zip(&*chosen) {
            if list.len() < *count {
                let missing = count - list.len();
                shortfalls.push(Shortfall { selector: selector.clone(), wanted: *count, missing });
            }
        }
        if !shortfalls.is_empty() {
            return Err(BankError::Short(shortfalls));
        }
        let mut off_profile = Vec::new();
        for (want, list) in wants.iter().zip(&*chosen) {
            off_profile.extend(self.off_profile(want.selector, &list[list.len() - want.count..])?);
        }
        Ok(Completed { twins: offer.twins, off_profile })
    }
}
