//! The merges that take a cover of small cages to the grade that is wanted.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::cages::Cages;
use super::checker::Checker;
use super::walls::{WallOrbit, Walls, obscurity_cost};
use super::{Style, largest_cage};
use crate::Fit;

/// The merges that may be checked while the puzzle is too easy.
const CHECKS: usize = 48;
/// An easy layout seldom survives a further merge, so only a few are tried for its looks.
const EASY_CHECKS_FOR_LOOKS: usize = 3;
/// How much chance adds to an [`obscurity_cost`].
const NOISE: u32 = 16;

pub(super) struct Merging {
    pub(super) cages: Cages,
    /// The orbits to try, in order.
    orbits: Vec<&'static WallOrbit>,
    /// About as many cages as a printed killer has.
    wanted: usize,
    /// The most cells in a cage: at first, then as a rule, and last if the level needs it.
    limits: [usize; 3],
    checks_for_looks: usize,
}

impl Merging {
    /// The first layout to be checked and how it fits, unless it will not do.
    pub(super) fn start(
        cover: Cages,
        checker: &mut Checker,
        style: Style,
        rng: &mut impl Rng,
    ) -> Option<(Self, Fit)> {
        if checker.is_plainly_ambiguous(&cover) {
            return None;
        }
        if style != Style::Obscure {
            let fit = checker.accept(&cover)?;
            return Some((Self::new(cover, checker, style, rng), fit));
        }
        // A cover is nearly always too easy, so it is not worth a grade.
        let mut merging = Self::new(cover, checker, style, rng);
        merging.merge_unchecked(checker);
        let fit = checker.accept(&merging.cages)?;
        Some((merging, fit))
    }

    fn new(cover: Cages, checker: &Checker, style: Style, rng: &mut impl Rng) -> Self {
        let (variant, layout) = (checker.bare.variant(), checker.bare.layout());
        let walls = Walls::of(variant, checker.required.symmetry);
        let mut orbits: Vec<&WallOrbit> = walls.orbits.iter().collect();
        orbits.retain(|orbit| orbit.walls.iter().all(|&wall| cover.union(wall).is_some()));
        orbits.shuffle(rng);
        let sharpest = |orbit: &WallOrbit| sharpest_cage(walls, &cover, orbit);
        let (per_81_cells, checks_for_looks) = match style {
            Style::Telling => {
                orbits.sort_by_cached_key(|orbit| Reverse(sharpest(orbit)));
                (29..=33, EASY_CHECKS_FOR_LOOKS)
            }
            Style::Mixed => (26..=32, CHECKS),
            Style::Obscure => {
                // The sharper a cage is, the sooner it is merged away.
                orbits.sort_by_cached_key(|orbit| {
                    obscurity_cost(sharpest(orbit), orbit.walls[0], layout)
                        + rng.random_range(0..NOISE)
                });
                (28..=32, CHECKS)
            }
        };
        let wanted = rng.random_range(per_81_cells) * variant.side().pow(2) / 81;
        let usual = largest_cage(variant);
        let limits = [usual - 1, usual, (usual + 2).min(variant.size() - 1)];
        Self { cages: cover, orbits, wanted, limits, checks_for_looks }
    }

    /// Merges down to the usual number of cages, with no grade and no search on the way.
    fn merge_unchecked(&mut self, checker: &Checker) {
        for &largest in &self.limits[..2] {
            for orbit in &self.orbits {
                if self.cages.count() <= self.wanted {
                    return;
                }
                let mut merged = self.cages;
                if merged.merge(orbit, largest) && !checker.is_plainly_ambiguous(&merged) {
                    self.cages = merged;
                }
            }
        }
    }

    /// Merges until there are few enough cages and the puzzle is hard enough, or the checks run
    /// out. It is told how the layout fits now, and says how the last one does.
    pub(super) fn merge_checked(&mut self, mut fit: Fit, checker: &mut Checker) -> Fit {
        let (mut checks, mut refused) = (0, Vec::new());
        let [_, usual, _] = self.limits;
        for largest in self.limits {
            for orbit in &self.orbits {
                let looks_done = self.cages.count() <= self.wanted
                    || checks >= self.checks_for_looks
                    || largest > usual;
                if fit == Fit::Right && looks_done || checks == CHECKS {
                    return fit;
                }
                let mut merged = self.cages;
                if !merged.merge(orbit, largest)
                    || refused.iter().any(|bad| merged.includes(bad))
                    || checker.is_plainly_ambiguous(&merged)
                {
                    continue;
                }
                checks += 1;
                match checker.accept(&merged) {
                    Some(new_fit) => (self.cages, fit) = (merged, new_fit),
                    None => refused.push(merged),
                }
            }
        }
        fit
    }
}

/// The fewest digits that a cage beside the orbit leaves possible. Singles rely on such cages.
fn sharpest_cage(walls: &Walls, cages: &Cages, orbit: &WallOrbit) -> u8 {
    let cells = orbit.walls.iter().flat_map(|&(one, other)| [one, other]);
    cells.map(|cell| walls.vagueness(cages.digits_at(cell))).fold(u8::MAX, u8::min)
}
