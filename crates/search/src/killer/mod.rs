//! Makes a killer from a solved grid.
//!
//! A cage for each cell gives the whole solution away, and merging two cages takes some of it back.
//! Walls go a symmetry orbit at a time. The merges that leave no cell alone are checked together;
//! each later one is checked by itself, and undone if the solution is no longer the only one.

mod cages;
mod cover;
mod relabel;
mod singles;
#[cfg(test)]
mod tests;
mod walls;

use std::cmp::Reverse;

use gridsmith_board::{Cage, Cell, Grid, Puzzle, Symmetry, Variant};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use self::cages::Cages;
use self::cover::Cover;
use self::relabel::sharpen;
use self::singles::Singles;
use self::walls::{WallOrbit, Walls};
use crate::general::{Candidates, Geometry, Patience, SMALL, Solver};
use crate::{Fit, Givens, Requirements, UniquenessCheck};

/// The dead ends after which a layout counts as too hard.
const PATIENCE: Patience = Patience::DeadEnds(60);

/// The layouts drawn for one grid. Some grids suit none, and a new grid is cheap.
const COVERS: usize = 8;
/// The merges that may be checked while the puzzle is too easy.
const CHECKS: usize = 48;

/// The most cells in a cage, unless the puzzle is still too easy when no more can merge.
fn largest_cage(variant: Variant) -> usize {
    variant.size() / 2 + 1
}

/// One attempt at a killer with the rules and regions of this board, whose givens are a complete
/// grid. The solution is that grid, perhaps with the digits renamed.
///
/// Its work is bounded, and it may find nothing.
pub fn make_killer(
    board: &Puzzle,
    required: &Requirements,
    rng: &mut impl Rng,
) -> Option<(Puzzle, Grid)> {
    let (grid, geometry) = (board.givens(), Geometry::of_puzzle(board));
    let solution =
        if required.uniqueness == UniquenessCheck::Singles { sharpen(grid) } else { grid.clone() };
    let bare = board.with_givens(choose_givens(board.variant(), &solution, required, rng)?);
    let mut checker = Checker::new(bare, &geometry, &solution, required);
    let cover = Cover::new(board, &solution, required.symmetry, required.uniqueness);
    for _ in 0..COVERS {
        if let Some(mut cages) = cover.draw(rng)
            && let Some(fit) = checker.accept(&cages)
        {
            if merge_further(&mut cages, fit, &mut checker, rng) != Fit::Right {
                return None;
            }
            return Some((checker.puzzle(&cages), solution));
        }
    }
    None
}

