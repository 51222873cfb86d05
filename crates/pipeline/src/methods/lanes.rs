//! Puzzles of one grid with no cages, made on the vector kernel.

use std::ops::RangeInclusive;

use gridsmith_board::{Grid, Puzzle, Rule, Symmetry, Variant};
use gridsmith_search::{Aim, Goal, GridBuilder, Kernel, Orbit, Random, Solved};
use rand::seq::{IndexedRandom, SliceRandom};

use super::clues::{Depth, depth_for, is_plain};
use super::{Made, Method};
use crate::Target;
use crate::targets::possible_clue_counts;

/// The clues of a typical minimal classic puzzle with no symmetry, and with any.
const USUAL_MINIMUM: usize = 24;
const USUAL_SYMMETRIC_MINIMUM: usize = 27;

/// A puzzle that so many orbits fail to ease is less promising than a new attempt.
const EASING_TRIES: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    pub kernel: Kernel,
    pub grids: GridBuilder,
    /// The clues that may go.
    pub orbits: Vec<Orbit>,
    /// The cells of the target's pattern, which never do.
    pub pattern: Vec<usize>,
    /// The clue counts to draw from. With none, removal goes on until no orbit can go.
    pub counts: Vec<usize>,
    route: Route,
    /// Present if removal starts from clues that were placed with care, and not from the whole grid.
    placing: Option<Aim>,
    pub balanced: bool,
    is_extreme: bool,
}

/// How an attempt reaches its count of clues. Few puzzles need more than singles while they still
/// have many, so for those it is quicker to go too far, and then put easy clues back.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    /// Removal stops at the count.
    Straight,
    /// Removal goes on until no orbit can go.
    ByMinimal,
    /// Removal stops when singles no longer finish the puzzle. About a third are then medium, which
    /// at any fixed number of clues is far fewer.
    ByPastSingles,
}

impl Route {
    fn to(clues: &RangeInclusive<usize>, target: &Target) -> Self {
        let variant = target.recipe.variant;
        // About where singles stop finishing a puzzle. A lower count needs removal to go on.
        let cells = variant.side().pow(2);
        let past_singles = if variant.size() > 9 { 2 * cells / 5 } else { cells / 3 };
        if !target.needs_more_than_singles() {
            Self::Straight
        } else if is_plain(variant) {
            Self::ByMinimal
        } else if *clues.end() >= past_singles {
            Self::ByPastSingles
        } else {
            Self::Straight
        }
    }
}

impl Lanes {
    pub fn new(kernel: Kernel, target: &Target) -> Self {
        let (variant, symmetry) = (kernel.variant(), target.symmetry());
        let mut lanes = Self {
            kernel,
            grids: GridBuilder::new(kernel, symmetry),
            orbits: Orbit::all(variant, symmetry),
            pattern: Vec::new(),
            counts: Vec::new(),
            route: Route::Straight,
            placing: None,
            balanced: target.recipe.balanced,
            is_extreme: target.is_beyond_techniques(),
        };
        if let Some(pattern) = &target.recipe.pattern {
            let pattern: Vec<usize> = pattern.cells().map(|cell| cell.index()).collect();
            let others = (0..variant.side().pow(2)).filter(|cell| !pattern.contains(cell));
            let orbits = others.map(|cell| Orbit::of([cell])).collect();
            return Self { orbits, counts: vec![pattern.len()], pattern, ..lanes };
        }
        if let Depth::Clues(range) = depth_for(target, kernel, &lanes.grids, &lanes.orbits) {
            lanes.counts = possible_clue_counts(variant, symmetry);
            lanes.counts.retain(|count| range.contains(count));
            lanes.route = Route::to(&range, target);
        }
        if kernel.can_place_clues() {
            lanes.placing = lanes.aim_for(target);
        }
        lanes
    }

    /// Placed clues suit a target that wants fewer than plain removal leaves, or the very hardest.
    fn aim_for(&self, target: &Target) -> Option<Aim> {
        if self.is_extreme {
            return Some(Aim::Hardest);
        }
        let usual = match target.symmetry() {
            Symmetry::None => USUAL_MINIMUM,
            _ => USUAL_SYMMETRIC_MINIMUM,
        };
        let is_sparse = match self.route {
            Route::ByMinimal => *self.counts.first()? <= usual,
            _ => self.most_clues() < usual,
        };
        // One that is topped up may as well aim low, so that sparser targets can use its attempts.
        is_sparse.then_some(Aim::Sparse(self.most_clues().min(usual - 1)))
    }

    /// The most that the target allows.
    pub fn most_clues(&self) -> usize {
        self.counts.last().copied().unwrap_or(usize::MAX)
    }

    /// Whether the other's target can use attempts that were made for this one's.
    pub fn can_serve(&self, other: &Self) -> bool {
        let is_alike = self.kernel == other.kernel
            && self.grids == other.grids
            && self.orbits == other.orbits
            && self.pattern == other.pattern
            && self.route == other.route
            && self.balanced == other.balanced
            && self.is_extreme == other.is_extreme;
        // On this route an attempt is topped up afterwards, to the count of whichever takes it.
        let has_any_count = self.route == Route::ByMinimal;
        let has_same_counts = self.counts == other.counts && self.placing == other.placing;
        is_alike && (has_any_count || has_same_counts)
    }

    /// Whether a puzzle can be topped up to an allowed count, if singles bring it to `reach` digits.
    pub fn can_fit(&self, clues: usize, reach: usize) -> bool {
        self.counts.is_empty() || self.counts.iter().any(|count| (clues..=reach).contains(count))
    }

