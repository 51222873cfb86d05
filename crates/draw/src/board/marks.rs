//! A board's marks, and the room that they need.

use gridsmith_board::{Figure, Figures, Rule, Variant};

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
        let mut all = puzzle.figures();
        if self.is_caged() {
            all.iter_mut().flat_map(|it| &mut it.shapes).for_each(shrink_into_cage);
        }
        brush.paint(&mut self.canvas, all.iter().filter(|it| is_wanted(it)).collect());
        let has_dark_rims = self.style.palette.rim != self.style.palette.paper;
        for (at, (mark, figures)) in puzzle.marks().iter().zip(&all).enumerate() {
            if !is_wanted(figures) {
                continue;
            }
            let is_in_step = self.board.step.is_some_and(|step| step.marks.contains(&at));
            if is_in_step {
                brush.highlight(&mut self.canvas, figures);
            }
            let has_dark_edge =
                (has_dark_rims || is_in_step) && figures.shapes.iter().any(is_broad);
            if has_dark_edge || figures.has_thin_line() {
                self.crossed.extend(&mark.cells);
            }
            for shape in figures.shapes.iter().filter(|shape| is_broad(shape)) {
                if let Figure::Disc { centre, .. } | Figure::Square { centre, .. } = shape {
                    let cell = puzzle.layout().cell_at(centre.y as usize, centre.x as usize);
                    self.grounds.insert(cell, brush.colour(ink(shape)));
                }
            }
        }
    }
}

/// Keeps a shape that fills its cell off the outline of a cage.
fn shrink_into_cage(shape: &mut Figure) {
    const SHARE: f32 = 0.8;
    if !is_broad(shape) {
        return;
    }
    if let Figure::Disc { radius: size, .. } | Figure::Square { side: size, .. } = shape {
        *size *= SHARE;
    }
}

#[cfg(test)]
mod tests {
    use gridsmith_board::{Cell, Grid, Mark, MarkKind, Puzzle, Site};

    use super::*;
    use crate::{Board, Colour, Image, Length, Picture, Point, Raster, png};

    fn puzzle(variant: &str, marks: &str) -> Puzzle {
        let variant: Variant = variant.parse().unwrap();
        let marks = Mark::parse_list(variant, marks).unwrap();
        Puzzle::new(variant, Grid::blank(variant)).with_marks(marks).unwrap()
    }

    /// The lightness of the middle of a cell, or of any other point.
    fn lightness(puzzle: &Puzzle, spot: [f32; 2]) -> u8 {
        lightness_in(BoardStyle::default(), puzzle, spot)
    }

    fn lightness_in(style: BoardStyle, puzzle: &Puzzle, [row, column]: [f32; 2]) -> u8 {
        let board = Board::puzzle(puzzle);
        let painter = Painter::new(board, 200.0, &style);
        let at = (painter.origin + Point::new(column + 0.5, row + 0.5) * painter.cell) * 3.0;
        let file = png(&board.paint(200.0, &style), Raster::at(216.0)).unwrap();
        Image::read(file, Colour::WHITE)
            .unwrap()
            .colour_at(at.x as usize, at.y as usize)
            .lightness()
    }

    #[test]
    fn no_two_kinds_look_alike_in_newsprint() {
        let mut pictures = Vec::new();
        for kind in MarkKind::all() {
            let rule = Rule::ALL.into_iter().find(|rule| rule.marks().contains(&kind)).unwrap();
            let (cells, sum) = match kind.site {
                Site::Cell => (1, None),
                Site::Edge | Site::Line(_) => (2, None),
                Site::Outside(_) => (9, Some(12)),
            };
            let mark = Mark { kind, cells: (0..cells).map(Cell::new).collect(), sum };
            let bare = puzzle(rule.name(), "");
            let marked = bare.clone().with_marks(vec![mark]).unwrap();
            let [bare, marked] = [bare, marked].map(|it| {
                Picture::for_print(Board::puzzle(&it), Length(140.0), 150.0).png().unwrap()
            });
            assert!(bare != marked && !pictures.contains(&marked), "{kind:?}");
            pictures.push(marked);
        }
    }

    #[test]
    fn a_white_dot_hides_the_line_that_it_is_on() {
        let dots = puzzle("kropki-pairs", "white:2,3;black:0,9");
        assert_eq!([[0.0, 2.5], [0.5, 0.0]].map(|at| lightness(&dots, at)), [255, 0]);
    }

    #[test]
    fn dots_keep_their_colours_where_the_ink_is_light() {
        let mut style = BoardStyle::default();
        (style.palette.ink, style.palette.paper) = (Colour::WHITE, Colour::Grey(40));
        let dots = puzzle("kropki-pairs", "white:2,3;black:0,9");
        assert_eq!([[0.0, 2.5], [0.5, 0.0]].map(|at| lightness_in(style, &dots, at)), [255, 0]);
    }

    #[test]
    fn a_thin_mark_lies_on_top_of_a_broad_one() {
        let mixed = puzzle("odd-even+thermo+arrow", "arrow:9,10,11;even:10;thermo:1,10,19");
        let palette = BoardStyle::default().palette;
        assert_eq!(lightness(&mixed, [1.0, 1.0]), palette.thin_mark.lightness());
    }

    #[test]
    fn the_branches_of_a_fork_run_together() {
        let fork = puzzle("thermo", "thermo:0,1,2;thermo:0,1,10");
        let tint = BoardStyle::default().palette.tint.lightness();
        for across in [1.1, 1.15, 1.2] {
            assert_eq!(lightness(&fork, [0.0, across]), tint);
        }
    }

    #[test]
    fn sums_stand_clear_of_the_grid_and_of_each_other_within_the_boards_square() {
        let line = |first: usize, step: usize| {
            let cells = Vec::from_iter((0..9).map(|at| (first + at * step).to_string()));
            format!("sandwich=30:{};", cells.join(","))
        };
        let sandwich = puzzle("sandwich", &[line(0, 1), line(0, 9), line(1, 9)].concat());
        let style = BoardStyle { min_text: 16.0, min_line: 0.75, ..BoardStyle::default() };
        let least = Board::least_side(sandwich.variant(), false, &style);
        for side in [least, 2.0 * least] {
            let board = Board::puzzle(&sandwich);
            let (painter, canvas) = (Painter::new(board, side, &style), board.paint(side, &style));
            let border = painter.origin.x - painter.heavy / 2.0;
            let sums = Vec::from_iter(canvas.texts().map(|text| text.bounds()));
            let [row, first, second] = sums[..] else { panic!("there are three sums") };
            assert!(row.left > 0.0 && row.right() < border);
            assert!(first.top > 0.0 && first.bottom() < border && first.right() < second.left);
        }
    }
}
