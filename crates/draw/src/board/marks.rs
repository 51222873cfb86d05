//! A board's marks, and the room that they need.

use gridsmith_board::{Figure, Figures, Ink, Rule, Variant};

use super::brush::{MOST_GROWTH, ink, is_broad, label_share};
use super::{BoardStyle, MarkBrush, Painter};

/// In the thinnest lines allowed. In a smaller cell, the outline of a white dot would fill it.
const LEAST_CELL_IN_LINES: f32 = 16.0;

/// The room for sums above a grid and on its left, in cells.
const MARGIN: f32 = 0.96;

pub(super) fn margin(variant: Variant) -> f32 {
    if variant.has_marks_outside() { MARGIN } else { 0.0 }
}

/// The least side of a cell in which all of a variant's kinds of mark can be read.
pub(super) fn least_cell(variant: Variant, style: &BoardStyle) -> f32 {
    let mut least: f32 = 0.0;
    for kind in variant.rules().flat_map(Rule::marks) {
        least = least.max(LEAST_CELL_IN_LINES * style.min_line);
        if let Some(share) = label_share(&kind.sample()) {
            least = least.max(style.min_text / (MOST_GROWTH * share));
        }
    }
    least
}

impl<'a> Painter<'a> {
    pub(super) fn brush(&self) -> MarkBrush<'a> {
        MarkBrush { origin: self.origin, cell: self.cell, style: self.style }
    }

    pub(super) fn marks_under_lines(&mut self) {
        self.marks(|figures| !figures.is_on_top);
    }

    pub(super) fn marks_over_lines(&mut self) {
        self.marks(|figures| figures.is_on_top);
    }

    fn marks(&mut self, is_wanted: fn(&Figures) -> bool) {
        if !self.shows_marks {
            return;
        }
        let (puzzle, brush) = (self.board.puzzle, self.brush());
        let all = puzzle.figures();
        brush.paint(&mut self.canvas, all.iter().filter(|it| is_wanted(it)).collect());
        for (mark, figures) in puzzle.marks().iter().zip(&all).filter(|(_, it)| is_wanted(it)) {
            for shape in &figures.shapes {
                if ink(shape) == Ink::Grey {
                    self.crossed.extend(&mark.cells);
                }
                if let Figure::Disc { centre, .. } | Figure::Square { centre, .. } = shape
                    && is_broad(shape)
                {
                    let cell = puzzle.layout().cell_at(centre.y as usize, centre.x as usize);
                    self.grounds.insert(cell, brush.colour(ink(shape)));
                }
            }
        }
    }
}
