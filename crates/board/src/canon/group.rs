//! The arrangements of cells that keep a variant's rules.

use std::sync::LazyLock;

use crate::{Cell, Motion, PerVariant, Rule, Symmetry, Variant};

/// For each row (or column), the one that it is taken from.
pub(super) type LineOrder = [u8; 9];

/// For each position, the cell that it is taken from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Arrangement(Box<[Cell]>);

impl Arrangement {
    pub fn of_lines(transposed: bool, rows: &LineOrder, columns: &LineOrder) -> Self {
        let source = |at: usize| {
            let (row, column) = (usize::from(rows[at / 9]), usize::from(columns[at % 9]));
            Cell::new(if transposed { column * 9 + row } else { row * 9 + column })
        };
        Self((0..81).map(source).collect())
    }

    fn of_motion(motion: Motion, side: usize) -> Self {
        Self((0..side * side).map(|at| motion.apply(Cell::new(at), side)).collect())
    }

    #[inline]
    pub fn sources(&self) -> &[Cell] {
        &self.0
    }

    /// Whether every pattern with this symmetry still has it afterwards.
    pub fn keeps(&self, symmetry: Symmetry) -> bool {
        let side = self.0.len().isqrt();
        let becomes = |before: Motion, after: Motion| {
            self.0.iter().enumerate().all(|(at, &source)| {
                self.0[after.apply(Cell::new(at), side).index()] == before.apply(source, side)
            })
        };
        let motions = symmetry.motions();
        motions.iter().all(|&after| motions.iter().any(|&before| becomes(before, after)))
    }
}

/// The 1,296 orders of nine lines that keep each band together.
pub(super) fn line_orders() -> &'static [LineOrder] {
    const THREES: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    static ORDERS: LazyLock<Vec<LineOrder>> = LazyLock::new(|| {
        let order = |number: usize| {
            let [bands, within @ ..] = [216, 36, 6, 1].map(|unit| THREES[number / unit % 6]);
            std::array::from_fn(|at| bands[at / 3] * 3 + within[at / 3][at % 3])
        };
        (0..1296).map(order).collect()
    });
    &ORDERS
}

/// The 24 line orders that keep opposite lines opposite.
pub(super) fn balanced_orders() -> &'static [LineOrder] {
    static ORDERS: LazyLock<Vec<LineOrder>> = LazyLock::new(|| {
        line_orders().iter().copied().filter(|order| *order == seen_backwards(order)).collect()
    });
    &ORDERS
}

/// The same order, with lines counted from the far side.
pub(super) fn seen_backwards(order: &LineOrder) -> LineOrder {
    std::array::from_fn(|at| 8 - order[8 - at])
}

/// The same lines, last first.
fn reversed(order: &LineOrder) -> LineOrder {
    std::array::from_fn(|at| order[8 - at])
}

/// Every arrangement of a variant, but only those that keep both diagonals for classic, whose
/// 3,359,232 are too many to list.
pub(super) fn listed(variant: Variant) -> &'static [Arrangement] {
    static GROUPS: PerVariant<Vec<Arrangement>> = PerVariant::new();
    GROUPS.get(variant, || {
        if variant == Variant::CLASSIC || variant == Variant::DIAGONAL {
            let pairs = |rows: &LineOrder| [(*rows, *rows), (*rows, reversed(rows))];
            with_transposes(balanced_orders().iter().flat_map(pairs))
        } else if variant == Variant::HYPER {
            let orders = || line_orders().iter().copied().filter(keeps_windows);
            with_transposes(orders().flat_map(|rows| orders().map(move |columns| (rows, columns))))
        } else {
            let (high, wide) = variant.shape().box_size();
            // A motion that turns rows into columns would stand an oblong box on end.
            let oblong = high != wide && !variant.has(Rule::Jigsaw);
            let motions = if oblong { Symmetry::BothAxes } else { Symmetry::Full }.motions();
            motions.iter().map(|&motion| Arrangement::of_motion(motion, variant.side())).collect()
        }
    })
}

fn with_transposes(orders: impl Iterator<Item = (LineOrder, LineOrder)>) -> Vec<Arrangement> {
    let both = |(rows, columns)| [false, true].map(|t| Arrangement::of_lines(t, &rows, &columns));
    orders.flat_map(both).collect()
}

fn keeps_windows(order: &LineOrder) -> bool {
    [&order[1..4], &order[5..8]].iter().all(|lines| {
        [1..4, 5..8].iter().any(|window| lines.iter().all(|line| window.contains(line)))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const SIZES: [(Variant, usize); 4] = [
        (Variant::DIAGONAL, 96),
        (Variant::HYPER, 128),
        (Variant::KILLER, 8),
        (Variant::SAMURAI, 8),
    ];

    #[test]
    fn each_group_has_its_fixed_size() {
        for (variant, size) in SIZES {
            assert_eq!(listed(variant).len(), size);
            assert_eq!(listed(variant).iter().collect::<HashSet<_>>().len(), size);
        }
        for (name, size) in [("4x4", 8), ("6x6", 4), ("6x6+jigsaw", 8), ("diagonal+hyper", 8)] {
            assert_eq!(listed(name.parse().unwrap()).len(), size);
        }
        assert_eq!(line_orders().iter().collect::<HashSet<_>>().len(), 1296);
    }

    #[test]
    fn every_arrangement_turns_houses_into_houses() {
        for &variant in Variant::traditional().iter().filter(|variant| !variant.has(Rule::Jigsaw)) {
            let houses = variant.layout().houses();
            for arrangement in listed(variant) {
                for house in houses {
                    let mut cells = house.cells;
                    cells.iter_mut().for_each(|cell| *cell = arrangement.sources()[cell.index()]);
                    cells.sort_unstable();
                    assert!(houses.iter().any(|other| other.cells == cells), "{}", house.name);
                }
            }
        }
    }
}
