//! Paints a board of any variant, from its layout, cages and marks.

mod brush;
mod cages;
mod curve;
mod digits;
mod lines;
mod marks;
mod step;
mod style;

use std::collections::HashMap;

use gridsmith_board::{Cell, Grid, Puzzle, Rule, Site, Symbols, Variant};
use gridsmith_logic::{CandidateGrid, Step};

pub use brush::MarkBrush;
pub use style::{BoardStyle, Palette};

use crate::{Canvas, Colour, Path, Point, Rect, Text, TextStyle, stand_in};

/// The size of some type as a share of a cell: normally, and at most to meet a least size.
#[derive(Clone, Copy)]
struct Scale {
    normal: f32,
    most: f32,
}

const DIGIT: Scale = Scale { normal: 0.64, most: 0.9 };
const SUM: Scale = Scale { normal: 0.25, most: 0.36 };
const CANDIDATE: Scale = Scale { normal: 0.26, most: 0.38 };
const CAGED_CANDIDATE: Scale = Scale { normal: 0.19, most: 0.26 };
const EDGED_CANDIDATE: Scale = Scale { normal: 0.23, most: 0.29 };
/// In a step, a candidate may get a disc, and that must not touch the next.
const STEP_CANDIDATE: Scale = Scale { normal: 0.26, most: 0.274 };
const CAGED_STEP_CANDIDATE: Scale = Scale { normal: 0.175, most: 0.175 };
const EDGED_STEP_CANDIDATE: Scale = Scale { normal: 0.22, most: 0.22 };
const COORDINATE: Scale = Scale { normal: 0.3, most: 0.77 };

/// How much of a cell is free for candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Room {
    Whole,
    /// Dots, letters or signs reach in from its edges.
    Edged,
    /// It has a cage's outline, and maybe a sum.
    Caged,
}

impl Room {
    fn of(variant: Variant) -> Self {
        let mut kinds = variant.rules().flat_map(Rule::marks);
        if variant.has(Rule::Killer) {
            Self::Caged
        } else if kinds.any(|kind| matches!(kind.site, Site::Edge)) {
            Self::Edged
        } else {
            Self::Whole
        }
    }
}

/// A puzzle, and what is written on it.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    puzzle: &'a Puzzle,
    /// The givens and any other digits.
    digits: &'a Grid,
    candidates: Option<&'a CandidateGrid<'a>>,
    step: Option<&'a Step>,
    symbols: Symbols,
    /// Cells that a diagram picks out.
    shaded: &'a [Cell],
}

impl<'a> Board<'a> {
    pub fn puzzle(puzzle: &'a Puzzle) -> Self {
        Self::solved(puzzle, puzzle.givens())
    }

    /// With the givens told apart from the rest of the solution.
    pub fn solved(puzzle: &'a Puzzle, solution: &'a Grid) -> Self {
        Self {
            puzzle,
            digits: solution,
            candidates: None,
            step: None,
            symbols: Symbols::default(),
            shaded: &[],
        }
    }

    /// With the candidates of each empty cell pencilled in.
    pub fn pencilled(puzzle: &'a Puzzle, candidates: &'a CandidateGrid<'a>) -> Self {
        Self { candidates: Some(candidates), ..Self::solved(puzzle, candidates.grid()) }
    }

    /// A diagram of a step, given the candidates from before it.
    pub fn step(puzzle: &'a Puzzle, candidates: &'a CandidateGrid<'a>, step: &'a Step) -> Self {
        Self { step: Some(step), ..Self::pencilled(puzzle, candidates) }
    }

    /// With these symbols, if there are any, in place of the digits.
    pub fn spelt(self, symbols: Option<Symbols>) -> Self {
        Self { symbols: symbols.unwrap_or_default(), ..self }
    }

    pub fn shading(self, shaded: &'a [Cell]) -> Self {
        Self { shaded, ..self }
    }

    /// The least side at which a solution of this variant can be read. It may lose its marks.
    pub fn least_side_solved(variant: Variant, style: &BoardStyle) -> f32 {
        side_for(variant.side() as f32, style.min_text / DIGIT.most, style)
    }

    /// The least side at which a solution keeps its marks; 0 for a variant that has none.
    pub fn least_side_of_marks(variant: Variant, style: &BoardStyle) -> f32 {
        if variant.has_marks() { least_side(variant, style, DIGIT) } else { 0.0 }
    }

