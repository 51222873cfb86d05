//! Makes a killer from a solved grid.
//!
//! A cage for each cell gives the whole solution away, and merging two cages takes some of it back.
//! Walls go a symmetry orbit at a time. The merges that leave no cell alone are checked together,
//! and for a hard puzzle so are those that lead to a usual number of cages. Each later one is checked
//! by itself, and undone if the puzzle is then too hard or has a second solution.

mod cages;
mod checker;
mod cover;
mod merging;
mod relabel;
mod singles;
mod swaps;
#[cfg(test)]
mod tests;
mod walls;

use gridsmith_board::{Cage, Cell, Grid, Puzzle, Symmetry, Variant};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use self::checker::Checker;
use self::cover::Cover;
use self::merging::Merging;
use self::relabel::sharpen;
use crate::general::Geometry;
use crate::{Fit, Givens, Requirements, UniquenessCheck};

/// The layouts drawn for one grid. Some grids suit none, and a new grid is cheap.
const COVERS: usize = 8;

/// The kind of cage that a layout favours.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Sums with few combinations. Singles seldom finish a layout that is drawn blindly.
    Telling,
    /// Much as chance gives them, which mostly takes the basics and no more.
    Mixed,
    /// Sums with many combinations, and cages that cross the borders of boxes, where the rule of 45
    /// then leaves more cells over.
    Obscure,
}

/// The most cells in a cage, unless the puzzle is still too easy when no more can merge.
fn largest_cage(variant: Variant) -> usize {
    variant.size() / 2 + 1
}

/// One attempt at a killer with the rules and regions of this board, whose givens are a complete
/// grid. The solution is that grid, perhaps with the digits renamed.
///
/// Its work is bounded, and it may find nothing. `is_hard` says that the judge will want more than
/// the basics.
pub fn make_killer(
    board: &Puzzle,
    required: &Requirements,
    is_hard: bool,
    rng: &mut impl Rng,
) -> Option<(Puzzle, Grid)> {
    let style = match required.uniqueness {
        UniquenessCheck::Singles => Style::Telling,
        UniquenessCheck::Search if is_hard => Style::Obscure,
        UniquenessCheck::Search => Style::Mixed,
    };
    let (grid, geometry) = (board.givens(), Geometry::of_puzzle(board));
    let solution = if style == Style::Telling { sharpen(grid) } else { grid.clone() };
    let bare = board.with_givens(choose_givens(board.variant(), &solution, required, rng)?);
    let mut checker = Checker::new(&bare, &geometry, &solution, required);
    let cover = Cover::new(board, &solution, required.symmetry, style);
    for _ in 0..COVERS {
        let Some(cages) = cover.draw(rng) else { continue };
        let Some((mut merging, fit)) = Merging::start(cages, &mut checker, style, rng) else {
            continue;
        };
        if merging.merge_checked(fit, &mut checker) != Fit::Right {
            return None;
        }
        return Some((checker.puzzle(&merging.cages), solution));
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
    let cover = Cover::new(board, solution, symmetry, Style::Mixed);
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
