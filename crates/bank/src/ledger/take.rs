//! Taking a book or a batch from stock.

use std::fmt;
use std::ops::Range;

use gridsmith_catalog::{Entry, Selector};
use serde::{Deserialize, Serialize};

use super::allocate::Allocation;
use super::{Kind, Publication, saved};
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

/// What a book or a batch needs.
#[derive(Clone, Debug)]
pub struct Request {
    pub name: String,
    pub kind: Kind,
    pub parts: Vec<Part>,
    pub order: Order,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    #[serde(with = "saved")]
    pub selector: Selector,
    pub count: usize,
}

/// The order within each part. It is fixed when the puzzles are taken, so regrading keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    AsMade,
    ByEffort,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// An index into [`Request::parts`].
    pub part: usize,
    pub selector: Selector,
    pub wanted: usize,
    pub missing: usize,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { selector, wanted, missing, .. } = self;
        write!(f, "{missing} short of {wanted} ({selector})")
    }
}

impl Publication {
    /// What a book or a batch asked for.
    pub fn parts(&self) -> Result<Vec<Part>> {
        saved::from_json(&self.name, &self.request)
    }

    /// How many puzzles it took, if it is of a kind that takes them all at once.
    pub(crate) fn fixed_size(&self) -> Result<Option<u64>> {
        Ok(match self.kind {
            Kind::Book | Kind::Batch => Some(self.parts()?.iter().map(|it| it.count as u64).sum()),
            Kind::Schedule | Kind::BackCatalogue => None,
        })
    }

    /// Where each of these parts lies among its puzzles. They may have changed places.
    fn spans(&self, parts: &[Part]) -> Result<Vec<Range<usize>>> {
        let saved = self.parts()?;
        let mut end = 0;
        let span = |part: &Part| {
            end += part.count;
            end - part.count..end
        };
        let mut unused: Vec<_> = saved.iter().zip(saved.iter().map(span)).collect();
        let claim = |part| Some(unused.remove(unused.iter().position(|it| it.0 == part)?).1);
        let spans: Option<Vec<_>> = parts.iter().map(claim).collect();
        spans.filter(|_| unused.is_empty()).ok_or_else(|| {
            let was = saved.iter().map(|part| format!("{} ({})", part.count, part.selector));
            let was = was.collect::<Vec<_>>().join(" + ");
            BankError::OtherRequest { name: self.name.clone(), was }
        })
    }
}

impl Bank {
    /// The puzzles of each part that [`Transaction::publish`] gave or would give. It takes none.
    pub fn preview(&self, request: &Request) -> Result<Vec<Vec<Entry>>> {
        let _frozen = self.freeze()?;
        let Some(publication) = self.publication_of_kind(&request.name, request.kind)? else {
            let entries = |part: &Vec<_>| part.iter().map(|&n| Ok(self.stored(n)?.entry)).collect();
            return self.choose(request)?.iter().map(entries).collect();
        };
        let placements = self.placements(&request.name)?;
        let entries = |span: Range<usize>| {
            let lost = || BankError::Damaged(format!("{:?} has lost puzzles", request.name));
            let part = placements.get(span).ok_or_else(lost)?;
            Ok(part.iter().map(|placement| placement.entry.clone()).collect())
        };
        publication.spans(&request.parts)?.into_iter().map(entries).collect()
    }

    fn choose(&self, request: &Request) -> Result<Vec<Vec<Number>>> {
        let selectors: Vec<_> = request.parts.iter().map(|part| &part.selector).collect();
        let total = request.parts.iter().map(|part| part.count).fold(0, usize::saturating_add);
        let mut allocation = Allocation::new(self.oldest_stock(&selectors, total)?);
        let mut shortfalls = Vec::new();
        for (part, Part { selector, count }) in request.parts.iter().enumerate() {
            let missing = count - (0..*count).take_while(|_| allocation.grow(part)).count();
            if missing > 0 {
                shortfalls.push(Shortfall {
                    part,
                    selector: selector.clone(),
                    wanted: *count,
                    missing,
                });
            }
        }
        if !shortfalls.is_empty() {
            return Err(BankError::Short(shortfalls));
        }
        let chosen = allocation.finish();
        match request.order {
            Order::AsMade => Ok(chosen),
            Order::ByEffort => chosen.iter().map(|part| self.by_effort(part)).collect(),
        }
    }

    fn by_effort(&self, numbers: &[Number]) -> Result<Vec<Number>> {
        let keyed = numbers.iter().map(|&n| Ok((self.stored(n)?.entry.grade.effort, n)));
        let mut keyed = keyed.collect::<Result<Vec<_>>>()?;
        keyed.sort_unstable();
        Ok(keyed.into_iter().map(|(_, number)| number).collect())
    }
}

impl Transaction<'_> {
    /// Takes the puzzles, unless this publication already has them, and returns those of each part.
    ///
    /// Fails with [`BankError::Short`] if stock is short. Commit once the output is ready.
    pub fn publish(&mut self, request: &Request) -> Result<Vec<Vec<Entry>>> {
        self.reserve(request)?;
        self.preview(request)
    }

    /// [`Transaction::publish`] without reading the puzzles, for a batch of any size.
    pub fn reserve(&mut self, request: &Request) -> Result<()> {
        if let Some(publication) = self.publication_of_kind(&request.name, request.kind)? {
            return publication.spans(&request.parts).map(drop);
        }
        let chosen = self.choose(request)?;
        let publication =
            self.enter(&request.name, request.kind, &saved::to_json(&request.parts))?;
        let mut batches = chosen.iter().flat_map(|part| part.chunks(1 << 16));
        batches.try_for_each(|numbers| self.place(&publication, numbers, |_| None))
    }
}
