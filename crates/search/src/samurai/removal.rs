//! Takes clues out of a solved samurai, a symmetry orbit at a time.

use std::ops::RangeInclusive;

use gridsmith_board::{Cell, Digit, Grid, Puzzle};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::VARIANT;
use super::outer::Outer;
use crate::general::{Candidates, LARGE, Patience, Solver};
use crate::{Fit, Requirements, Solutions, UniquenessCheck};

/// The dead ends after which a removal counts as too hard.
const PATIENCE: Patience = Patience::DeadEnds(100);
/// The removals that one attempt may check, and how many of them the judge may see.
const CHECKS: usize = 1200;
const JUDGEMENTS: usize = 250;
const PASSES: usize = 100;
/// More passes never take out this many more clues than the first did.
const OUT_OF_REACH: usize = 16;
/// The orbits that go back in when a pass ends on a puzzle that is too easy or too full.
const RESTORED: usize = 3;

/// The givens of a puzzle with a clue count in the range, or else one from which no orbit can go.
pub(super) fn remove(
    solution: &Grid,
    range: Option<&RangeInclusive<usize>>,
    required: &Requirements,
    rng: &mut impl Rng,
) -> Option<Grid> {
    let mut remover = Remover::new(solution, required);
    let mut orbits = required.symmetry.orbits(VARIANT.layout());
    if !Outer::ALL.into_iter().all(|outer| remover.open(outer, rng)) {
        return None;
    }
    orbits.retain(|orbit| remover.holds(orbit));
    orbits.shuffle(rng);

    let (wanted, allowed) = match range {
        Some(range) => (rng.random_range(range.clone()), range.clone()),
        None => (0, 0..=LARGE),
    };
    let focus = orbits.first()?[0];
    for _ in 0..PASSES {
        if !remover.pass(&orbits, wanted, *allowed.start()) {
            return None;
        }
        let clues = remover.givens.filled_count();
        if clues > allowed.end() + OUT_OF_REACH {
            return None;
        } else if allowed.contains(&clues) && remover.fit() == Fit::Right {
            return Some(remover.givens);
        }
        // Clues come back anywhere and leave near one cell, so that one part grows harder.
        orbits.shuffle(rng);
        let gone = orbits.iter().filter(|orbit| !remover.holds(orbit));
        let restored: Vec<Vec<Cell>> = gone.take(RESTORED).cloned().collect();
        restored.iter().for_each(|orbit| remover.restore(orbit));
        // Rings five cells wide leave the order random within each.
        orbits.sort_by_cached_key(|orbit| (restored.contains(orbit), distance(focus, orbit) / 5));
    }
    None
}

/// The king's moves from a cell to the nearest of some others.
fn distance(from: Cell, to: &[Cell]) -> usize {
    let (row, column) = VARIANT.layout().position(from);
    let positions = to.iter().map(|&cell| VARIANT.layout().position(cell));
    positions.map(|(r, c)| row.abs_diff(r).max(column.abs_diff(c))).min().unwrap_or(0)
}

struct Remover<'a> {
    solution: &'a Grid,
    required: &'a Requirements<'a>,
    solver: Solver<'static, LARGE>,
    givens: Grid,
    /// What the judge makes of the givens, if it has seen them.
    fit: Option<Fit>,
    checks: usize,
    judgements: usize,
}

impl<'a> Remover<'a> {
    fn new(solution: &'a Grid, required: &'a Requirements<'a>) -> Self {
        let solver = Solver::of(VARIANT);
        Self {
            solution,
            required,
            solver,
            givens: solution.clone(),
            fit: None,
            checks: 0,
            judgements: 0,
        }
    }

    fn holds(&self, orbit: &[Cell]) -> bool {
        self.givens.get(orbit[0]).is_some()
    }

