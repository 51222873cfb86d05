//! Directed search, for targets that plain removal rarely meets.
//!
//! It starts from a batch of fresh puzzles and always works on those nearest the target: it takes
//! a clue or an orbit out, finds every other that makes the puzzle unique again, and removes what
//! it can from each. No puzzle is visited twice, so the search drifts across a
//! plateau instead of circling. A search lives within one batch, which keeps it a function of the seed.

mod distance;
mod moves;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use gridsmith_board::{Canonical, Grid};
use gridsmith_search::{Lookahead, Random, Solved};

use self::distance::Distance;
use crate::Target;
use crate::methods::{Lanes, Made};

/// What a rating and an opening cost, in plain attempts. An opening is a puzzle with some clues
/// taken out, and the places where others may go in.
pub(crate) const RATING_WORK: u64 = 50;
const OPENING_WORK: u64 = 8;

/// The openings made at once, which keeps the lanes busy.
const OPENINGS: usize = 96;

/// A rare property survives few moves, so each puzzle is opened in nearly every way.
const OPENINGS_EACH: usize = 16;

/// The most puzzles that wait to be opened. Beyond that, the farthest are forgotten.
const FRONTIER: usize = 4096;

struct Limits {
    /// The puzzles taken from one opening, and the dead ends allowed in proving each.
    neighbours: usize,
    dead_ends: u32,
    /// A search ends after this much work with no result and no step nearer, or this much in all.
    patience: u64,
    budget: u64,
}

const USUAL: Limits = Limits { neighbours: 8, dead_ends: 100, patience: 30_000, budget: 200_000 };

/// The climb is long, few neighbours are as hard, and those take many guesses to prove.
const EXTREME: Limits =
    Limits { neighbours: 64, dead_ends: 2_000, patience: 100_000, budget: 400_000 };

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
    grids: Vec<Solved>,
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
    limits: Limits,
    /// Nearest first; then those with the nearest parent; then the newest, which drifted furthest.
    frontier: BTreeMap<(Distance, Distance, Reverse<u64>), Solved>,
    seen: HashSet<Grid>,
    results: Vec<Solved>,
    /// What singles leave to solve in each result. No two may share it, or they would be the same
    /// puzzle after the easy steps.
    endgames: HashSet<Grid>,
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
            limits: if target.is_beyond_techniques() { EXTREME } else { USUAL },
            frontier: BTreeMap::new(),
            seen: HashSet::new(),
            results: Vec::new(),
            endgames: HashSet::new(),
            nearest: Distance::FARTHEST,
            examined: 0,
            work: 0,
            work_at_progress: 0,
        }
    }

    fn run(&mut self, grids: Vec<Solved>, random: &mut Random, is_wanted: &dyn Fn() -> bool) {
        let mut generation = grids;
        self.lanes.place_clues(&mut generation, random);
        let mut parents = vec![Distance::FARTHEST; generation.len()];
        while !(generation.is_empty() && self.frontier.is_empty()) {
            self.lanes.thin(&mut generation, random);
            let children = generation.into_iter().zip(parents);
            (generation, parents) = children.filter(|(it, _)| self.is_first_visit(it)).unzip();
            let probed = if self.target.is_beyond_techniques() { &generation[..] } else { &[] };
            let mut lookaheads = self.lanes.kernel.look_ahead(probed).into_iter();
            for (puzzle, parent) in generation.into_iter().zip(parents) {
                self.examine(puzzle, parent, lookaheads.next());
                if self.is_over() || !is_wanted() {
                    return;
                }
            }
            (generation, parents) = self.expand(random, is_wanted);
        }
    }

    /// `work` is counted as if the board were classic. Multiplying by this gives the cost on this board.
    fn scale(&self) -> u64 {
        (self.lanes.attempt_work() as u64 / 2).max(1)
    }

    fn is_over(&self) -> bool {
        self.results.len() >= self.wanted
            || (self.work - self.work_at_progress) * self.scale() > self.limits.patience
            || self.work * self.scale() > self.limits.budget
    }

    /// What a visit is remembered by. Only the long climb to an extreme puzzle circles among the
    /// disguises of one, and canonical forms would only slow any other search.
    fn form(&self, puzzle: &Solved) -> Grid {
        if !self.target.is_beyond_techniques() {
            return puzzle.givens.clone();
        }
        Canonical::of(&puzzle.to_puzzle(self.lanes.kernel.variant()).0).puzzle().givens().clone()
    }

    fn is_first_visit(&mut self, puzzle: &Solved) -> bool {
        self.work += 1;
        self.seen.insert(self.form(puzzle))
    }

    fn examine(&mut self, puzzle: Solved, parent: Distance, lookahead: Option<Lookahead>) {
        self.examined += 1;
        let distance = Distance::of(&puzzle, self.target, self.lanes, lookahead, &mut self.work);
        let is_result = distance == Distance::ON_TARGET
            && !self.results.iter().any(|result| are_too_alike(&result.givens, &puzzle.givens))
            && self.endgames.insert(self.endgame(&puzzle));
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

    /// What singles leave to solve: the solution's digits in the cells that they cannot fill. Where
    /// they fill all, it is the whole grid.
    fn endgame(&self, puzzle: &Solved) -> Grid {
        let (board, mut left) = puzzle.to_puzzle(self.lanes.kernel.variant());
        let position = self.lanes.kernel.after_singles([&board]).remove(0);
        if position != left {
            position.filled().for_each(|(cell, _)| left.set(cell, None));
        }
        left
    }

    /// The unseen neighbours of the nearest puzzles, which leave the frontier, and for each
    /// neighbour its parent's distance.
    fn expand(
        &mut self,
        random: &mut Random,
        is_wanted: &dyn Fn() -> bool,
    ) -> (Vec<Solved>, Vec<Distance>) {
        let (mut openings, mut parents) = (Vec::new(), Vec::new());
        let is_extreme = self.target.is_beyond_techniques();
        while openings.len() < OPENINGS / self.scale() as usize
            && let Some(((distance, ..), parent)) = self.frontier.pop_first()
        {
            openings.extend(moves::openings(
                &parent,
                self.lanes,
                OPENINGS_EACH,
                is_extreme,
                random,
            ));
            parents.resize(openings.len(), distance);
        }
        self.work += OPENING_WORK * openings.len() as u64;
        let closed = self.lanes.kernel.close_openings(
            &openings,
            self.limits.neighbours,
            self.limits.dead_ends,
            random,
            is_wanted,
        );
        let families = closed.into_iter().zip(parents);
        let children =
            families.flat_map(|(all, parent)| all.into_iter().map(move |one| (one, parent)));
        children.filter(|(child, _)| !self.seen.contains(&self.form(child))).unzip()
    }

    fn finish(self, random: &mut Random) -> Found {
        let puzzles = self.results.iter().map(|it| self.target.disguise(it, random)).collect();
        Found { puzzles, examined: self.examined, work: self.work * self.scale() }
    }
}

/// Whether either puzzle has less than a third of its givens to itself.
fn are_too_alike(one: &Grid, other: &Grid) -> bool {
    let shared =
        one.values().iter().zip(other.values()).filter(|&(a, b)| a == b && *a != 0).count();
    3 * shared > 2 * one.filled_count().min(other.filled_count())
}
