//! The keys that choose puzzles.

use std::fmt::Display;
use std::ops::{Bound, RangeBounds};
use std::path::Path;

use gridsmith_catalog::{Levels, Selector};
use gridsmith_config::{Context, SELECTOR_KEYS, SelectorKey, SelectorValues, unknown_name};

use crate::{Error, ErrorKind, Variant};

/// A description of some puzzles, with the keys of a target. Names are checked when it is used.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Selection(SelectorValues);

impl Selection {
    /// Any classic puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puzzles of this variant.
    pub fn variant(self, variant: Variant) -> Self {
        self.set("variant", variant.to_string())
    }

    /// Puzzles of every variant that a bank has, as `--variant all` selects them.
    pub fn all_variants(self) -> Self {
        self.set("variant", "all".to_owned())
    }

    /// Puzzles of this level, such as `hard`.
    pub fn level(self, name: &str) -> Self {
        self.set("level", name.to_owned())
    }

    /// Puzzles that need exactly this rung, such as `swordfish`.
    pub fn hardest(self, rung: &str) -> Self {
        self.set("hardest", rung.to_owned())
    }

    /// Puzzles that need this technique, such as `skyscraper`, and beside it only the basics. Their
    /// records have a [practice position](crate::Record::practice).
    pub fn teaches(self, technique: &str) -> Self {
        self.set("teaches", technique.to_owned())
    }

    /// Puzzles whose pattern has this symmetry, such as `rot90`.
    pub fn symmetry(self, name: &str) -> Self {
        self.set("symmetry", name.to_owned())
    }

    /// Puzzles with this many givens.
    pub fn clues(self, range: impl RangeBounds<usize>) -> Self {
        self.set("clues", spelt(&range, |clues| clues as f64, 1.0))
    }

    /// Puzzles made with no clue to spare, as `clues = "minimal"` asks. From a bank this selects
    /// any number of clues.
    pub fn minimal(self) -> Self {
        self.set("clues", "minimal".to_owned())
    }

    /// Puzzles with an estimated solving time of this many seconds.
    pub fn effort(self, range: impl RangeBounds<u32>) -> Self {
        self.set("effort", spelt(&range, f64::from, 1.0))
    }

    /// Puzzles with this Sudoku Explainer rating.
    pub fn se(self, range: impl RangeBounds<f64>) -> Self {
        self.set("se", spelt(&range, f64::from, 0.1))
    }

    /// Puzzles in which every digit is given and none is complete, and no box is empty or full.
    pub fn balanced(self) -> Self {
        self.set("balanced", "true".to_owned())
    }

    /// Puzzles whose clues stand on the `x`s of this text, row by row, or of the file that it names.
    pub fn pattern(self, text: &str) -> Self {
        self.set("pattern", text.to_owned())
    }

    /// Sets a key by its name, to a value as the command line writes it.
    ///
    /// ```
    /// use gridsmith::Selection;
    ///
    /// let wanted = Selection::new().with("variant", "6x6")?.with("clues", "12..16")?;
    /// assert!(wanted.with("levle", "easy").unwrap_err().to_string().contains("\"level\"?"));
    /// # Ok::<(), gridsmith::Error>(())
    /// ```
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, Error> {
        let Some(known) = SelectorKey::named(key) else {
            return Err(refusal(unknown_name("key", key, SELECTOR_KEYS.iter().map(|it| it.name))));
        };
        known.check_form(value).map_err(|cause| refusal(format!("{key}: {cause}")))?;
        self.0.set(known, value.to_owned());
        self.0.variant().map_err(refusal)?;
        Ok(self)
    }

    fn set(mut self, key: &str, text: String) -> Self {
        self.0.set(SelectorKey::named(key).expect("each method names a key"), text);
        self
    }

    pub(crate) fn resolve(&self, levels: &Levels) -> Result<Selector, Error> {
        let context = Context { levels, folder: Path::new(""), allows_overshoot: true };
        self.0.resolve(&context).map_err(refusal)
    }

    /// One selector, or one for each of a bank's variants.
    #[cfg(feature = "bank")]
    pub(crate) fn resolve_among(
        &self,
        levels: &Levels,
        variants: &[gridsmith_board::Variant],
    ) -> Result<Vec<Selector>, Error> {
        let context = Context { levels, folder: Path::new(""), allows_overshoot: true };
        self.0.resolve_among(variants, &context).map_err(refusal)
    }
}

fn refusal(cause: impl Display) -> Error {
    Error::new(ErrorKind::Selection, cause)
}

/// A range as the command line writes it. An excluded end moves inwards by one `step`.
fn spelt<T: Copy>(range: &impl RangeBounds<T>, number: fn(T) -> f64, step: f64) -> String {
    let low = match range.start_bound() {
        Bound::Included(&value) => number(value),
        Bound::Excluded(&value) => number(value) + step,
        Bound::Unbounded => 0.0,
    };
    let high = match range.end_bound() {
        Bound::Included(&value) => number(value),
        Bound::Excluded(&value) => number(value) - step,
        Bound::Unbounded => f64::INFINITY,
    };
    if high == f64::INFINITY { format!("{low}..") } else { format!("{low}..{high}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_of_every_kind_keep_their_meaning() {
        let resolve = |selection: Selection| selection.resolve(&Levels::default());
        let open =
            resolve(Selection::new().clues(22..=usize::MAX).se(7.0..).effort(..600)).unwrap();
        assert_eq!(
            (open.clues, open.se, open.effort),
            (Some(22..=81), Some(70..=255), Some(0..=599))
        );
        assert_eq!(resolve(Selection::new().se(2.6..3.0)).unwrap().se, Some(26..=29));
        for bad in [
            Selection::new().se(f64::NAN..),
            Selection::new().clues(5..5),
            Selection::new().level("hrad"),
        ] {
            assert_eq!(resolve(bad).unwrap_err().kind(), ErrorKind::Selection);
        }
    }
}
