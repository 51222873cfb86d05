//! The lines between cells and around boxes.

use super::Painter;
use crate::{Path, Pen, Rect};

impl Painter<'_> {
    pub(super) fn lines(&mut self) {
        let layout = self.board.puzzle.layout();
        let (mut fine, mut heavy) = (Path::default(), Path::default());
        for &first in layout.grids() {
            let (top, left) = layout.position(first);
            for at in 1..9 {
                let path = if at % 3 == 0 { &mut heavy } else { &mut fine };
                *path = std::mem::take(path)
                    .line(self.corner(top + at, left), self.corner(top + at, left + 9))
                    .line(self.corner(top, left + at), self.corner(top + 9, left + at));
            }
            let (corner, side) = (self.corner(top, left), 9.0 * self.cell);
            heavy = heavy.rect(Rect::new(corner.x, corner.y, side, side));
        }
        let palette = self.style.palette;
        self.canvas.stroke(fine, Pen::solid(self.fine_line(0.017), palette.rule));
        self.canvas.stroke(heavy, Pen::solid(self.heavy, palette.ink));
    }
}
