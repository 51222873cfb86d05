//! Variants with so few grids that solutions have to recur.
//!
//! Within a publication none recurs until the others are used. A puzzle can be turned and
//! relabelled as far as its rules allow without becoming another, which takes its solution to any
//! grid of its *family*. So stock is chosen to use the families evenly, and each puzzle is then
//! spelt to a free grid.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use gridsmith_board::{Grid, Symmetry, Transform, Variant};
use gridsmith_catalog::{Entry, Selector};

use super::Publication;
use super::allocate::Candidate;
use super::offer::Want;
use super::solutions::{HAS_SOLUTION, Solution};
use crate::store::Number;
use crate::{Bank, Result};

/// Each with its number of grids. Every other choice of the rules that limit a grid gives 100,000 at
/// least, or none.
const WITH_FEW_GRIDS: &[(&str, usize)] = &[
    ("4x4", 288),
    ("6x6+diagonal", 8640),
    ("6x6+anti-king", 74_160),
    ("6x6+anti-knight", 11_520),
    ("6x6+non-consecutive", 48),
    ("diagonal+non-consecutive", 16_920),
    ("anti-king+non-consecutive", 1152),
    ("anti-knight+non-consecutive", 48_552),
    ("anti-king+anti-knight+non-consecutive", 72),
];

/// So much stock is looked through for puzzles whose families have a free grid.
const LOOK_AHEAD: usize = 5000;

fn count_of_grids(variant: Variant) -> Option<usize> {
    let bare = variant.without_cages_and_marks().name();
    WITH_FEW_GRIDS.iter().find(|(name, _)| *name == bare).map(|&(_, grids)| grids)
}

pub fn has_few_grids(variant: Variant) -> bool {
    count_of_grids(variant).is_some()
}

/// Which grids of those variants a publication has used.
pub(super) struct GridUse<'a> {
    bank: &'a Bank,
    publication: Option<i64>,
    /// Turning a puzzle could spoil a pattern or a symmetry that was asked for.
    may_move_cells: bool,
    transforms: HashMap<Variant, Vec<Transform>>,
    grids: HashMap<(Variant, Grid), UsedGrid>,
    families: Vec<Family>,
}

#[derive(Clone, Copy)]
struct UsedGrid {
    family: usize,
    /// The publication's last position that has it, or 0.
    last_position: i64,
    is_published: bool,
}

struct Family {
    variant: Variant,
    grids: usize,
    /// How many places of the publication have one of them.
    uses: usize,
}

