//! Knowing a samurai that a file gives as five grids, by the boxes that they share.

use gridsmith_board::{Grid, Puzzle, Variant};

use crate::cells::SAMURAI_SIDE;

pub const GRIDS: usize = 5;

/// Unrelated puzzles of one pattern could agree on fewer by chance. A samurai that shares fewer
/// gives grids with several solutions, and so is refused anyway.
const FEWEST_SHARED_GIVENS: usize = 6;

/// The row and column at which a grid starts.
type Corner = (usize, usize);
const NW: Corner = (0, 0);
const NE: Corner = (0, 12);
const CENTRE: Corner = (6, 6);
const SW: Corner = (12, 0);
const SE: Corner = (12, 12);

const ORDERS: [[Corner; GRIDS]; 8] = [
    [NW, NE, CENTRE, SW, SE],
    [NW, SW, CENTRE, NE, SE],
    [CENTRE, NW, NE, SW, SE],
    [CENTRE, NW, NE, SE, SW],
    [CENTRE, NW, SW, NE, SE],
    [NW, NE, SW, SE, CENTRE],
    [NW, NE, SE, SW, CENTRE],
    [NW, SW, NE, SE, CENTRE],
];

type Classic<'a> = &'a [u8; 81];

/// The samurai that these classic grids make, if they make one.
pub fn joined(grids: [Classic<'_>; GRIDS]) -> Option<Puzzle> {
    // One puzzle given five times may have equal corners.
    if grids[0] == grids[1] {
        return None;
    }
    let order =
        ORDERS.iter().find(|order| shared_givens(grids, order) >= Some(FEWEST_SHARED_GIVENS))?;
    let mut values = [0; SAMURAI_SIDE * SAMURAI_SIDE];
    for (grid, (top, left)) in grids.into_iter().zip(order) {
        for (at, &value) in grid.iter().enumerate() {
            values[(top + at / 9) * SAMURAI_SIDE + left + at % 9] = value;
        }
    }
    Some(Puzzle::new(Variant::SAMURAI, Grid::from_values(Variant::SAMURAI, &values).ok()?))
}

/// How many givens the centre shares with the others, or nothing if they differ where they overlap.
fn shared_givens(grids: [Classic<'_>; GRIDS], order: &[Corner; GRIDS]) -> Option<usize> {
    let centre = grids[order.iter().position(|&corner| corner == CENTRE)?];
    let mut shared = 0;
    for (grid, &(top, left)) in grids.into_iter().zip(order).filter(|it| *it.1 != CENTRE) {
        for at in 0..9 {
            let (row, column) = (top.max(CENTRE.0) + at / 3, left.max(CENTRE.1) + at % 3);
            let value = grid[(row - top) * 9 + column - left];
            if value != centre[(row - CENTRE.0) * 9 + column - CENTRE.1] {
                return None;
            }
            shared += usize::from(value != 0);
        }
    }
    Some(shared)
}
