//! Directed search, for targets that plain removal rarely meets.
//!
//! It starts from a batch of fresh puzzles and always works on those nearest the target: it takes
//! a clue or an orbit out, finds every other that makes the puzzle unique again, and removes what
//! it can from each. No puzzle is visited twice, so the search drifts across a plateau instead of
//! circling. A search lives within one batch, which keeps it a function of the seed.

mod distance;
mod moves;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use gridsmith_board::{Grid, Transform};
use gridsmith_search::{Digits, Random, Solved};

use self::distance::Distance;
use crate::Target;
use crate::methods::{Lanes, Made};

/// What a rating and an opening cost, in plain attempts.
pub(crate) const RATING_WORK: u64 = 50;
const OPENING_WORK: u64 = 8;

/// The puzzles expanded at once, and the openings made in each. Together they fill the lanes.
const PARENTS: usize = 32;
const OPENINGS_EACH: usize = 4;
const NEIGHBOURS_EACH: usize = 4;
const FRONTIER: usize = 4096;

/// A search ends after this much work with no result and no step nearer, or this much in all.
const PATIENCE: u64 = 30_000;
const BUDGET: u64 = 200_000;

/// The most results from one search, so that no family fills a book.
const FAMILY: u64 = 16;

pub(crate) struct Found {
    pub puzzles: Vec<Made>,
    pub examined: u64,
    pub work: u64,
}

/// Looks for up to `wanted` puzzles, starting from these grids.
pub(crate) fn search(
    target: &Target,
    lanes: &Lanes,
    grids: &[Grid],
    wanted: u64,
    random: &mut Random,
    is_wanted: &dyn Fn() -> bool,
) -> Found {
    let mut search = Search::new(target, lanes, wanted.min(FAMILY) as usize);
    let mut generation = lanes.complete_grids(grids);
    while !generation.is_empty() || !search.frontier.is_empty() {
        lanes.thin(&mut generation, random);
        for puzzle in generation {
            if search.is_over() || !is_wanted() {
                return search.finish(random);
            }
            search.examine(puzzle);
        }
        generation = search.expand(random);
    }
    search.finish(random)
}

struct Search<'a> {
    target: &'a Target,
    lanes: &'a Lanes,
    wanted: usize,
    /// Nearest first, and among equals the newest, which has drifted furthest.
    frontier: BTreeMap<(Distance, Reverse<u64>), Solved>,
    seen: HashSet<Digits>,
    results: Vec<Solved>,
    nearest: Distance,
    examined: u64,
    work: u64,
    work_at_progress: u64,
}

impl<'a> Search<'a> {
    fn new(target: &'a Target, lanes: &'a Lanes, wanted: usize) -> Self {
        Self {
            target,
            lanes,
            wanted,
            frontier: BTreeMap::new(),
            seen: HashSet::new(),
            results: Vec::new(),
            nearest: Distance::FARTHEST,
            examined: 0,
            work: 0,
            work_at_progress: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.results.len() >= self.wanted
            || self.work - self.work_at_progress > PATIENCE
            || self.work > BUDGET
    }

    fn examine(&mut self, puzzle: Solved) {
        self.examined += 1;
        self.work += 1;
        if !self.seen.insert(puzzle.givens) {
            return;
        }
        let distance = Distance::of(&puzzle, self.target, self.lanes, &mut self.work);
        let is_result = distance == Distance::ON_TARGET
            && !self.results.iter().any(|result| are_twins(&result.givens, &puzzle.givens));
        if is_result || distance < self.nearest {
            (self.nearest, self.work_at_progress) = (distance, self.work);
        }
        if is_result {
            self.results.push(puzzle.clone());
        }
        self.frontier.insert((distance, Reverse(self.examined)), puzzle);
        if self.frontier.len() > FRONTIER {
            self.frontier.pop_last();
        }
    }

    /// The unseen neighbours of the nearest puzzles, which leave the frontier.
    fn expand(&mut self, random: &mut Random) -> Vec<Solved> {
        let parents = std::iter::from_fn(|| self.frontier.pop_first()).take(PARENTS);
        let openings: Vec<_> = parents
            .flat_map(|(_, parent)| moves::openings(&parent, self.lanes, OPENINGS_EACH, random))
            .collect();
        self.work += OPENING_WORK * openings.len() as u64;
        let closed = self.lanes.kernel.close_openings(&openings, NEIGHBOURS_EACH, random);
        closed.into_iter().flatten().filter(|puzzle| !self.seen.contains(&puzzle.givens)).collect()
    }

    fn finish(self, random: &mut Random) -> Found {
        let variant = self.lanes.kernel.variant();
        let disguise = |result: &Solved| {
            let (puzzle, solution) = result.to_puzzle(variant);
            let transform = match self.target.selector.pattern {
                Some(_) => Transform::random_keeping_pattern(&puzzle, random),
                None => Transform::random_keeping_symmetry(variant, self.target.symmetry(), random),
            };
            (transform.apply(&puzzle), transform.apply_grid(&solution))
        };
        let puzzles = self.results.iter().map(disguise).collect();
        Found { puzzles, examined: self.examined, work: self.work }
    }
}

/// Whether either puzzle has less than a third of its givens to itself.
fn are_twins(one: &Digits, other: &Digits) -> bool {
    let clues = |digits: &Digits| digits.iter().filter(|&&digit| digit != 0).count();
    let shared = one.iter().zip(other).filter(|&(a, b)| a == b && *a != 0).count();
    3 * shared > 2 * clues(one).min(clues(other))
}
