//! Unique rectangles and longer loops.
//!
//! Take cells that all have the same two candidates, with two or none of them in every house. If
//! they held nothing else, the two digits could be exchanged and there would be a second solution.
//! So some cell of the loop takes an extra digit.

use gridsmith_board::{Cell, DigitSet};

use super::{Candidates, Cells, DIGITS, Position, Step};
use crate::techniques::uniqueness::extras::{
    Subset, digits_of, naked_subsets, shared_houses, sole_extra, supersets,
};

/// The lowest-rated step, then the lowest type, then the first loop in reading order.
pub(super) fn find(at: &Position) -> Option<Step> {
    let mut search = Search { at, pair: DigitSet::EMPTY, best: None };
    let mut started = Cells::EMPTY;
    let (bivalue, trivalue) = (at.bivalue(), at.trivalue());
    for start in bivalue.iter() {
        search.pair = at.digits()[start];
        let holders = search.pair.iter().fold(at.open(), |all, digit| all & at.places(digit));
        // Loops through an earlier start have been seen already.
        let holders = holders - started;
        // Three cells with extra digits must have the same one, and no other.
        let usable = match (holders & bivalue).has_several() {
            true => holders,
            false => holders & (bivalue | trivalue),
        };
        search.extend(Path::EMPTY, start, usable);
        started.insert(start);
    }
    search.best.map(|(_, step)| step)
}

struct Search<'a> {
    at: &'a Position<'a>,
    pair: DigitSet,
    /// With its type, from 1 to 4.
    best: Option<(u8, Step)>,
}

/// Cells that take the two digits in turn.
#[derive(Clone, Copy)]
struct Path {
    cells: Cells,
    /// The cells that have extra digits, and those digits.
    roomy: Cells,
    extras: DigitSet,
    /// For the next cell's digit and then the other: the houses that have it, as bits.
    houses: [u32; 2],
    /// Likewise, the cells that see it.
    seeing: [Cells; 2],
}

impl Path {
    const EMPTY: Self = Self {
        cells: Cells::EMPTY,
        roomy: Cells::EMPTY,
        extras: DigitSet::EMPTY,
        houses: [0; 2],
        seeing: [Cells::EMPTY; 2],
    };
}

impl Search<'_> {
    fn extend(&mut self, path: Path, cell: Cell, holders: Cells) {
        let at = self.at;
        let (units, mates) = (&at.geometry.houses_of(cell).all, holders - Cells::only(cell));
        if units.iter().fold(false, |lonely, unit| lonely | (unit.cells & mates).is_empty()) {
            return;
        }
        let extras = at.digits()[cell] - self.pair;
        let houses = units.iter().fold(0, |all, unit| all | 1 << unit.house);
        let path = Path {
            cells: path.cells | Cells::only(cell),
            roomy: path.roomy | Cells::only(cell).when(!extras.is_empty()),
            extras: path.extras | extras,
            houses: [path.houses[1], path.houses[0] | houses],
            seeing: [path.seeing[1], path.seeing[0] | at.peers(cell)],
        };
        if path.extras.single().is_none() && path.roomy.len() > 2 {
            return;
        }
        if path.houses[0] == path.houses[1] {
            return self.use_loop(path);
        }
        for next in ((holders & at.peers(cell)) - path.cells - path.seeing[0]).iter() {
            self.extend(path, next, holders);
        }
    }

    fn use_loop(&mut self, Path { cells, roomy, extras, .. }: Path) {
        let (at, pair) = (self.at, self.pair);
        let tenths = match cells.len() {
            ..=4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        if !roomy.has_several() {
            return self.offer(tenths, 1, Candidates::of_digits(pair, roomy));
        }
        if extras.single().is_some() {
            self.offer(tenths, 2, sole_extra(at, roomy, extras));
        }
        for house in shared_houses(at, roomy).map(|unit| unit.cells) {
            if extras.single().is_none() {
                self.use_subsets(tenths, house, roomy, extras);
            }
            // Type 4: one of the two cells takes this digit, so neither can take the other.
            for digit in pair.iter().filter(|&digit| at.places(digit) & house == roomy) {
                self.offer(tenths, 4, Candidates::of_digits(pair.without(digit), roomy));
            }
        }
    }

    /// Type 3. A naked subset counts if it is at most half of the house, else its hidden twin does.
    fn use_subsets(&mut self, tenths: u8, house: Cells, roomy: Cells, extras: DigitSet) {
        let at = self.at;
        let open = (house & at.open()).len();
        for Subset { digits, rules_out, .. } in naked_subsets(at, house, roomy, extras) {
            if digits.len() * 2 <= open {
                self.offer(tenths + digits.len() as u8 - 1, 3, rules_out);
            }
        }
        // At most one of the two cells takes a digit of the pair, so they count as one place for
        // any digits but their extras.
        let others = (house & at.open()) - roomy;
        for digits in supersets(self.pair, digits_of(at, others) - extras) {
            let places = digits.iter().fold(Cells::EMPTY, |all, d| all | at.places(d) & others);
            if digits.len() * 2 < open && places.len() + 1 == digits.len() {
                self.offer(
                    tenths + digits.len() as u8 - 2,
                    3,
                    Candidates::of_digits(DIGITS - digits, places),
                );
            }
        }
    }

    fn offer(&mut self, tenths: u8, kind: u8, removed: Candidates) {
        if self.best.is_none_or(|(best_kind, best)| (tenths, kind) < (best.tenths, best_kind))
            && let Some(step) = Step::removing(tenths, removed, self.at)
        {
            self.best = Some((kind, step));
        }
    }
}