    /// Gives more clues, up to a count that is drawn, from the position that singles reach. That
    /// shortens a puzzle, but leaves its hardest step as it was. Nothing if none is added.
    pub fn top_up(&self, puzzle: &Puzzle, position: &Grid, random: &mut Random) -> Option<Puzzle> {
        let mut room = self.any_count(random).saturating_sub(puzzle.clues());
        if room == 0 || self.route == Route::Straight {
            return None;
        }
        let (mut givens, found) = (puzzle.givens().clone(), position.values());
        let is_found = |cell: usize| givens.values()[cell] == 0 && found[cell] != 0;
        let is_easy = |orbit: &&Orbit| orbit.cells().all(is_found);
        let mut easy: Vec<&Orbit> = self.orbits.iter().filter(is_easy).collect();
        easy.shuffle(random);
        for orbit in easy {
            if orbit.size() <= room {
                orbit.cells().for_each(|cell| givens.values_mut()[cell] = found[cell]);
                room -= orbit.size();
            }
        }
        (givens != *puzzle.givens()).then(|| puzzle.with_givens(givens))
    }

    /// The orbits that there is room to add, and that tell more than singles do from the puzzle's
    /// `position`. Those that tell least come first, since most make it too easy.
    pub fn easing_orbits(
        &self,
        puzzle: &Puzzle,
        position: &Grid,
        random: &mut Random,
    ) -> Vec<&Orbit> {
        if self.route != Route::ByMinimal {
            return Vec::new();
        }
        let room = self.most_clues().saturating_sub(puzzle.clues());
        let told = |orbit: &Orbit| orbit.cells().filter(|&at| position.values()[at] == 0).count();
        let mut orbits: Vec<&Orbit> =
            self.orbits.iter().filter(|orbit| orbit.size() <= room && told(orbit) > 0).collect();
        orbits.shuffle(random);
        orbits.sort_by_key(|orbit| told(orbit));
        orbits.truncate(EASING_TRIES);
        orbits
    }

    /// What an attempt costs, in attempts at a classic puzzle.
    pub fn attempt_work(&self) -> usize {
        let variant = self.kernel.variant();
        match variant.size() {
            13.. => 16,
            10.. => 8,
            7.. if variant.has(Rule::Jigsaw) => 8,
            _ if variant == Variant::CLASSIC => 1,
            _ => 2,
        }
    }

    /// Turns complete grids into better puzzles to start from, if the target gains by that.
    pub fn place_clues(&self, grids: &mut [Solved], random: &mut Random) {
        if let Some(aim) = self.placing {
            self.kernel.place_clues(grids, &self.orbits, aim, random);
        }
    }

    /// Removes clues towards a count drawn for each puzzle, whether or not it can get there.
    pub fn thin(&self, puzzles: &mut [Solved], random: &mut Random) {
        self.kernel.remove_clues(puzzles, &self.orbits, random, |random| Goal {
            clues: self.any_count(random),
            ..self.minimal()
        });
    }

    fn any_count(&self, random: &mut Random) -> usize {
        self.counts.choose(random).copied().unwrap_or(0)
    }

    fn minimal(&self) -> Goal {
        Goal { balanced: self.balanced, is_patient: self.is_extreme, ..Goal::MINIMAL }
    }

    /// Singles finish nearly every puzzle with this many clues, and plain removal gets there sooner.
    pub fn head_start(&self) -> Goal {
        let variant = self.kernel.variant();
        let percent = if variant.size() > 9 { 52 } else { 40 };
        Goal { clues: variant.side().pow(2) * percent / 100, ..self.minimal() }
    }

    /// By how many a number of clues is too many or too few.
    pub fn clue_gap(&self, clues: usize) -> usize {
        self.counts.iter().map(|count| count.abs_diff(clues)).min().unwrap_or(0)
    }
}

impl Method for Lanes {
    /// The last clues of a large board are dear to remove, and few regions leave room for diagonals.
    fn slowness(&self) -> u64 {
        let variant = self.kernel.variant();
        // Under two fifths of the cells.
        let is_bare = self.counts.last().is_none_or(|&most| 5 * most < 2 * variant.side().pow(2));
        if variant.size() > 9 && is_bare && self.route == Route::Straight {
            16
        } else if variant.has(Rule::Jigsaw) && variant.has(Rule::Diagonal) {
            4
        } else {
            1
        }
    }

    fn build(&self, _: u64, random: &mut Random) -> Vec<Solved> {
        self.grids.build(1024 / self.attempt_work(), random)
    }

    fn remove(&self, mut puzzles: Vec<Solved>, random: &mut Random) -> Vec<Made> {
        let Self { kernel, orbits, .. } = self;
        let at_most = self.most_clues() - self.pattern.len();
        self.place_clues(&mut puzzles, random);
        kernel.remove_clues(&mut puzzles, orbits, random, |random| match self.route {
            Route::Straight => Goal { clues: self.any_count(random), at_most, ..self.minimal() },
            Route::ByMinimal => Goal { at_most, ..self.minimal() },
            Route::ByPastSingles => self.head_start(),
        });
        if self.route == Route::ByPastSingles {
            kernel.remove_past_singles(&mut puzzles, orbits, random);
        }
        if self.route == Route::Straight {
            puzzles.retain(|puzzle| self.clue_gap(puzzle.clues()) == 0);
        }
        puzzles.iter().map(|puzzle| puzzle.to_puzzle(self.kernel.variant())).collect()
    }

    fn lanes(&self) -> Option<&Lanes> {
        Some(self)
    }
}
