//! Taking a batch from stock, at once or a little at a time.

use std::collections::HashMap;

use gridsmith_catalog::Selector;

use super::offer::Want;
use super::take::describe;
use super::{Kind, OffProfile, Part, Places, Publication, Replacement, Shortfall};
use crate::stock::Predicate;
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

impl Bank {
    /// How many each of these selectors gives to the next `count` of all their stock. It fails with
    /// [`BankError::Short`] if there are too few. No two may be of one variant.
    pub fn share_among(&self, selectors: &[Selector], count: usize) -> Result<Vec<Part>> {
        let mut owners = HashMap::new();
        for (at, selector) in selectors.iter().enumerate() {
            let offer = self.offer(&[Want { selector, count }], &[], None)?;
            owners.extend(offer.lists[0].iter().take(count).map(|it| (it.number, at)));
        }
        if owners.len() < count {
            let (selector, missing) = (selectors[0].clone(), count - owners.len());
            return Err(BankError::Short(vec![Shortfall { selector, wanted: count, missing }]));
        }
        let empty = |selector: &Selector| Part { selector: selector.clone(), count: 0 };
        let mut parts = Vec::from_iter(selectors.iter().map(empty));
        for number in &self.sorted(owners.keys().copied().collect())?[..count] {
            parts[owners[number]].count += 1;
        }
        parts.retain(|part| part.count > 0);
        Ok(parts)
    }

    /// By the sort that stock is taken in, or else oldest first.
    fn sorted(&self, mut numbers: Vec<Number>) -> Result<Vec<Number>> {
        let Some(sort) = self.taking.sort else {
            numbers.sort_unstable();
            return Ok(numbers);
        };
        let summaries = numbers.iter().zip(self.summaries(&numbers)?);
        let mut keys = Vec::from_iter(summaries.map(|(&number, it)| sort.key(number, it.effort())));
        keys.sort_unstable();
        Ok(keys.into_iter().map(|(_, number)| number).collect())
    }
}

impl Transaction<'_> {
    /// Readies a batch to be given again. Any selectors must cover those that it has, and any count
    /// must be its own.
    pub fn retake_batch(
        &mut self,
        batch: &Publication,
        selectors: Option<&[Selector]>,
        count: Option<usize>,
    ) -> Result<Vec<Replacement>> {
        let parts = batch.parts()?;
        let is_same = selectors
            .is_none_or(|asked| parts.iter().all(|part| asked.contains(&part.selector)))
            && count.is_none_or(|count| count as u64 == batch.puzzles);
        if !is_same {
            return Err(BankError::OtherRequest {
                name: batch.name.clone(),
                was: describe(&parts),
            });
        }
        self.replace_all_in(batch)
    }

    /// Takes more puzzles into a batch, which is made if need be, and returns their places.
    pub fn append_to_batch(
        &mut self,
        name: &str,
        parts: &[Part],
    ) -> Result<(Places, Vec<OffProfile>)> {
        let earlier = self.publication_of_kind(name, Kind::Batch)?;
        let mut chosen = vec![Vec::new(); parts.len()];
        let completed = self.complete(earlier.as_ref(), parts, &mut chosen, &[])?;
        let mut request = earlier.as_ref().map(Publication::parts).transpose()?.unwrap_or_default();
        // One part for each selection, so that the request stays short however often this runs.
        for part in parts {
            match request.iter_mut().find(|earlier| earlier.selector == part.selector) {
                Some(earlier) => earlier.count += part.count,
                None => request.push(part.clone()),
            }
        }
        let batch = self.enter(name, Kind::Batch, &request)?;
        let first = self.last_position(&batch)? + 1;
        // A single part with no sort keeps the order in which stock gave it.
        let mut numbers = chosen.concat();
        if parts.len() > 1 || self.taking.sort.is_some() {
            numbers = self.sorted(numbers)?;
        }
        self.place(&batch, first, &numbers, |_| None)?;
        self.set_aside(&completed.twins)?;
        Ok((Places { positions: first..=i64::MAX, ..Places::all(&batch) }, completed.off_profile))
    }

    /// Records that a batch is taken a little at a time.
    pub fn note_running(&mut self, batch: &Publication) -> Result<()> {
        let sql = "UPDATE publication SET is_running = 1 WHERE number = ? AND NOT is_running";
        self.execute(sql, [batch.number]).map(drop)
    }

    /// Makes a batch's request add up to the puzzles that it has now. Its parts are interleaved, so
    /// each puzzle counts towards the first of these selectors that it suits.
    pub(super) fn recount_batch(
        &self,
        batch: &Publication,
        selectors: Vec<Selector>,
    ) -> Result<()> {
        let levels = self.levels()?;
        let predicate = |selector| Predicate::new(selector, &levels, &self.codes);
        let predicates = Vec::from_iter(selectors.iter().map(predicate));
        let mut parts =
            Vec::from_iter(selectors.into_iter().map(|selector| Part { selector, count: 0 }));
        let numbers = self.numbers_in(batch)?;
        for (&number, summary) in numbers.iter().zip(self.summaries(&numbers)?) {
            let suits = |(predicate, part): (&Predicate, &Part)| {
                predicate.passes(summary) && self.may_teach(number, &part.selector)
            };
            // After a regrade it may suit none, and the total must still be right.
            let at = predicates.iter().zip(&parts).position(suits).unwrap_or(0);
            if let Some(part) = parts.get_mut(at) {
                part.count += 1;
            }
        }
        parts.retain(|part| part.count > 0);
        self.enter(&batch.name, Kind::Batch, &parts).map(drop)
    }
}
