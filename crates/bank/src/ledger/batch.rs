//! Taking a batch from stock, at once or a little at a time.

use gridsmith_catalog::Selector;

use super::take::describe;
use super::{Kind, OffProfile, Part, Places, Publication, Replacement};
use crate::stock::Predicate;
use crate::{BankError, Result, Transaction};

impl Transaction<'_> {
    /// Readies a batch to be given again. A selector or a count must be the one that it has.
    pub fn retake_batch(
        &mut self,
        batch: &Publication,
        selector: Option<&Selector>,
        count: Option<usize>,
    ) -> Result<Vec<Replacement>> {
        let parts = batch.parts()?;
        let is_same = selector.is_none_or(|asked| parts.iter().all(|it| it.selector == *asked))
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
        part: &Part,
    ) -> Result<(Places, Vec<OffProfile>)> {
        let earlier = self.publication_of_kind(name, Kind::Batch)?;
        let mut parts = earlier.as_ref().map(Publication::parts).transpose()?.unwrap_or_default();
        let mut chosen = [Vec::new()];
        let completed =
            self.complete(earlier.as_ref(), std::slice::from_ref(part), &mut chosen, &[])?;
        // One part for each selection, so that the request stays short however often this runs.
        match parts.iter_mut().find(|earlier| earlier.selector == part.selector) {
            Some(earlier) => earlier.count += part.count,
            None => parts.push(part.clone()),
        }
        let batch = self.enter(name, Kind::Batch, &parts)?;
        let first = self.last_position(&batch)? + 1;
        self.place(&batch, first, &chosen[0], |_| None)?;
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
        for summary in self.summaries(&self.numbers_in(batch)?)? {
            // After a regrade it may suit none, and the total must still be right.
            let at = predicates.iter().position(|it| it.passes(summary)).unwrap_or(0);
            if let Some(part) = parts.get_mut(at) {
                part.count += 1;
            }
        }
        parts.retain(|part| part.count > 0);
        self.enter(&batch.name, Kind::Batch, &parts).map(drop)
    }
}
