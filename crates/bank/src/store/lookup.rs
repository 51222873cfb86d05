//! Finding puzzles by their canonical form.

use gridsmith_board::Canonical;

use super::form::Forms;
use super::{Filter, Number};
use crate::{Bank, Result};

/// The filter is loaded as it is earned, so a small job on a large bank never waits for it.
const ROWS_LOADED_PER_LOOKUP: Number = 4;

impl Bank {
    /// For each form, whether the bank has that puzzle.
    pub fn known(&self, canonicals: &[&Canonical]) -> Result<Vec<bool>> {
        let found = self.find(&Forms::of(canonicals.iter().copied()))?;
        Ok(found.iter().map(Option::is_some).collect())
    }

    pub(super) fn find(&self, forms: &Forms) -> Result<Vec<Option<Number>>> {
        let _frozen = self.freeze()?;
        let mut filter = self.filter.borrow_mut();
        let is_whole = self.load(&mut filter, forms.len() as Number * ROWS_LOADED_PER_LOOKUP)?;
        let suspects = (0..forms.len()).filter(|&at| !is_whole || filter.may_hold(forms.get(at)));
        let mut found = vec![None; forms.len()];
        for at in forms.sorted(suspects) {
            found[at] = self.look_up(forms.get(at))?;
        }
        Ok(found)
    }

    pub(crate) fn number_of(&self, canonical: &Canonical) -> Result<Option<Number>> {
        self.look_up(Forms::of([canonical]).get(0))
    }

    fn look_up(&self, form: &[u8]) -> Result<Option<Number>> {
        self.value("SELECT puzzle FROM form WHERE form = ?", [form])
    }

    /// Adds up to `rows` more puzzles to the filter, and says whether it now has them all.
    fn load(&self, filter: &mut Filter, rows: Number) -> Result<bool> {
        let size = self.size()? as Number;
        filter.make_room(size);
        if filter.covered() < size {
            let sql = "SELECT number, form FROM puzzle WHERE number > ? ORDER BY number LIMIT ?";
            self.rows(sql, [filter.covered(), rows], |row| {
                filter.cover(row.get(0)?, row.get_ref(1)?.as_blob().unwrap_or_default());
                Ok(())
            })?;
        }
        Ok(filter.covered() == size)
    }
}
