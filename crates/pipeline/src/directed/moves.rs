//! The ways to take clues out of a puzzle so that others can go in. They move an orbit at a time:
//! an orbit is a set of cells that the symmetry turns into each other.

use gridsmith_board::{Grid, Variant};
use gridsmith_search::{Opening, Orbit, Random, Solved};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::methods::Lanes;

/// Up to `count` copies of the parent, each with an orbit taken out and a list of slots that a new
/// one may fill.
pub(super) fn openings(
    parent: &Solved,
    lanes: &Lanes,
    count: usize,
    is_extreme: bool,
    random: &mut Random,
) -> Vec<Opening> {
    let (mut given, blank): (Vec<Orbit>, Vec<Orbit>) =
        lanes.orbits.iter().partition(|orbit| parent.givens.values()[orbit.cell(0)] != 0);
    given.shuffle(random);
    let (board, _) = parent.to_puzzle(lanes.kernel.variant());
    let opening = |out: Orbit, mut slots: Vec<Orbit>, random: &mut Random| {
        let mut givens = parent.givens.clone();
        out.cells().for_each(|cell| givens.values_mut()[cell] = 0);
        if is_extreme && lanes.kernel.variant() == Variant::CLASSIC {
            slots.retain(|slot| !slot.cells().any(|cell| is_beside_a_clue(cell, &givens)));
        }
        slots.push(out);
        slots.shuffle(random);
        Opening { board: board.with_givens(givens), slots }
    };
    let mut openings = Vec::with_capacity(count);
    for _ in 0..count {
        if !lanes.pattern.is_empty() && (given.is_empty() || random.random_ratio(3, 4)) {
            // A pattern's clues cannot move, so two of them change their digits.
            let cells = Orbit::of(lanes.pattern.sample(random, 2).copied());
            openings.push(opening(cells, Vec::new(), random));
        } else if let Some(orbit) = given.pop() {
            openings.push(opening(orbit, blank.clone(), random));
        }
    }
    openings
}

/// Whether a clue shares both a box and a line with the cell. The hardest puzzles seldom have two
/// such clues, and a search that adds none finds them about four times as fast.
fn is_beside_a_clue(cell: usize, givens: &Grid) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let beside = |at| [row * 9 + column / 3 * 3 + at, (row / 3 * 3 + at) * 9 + column];
    (0..3).flat_map(beside).any(|other| givens.values()[other] != 0)
}
