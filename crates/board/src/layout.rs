//! A puzzle's rules as data: its cells and its houses.

use std::sync::OnceLock;

use tinyvec::ArrayVec;

use crate::{Cell, Digit, Regions, Rule, Shape, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    Diagonal,
    Window,
}

impl HouseKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
        }
    }

    /// Whether it is a block of cells, as opposed to a line.
    pub const fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region | Self::Window)
    }

    /// Whether a rule adds it to the rows, the columns and the boxes or regions.
    pub const fn is_extra(self) -> bool {
        matches!(self, Self::Diagonal | Self::Window)
    }
}

/// Cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// As a reader would say it: `row 3`, `box 9 of the top-left grid`.
    pub name: &'static str,
    /// The number in its name. The falling diagonal is 1, and the rising one 2.
    pub number: usize,
    /// Which of a samurai's grids it belongs to: `top-left`.
    pub grid: Option<&'static str>,
    /// In rising order.
    pub cells: ArrayVec<[Cell; Digit::MOST]>,
}

/// The cells and houses of a puzzle.
///
/// On one grid the houses are rows, columns, boxes or regions, diagonals and then windows.
#[derive(Debug)]
pub struct Layout {
    side: usize,
    size: usize,
    grids: Vec<Cell>,
    cells: Vec<Cell>,
    houses: Vec<House>,
    /// The centre of a diagonal board, and a cell that two samurai grids share, are in five.
    houses_of: Vec<ArrayVec<[usize; 5]>>,
    /// Most jigsaws are made and dropped without anyone asking.
    peers: OnceLock<Vec<Vec<Cell>>>,
    edges: OnceLock<Vec<[Cell; 2]>>,
    variant: Variant,
}

const SAMURAI_GRIDS: [(usize, usize, Option<&str>); 5] = [
    (0, 0, Some("top-left")),
    (0, 12, Some("top-right")),
    (6, 6, Some("centre")),
    (12, 0, Some("bottom-left")),
    (12, 12, Some("bottom-right")),
];

impl Layout {
    /// Called once for each variant, since the names of its houses are never freed.
    pub(crate) fn of(variant: Variant) -> Self {
        let grids: &[_] = match variant.shape() {
            Shape::Square { .. } => &[(0, 0, None)],
            Shape::Samurai => &SAMURAI_GRIDS,
        };
        let corners = grids.iter().map(|&(top, left, _)| Cell::new(top * variant.side() + left));
        Self::new(variant, corners.collect(), houses(variant, grids))
    }

    /// A jigsaw's layout with other regions.
    pub(crate) fn with_regions(&self, regions: &Regions) -> Self {
        let mut houses = self.houses.clone();
        let own = &mut houses[2 * self.size..3 * self.size];
        own.iter_mut().for_each(|house| house.cells.clear());
        for (&cell, &region) in self.cells.iter().zip(regions.numbers()) {
            own[usize::from(region)].cells.push(cell);
        }
        Self::new(self.variant, self.grids.clone(), houses)
    }

    fn new(variant: Variant, grids: Vec<Cell>, houses: Vec<House>) -> Self {
        let side = variant.side();
        let mut houses_of = vec![ArrayVec::new(); side * side];
        for (number, house) in houses.iter().enumerate() {
            house.cells.iter().for_each(|cell| houses_of[cell.index()].push(number));
        }
        let cells = (0..side * side).filter(|&at| !houses_of[at].is_empty()).map(Cell::new);
        let (cells, size) = (cells.collect(), houses[0].cells.len());
        let (peers, edges) = Default::default();
        Self { side, size, grids, cells, houses, houses_of, peers, edges, variant }
    }

    /// The width and height of the square that the board fits in.
    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    /// How many digits there are, and so how many cells a house has.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many positions that square has, counting any that are off the board.
    pub fn positions(&self) -> usize {
        self.side * self.side
    }

    /// The top-left cell of each grid, in reading order. Only a samurai has several.
    pub fn grids(&self) -> &[Cell] {
        &self.grids
    }

