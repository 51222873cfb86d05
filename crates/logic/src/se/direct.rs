//! Steps that a player can take with no candidates: the last cell of a house, and patterns that
//! yield a hidden single at once. They place that single and remove nothing.

use gridsmith_board::DigitSet;

use super::{Cells, Position, Step};
use crate::geometry::{Crossing, Crossings, SINGLE};

pub(super) fn last_cells(at: &Position) -> Option<Step> {
    let open = at.geometry.houses.iter().map(|&house| house & at.open());
    let last = open.fold(Cells::EMPTY, |last, cells| last | cells.when(!cells.has_several()));
    Step::filling(10, last)
}

pub(super) fn pointing(at: &Position) -> Option<Step> {
    Step::filling(17, after_locking(at, |crossings| &crossings.of_boxes))
}

pub(super) fn claiming(at: &Position) -> Option<Step> {
    Step::filling(19, after_locking(at, |crossings| &crossings.of_lines))
}

pub(super) fn hidden_pair(at: &Position) -> Option<Step> {
    Step::filling(20, after_hidden_subset(at, 2))
}

pub(super) fn hidden_triple(at: &Position) -> Option<Step> {
    Step::filling(25, after_hidden_subset(at, 3))
}

/// The singles that locked candidates leave in another house of the kind that locks them.
fn after_locking(at: &Position, crossings: fn(&Crossings<SINGLE>) -> &[Crossing<SINGLE>]) -> Cells {
    let kind = |house: usize| at.geometry.layout.houses()[house].kind;
    let (mut singles, by_cell) = (Cells::EMPTY, at.geometry.crossings());
    for home in at.open().iter() {
        let digit = at.answer(home);
        let wrong = at.wrong()[digit];
        for crossing in crossings(&by_cell[home.index()]) {
            let removed =
                (wrong & crossing.cover_only).when((wrong & crossing.base_only).is_empty());
            if removed.is_empty() {
                continue;
            }
            for other in at.homes(digit).iter() {
                let alone = at.geometry.houses_of(other).all.iter().any(|unit| {
                    ((wrong - removed) & unit.cells).is_empty()
                        && kind(unit.house) == kind(crossing.base)
                });
                singles |= Cells::only(other).when(alone);
            }
        }
    }
    singles
}

/// The singles that hidden subsets leave in their own houses.
fn after_hidden_subset(at: &Position, size: u32) -> Cells {
    let mut singles = Cells::EMPTY;
    for reach in &at.subsets().0 {
        let house = at.geometry.houses[reach.table];
        for digits in reach.hidden(size).map(DigitSet::from_bits) {
            let rest = (house & at.open()) - at.homes_of(digits);
            singles |=
                rest.iter().filter(|&c| (at.wrong()[at.answer(c)] & rest).is_empty()).collect();
        }
    }
    singles
}
