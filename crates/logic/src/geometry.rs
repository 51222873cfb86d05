//! A puzzle's layout as sets of cells, which is all that techniques know of it.

use std::sync::OnceLock;

use gridsmith_board::{
    Cell, CellSet, DigitSet, House, HouseKind, Layout, PerVariant, Puzzle, Variant,
};
use tinyvec::ArrayVec;

/// The words in a set of cells of one grid up to 9 by 9.
pub(crate) const SINGLE: usize = 2;
/// The words in a set of cells of a larger grid.
pub(crate) const LARGE: usize = 4;
/// The words in a set of a samurai's cells.
pub(crate) const SAMURAI: usize = 7;

/// A value for each cell, on the stack.
#[derive(Clone)]
pub(crate) struct PerCell<T, const W: usize>([[T; 64]; W]);

impl<T: Copy + Default, const W: usize> Default for PerCell<T, W> {
    fn default() -> Self {
        Self([[T::default(); 64]; W])
    }
}

impl<T, const W: usize> PerCell<T, W> {
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }
}

impl<T, const W: usize> std::ops::Index<Cell> for PerCell<T, W> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0.as_flattened()[cell.index()]
    }
}

impl<T, const W: usize> std::ops::IndexMut<Cell> for PerCell<T, W> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0.as_flattened_mut()[cell.index()]
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Unit<const W: usize> {
    /// Its index in [`Layout::houses`].
    pub house: usize,
    pub cells: CellSet<W>,
}

/// Two houses that share two cells or more, and what each has outside the other.
#[derive(Clone, Copy)]
pub(crate) struct Crossing<const W: usize> {
    pub base: usize,
    pub cover: usize,
    pub base_only: CellSet<W>,
    pub cover_only: CellSet<W>,
}

/// The houses through one cell.
#[derive(Clone, Default)]
pub(crate) struct CellHouses<const W: usize> {
    pub all: ArrayVec<[Unit<W>; 5]>,
    /// Boxes, regions and windows.
    pub boxes: ArrayVec<[Unit<W>; 2]>,
    /// Rows, columns and diagonals.
    pub lines: ArrayVec<[Unit<W>; 4]>,
}

/// The crossings through one cell, by the kind of their base.
pub(crate) struct Crossings<const W: usize> {
    pub of_boxes: Vec<Crossing<W>>,
    pub of_lines: Vec<Crossing<W>>,
}

pub(crate) struct Geometry<const W: usize> {
    pub variant: Variant,
    /// The variant's, so good for sizes and names but not for the cells of a jigsaw's regions.
    pub layout: &'static Layout,
    pub digits: DigitSet,
    pub cells: CellSet<W>,
    /// In the order of [`Layout::houses`].
    pub houses: Vec<CellSet<W>>,
    /// By a house or a chess move.
    pub peers: PerCell<CellSet<W>, W>,
    pub has_moves: bool,
    houses_of: Vec<CellHouses<W>>,
    /// A jigsaw has its own geometry, and one that singles finish never needs these.
    crossings: OnceLock<Vec<Crossings<W>>>,
}

macro_rules! shared_geometry {
    ($($words:ident)*) => {$(
        impl Geometry<$words> {
            /// That of every puzzle of a variant, unless it is a jigsaw.
            pub fn shared(variant: Variant) -> &'static Self {
                static ALL: PerVariant<Geometry<$words>> = PerVariant::new();
                ALL.get(variant, || Self::new(variant, variant.layout()))
            }
        }
    )*};
}

shared_geometry!(SINGLE LARGE SAMURAI);

impl<const W: usize> Geometry<W> {
    /// Nothing for a puzzle without regions of its own.
    pub fn of_jigsaw(puzzle: &Puzzle) -> Option<Box<Self>> {
        puzzle.regions().map(|_| Box::new(Self::new(puzzle.variant(), puzzle.layout())))
    }

    fn new(variant: Variant, own: &Layout) -> Self {
        let mut geometry = Self {
            variant,
            layout: variant.layout(),
            digits: variant.digits(),
            cells: own.cells().iter().copied().collect(),
            houses: own.houses().iter().map(|house| house.cells.into_iter().collect()).collect(),
            peers: PerCell::default(),
            has_moves: false,
            houses_of: vec![CellHouses::default(); own.positions()],
            crossings: OnceLock::new(),
        };
        for (house, &cells) in geometry.houses.iter().enumerate() {
            let (unit, is_box) = (Unit { house, cells }, own.houses()[house].kind.is_box());
            for cell in cells.iter() {
                geometry.peers[cell] |= cells - CellSet::only(cell);
                let around = &mut geometry.houses_of[cell.index()];
                around.all.push(unit);
                if is_box { around.boxes.push(unit) } else { around.lines.push(unit) }
            }
        }
        for [one, other] in variant.rules().flat_map(|rule| own.pairs_apart(rule)) {
            geometry.peers[one].insert(other);
            geometry.peers[other].insert(one);
            geometry.has_moves = true;
        }
        geometry
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &CellHouses<W> {
        &self.houses_of[cell.index()]
    }

    /// The houses of some kinds, in order.
    pub fn units(&self, is_wanted: impl Fn(HouseKind) -> bool) -> impl Iterator<Item = Unit<W>> {
        let units = self.houses.iter().enumerate().map(|(house, &cells)| Unit { house, cells });
        units.filter(move |unit| is_wanted(self.layout.houses()[unit.house].kind))
    }

    /// By cell.
    #[inline]
    pub fn crossings(&self) -> &[Crossings<W>] {
        self.crossings.get_or_init(|| self.houses_of.iter().map(Crossings::new).collect())
    }

    /// The house as the puzzle's own layout has it.
    pub fn house(&self, house: usize) -> House {
        House { cells: self.houses[house].iter().collect(), ..self.layout.houses()[house] }
    }
}

impl<const W: usize> Crossings<W> {
    fn new(around: &CellHouses<W>) -> Self {
        let of = |bases: &[Unit<W>]| {
            let covers =
                |base| around.all.iter().filter_map(move |cover| Crossing::new(base, cover));
            bases.iter().flat_map(covers).collect()
        };
        Self { of_boxes: of(&around.boxes), of_lines: of(&around.lines) }
    }
}

impl<const W: usize> Crossing<W> {
    fn new(base: &Unit<W>, cover: &Unit<W>) -> Option<Self> {
        (base.cells != cover.cells && (base.cells & cover.cells).has_several()).then(|| Self {
            base: base.house,
            cover: cover.house,
            base_only: base.cells - cover.cells,
            cover_only: cover.cells - base.cells,
        })
    }
}
