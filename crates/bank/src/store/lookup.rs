//! Finding puzzles by their canonical form.

use gridsmith_board::Canonical;

use super::Number;
use super::form::Forms;
use crate::{Bank, Result};

impl Bank {
    /// For each form, whether the bank has that puzzle.
    pub fn known(&self, canonicals: &[&Canonical]) -> Result<Vec<bool>> {
        let found = self.find(&Forms::of(canonicals.iter().copied()))?;
        Ok(found.iter().map(Option::is_some).collect())
    }

    pub(super) fn find(&self, forms: &Forms) -> Result<Vec<Option<Number>>> {
        let _frozen = self.freeze()?;
        let mut found = vec![None; forms.len()];
        for at in forms.sorted(0..forms.len()) {
            found[at] = self.value("SELECT puzzle FROM form WHERE form = ?", [forms.get(at)])?;
        }
        Ok(found)
    }
}
