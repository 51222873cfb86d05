//! A board as it is put to a player.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::{
    Cage, CageError, Grid, GridError, Layout, Mark, MarkError, Regions, Rule, Variant, cage, mark,
};

/// A variant, its givens, and any regions, cages and marks. It may have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    variant: Variant,
    givens: Grid,
    /// Shared by every puzzle that differs only in its givens or cages.
    jigsaw: Option<Arc<Jigsaw>>,
    cages: Box<[Cage]>,
    /// Sorted, and never empty.
    marks: Option<Arc<[Mark]>>,
}

/// Regions, and the layout that they make once someone asks for it.
struct Jigsaw(Regions, OnceLock<Layout>);

/// Why parts do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Cage(#[from] CageError),
    #[error(transparent)]
    Mark(#[from] MarkError),
    #[error("{0:#} puzzle needs its regions")]
    MissingRegions(Variant),
    #[error("the regions are not those of {0:#} puzzle")]
    StrayRegions(Variant),
    #[error("{0:#} puzzle has no cages")]
    StrayCages(Variant),
}

impl Puzzle {
    /// A puzzle with no cages or marks, and with plain boxes even if it is a jigsaw. The grid must
    /// be of the variant's size.
    #[inline]
    pub fn new(variant: Variant, givens: Grid) -> Self {
        assert_eq!(givens.values().len(), variant.side().pow(2), "grid of another variant");
        let jigsaw = variant.has(Rule::Jigsaw).then(|| Jigsaw::new(Regions::boxes(variant)));
        Self { variant, givens, jigsaw, cages: Box::default(), marks: None }
    }

    /// Any puzzle, checked, but for its [marks](Puzzle::with_marks). Cages may leave gaps; they are
    /// kept sorted, so their order is free.
    pub fn from_parts(
        variant: Variant,
        givens: Grid,
        regions: Option<Regions>,
        cages: Vec<Cage>,
    ) -> Result<Self, PuzzleError> {
        let (expected, found) = (variant.side().pow(2), givens.values().len());
        if found != expected {
            return Err(GridError::Length { expected, found }.into());
        }
        match (variant.has(Rule::Jigsaw), regions.as_ref().map(|regions| regions.numbers().len())) {
            (true, None) => return Err(PuzzleError::MissingRegions(variant)),
            (jigsaw, Some(cells)) if !jigsaw || cells != expected => {
                return Err(PuzzleError::StrayRegions(variant));
            }
            _ => {}
        }
        let jigsaw = regions.map(Jigsaw::new);
        let puzzle = Self { variant, givens, jigsaw, cages: [].into(), marks: None };
        if cages.is_empty() {
            return Ok(puzzle);
        }
        if !variant.has(Rule::Killer) {
            return Err(PuzzleError::StrayCages(variant));
        }
        Ok(puzzle.with_cages(cages)?)
    }

    /// A 9 by 9 killer with no other rule.
    pub fn killer(givens: Grid, cages: Vec<Cage>) -> Result<Self, CageError> {
        Self::new(Variant::KILLER, givens).with_cages(cages)
    }

    /// Reads the givens as [`Grid::parse`] does, for [`Puzzle::new`].
    pub fn parse(variant: Variant, text: &str) -> Result<Self, GridError> {
        Ok(Self::new(variant, Grid::parse(variant, text)?))
    }

    /// The same rules with other givens, which must be of the same size.
    pub fn with_givens(&self, givens: Grid) -> Self {
        assert_eq!(givens.values().len(), self.givens.values().len(), "grid of another variant");
        let (jigsaw, cages, marks) = (self.jigsaw.clone(), self.cages.clone(), self.marks.clone());
        Self { variant: self.variant, givens, jigsaw, cages, marks }
    }

    /// The same killer with other cages.
    pub fn with_cages(self, mut cages: Vec<Cage>) -> Result<Self, CageError> {
        assert!(self.variant.has(Rule::Killer), "cages in another variant");
        cage::validate(self.variant, &cages)?;
        cages.iter_mut().for_each(|cage| cage.cells.sort_unstable());
        cages.sort_unstable();
        Ok(Self { cages: cages.into(), ..self })
    }