    /// The least side that shows a whole puzzle. Smaller boards lose candidates, sums and marks.
    pub fn least_side(variant: Variant, is_pencilled: bool, style: &BoardStyle) -> f32 {
        let smallest = match (variant.has(Rule::Killer), is_pencilled) {
            (_, true) => candidate_scale(variant, false),
            (true, false) => SUM,
            (false, false) => DIGIT,
        };
        least_side(variant, style, smallest)
    }

    /// The least sides of a step's diagram: to show every candidate, and to show those that the
    /// step is about.
    pub fn least_sides_of_step(variant: Variant, style: &BoardStyle) -> [f32; 2] {
        let few = match Room::of(variant) {
            Room::Whole => 0.41,
            Room::Edged => 0.33,
            Room::Caged => 0.29,
        };
        let labels = coordinate_margin(variant.side(), style.min_text);
        [candidate_scale(variant, true), Scale { normal: few, most: few }]
            .map(|scale| 1.02 * least_side(variant, style, scale) + 1.15 * labels)
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.digits.filled_count() == self.puzzle.layout().cells().len()
    }

    pub(crate) fn cells_across(&self) -> usize {
        self.puzzle.layout().side()
    }

    /// Paints the board so that it fills a square of this side, border included.
    pub fn paint(&self, side: f32, style: &BoardStyle) -> Canvas {
        let mut painter = Painter::new(*self, side, style);
        painter.backgrounds();
        painter.marks_under_lines();
        painter.lines();
        let sums = painter.cages();
        painter.marks_over_lines();
        for (cell, sum) in sums {
            painter.write_in(cell, sum);
        }
        if self.step.is_some() {
            painter.coordinates();
        }
        painter.digits();
        // These come last, to keep clear of all that is written.
        painter.diagonals();
        if let Some(step) = self.step {
            painter.links(step);
        }
        painter.canvas
    }
}

/// The columns and rows in which a cell's candidates stand.
fn candidate_grid(variant: Variant) -> (usize, usize) {
    let columns = (variant.size() - 1).isqrt() + 1;
    (columns, variant.size().div_ceil(columns))
}

fn candidate_scale(variant: Variant, is_step: bool) -> Scale {
    let Scale { normal, most } = match (Room::of(variant), is_step) {
        (Room::Whole, false) => CANDIDATE,
        (Room::Edged, false) => EDGED_CANDIDATE,
        (Room::Caged, false) => CAGED_CANDIDATE,
        (Room::Whole, true) => STEP_CANDIDATE,
        (Room::Edged, true) => EDGED_STEP_CANDIDATE,
        (Room::Caged, true) => CAGED_STEP_CANDIDATE,
    };
    let shrink = 3.0 / candidate_grid(variant).0.max(3) as f32;
    Scale { normal: normal * shrink, most: most * shrink }
}

/// The room for numbering so many rows in type of this size.
fn coordinate_margin(rows: usize, size: f32) -> f32 {
    size * if rows > 9 { 1.7 } else { 1.25 }
}

/// The least side that shows a variant's marks, and type at this scale.
fn least_side(variant: Variant, style: &BoardStyle, smallest: Scale) -> f32 {
    let cell = (style.min_text / smallest.most).max(marks::least_cell(variant, style));
    side_for(variant.side() as f32 + marks::margin(variant), cell, style)
}

fn side_for(cells: f32, cell: f32, style: &BoardStyle) -> f32 {
    // What is added to the cells is at least the width of the border.
    cell * (cells + 0.06) + (2.0 * style.min_line).max(0.7)
}

struct Painter<'a> {
    board: Board<'a>,
    style: &'a BoardStyle,
    canvas: Canvas,
    /// The top-left corner of the first cell.
    origin: Point,
    cell: f32,
    /// The width of a box's border.
    heavy: f32,
    shows_marks: bool,
    /// The cells that a dark line of a mark runs through, which could be taken for a stroke of a digit.
    crossed: Vec<Cell>,
    /// The colour of each cell that is not white.
    grounds: HashMap<Cell, Colour>,
    /// The room taken by each digit, sum and ring so far.
    written: Vec<Rect>,
}