impl<'a> GridUse<'a> {
    pub(super) fn new<'s>(
        bank: &'a Bank,
        publication: Option<&Publication>,
        selectors: impl IntoIterator<Item = &'s Selector>,
    ) -> Self {
        let fixes_cells = |it: &Selector| it.pattern.is_some() || it.symmetry.is_some();
        Self {
            bank,
            publication: publication.map(|publication| publication.number),
            may_move_cells: !selectors.into_iter().any(fixes_cells),
            transforms: HashMap::new(),
            grids: HashMap::new(),
            families: Vec::new(),
        }
    }

    /// The stock for a want, best first, of which the first `want.count` then count as used. There
    /// are at least `total` if stock has them, for other wants may take some.
    ///
    /// A *round* uses every grid once. A candidate's round is how often its family's grids would all
    /// have been used before its turn, and the lowest rounds come first. One is *early* if its
    /// round is beyond the publication's own, for it would repeat a grid while others are unused.
    pub(super) fn candidates(
        &mut self,
        want: &Want,
        chosen: &[Number],
        total: usize,
    ) -> Result<Vec<Candidate>> {
        let (bank, variant) = (self.bank, want.selector.variant);
        let grids = count_of_grids(variant).expect("the variant has few grids");
        let chosen: HashSet<&Number> = chosen.iter().collect();
        let (mut offered, mut ranked, mut not_early) =
            (HashMap::<usize, usize>::new(), Vec::new(), 0);
        bank.each_in_stock(want.selector, |number| {
            if !chosen.contains(&number) {
                let family = self.family_of(&bank.stored(number)?.entry)?;
                let earlier = offered.entry(family).or_default();
                let round = (self.families[family].uses + *earlier) / self.families[family].grids;
                *earlier += 1;
                not_early += usize::from(round <= self.uses_of(variant) / grids);
                ranked.push((round, family, number));
            }
            let is_enough = not_early >= total || ranked.len() >= total.saturating_add(LOOK_AHEAD);
            Ok(if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        ranked.sort_by_key(|&(round, ..)| round);

        let mut candidates = Vec::new();
        for (round, family, number) in ranked {
            if candidates.len() < want.count {
                let is_early = round > self.uses_of(variant) / grids;
                if is_early && bank.taking.waits_for_free_grids {
                    break;
                }
                self.families[family].uses += 1;
            }
            candidates.push(Candidate::alone(number));
        }
        Ok(candidates)
    }

    /// Whether the puzzle can be spelt to a grid of the present round.
    pub(super) fn has_free_grid(&mut self, entry: &Entry) -> Result<bool> {
        let Some(grids) = count_of_grids(entry.puzzle.variant()) else { return Ok(true) };
        let family = self.family_of(entry)?;
        Ok(self.families[family].uses / self.families[family].grids
            <= self.uses_of(entry.puzzle.variant()) / grids)
    }

    /// It counts only the families that have come up so far. Too low a count makes a candidate look
    /// early, and so only sends the search further into the stock.
    fn uses_of(&self, variant: Variant) -> usize {
        self.families.iter().filter(|it| it.variant == variant).map(|it| it.uses).sum()
    }

    /// Gives the puzzle for this position the grid that the publication has gone longest without,
    /// and if it can, one that no other has. Says whether that changed its spelling.
    pub(super) fn respell(&mut self, entry: &mut Entry, position: i64) -> Result<bool> {
        let variant = entry.puzzle.variant();
        if !has_few_grids(variant) {
            return Ok(false);
        }
        let family = self.family_of(entry)?;
        let (mut best, mut least_use) = (None, (i64::MAX, true));
        for transform in &self.transforms[&variant] {
            let grid = self.grids[&(variant, transform.apply_grid(&entry.solution))];
            if (grid.last_position, grid.is_published) < least_use {
                (best, least_use) = (Some(transform), (grid.last_position, grid.is_published));
            }
            if least_use == (0, false) {
                break;
            }
        }
        let transform = best.expect("some transform changes nothing");
        let solution = transform.apply_grid(&entry.solution);
        let used = UsedGrid { family, last_position: position, is_published: true };
        self.grids.insert((variant, solution.clone()), used);
        if solution == entry.solution {
            return Ok(false);
        }
        (entry.puzzle, entry.solution) = (transform.apply(&entry.puzzle), solution);
        entry.symmetry = Symmetry::of(&entry.puzzle);
        Ok(true)
    }

    /// A family is looked up in the ledger when its first puzzle comes.
    fn family_of(&mut self, entry: &Entry) -> Result<usize> {
        let variant = entry.puzzle.variant();
        if let Some(grid) = self.grids.get(&(variant, entry.solution.clone())) {
            return Ok(grid.family);
        }
        let transforms = self.transforms.entry(variant).or_insert_with(|| {
            let is_allowed = |it: &Transform| self.may_move_cells || !it.moves_cells();
            Transform::all(variant).into_iter().filter(is_allowed).collect()
        });
        let (family, mut counts) = (self.families.len(), Family { variant, grids: 0, uses: 0 });
        for transform in transforms {
            let key = (variant, transform.apply_grid(&entry.solution));
            if self.grids.contains_key(&key) {
                continue;
            }
            let places = self.bank.places_with_solution(&Solution::new(variant, &key.1))?;
            let here = places.iter().filter(|it| Some(it.0) == self.publication).map(|it| it.1);
            counts.grids += 1;
            counts.uses += here.clone().count();
            let last_position = here.max().unwrap_or(0);
            self.grids
                .insert(key, UsedGrid { family, last_position, is_published: !places.is_empty() });
        }
        self.families.push(counts);
        Ok(family)
    }
}

impl Bank {
    /// Each one's publication and position. A puzzle that was replaced counts as a first one.
    fn places_with_solution(&self, solution: &Solution) -> Result<Vec<(i64, i64)>> {
        let sql = format!(
            "SELECT publication, position FROM (
                 SELECT publication, position, puzzle, solution FROM published_solution
                 JOIN placement USING (puzzle, solution)
                 UNION ALL
                 SELECT number, 1, old, solution FROM replacement
                 JOIN publication ON name = replacement.publication
             ) WHERE {HAS_SOLUTION}"
        );
        self.rows(&sql, solution.values(), |row| Ok(row.try_into()?))
    }
}