/// Small cages over about half of the board, which leaves another rule something to say.
pub(crate) fn some_cages(
    board: &Puzzle,
    solution: &Grid,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Option<Vec<Cage>> {
    let cover = Cover::new(board, solution, symmetry, UniquenessCheck::Search);
    let mut cages = (0..COVERS).find_map(|_| cover.draw(rng))?.to_vec();
    let side = board.variant().side();
    // Cages that the symmetry exchanges have the same least image, and so toss the same coin.
    let coins: u128 = rng.random();
    cages.retain(|cage| {
        let images = |&cell| symmetry.motions().iter().map(move |it| it.apply(cell, side).index());
        cage.cells.iter().flat_map(images).min().is_some_and(|least| coins >> least & 1 == 1)
    });
    Some(cages)
}

/// Merges until there are few enough cages and the puzzle is hard enough, or the checks run out.
fn merge_further(
    cages: &mut Cages,
    mut fit: Fit,
    checker: &mut Checker,
    rng: &mut impl Rng,
) -> Fit {
    let variant = checker.bare.variant();
    let walls = Walls::of(variant, checker.required.symmetry);
    let mut orbits: Vec<&WallOrbit> = walls.orbits.iter().collect();
    orbits.retain(|orbit| orbit.walls.iter().all(|&wall| cages.union(wall).is_some()));
    orbits.shuffle(rng);
    // About as many cages as a printed killer has. An easy one seldom survives a further merge,
    // so only a few are tried for the sake of its looks.
    let (per_81_cells, checks_for_looks) = match checker.required.uniqueness {
        UniquenessCheck::Singles => {
            orbits.sort_by_cached_key(|orbit| Reverse(sharpest_cage(walls, cages, orbit)));
            (rng.random_range(29..=33), 3)
        }
        UniquenessCheck::Search => (rng.random_range(26..=32), CHECKS),
    };
    let (wanted, usual) = (per_81_cells * variant.side().pow(2) / 81, largest_cage(variant));
    let (mut checks, mut refused) = (0, Vec::new());
    for largest in [usual - 1, usual, (usual + 2).min(variant.size() - 1)] {
        for orbit in &orbits {
            let looks_done =
                cages.count() <= wanted || checks >= checks_for_looks || largest > usual;
            if fit == Fit::Right && looks_done || checks == CHECKS {
                return fit;
            }
            let mut merged = *cages;
            if merged.merge(orbit, largest) && !refused.iter().any(|bad| merged.includes(bad)) {
                checks += 1;
                match checker.accept(&merged) {
                    Some(new_fit) => (*cages, fit) = (merged, new_fit),
                    None => refused.push(merged),
                }
            }
        }
    }
    fit
}

/// The fewest digits that a cage beside the orbit leaves possible. Singles rely on such cages.
fn sharpest_cage(walls: &Walls, cages: &Cages, orbit: &WallOrbit) -> Option<u8> {
    let cells = orbit.walls.iter().flat_map(|&(one, other)| [one, other]);
    cells.map(|cell| walls.vagueness(cages.digits_at(cell))).min()
}

fn choose_givens(
    variant: Variant,
    solution: &Grid,
    required: &Requirements,
    rng: &mut impl Rng,
) -> Option<Grid> {
    let mut givens = Grid::blank(variant);
    let mut give = |cells: &[Cell]| cells.iter().for_each(|&c| givens.set(c, solution.get(c)));
    match &required.givens {
        Givens::Fewest | Givens::Minimal => {}
        Givens::Pattern(cells) => give(cells),
        Givens::Count(range) => {
            let wanted = rng.random_range(range.clone());
            let mut orbits = required.symmetry.orbits(variant.layout());
            orbits.shuffle(rng);
            // The centre is all that can mend an odd count, so it waits until last.
            orbits.sort_by_key(|orbit| 2 * orbit[0].index() + 1 == solution.values().len());
            let mut count = 0;
            for orbit in orbits {
                if count + orbit.len() <= wanted {
                    count += orbit.len();
                    give(&orbit);
                }
            }
            if !range.contains(&count) {
                return None;
            }
        }
    }
    Some(givens)
}

struct Checker<'a> {
    singles: Singles,
    solver: Solver<'a, SMALL>,
    start: Candidates<SMALL>,
    /// The puzzle without its cages.
    bare: Puzzle,
    solution: &'a Grid,
    required: &'a Requirements<'a>,
}

impl<'a> Checker<'a> {
    fn new(
        bare: Puzzle,
        geometry: &'a Geometry,
        solution: &'a Grid,
        required: &'a Requirements<'a>,
    ) -> Self {
        let solver = Solver::new(geometry);
        let start = solver.candidates_of(bare.givens());
        Self { singles: Singles::default(), solver, start, bare, solution, required }
    }

    /// How the layout fits, if it has one solution and is not too hard.
    fn accept(&mut self, cages: &Cages) -> Option<Fit> {
        let may_search = self.required.uniqueness == UniquenessCheck::Search;
        if !(self.singles_finish(cages) || may_search && self.search_finds_one(cages)) {
            return None;
        }
        match self.required.fit(|| self.puzzle(cages), self.solution) {
            Fit::TooHard => None,
            fit => Some(fit),
        }
    }

    fn search_finds_one(&mut self, cages: &Cages) -> bool {
        self.solver.set_cages(cages.iter());
        self.solver.strengthen();
        self.solver.count(&self.start, 2, PATIENCE).unique().is_ok()
    }

    fn singles_finish(&mut self, cages: &Cages) -> bool {
        if self.bare.variant() == Variant::KILLER {
            return self.singles.finish(cages, self.start);
        }
        let mut candidates = self.start;
        self.solver.set_cages(cages.iter());
        self.solver.settle(&mut candidates) && candidates.is_solved()
    }

    fn puzzle(&self, cages: &Cages) -> Puzzle {
        self.bare.clone().with_cages(cages.to_vec()).expect("merging keeps cages valid")
    }
}
