//! Finding puzzles by their canonical form or their id.

use std::cell::RefMut;
use std::ops::ControlFlow;

use gridsmith_board::Canonical;

use super::id_table::prefix_of;
use super::{ID_INDEX, IdTable, Number, form};
use crate::index::REPAIR;
use crate::{Bank, BankError, Result};

impl Bank {
    /// For each form, whether the bank has that puzzle.
    pub fn known(&self, canonicals: &[&Canonical]) -> Result<Vec<bool>> {
        let _frozen = self.freeze()?;
        let found = self.look_up(&*self.id_table(0)?, canonicals)?;
        Ok(found.iter().map(Option::is_some).collect())
    }

    pub(crate) fn number_of(&self, canonical: &Canonical) -> Result<Option<Number>> {
        Ok(self.look_up(&*self.id_table(0)?, &[canonical])?[0])
    }

    /// One scan of the index, which for a few ids is quicker than building the hash table.
    pub(crate) fn number_of_id(&self, id: &str) -> Result<Option<Number>> {
        let (prefix, mut found) = (prefix_of(id), None);
        self.each_block(ID_INDEX, 1, |first, block| {
            for (number, _) in (first..).zip(block).filter(|(_, other)| **other == prefix) {
                if self.exists("SELECT 1 FROM puzzle WHERE number = ? AND id = ?", (number, id))? {
                    found = Some(number);
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok::<_, BankError>(ControlFlow::Continue(()))
        })?;
        Ok(found)
    }

    /// The hash table, brought up to date, with room for so many more puzzles.
    pub(super) fn id_table(&self, more: usize) -> Result<RefMut<'_, IdTable>> {
        let _frozen = self.freeze()?;
        let (mut ids, size) = (self.ids.borrow_mut(), self.size()?);
        // The bound only keeps a damaged row's number from exhausting the memory.
        let rows = self.value::<i64>("SELECT coalesce(max(block) + 1, 0) FROM stock_index", [])?;
        let most = rows.unwrap_or(0).clamp(0, 1 << 20) as usize * crate::index::ENTRIES_PER_BLOCK;
        ids.reserve(most.min(size as usize) + more);
        if ids.last() < size as Number {
            self.each_block(ID_INDEX, ids.last() + 1, |first, block| {
                if first != ids.last() + 1 {
                    return Err(BankError::Damaged(format!(
                        "the id index lacks puzzle {}: {REPAIR}",
                        first - 1
                    )));
                }
                ids.extend(block);
                Ok(ControlFlow::Continue(()))
            })?;
        }
        Ok(ids)
    }

    /// The row of each form that the bank has.
    pub(super) fn look_up(
        &self,
        ids: &IdTable,
        forms: &[&Canonical],
    ) -> Result<Vec<Option<Number>>> {
        let mut found = vec![None; forms.len()];
        for (at, number) in ids.all_candidates(forms.iter().map(|it| prefix_of(it.id().ascii()))) {
            if self.has_form(number, forms[at])? {
                found[at] = Some(number);
            }
        }
        Ok(found)
    }

    fn has_form(&self, number: Number, canonical: &Canonical) -> Result<bool> {
        let mut packed = Vec::new();
        form::pack(canonical, &mut packed);
        let sql = "SELECT 1 FROM puzzle WHERE number = ? AND variant = ? AND form = ?";
        self.exists(sql, (number, self.codes.variants.find(canonical.variant()), packed))
    }
}