impl<'a> Painter<'a> {
    fn new(board: Board<'a>, side: f32, style: &'a BoardStyle) -> Self {
        let variant = board.puzzle.variant();
        // A solution that is too small for its marks reads better without them.
        let has_room = side >= Board::least_side_of_marks(variant, style);
        let shows_marks = variant.has_marks() && (has_room || !board.is_complete());
        let outside = if shows_marks { marks::margin(variant) } else { 0.0 };
        let cells = variant.side() as f32 + outside;
        let rough_cell = side / cells;
        // Cage outlines need room beside the borders.
        let weight = if board.puzzle.cages().is_empty() { 0.055 } else { 0.036 };
        // A reader expects the boxes, but has only the lines to find the regions by.
        let weight = weight * if board.puzzle.regions().is_some() { 1.6 } else { 1.0 };
        let heavy = (rough_cell * weight + 0.6).max(1.9 * style.min_line);
        let labels = board.step.and(size_for(COORDINATE, rough_cell, style));
        let margin = labels.map_or(0.0, |size| coordinate_margin(board.cells_across(), size));
        let cell = (side - margin - heavy) / cells;
        // Where sums are above the grid and on its left, the numbers go on the other two sides.
        let before = if outside > 0.0 { outside * cell } else { margin };
        Self {
            board,
            style,
            canvas: Canvas::new(side, side),
            origin: Point::new(1.0, 1.0) * (before + heavy / 2.0),
            cell,
            heavy,
            shows_marks,
            crossed: Vec::new(),
            grounds: HashMap::new(),
            written: Vec::new(),
        }
    }

    /// The top-left corner of the cell in this row and column.
    fn corner(&self, row: usize, column: usize) -> Point {
        self.origin + Point::new(column as f32, row as f32) * self.cell
    }

    fn square(&self, cell: Cell) -> Rect {
        let (row, column) = self.board.puzzle.layout().position(cell);
        let corner = self.corner(row, column);
        Rect::new(corner.x, corner.y, self.cell, self.cell)
    }

    /// Regular type at this scale, unless the cells are too small for it.
    fn type_at(&self, scale: Scale) -> Option<TextStyle> {
        let size = size_for(scale, self.cell, self.style)?;
        Some(TextStyle::new(self.style.typeface.regular, size).coloured(self.style.palette.ink))
    }

    fn fine_line(&self, share_of_cell: f32) -> f32 {
        (self.cell * share_of_cell).max(self.style.min_line).max(0.4)
    }

    fn tint(&mut self, cells: impl IntoIterator<Item = Cell>, colour: Colour) {
        let mut squares = Path::default();
        for cell in cells {
            squares = squares.rect(self.square(cell));
            self.grounds.insert(cell, colour);
        }
        self.canvas.fill(squares, colour);
    }

    fn write_in(&mut self, cell: Cell, text: Text) {
        let bounds = text.bounds();
        let height = if text.has_pictures() { bounds.width } else { bounds.height };
        let ink = Rect::around(bounds.centre(), Point::new(bounds.width, height));
        self.written.push(ink.inset(-0.08 * text.style.size));
        let ground = self.grounds.get(&cell).copied().unwrap_or(self.style.palette.paper);
        if self.crossed.contains(&cell) {
            self.brush().halo(&mut self.canvas, &text, ground);
        }
        self.canvas.write_on(text, ground);
    }

    /// How many times the room of a digit one of this board's symbols needs.
    fn crowding(&self) -> f32 {
        stand_in::crowding(self.board.symbols.chars())
    }

    fn backgrounds(&mut self) {
        let (palette, puzzle) = (self.style.palette, self.board.puzzle);
        let extra: Vec<Cell> =
            puzzle.layout().extra_houses().iter().flat_map(|h| h.cells).collect();
        self.tint(extra.iter().copied(), palette.shade);
        self.tint(self.board.shaded.iter().copied(), palette.proof);
        // One grey can carry one meaning, and a variant's houses have first claim to it.
        let is_free = extra.is_empty();
        if let Some(step) = self.board.step {
            if is_free || palette.house != palette.shade {
                self.tint(step.houses.iter().flat_map(|house| house.cells), palette.house);
            }
            self.tint(step.cells.iter().copied(), palette.proof);
        } else if let Some(colour) = palette.given
            && is_free
            && !self.shows_marks
            && self.board.digits != puzzle.givens()
        {
            self.tint(puzzle.givens().filled().map(|(cell, _)| cell), colour);
        }
    }
}

fn size_for(scale: Scale, cell: f32, style: &BoardStyle) -> Option<f32> {
    (style.min_text <= cell * scale.most).then(|| (cell * scale.normal).max(style.min_text))
}
