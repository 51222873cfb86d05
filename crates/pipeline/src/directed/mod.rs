//! Directed search, for targets that plain removal rarely meets.
//!
//! It starts from a batch of fresh puzzles and always works on those nearest the target: it takes
//! a clue or an orbit out, finds every other that makes the puzzle unique again, and removes what
//! it can from each. No puzzle is visited twice, so the search drifts across a plateau instead of
//! circling. A search lives within one batch, which keeps it a function of the seed.

mod distance;
mod moves;
#[cfg(test)]
mod tests;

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

/// The openings made at once, which keeps the lanes busy.
const OPENINGS: usize = 96;

/// A rare property survives few moves, so each puzzle is opened in nearly every way.
const OPENINGS_EACH: usize = 16;
const NEIGHBOURS_EACH: usize = 8;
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
    search.run(grids, random, is_wanted);
    search.finish(random)
}

struct Search<'a> {
    target: &'a Target,
    lanes: &'a Lanes,
    wanted: usize,
    /// Nearest first; then those with the nearest parent; then the newest, which drifted furthest.
    frontier: BTreeMap<(Distance, Distance, Reverse<u64>), Solved>,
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

    fn run(&mut self, grids: &[Grid], random: &mut Random, is_wanted: &dyn Fn() -> bool) {
        let mut generation = self.lanes.complete_grids(grids);
        let mut parents = vec![Distance::FARTHEST; generation.len()];
        while !(generation.is_empty() && self.frontier.is_empty()) {
            self.lanes.thin(&mut generation, random);
            for (puzzle, parent) in generation.into_iter().zip(parents) {
                self.examine(puzzle, parent);
                if self.is_over() || !is_wanted() {
                    return;
                }
            }
            (generation, parents) = self.expand(random);
        }
    }

    fn is_over(&self) -> bool {
        self.results.len() >= self.wanted
            || self.work - self.work_at_progress > PATIENCE
            || self.work > BUDGET
    }

    fn examine(&mut self, puzzle: Solved, parent: Distance) {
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
        self.frontier.insert((distance, parent, Reverse(self.examined)), puzzle);
        if self.frontier.len() > FRONTIER {
            self.frontier.pop_last();
        }
    }

    /// The unseen neighbours of the nearest puzzles, which leave the frontier, and for each
    /// neighbour its parent's distance.
    fn expand(&mut self, random: &mut Random) -> (Vec<Solved>, Vec<Distance>) {
        let (mut openings, mut parents) = (Vec::new(), Vec::new());
        while openings.len() < OPENINGS
            && let Some(((distance, ..), parent)) = self.frontier.pop_first()
        {
            openings.extend(moves::openings(&parent, self.lanes, OPENINGS_EACH, random));
            parents.resize(openings.len(), distance);
        }
        self.work += OPENING_WORK * openings.len() as u64;
        let closed = self.lanes.kernel.close_openings(&openings, NEIGHBOURS_EACH, random);
        let families = closed.into_iter().zip(parents);
        let children =
            families.flat_map(|(all, parent)| all.into_iter().map(move |one| (one, parent)));
        children.filter(|(child, _)| !self.seen.contains(&child.givens)).unzip()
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
