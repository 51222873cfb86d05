//! The rule of 45. Whole houses have a known total, and so do the cages that cover them. So the
//! cells that those cages leave over (innies), or that stick out (outies), have a known sum too.
//!
//! Only empty cells count: a cage whose cells on one side of the border are filled no longer
//! crosses it. Each cage that does cross may be left out, which makes innies, or counted in, which
//! makes outies. Doing some of each gives the difference between the two.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use gridsmith_board::{Area, CellSet};

use super::{CageCells, MOST_CELLS};
use crate::geometry::Geometry;

/// The most innies and outies together whose difference is used.
const MOST_IN_DIFFERENCE: usize = 4;

/// Empty cells for which the innies' sum less the outies' follows from an area's total.
#[derive(Clone, Copy)]
pub(crate) struct Remainder<const W: usize> {
    pub innies: CellSet<W>,
    pub outies: CellSet<W>,
    /// The cells whose filling may have brought it about.
    pub fringe: CellSet<W>,
    pub area: Area<W>,
}

/// How a puzzle's cages lie across the border of each area.
pub(crate) struct Remainders<const W: usize> {
    borders: Vec<Border<W>>,
    /// Each crossing cage's cells inside and outside.
    crossings: Vec<[CellSet<W>; 2]>,
    sums: Latest<W>,
    differences: Latest<W>,
}

/// The remainders that were last listed, and the empty cells then. A hard killer takes many rounds
/// that fill no cell, and several rungs ask in each.
#[derive(Default)]
struct Latest<const W: usize>(RefCell<(CellSet<W>, Rc<[Remainder<W>]>)>);

impl<const W: usize> Latest<W> {
    fn get(&self, open: CellSet<W>, list: impl Fn() -> Vec<Remainder<W>>) -> Rc<[Remainder<W>]> {
        let (open_then, remainders) = &mut *self.0.borrow_mut();
        if *open_then != open {
            (*open_then, *remainders) = (open, list().into());
        }
        Rc::clone(remainders)
    }
}

struct Border<const W: usize> {
    area: Area<W>,
    /// The cells inside that no sum covers.
    loose: CellSet<W>,
    crossings: Range<usize>,
    /// The loose cells and those of the crossing cages.
    fringe: CellSet<W>,
}

impl<const W: usize> Remainders<W> {
    pub fn new(geometry: &Geometry<W>, cages: &[CageCells<W>]) -> Self {
        let summed: Vec<_> =
            cages.iter().filter_map(|cage| cage.sum.and(Some(cage.cells))).collect();
        let covered = summed.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        let mut crossings = Vec::with_capacity(1024);
        let border = |area: Area<W>| {
            let (start, loose) = (crossings.len(), area.cells - covered);
            let sides = summed.iter().map(|&cells| [cells & area.cells, cells - area.cells]);
            crossings
                .extend(sides.filter(|[inside, outside]| !inside.is_empty() & !outside.is_empty()));
            let fringe =
                crossings[start..].iter().fold(loose, |all, &[one, other]| all | one | other);
            Border { area, loose, crossings: start..crossings.len(), fringe }
        };
        let borders =
            Area::usual(geometry.layout, &geometry.houses).into_iter().map(border).collect();
        Self { borders, crossings, sums: Latest::default(), differences: Latest::default() }
    }

    /// The empty cells on each side, of each cage that has some on both.
    #[inline]
    fn sides(&self, border: &Border<W>, open: CellSet<W>) -> impl Iterator<Item = [CellSet<W>; 2]> {
        let sides = self.crossings[border.crossings.clone()].iter();
        let sides = sides.map(move |&[inside, outside]| [inside & open, outside & open]);
        sides.filter(|[inside, outside]| !inside.is_empty() & !outside.is_empty())
    }

    /// Those with only innies or only outies, and at most [`MOST_CELLS`].
    pub fn sums(&self, open: CellSet<W>) -> Rc<[Remainder<W>]> {
        self.sums.get(open, || self.list_sums(open))
    }

    fn list_sums(&self, open: CellSet<W>) -> Vec<Remainder<W>> {
        let mut found = Vec::with_capacity(64);
        for border in &self.borders {
            let loose = border.loose & open;
            let (mut innies, mut outies) = (loose, CellSet::EMPTY);
            for [inside, outside] in self.sides(border, open) {
                innies |= inside;
                outies |= outside;
            }
            border.offer([innies, CellSet::EMPTY], MOST_CELLS, &mut found);
            // A cell that is in no cage is an innie however the cages are counted.
            if loose.is_empty() {
                border.offer([CellSet::EMPTY, outies], MOST_CELLS, &mut found);
            }
        }
        found
    }

    /// Those with both innies and outies, and at most [`MOST_IN_DIFFERENCE`].
    pub fn differences(&self, open: CellSet<W>) -> Rc<[Remainder<W>]> {
        self.differences.get(open, || self.list_differences(open))
    }

    fn list_differences(&self, open: CellSet<W>) -> Vec<Remainder<W>> {
        let (mut found, mut sides) = (Vec::new(), Vec::new());
        for border in &self.borders {
            sides.clear();
            sides.extend(self.sides(border, open).take(MOST_IN_DIFFERENCE + 1));
            if sides.len() > MOST_IN_DIFFERENCE {
                continue;
            }
            for counted_in in 1..1_usize << sides.len() {
                let mut chosen = [border.loose & open, CellSet::EMPTY];
                for (at, cage) in sides.iter().enumerate() {
                    let side = counted_in >> at & 1;
                    chosen[side] |= cage[side];
                }
                if !chosen[0].is_empty() {
                    border.offer(chosen, MOST_IN_DIFFERENCE, &mut found);
                }
            }
        }
        found
    }
}

impl<const W: usize> Border<W> {
    /// Adds a remainder, unless it is too long or an area with no more houses gave it already.
    #[inline]
    fn offer(&self, [innies, outies]: [CellSet<W>; 2], most: usize, found: &mut Vec<Remainder<W>>) {
        let cells = innies | outies;
        let is_same = |other: &Remainder<W>| {
            other.cells() == cells && (other.innies == innies || other.innies == outies)
        };
        if (1..=most).contains(&cells.len()) && !found.iter().any(is_same) {
            found.push(Remainder { innies, outies, fringe: self.fringe, area: self.area });
        }
    }
}

impl<const W: usize> Remainder<W> {
    #[inline]
    pub fn cells(&self) -> CellSet<W> {
        self.innies | self.outies
    }
}
