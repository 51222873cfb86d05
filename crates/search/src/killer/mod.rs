//! Makes a killer from a solved grid.
//!
//! A cage for each cell gives the whole solution away, and merging two cages takes some of it back.
//! Walls go a symmetry orbit at a time. The merges that leave no cell alone are checked together;
//! each later one is checked by itself, and undone if the solution is no longer the only one.

mod cages;
mod cover;
#[cfg(test)]
mod tests;
mod walls;

use gridsmith_board::{Cell, Grid, Puzzle, Variant};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use self::cages::Cages;
use self::cover::Cover;
use self::walls::{Orbit, VAGUENESS, Walls};
use crate::general::{Marks, SINGLE, Solver};
use crate::{Brief, Fit, Givens, Proof};

/// The most cells in a cage, unless the puzzle is still too easy when no more can merge.
const LARGEST_CAGE: usize = 5;
const LARGEST_CAGE_IF_TOO_EASY: usize = 7;
/// The dead ends after which a layout counts as too hard.
const PATIENCE: u64 = 60;

/// How long each kind of proof goes on, and how far it merges.
struct Plan {
    covers: usize,
    checked_merges: usize,
    cages: std::ops::RangeInclusive<usize>,
}

const BY_SINGLES: Plan = Plan { covers: 256, checked_merges: 4, cages: 30..=34 };
const BY_SEARCH: Plan = Plan { covers: 32, checked_merges: 40, cages: 26..=32 };

/// One attempt at a killer with this solution. Its work is bounded, and it may find nothing.
pub fn make_killer(solution: &Grid, brief: &Brief, rng: &mut impl Rng) -> Option<Puzzle> {
    let plan = if brief.proof == Proof::Singles { BY_SINGLES } else { BY_SEARCH };
    let givens = choose_givens(solution, brief, rng)?;
    let solver = Solver::new(Variant::Killer);
    let mut checker = Checker { start: solver.marks(&givens), solver, givens, solution, brief };

    let cover = Cover::new(solution, brief.symmetry, brief.proof);
    let (cages, fit) = (0..plan.covers).find_map(|tries| {
        // The fullest symmetries leave so few layouts that some grids need a cell or four alone.
        let spare = if tries < plan.covers * 3 / 4 { 0 } else { 4 };
        let cages = cover.draw(spare, rng)?;
        Some((cages, checker.accept(&cages)?))
    })?;
    let (cages, fit) = merge_further(cages, fit, &plan, &mut checker, rng);
    (fit == Fit::Right).then(|| checker.puzzle(&cages))
}

/// Merges until there are few enough cages and the puzzle is hard enough, or the checks run out.
fn merge_further(
    mut cages: Cages,
    mut fit: Fit,
    plan: &Plan,
    checker: &mut Checker,
    rng: &mut impl Rng,
) -> (Cages, Fit) {
    let wanted = rng.random_range(plan.cages.clone());
    let mut orbits: Vec<&Orbit> = Walls::of(checker.brief.symmetry).orbits.iter().collect();
    orbits.shuffle(rng);
    if checker.brief.proof == Proof::Singles {
        orbits.sort_by_cached_key(|orbit| std::cmp::Reverse(sharpest_cage(&cages, orbit)));
    }
    let mut checks = 0;
    let mut refused: Vec<Cages> = Vec::new();
    for largest in [LARGEST_CAGE - 1, LARGEST_CAGE, LARGEST_CAGE_IF_TOO_EASY] {
        for orbit in &orbits {
            let enough =
                cages.count() <= wanted || checks >= plan.checked_merges || largest > LARGEST_CAGE;
            if fit == Fit::Right && enough || checks >= BY_SEARCH.checked_merges {
                return (cages, fit);
            }
            let mut merged = cages;
            if merged.merge(orbit, largest) && !refused.iter().any(|bad| merged.includes(bad)) {
                checks += 1;
                match checker.accept(&merged) {
                    Some(new_fit) => (cages, fit) = (merged, new_fit),
                    None => refused.push(merged),
                }
            }
        }
    }
    (cages, fit)
}

/// The fewest digits that a cage beside the orbit leaves possible. Singles rely on such cages.
fn sharpest_cage(cages: &Cages, orbit: &Orbit) -> Option<u8> {
    let cells = orbit.walls.iter().flat_map(|&(one, other)| [one, other]);
    cells.map(|cell| VAGUENESS[usize::from(cages.digits_at(cell).bits())]).min()
}

fn choose_givens(solution: &Grid, brief: &Brief, rng: &mut impl Rng) -> Option<Grid> {
    let mut givens = Grid::blank(Variant::Killer);
    let mut give = |cells: &[Cell]| cells.iter().for_each(|&c| givens.set(c, solution.get(c)));
    match &brief.givens {
        Givens::Fewest => {}
        Givens::Pattern(cells) => give(cells),
        Givens::Count(range) => {
            let wanted = rng.random_range(range.clone());
            let mut orbits = brief.symmetry.orbits(Variant::Killer.layout());
            orbits.shuffle(rng);
            // The centre is all that can mend an odd count, so it waits until last.
            orbits.sort_by_key(|orbit| orbit[..] == [walls::CENTRE]);
            let mut count = 0;
            for orbit in orbits {
                if count + orbit.len() <= wanted {
                    count += orbit.len();
                    give(&orbit);
                }
            }
            range.contains(&count).then_some(())?;
        }
    }
    Some(givens)
}

struct Checker<'a> {
    solver: Solver<SINGLE>,
    start: Marks<SINGLE>,
    givens: Grid,
    solution: &'a Grid,
    brief: &'a Brief<'a>,
}

impl Checker<'_> {
    /// How the layout fits, if it has one solution and is not too hard.
    fn accept(&mut self, cages: &Cages) -> Option<Fit> {
        self.solver.set_cages(cages.iter());
        let mut marks = self.start;
        self.solver.settle(&mut marks);
        if !marks.is_solved() {
            (self.brief.proof == Proof::Search).then_some(())?;
            self.solver.strengthen();
            self.solver.count(&marks, 2, PATIENCE).filter(|found| found.count == 1)?;
        }
        Some(self.brief.fit(|| self.puzzle(cages), self.solution))
            .filter(|&fit| fit != Fit::TooHard)
    }

    fn puzzle(&self, cages: &Cages) -> Puzzle {
        Puzzle::killer(self.givens.clone(), cages.to_vec()).expect("merging keeps cages valid")
    }
}
