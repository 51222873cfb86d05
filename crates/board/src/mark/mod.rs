//! Dots, letters, signs and lines: what a puzzle shows beside its givens.

mod check;
mod figure;
mod kind;
mod text;

use tinyvec::TinyVec;

pub use check::MarkError;
pub(crate) use check::validate;
pub use figure::{Figure, Figures, Ink, Point};
pub use kind::{CellOrder, LineSite, MarkKind, Site, SumSite};

use crate::{Cell, Constraint, Grid, Layout};

/// The cells of a mark or a constraint. Nearly all fit without an allocation.
pub type Cells = TinyVec<[Cell; 9]>;

/// One mark. Marks sort by the name of their kind, then by their cells, then by their sums.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    pub kind: &'static MarkKind,
    pub cells: Cells,
    /// Present just for a mark outside the grid.
    pub sum: Option<u8>,
}

impl Mark {
    /// One with no sum. It is checked when a puzzle is made with it.
    pub fn new(kind: &'static MarkKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), sum: None }
    }

    /// Whether it is true of the grid, by its definition; nothing while one of its cells is blank.
    pub fn holds(&self, grid: &Grid) -> Option<bool> {
        let digits = self.cells.iter().map(|cell| grid.values()[cell.index()]);
        let digits: TinyVec<[u8; 16]> = digits.collect();
        (!digits.contains(&0)).then(|| (self.kind.holds)(&digits, self.sum))
    }

    /// Gives the constraints that it amounts to on a board of this size.
    pub fn lower(&self, size: usize, emit: &mut dyn FnMut(Constraint)) {
        (self.kind.lower)(self, size, emit);
    }

    /// As a reader would say it: `the white dot between r1c1 and r1c2`.
    pub fn name(&self, layout: &Layout) -> String {
        let (noun, name) = (self.kind.noun, |at: usize| layout.cell_name(self.cells[at]));
        match self.kind.site {
            Site::Cell => format!("the {noun} at {}", name(0)),
            Site::Edge => format!("the {noun} between {} and {}", name(0), name(1)),
            Site::Line(_) => {
                format!("the {noun} from {} to {}", name(0), name(self.cells.len() - 1))
            }
            Site::Outside(_) => {
                let line = layout.houses().iter().find(|house| *house.cells == *self.cells);
                format!("the {noun} of {}", line.map_or("its line", |house| house.name))
            }
        }
    }

    /// Puts its cells in their usual order, where that changes neither its meaning nor its looks.
    pub(crate) fn tidy(&mut self) {
        match self.kind.order {
            CellOrder::Free => self.cells.sort_unstable(),
            CellOrder::Reversible if self.cells.last() < self.cells.first() => self.cells.reverse(),
            _ => {}
        }
    }
}
