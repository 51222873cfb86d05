//! The groups of whole houses that the rule of 45 is tried on.
//!
//! Every house holds each digit once, so houses that share no cell have a known total: 45 each with
//! nine digits. Both lists take the cells of a puzzle's houses in the order of [`Layout::houses`],
//! which is rows, columns, boxes or regions, and then any others.

use std::ops::Range;

use crate::{CellSet, Layout, Rule, Variant, set_bits};

/// Houses of one grid that share no cell.
#[derive(Clone, Copy)]
pub struct Area<const W: usize> {
    /// A bit for each house.
    houses: u64,
    pub cells: CellSet<W>,
}

impl<const W: usize> Area<W> {
    /// The areas that a person tries: each house, each two boxes or regions that touch, and each
    /// run of rows or columns short of the whole board. Those with fewer houses come first.
    ///
    /// A killer's grade depends on this list, and the wording of its steps on the order.
    pub fn usual(layout: &Layout, houses: &[CellSet<W>]) -> Vec<Self> {
        let size = layout.size();
        let mut areas: Vec<Self> = Self::each_house(houses).rev().collect();
        for (one, other) in pairs(2 * size..3 * size) {
            let mut beside = houses[one].iter().flat_map(|cell| layout.neighbours(cell));
            if beside.any(|cell| houses[other].contains(cell)) {
                areas.push(Self::of(houses, [one, other]));
            }
        }
        areas.extend(Self::runs_of_lines(size, houses));
        areas
    }

    /// The areas that the search tries: the [usual](Self::usual) ones, the whole board, and every
    /// block of boxes or, in a jigsaw, every two regions. Some cover the same cells as others.
    pub fn for_search(variant: Variant, houses: &[CellSet<W>]) -> Vec<Self> {
        let size = variant.size();
        let mut areas: Vec<Self> = Self::each_house(houses).collect();
        areas.extend(Self::runs_of_lines(size, houses));
        areas.push(Self::of(houses, 0..size));
        if variant.has(Rule::Jigsaw) {
            let regions = pairs(2 * size..3 * size);
            areas.extend(regions.map(|(one, other)| Self::of(houses, [one, other])));
        } else {
            areas.extend(Self::blocks_of_boxes(variant, houses));
        }
        areas
    }

    /// The numbers of its houses, in rising order.
    pub fn houses(self) -> impl Iterator<Item = usize> {
        set_bits(self.houses)
    }

    fn of(houses: &[CellSet<W>], numbers: impl IntoIterator<Item = usize>) -> Self {
        let mut area = Self { houses: 0, cells: CellSet::EMPTY };
        for number in numbers {
            area.houses |= 1 << number;
            area.cells |= houses[number];
        }
        area
    }

    fn each_house(houses: &[CellSet<W>]) -> impl DoubleEndedIterator<Item = Self> {
        (0..houses.len()).map(|number| Self::of(houses, [number]))
    }

    /// From two lines up to all but one, the shorter runs first.
    fn runs_of_lines(size: usize, houses: &[CellSet<W>]) -> Vec<Self> {
        let mut runs = Vec::new();
        for count in 2..size {
            for first in 0..=size - count {
                runs.push(Self::of(houses, first..first + count));
                runs.push(Self::of(houses, size + first..size + first + count));
            }
        }
        runs
    }

    fn blocks_of_boxes(variant: Variant, houses: &[CellSet<W>]) -> Vec<Self> {
        let (box_rows, box_columns) = variant.shape().box_size();
        let (bands, stacks) = (variant.size() / box_rows, variant.size() / box_columns);
        let mut blocks = Vec::new();
        for (top, bottom) in pairs(0..bands + 1) {
            for (left, right) in pairs(0..stacks + 1) {
                let boxes = (top..bottom).flat_map(|band| {
                    (left..right).map(move |stack| 2 * variant.size() + band * stacks + stack)
                });
                blocks.push(Self::of(houses, boxes));
            }
        }
        blocks
    }
}

/// Each two numbers of a range, the lesser first.
fn pairs(range: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    let end = range.end;
    range.flat_map(move |one| (one + 1..end).map(move |other| (one, other)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn houses(variant: Variant) -> Vec<CellSet<2>> {
        variant.layout().houses().iter().map(|house| house.cells.into_iter().collect()).collect()
    }

    #[test]
    fn a_person_tries_27_houses_12_pairs_of_boxes_and_70_runs_of_lines() {
        let areas = Area::usual(Variant::KILLER.layout(), &houses(Variant::KILLER));
        assert_eq!(areas.len(), 27 + 12 + 70);
        assert!(areas.is_sorted_by_key(|area| area.houses().count()));
    }

    #[test]
    fn the_search_tries_every_usual_area_and_no_houses_overlap() {
        for &variant in Variant::traditional().iter().filter(|variant| variant.has(Rule::Killer)) {
            let houses = houses(variant);
            let areas = Area::for_search(variant, &houses);
            assert!(areas.iter().all(|it| it.cells.len() == it.houses().count() * variant.size()));
            let searched: BTreeSet<_> = areas.iter().map(|area| area.cells).collect();
            let usual = Area::usual(variant.layout(), &houses);
            assert!(usual.iter().all(|area| searched.contains(&area.cells)), "{variant}");
        }
    }
}
