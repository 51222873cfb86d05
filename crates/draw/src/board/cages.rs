//! A killer's dashed outlines and sums.

use gridsmith_board::Cell;

use super::{Painter, SUM};
use crate::outline::{CAGE_INSET, Side, dashes, outline};
use crate::{Path, Pen, Point, Text, TextStyle};

/// The least white between a dash and a box's border, in points.
const CLEARANCE: f32 = 1.3;

impl Painter<'_> {
    /// Draws the outlines. It returns each sum with its cell, to be written over any marks.
    pub(super) fn cages(&mut self) -> Vec<(Cell, Text)> {
        let puzzle = self.board.puzzle;
        let bold = |style| TextStyle { font: self.style.typeface.bold, ..style };
        let sum_type = self.type_at(SUM).filter(|_| !self.is_complete()).map(bold);
        // Around small digits an outline is only clutter.
        if sum_type.is_none() && self.cell < 26.0 {
            return Vec::new();
        }
        let pen = Pen::solid(self.fine_line(0.017), self.style.palette.ink);
        let inset =
            (((self.heavy + pen.width) / 2.0 + CLEARANCE) / self.cell).clamp(CAGE_INSET, 0.15);
        let (mut path, mut sums) = (Path::default(), Vec::new());
        for cage in puzzle.cages() {
            let mut sides = outline(&cage.cells, puzzle.layout(), inset);
            if let Some((sum, style)) = cage.sum.zip(sum_type) {
                let corner = self.square(cage.cells[0]).top_left();
                let pad = (self.heavy / 2.0 + 0.035 * self.cell).max(0.07 * self.cell);
                let baseline = corner + Point::new(pad, pad + style.figure_height());
                let text = style.at(&sum.to_string(), baseline);
                let end = baseline + Point::new(text.width(), 0.0);
                let in_cells = |point: Point| (point - self.origin) * (1.0 / self.cell);
                open_corner(
                    &mut sides,
                    in_cells(corner) + Point::new(inset, inset),
                    in_cells(end) + Point::new(0.04, 0.06),
                );
                sums.push((cage.cells[0], text));
            }
            let place = |point: Point| self.origin + point * self.cell;
            path =
                sides.iter().fold(path, |path, side| path.line(place(side.from), place(side.to)));
        }
        self.canvas
            .stroke(path, Pen { dash: Some(dashes(inset).map(|share| share * self.cell)), ..pen });
        sums
    }

    /// A solution needs no sums, and reads better without them.
    pub(super) fn is_complete(&self) -> bool {
        self.board.is_complete()
    }
}

/// Shortens the two sides that meet in this top-left corner, to clear a label.
fn open_corner(sides: &mut [Side], corner: Point, label_end: Point) {
    let is_corner = |point: Point| (corner - point).length() < 0.01;
    for side in sides {
        if is_corner(side.from) {
            // Reversed, so that its dashes still start from a corner.
            *side = Side { from: side.to, to: Point::new(label_end.x, side.from.y) };
        } else if is_corner(side.to) {
            side.to.y = label_end.y;
        }
    }
}
