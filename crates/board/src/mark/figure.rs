//! How marks look: a few shapes, which print and the player both paint.

use crate::{Layout, Mark, MarkKind, Puzzle, Site};

/// A place, in cells right of and below the grid's top-left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A colour by its purpose. Each medium chooses the actual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    /// For thin lines that should not compete with the digits.
    Grey,
    /// Light enough to write on.
    Tint,
    /// A second tint, in colour where there is any.
    Accent,
    Paper,
}

/// Lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// An outline is as thin as the grid's own lines.
    Disc {
        centre: Point,
        radius: f32,
        fill: Ink,
        outline: Option<Ink>,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        ink: Ink,
    },
    Square {
        centre: Point,
        side: f32,
        fill: Ink,
    },
    /// With round ends and corners.
    Line {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
    },
    /// In black, centred both ways. `size` is that of the font.
    Label {
        centre: Point,
        text: String,
        size: f32,
    },
}

/// The drawing of one mark.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// In the order of painting.
    pub shapes: Vec<Figure>,
    /// Whether it is painted over the grid's lines. The others go under them, and under digits.
    pub is_on_top: bool,
}

/// How far apart two marks on one edge are drawn.
const SPACING_ON_AN_EDGE: f32 = 0.36;
/// How far right of its edge's middle a mark stands, to clear a cage's sum of two figures.
const SHIFT_PAST_A_SUM: f32 = 0.22;

impl Point {
    pub(crate) fn midway(self, other: Self) -> Self {
        Self { x: self.x.midpoint(other.x), y: self.y.midpoint(other.y) }
    }

    /// The point at this distance in the other's direction, or away from it if that is negative.
    pub(crate) fn towards(self, other: Self, distance: f32) -> Self {
        let (across, down) = self.direction(other);
        Self { x: self.x + across * distance, y: self.y + down * distance }
    }

    /// The three points of a V with its tip here, which opens towards the other.
    pub(crate) fn chevron(self, other: Self, depth: f32, half_width: f32) -> Vec<Self> {
        let (base, (across, down)) = (self.towards(other, depth), self.direction(other));
        let arm = |side: f32| Self { x: base.x - down * side, y: base.y + across * side };
        vec![arm(half_width), self, arm(-half_width)]
    }

    fn direction(self, other: Self) -> (f32, f32) {
        let (across, down) = (other.x - self.x, other.y - self.y);
        let length = (across * across + down * down).sqrt();
        (across / length, down / length)
    }
}

impl Figures {
    /// Whether it runs a line through its cells that could be taken for a stroke of a digit.
    pub fn has_thin_line(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Figure::Line { ink: Ink::Grey, .. }))
    }

    /// The width of its broadest line. A mark with no line counts as broader than any. Marks are
    /// painted from the broadest to the thinnest, so that none hides another.
    pub fn breadth(&self) -> f32 {
        let widths = self.shapes.iter().filter_map(|shape| match shape {
            Figure::Line { width, .. } => Some(*width),
            _ => None,
        });
        widths.reduce(f32::max).unwrap_or(f32::INFINITY)
    }
}

impl MarkKind {
    /// The shapes of such a mark at the start of the first row, for planning the room it needs.
    pub fn sample(&self) -> Vec<Figure> {
        (self.figures)(&[0.5, 1.5].map(|x| Point { x, y: 0.5 }), Some(0))
    }
}

impl Mark {
    /// Its drawing, if it has its place to itself.
    pub fn figures(&self, layout: &Layout) -> Figures {
        self.figures_at(&centres(layout, self))
    }

    fn figures_at(&self, centres: &[Point]) -> Figures {
        let is_on_top = matches!(self.kind.site, Site::Edge);
        Figures { shapes: (self.kind.figures)(centres, self.sum), is_on_top }
    }
}

impl Puzzle {
    /// The drawing of each of [`Puzzle::marks`].
    pub fn figures(&self) -> Vec<Figures> {
        let draw = |mark: &Mark| {
            let mut centres = centres(self.layout(), mark);
            if matches!(mark.kind.site, Site::Edge) {
                let (shift, is_upright) =
                    (self.shift_along_edge(mark), centres[0].y == centres[1].y);
                for centre in &mut centres {
                    *(if is_upright { &mut centre.y } else { &mut centre.x }) += shift;
                }
            }
            mark.figures_at(&centres)
        };
        self.marks().iter().map(draw).collect()
    }

    /// Marks that share an edge stand side by side on it, and clear of a sum under it.
    fn shift_along_edge(&self, mark: &Mark) -> f32 {
        let shares_edge = |other: &&Mark| {
            matches!(other.kind.site, Site::Edge)
                && other.cells.iter().all(|cell| mark.cells.contains(cell))
        };
        let sharers = self.marks().iter().filter(shares_edge);
        let place = sharers.clone().take_while(|&other| other != mark).count();
        let shift = (place as f32 - (sharers.count() - 1) as f32 / 2.0) * SPACING_ON_AN_EDGE;
        let (first, last) = (mark.cells[0].min(mark.cells[1]), mark.cells[0].max(mark.cells[1]));
        let is_over_sum = self.layout().distance(first, last) == (1, 0)
            && self.cages().iter().any(|cage| cage.cells[0] == last && cage.sum > Some(9));
        if is_over_sum { shift + SHIFT_PAST_A_SUM } else { shift }
    }
}

fn centres(layout: &Layout, mark: &Mark) -> Vec<Point> {
    let positions = mark.cells.iter().map(|&cell| layout.position(cell));
    positions.map(|(row, column)| Point { x: column as f32 + 0.5, y: row as f32 + 0.5 }).collect()
}