    /// Blanks a few cells of an outer grid whose digits only the centre grid can tell apart. False
    /// if it finds none that may go.
    fn open(&mut self, outer: Outer, rng: &mut impl Rng) -> bool {
        const TRIES: usize = 8;
        let mut choices: Vec<Vec<Cell>> = Vec::new();
        while choices.len() < TRIES {
            let start = *outer.shared_box().choose(rng).expect("a box has cells");
            let other = Digit::from_index(rng.random_range(0..9));
            if self.solution.get(start) != Some(other) {
                choices.push(outer.swappable(self.solution, start, other));
            }
        }
        choices.sort_by_key(Vec::len);
        let motions = self.required.symmetry.motions();
        let opens = |cells: Vec<Cell>| {
            let images = cells.iter().flat_map(|&c| motions.iter().map(move |m| m.apply(c, 21)));
            self.take_out(&images.collect::<Vec<_>>())
        };
        choices.into_iter().any(opens)
    }

    /// Tries each orbit until the puzzle is down to `wanted` clues and hard enough, never going
    /// under `fewest`. False if the attempt's work runs out.
    fn pass(&mut self, orbits: &[Vec<Cell>], wanted: usize, fewest: usize) -> bool {
        for orbit in orbits {
            let clues = self.givens.filled_count();
            if self.checks > CHECKS || self.judgements > JUDGEMENTS {
                return false;
            } else if clues <= wanted && self.fit() == Fit::Right {
                break;
            } else if self.holds(orbit) && clues >= fewest + orbit.len() {
                self.take_out(orbit);
            }
        }
        true
    }

    /// Blanks the cells, unless that lets in another solution, makes the puzzle too hard, or
    /// spoils its balance.
    fn take_out(&mut self, cells: &[Cell]) -> bool {
        self.checks += 1;
        let (before, fit_before) = (self.givens.clone(), self.fit.take());
        cells.iter().for_each(|&cell| self.givens.set(cell, None));
        if self.required.balanced && cells.iter().any(|&cell| self.is_box_empty(cell)) {
            (self.givens, self.fit) = (before, fit_before);
            return false;
        }
        let mut candidates = self.solver.candidates_of(&self.givens);
        self.solver.settle(&mut candidates);
        let kept = match (candidates.is_solved(), self.required.uniqueness) {
            (true, UniquenessCheck::Search) => true,
            (false, UniquenessCheck::Singles) => false,
            (true, UniquenessCheck::Singles) => self.fit() != Fit::TooHard,
            (false, UniquenessCheck::Search) => {
                self.are_forced(cells, candidates) && self.fit() != Fit::TooHard
            }
        };
        if !kept {
            (self.givens, self.fit) = (before, fit_before);
        }
        kept
    }

    /// Whether the box around this cell has no clue.
    fn is_box_empty(&self, cell: Cell) -> bool {
        let layout = VARIANT.layout();
        let house = &layout.houses()[layout.box_of(cell).expect("the cell is on the board")];
        house.cells.iter().all(|&other| self.givens.get(other).is_none())
    }

    /// The puzzle had one solution with these cells given, so any other differs in one of them.
    fn are_forced(&self, cells: &[Cell], mut candidates: Candidates<LARGE>) -> bool {
        let mut solver = Solver::<LARGE>::of(VARIANT);
        solver.prefer(self.solution.values());
        let known = self.solver.candidates_of(self.solution);
        cells.iter().all(|&cell| {
            let mut differing = candidates;
            differing[cell] -= known[cell];
            candidates[cell] = known[cell];
            differing[cell].is_empty()
                || solver.count(&differing, 1, PATIENCE) == Solutions::default()
        })
    }

    fn restore(&mut self, orbit: &[Cell]) {
        orbit.iter().for_each(|&cell| self.givens.set(cell, self.solution.get(cell)));
        self.fit = None;
    }

    fn fit(&mut self) -> Fit {
        *self.fit.get_or_insert_with(|| {
            self.judgements += usize::from(self.required.judge.is_some());
            self.required.fit(|| Puzzle::new(VARIANT, self.givens.clone()), self.solution)
        })
    }
}
