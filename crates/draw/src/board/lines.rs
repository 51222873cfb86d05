//! The lines between cells, around boxes or regions, and along diagonals.

use gridsmith_board::{HouseKind, Rule};

use super::Painter;
use super::curve::Curve;
use crate::outline::{Borders, Side};
use crate::{Path, Pen, Point};

impl Painter<'_> {
    pub(super) fn lines(&mut self) {
        let Borders { thin, thick } = Borders::of(self.board.puzzle.layout());
        let path = |sides: Vec<Side>, overshoot: f32| {
            sides.into_iter().fold(Path::default(), |path, Side { from, to }| {
                let more = (to - from) * (overshoot / (to - from).length());
                path.line(
                    self.origin + from * self.cell - more,
                    self.origin + to * self.cell + more,
                )
            })
        };
        // Thick lines run on by half their width, to fill the corners where they meet.
        let (fine, heavy) = (path(thin, 0.0), path(thick, self.heavy / 2.0));
        let palette = self.style.palette;
        self.canvas.stroke(fine, Pen::solid(self.fine_line(0.017), palette.rule));
        self.canvas.stroke(heavy, Pen::solid(self.heavy, palette.ink));
    }

    /// Windows hide most of a shaded diagonal, so where there are both, a line shows it.
    pub(super) fn diagonals(&mut self) {
        let puzzle = self.board.puzzle;
        if !puzzle.variant().has(Rule::Hyper) {
            return;
        }
        let pen = Pen::solid(self.fine_line(0.017), self.style.palette.rule);
        let clearances = Vec::from_iter(self.written.iter().map(|it| it.inset(-0.04 * self.cell)));
        let houses = puzzle.layout().extra_houses().iter();
        for house in houses.filter(|house| house.kind == HouseKind::Diagonal) {
            let [first, second, last] =
                [0, 1, house.cells.len() - 1].map(|at| self.square(house.cells[at]).centre());
            let to_corner = (second - first) * 0.5;
            let line = Curve::bowed(first - to_corner, last + to_corner, Point::default());
            self.canvas.stroke(line.clear_of(&clearances), pen);
        }
    }
}