    /// The cells on the board, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.houses_of.get(cell.index()).is_some_and(|houses| !houses.is_empty())
    }

    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The diagonals and then the windows.
    pub fn extra_houses(&self) -> &[House] {
        &self.houses[self.houses.partition_point(|house| !house.kind.is_extra())..]
    }

    /// Indices into [`Layout::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.houses_of[cell.index()]
    }

    /// The index in [`Layout::houses`] of the cell's box or region; none off the board.
    ///
    /// A thick border runs wherever this differs between neighbours.
    pub fn box_of(&self, cell: Cell) -> Option<usize> {
        let mut houses = self.houses_of.get(cell.index())?.iter().copied();
        houses.find(|&house| matches!(self.houses[house].kind, HouseKind::Box | HouseKind::Region))
    }

    /// The other cells that share a house with this one, or that a chess rule keeps different from
    /// it, in reading order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers.get_or_init(|| self.all_peers())[cell.index()]
    }

    fn all_peers(&self) -> Vec<Vec<Cell>> {
        let in_houses = |at: usize| {
            let cells = self.houses_of[at].iter().flat_map(|&house| self.houses[house].cells);
            cells.filter(|peer| peer.index() != at).collect()
        };
        let mut all: Vec<Vec<Cell>> = (0..self.positions()).map(in_houses).collect();
        for [one, other] in self.variant.rules().flat_map(|rule| self.pairs_apart(rule)) {
            all[one.index()].push(other);
            all[other.index()].push(one);
        }
        for peers in &mut all {
            peers.sort_unstable();
            peers.dedup();
        }
        all
    }

    /// Each two cells that are a rule's chess move apart and share no house, the earlier first.
    pub fn pairs_apart(&self, rule: Rule) -> impl Iterator<Item = [Cell; 2]> {
        rule.moves().iter().flat_map(move |&(down, across)| {
            self.cells.iter().filter_map(move |&cell| {
                let (row, column) = self.position(cell);
                let (row, column) = (row + down, column.checked_add_signed(across)?);
                let other = self.cell_at(row, column);
                let is_on_board = row < self.side && column < self.side;
                (is_on_board && !self.share_a_house(cell, other)).then_some([cell, other])
            })
        })
    }

    pub fn share_a_house(&self, one: Cell, other: Cell) -> bool {
        self.houses_of(one).iter().any(|house| self.houses_of(other).contains(house))
    }

    /// Each two neighbours, the earlier first, in reading order.
    pub fn edges(&self) -> &[[Cell; 2]] {
        self.edges.get_or_init(|| {
            let from = |&cell: &Cell| self.neighbours(cell).map(move |other| [cell, other]);
            self.cells.iter().flat_map(from).filter(|[cell, other]| cell < other).collect()
        })
    }

    /// How many rows and columns apart two cells are.
    #[inline]
    pub fn distance(&self, one: Cell, other: Cell) -> (usize, usize) {
        let (one, other) = (self.position(one), self.position(other));
        (one.0.abs_diff(other.0), one.1.abs_diff(other.1))
    }

    /// The positions above, left of, right of and below this one, where the square has them.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let ((row, column), at, side) = (self.position(cell), cell.index(), self.side);
        let steps = [
            (row > 0).then(|| at - side),
            (column > 0).then(|| at - 1),
            (column + 1 < side).then_some(at + 1),
            (row + 1 < side).then_some(at + side),
        ];
        steps.into_iter().flatten().map(Cell::new)
    }

    /// The position in this row and column, both counted from 0.
    pub fn cell_at(&self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.side + column)
    }

    /// The row and column, both counted from 0.
    #[inline]
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.side, cell.index() % self.side)
    }

    /// The cell in `r1c1` notation.
    pub fn cell_name(&self, cell: Cell) -> String {
        let (row, column) = self.position(cell);
        format!("r{}c{}", row + 1, column + 1)
    }
}

fn houses(variant: Variant, grids: &[(usize, usize, Option<&'static str>)]) -> Vec<House> {
    let (side, size, (high, wide)) = (variant.side(), variant.size(), variant.shape().box_size());
    let mut houses: Vec<House> = Vec::new();
    let mut add = |kind, index: usize, grid: Option<_>, place: &dyn Fn(usize) -> (usize, usize)| {
        let number = index + 1;
        let name = match (kind, grid) {
            (HouseKind::Diagonal, _) => format!("the {} diagonal", ["falling", "rising"][index]),
            (_, Some(grid)) => format!("{} {number} of the {grid} grid", kind.name()),
            (_, None) => format!("{} {number}", kind.name()),
        };
        let cells = (0..size).map(place).map(|(row, column)| Cell::new(row * side + column));
        let cells = cells.collect();
        // A samurai's shared boxes belong to two grids, but are one house.
        if houses.iter().all(|house| house.cells != cells) {
            houses.push(House { kind, name: name.leak(), number, grid, cells });
        }
    };
    let block = if variant.has(Rule::Jigsaw) { HouseKind::Region } else { HouseKind::Box };
    for &(top, left, grid) in grids {
        for row in top..top + size {
            add(HouseKind::Row, row, grid, &|at| (row, left + at));
        }
        for column in left..left + size {
            add(HouseKind::Column, column, grid, &|at| (top + at, column));
        }
        for number in 0..size {
            let (top, left) = (top + number / high * high, left + number % high * wide);
            add(block, number, grid, &|at| (top + at / wide, left + at % wide));
        }
    }
    if variant.has(Rule::Diagonal) {
        add(HouseKind::Diagonal, 0, None, &|at| (at, at));
        add(HouseKind::Diagonal, 1, None, &|at| (at, size - 1 - at));
    }
    if variant.has(Rule::Hyper) {
        for (number, (top, left)) in [(1, 1), (1, 5), (5, 1), (5, 5)].into_iter().enumerate() {
            add(HouseKind::Window, number, None, &|at| (top + at / wide, left + at % wide));
        }
    }
    houses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_original_variant_has_its_known_number_of_cells_and_houses() {
        let size = |v: Variant| (v.layout().cells().len(), v.layout().houses().len());
        assert_eq!(
            Variant::ORIGINAL.map(size),
            [(81, 27), (81, 29), (81, 31), (81, 27), (369, 131)]
        );
    }

    #[test]
    fn boxes_tile_every_board_and_are_no_higher_than_wide() {
        for variant in Variant::traditional() {
            let layout = variant.layout();
            let boxes = layout.cells().iter().map(|&cell| layout.box_of(cell).unwrap());
            let boxes: std::collections::BTreeSet<_> = boxes.collect();
            assert_eq!(boxes.len() * variant.size(), layout.cells().len(), "{variant}");
            let last = *layout.houses()[2 * variant.size()].cells.last().unwrap();
            let (row, column) = layout.position(last);
            assert_eq!((row + 1, column + 1), variant.shape().box_size());
            assert!(row <= column);
        }
    }

    #[test]
    fn a_classic_cell_has_twenty_peers() {
        let layout = Variant::CLASSIC.layout();
        assert!(layout.cells().iter().all(|&cell| layout.peers(cell).len() == 20));
    }
}