    /// The same puzzle with other marks. They are kept sorted, and one that is given twice counts
    /// once.
    pub fn with_marks(self, marks: Vec<Mark>) -> Result<Self, MarkError> {
        mark::validate(self.variant, &marks)?;
        Ok(self.with_valid_marks(marks))
    }

    pub(crate) fn with_valid_marks(self, mut marks: Vec<Mark>) -> Self {
        marks.iter_mut().for_each(Mark::tidy);
        marks.sort_unstable();
        marks.dedup();
        Self { marks: (!marks.is_empty()).then(|| marks.into()), ..self }
    }

    /// The same puzzle less one of its rules, and whatever that rule shows.
    pub fn without(&self, rule: Rule) -> Self {
        let variant = self.variant.without(rule);
        let marks = self.marks().iter().filter(|mark| !rule.marks().contains(&mark.kind));
        let looser = Self {
            variant,
            givens: self.givens.clone(),
            jigsaw: self.regions().filter(|_| rule != Rule::Jigsaw).cloned().map(Jigsaw::new),
            cages: if rule == Rule::Killer { Box::default() } else { self.cages.clone() },
            marks: None,
        };
        looser.with_valid_marks(marks.cloned().collect())
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Its cells and houses, with a jigsaw's own regions.
    #[inline]
    pub fn layout(&self) -> &Layout {
        let shared = self.variant.layout();
        match self.jigsaw.as_deref() {
            Some(Jigsaw(regions, layout)) => layout.get_or_init(|| shared.with_regions(regions)),
            None => shared,
        }
    }

    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Present just when the variant is a jigsaw.
    #[inline]
    pub fn regions(&self) -> Option<&Regions> {
        self.jigsaw.as_deref().map(|jigsaw| &jigsaw.0)
    }

    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    #[inline]
    pub fn marks(&self) -> &[Mark] {
        self.marks.as_deref().unwrap_or_default()
    }

    /// The number of given digits.
    #[inline]
    pub fn clues(&self) -> usize {
        self.givens.filled_count()
    }

    /// Whether every cell is given, so that it leaves nothing to solve.
    #[inline]
    pub fn is_full(&self) -> bool {
        match self.givens.as_array() {
            Some(values) => values.iter().all(|&value| value != 0),
            None => self.clues() == self.layout().cells().len(),
        }
    }
}

impl Jigsaw {
    fn new(regions: Regions) -> Arc<Self> {
        Arc::new(Self(regions, OnceLock::new()))
    }
}

impl PartialEq for Jigsaw {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Jigsaw {}

impl Hash for Jigsaw {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl std::fmt::Debug for Jigsaw {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_must_be_those_of_the_variant() {
        let (classic, jigsaw, killer) = (Variant::CLASSIC, Variant::JIGSAW, Variant::KILLER);
        let small = "6x6+jigsaw".parse().unwrap();
        for (variant, grid, regions, cages, cause) in [
            (jigsaw, jigsaw, None, "", "a jigsaw puzzle needs its regions"),
            (jigsaw, jigsaw, Some(small), "", "the regions are not those of a jigsaw puzzle"),
            (classic, classic, Some(jigsaw), "", "the regions are not those of a classic puzzle"),
            (classic, classic, None, "3:0,1", "a classic puzzle has no cages"),
            (killer, small, None, "", "expected 81 cells, found 36"),
            (killer, killer, None, "3:0,1;4:1,2", "cage 2 overlaps cage 1 at r1c2"),
        ] {
            let cages = Cage::parse_list(variant, cages).unwrap();
            let made =
                Puzzle::from_parts(variant, Grid::blank(grid), regions.map(Regions::boxes), cages);
            assert_eq!(made.unwrap_err().to_string(), cause);
        }
    }
}
