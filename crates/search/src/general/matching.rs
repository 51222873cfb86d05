//! Contradictions of the pigeonhole kind, such as twelve cells that have eleven digits between
//! them.
//!
//! Guessing refutes one only by trying every order, so they are looked for before a long search.

use gridsmith_board::{Cell, Digit};

use super::candidates::Candidates;
use super::geometry::Geometry;

/// Whether each house can give its cells different digits, and on a single grid each digit can
/// pair off the rows, the columns and the boxes.
pub(super) fn can_match<const N: usize>(geometry: &Geometry, candidates: &Candidates<N>) -> bool {
    let size = geometry.variant.size();
    let house_matches =
        |house: &[Cell]| is_perfect(house.iter().map(|&cell| candidates[cell].bits()));
    let digit_matches = |digit: Digit, from: usize, to: usize| {
        is_perfect(geometry.houses().skip(from * size).take(size).map(|house| {
            let places = house.iter().filter(|&&cell| candidates[cell].contains(digit));
            let houses = places.fold(0, |all, cell| all | geometry.houses_of[cell.index()].0[0]);
            (houses >> (to * size)) as u16 & geometry.variant.digits().bits()
        }))
    };
    let kinds = [(0, 1), (0, 2), (1, 2)];
    geometry.houses().all(house_matches)
        && (geometry.variant.side() > size
            || Digit::up_to(size)
                .all(|d| kinds.iter().all(|&(from, to)| digit_matches(d, from, to))))
}

/// Whether each mask can keep a bit that no other keeps, by augmenting paths.
fn is_perfect(masks: impl Iterator<Item = u16>) -> bool {
    let mut holders = [None; Digit::MOST];
    masks.into_iter().all(|mask| place(mask, &mut holders, &mut 0))
}

/// Finds the mask a bit, moving the holder of that bit on to another if need be.
fn place(mask: u16, holders: &mut [Option<u16>; Digit::MOST], visited: &mut u16) -> bool {
    while mask & !*visited != 0 {
        let bit = (mask & !*visited).trailing_zeros() as usize;
        *visited |= 1 << bit;
        if holders[bit].is_none_or(|holder| place(holder, holders, visited)) {
            holders[bit] = Some(mask);
            return true;
        }
    }
    false
}
