//! The keys that choose puzzles.

use std::ops::RangeInclusive;

use gridsmith_catalog::{Levels, Selector};
use gridsmith_config::{Bounds, Named, check_level};

use crate::{Error, ErrorKind, Variant};

/// A description of some puzzles, with the keys of a target. Names are checked when it is used.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Selection {
    variant: Variant,
    level: Option<String>,
    hardest: Option<String>,
    symmetry: Option<String>,
    clues: Option<RangeInclusive<usize>>,
    effort: Option<RangeInclusive<u32>>,
    se: Option<RangeInclusive<f64>>,
}

impl Selection {
    /// Any classic puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puzzles of this variant.
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Puzzles of this level, such as `hard`.
    pub fn level(self, name: &str) -> Self {
        Self { level: Some(name.to_owned()), ..self }
    }

    /// Puzzles that need exactly this rung, such as `swordfish`.
    pub fn hardest(self, rung: &str) -> Self {
        Self { hardest: Some(rung.to_owned()), ..self }
    }

    /// Puzzles whose pattern has this symmetry, such as `rot90`.
    pub fn symmetry(self, name: &str) -> Self {
        Self { symmetry: Some(name.to_owned()), ..self }
    }

    /// Puzzles with this many givens.
    pub fn clues(self, range: RangeInclusive<usize>) -> Self {
        Self { clues: Some(range), ..self }
    }

    /// Puzzles with an estimated solving time of this many seconds.
    pub fn effort(self, range: RangeInclusive<u32>) -> Self {
        Self { effort: Some(range), ..self }
    }

    /// Puzzles with this Sudoku Explainer rating.
    pub fn se(self, range: RangeInclusive<f64>) -> Self {
        Self { se: Some(range), ..self }
    }

    pub(crate) fn resolve(&self, levels: &Levels) -> Result<Selector, Error> {
        self.selector(levels).map_err(|cause| Error::new(ErrorKind::Selection, cause))
    }

    fn selector(&self, levels: &Levels) -> Result<Selector, String> {
        fn bounds<T: std::fmt::Display>(range: &RangeInclusive<T>) -> Result<Bounds, String> {
            format!("{}..{}", range.start(), range.end()).parse()
        }
        let variant = self.variant.inner();
        self.level.iter().try_for_each(|name| check_level(name, levels))?;
        Ok(Selector {
            variant,
            level: self.level.clone(),
            hardest: self.hardest.as_deref().map(Named::parse).transpose()?,
            symmetry: self.symmetry.as_deref().map(Named::parse).transpose()?,
            clues: self.clues.as_ref().map(|range| bounds(range)?.clues(variant)).transpose()?,
            effort: self.effort.as_ref().map(|range| bounds(range)?.effort()).transpose()?,
            se: self.se.as_ref().map(|range| bounds(range)?.se()).transpose()?,
            pattern: None,
        })
    }
}
