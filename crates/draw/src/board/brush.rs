//! Paints the figures of marks. It knows shapes and inks, and nothing of any rule.

use gridsmith_board::{Figure, Figures, Ink};

use super::BoardStyle;
use crate::{Canvas, Colour, Path, Pen, Point, Rect, Text, TextStyle};

/// How much a label may be enlarged to meet the least size of type.
pub(super) const MOST_GROWTH: f32 = 1.3;

// In cells.
const OUTLINE: f32 = 0.025;
const RIM: f32 = 0.035;
const HIGHLIGHT: f32 = 0.045;

/// Paints on a grid whose first cell has this top-left corner and this side.
#[derive(Clone, Copy)]
pub struct MarkBrush<'a> {
    pub origin: Point,
    pub cell: f32,
    pub style: &'a BoardStyle,
}

impl MarkBrush<'_> {
    /// Marks of one breadth run together, as the branches of a fork must, and thinner ones lie on
    /// top of them.
    pub fn paint(self, canvas: &mut Canvas, mut marks: Vec<&Figures>) {
        marks.sort_by(|one, other| other.breadth().total_cmp(&one.breadth()));
        for layer in marks.chunk_by(|one, next| one.breadth() == next.breadth()) {
            let shapes = layer.iter().flat_map(|mark| &mark.shapes);
            for shape in shapes.filter(|shape| is_broad(shape)) {
                self.surround(canvas, shape, self.width(RIM), self.style.palette.rim);
            }
            for mark in layer {
                self.mark(canvas, mark);
            }
        }
    }

    /// Paints a mark again as part of a step's pattern, with a bold edge.
    pub(super) fn highlight(self, canvas: &mut Canvas, mark: &Figures) {
        let (palette, edge) = (self.style.palette, self.width(HIGHLIGHT));
        if let Some(centre) = spot(mark) {
            // An edge alone would make a white dot look black, so small marks are boxed instead.
            let size = self.label_size(mark);
            let half =
                (0.17 * self.cell).max(0.5 * size) + if mark.is_on_top { 0.0 } else { 0.25 * size };
            let frame = Rect::around(self.place(centre), Point::new(2.0 * half, 2.0 * half));
            let frame = Path::default().rounded(frame, 0.3 * half);
            canvas.fill(frame.clone(), palette.paper);
            self.mark(canvas, mark);
            canvas.stroke(frame, Pen::solid(self.width(OUTLINE), palette.pattern));
            return;
        }
        for shape in mark.shapes.iter().filter(|shape| is_broad(shape)) {
            self.surround(canvas, shape, edge, palette.pattern);
        }
        let mut style = *self.style;
        style.palette.thin_mark = palette.pattern;
        style.min_line = 1.6 * self.width(HIGHLIGHT);
        MarkBrush { style: &style, ..self }.mark(canvas, mark);
    }

    /// Clears a little room around text that is about to be written over a thin mark.
    pub fn halo(self, canvas: &mut Canvas, text: &Text, ground: Colour) {
        if !text.has_pictures() {
            let width = (0.16 * text.style.size).max(self.style.min_line);
            canvas.stroke(text.outline(), Pen::round(width, ground));
        }
    }

    pub(super) fn colour(self, ink: Ink) -> Colour {
        let palette = self.style.palette;
        match ink {
            Ink::Black => palette.ink,
            Ink::Grey => palette.thin_mark,
            Ink::Tint => palette.tint,
            Ink::Accent => palette.accent,
            Ink::Paper => palette.paper,
        }
    }

    fn mark(self, canvas: &mut Canvas, mark: &Figures) {
        for shape in &mark.shapes {
            match *shape {
                Figure::Disc { centre, radius, fill, outline } => {
                    // A disc behind a label grows with it.
                    let radius = (radius * self.cell).max(0.5 * self.label_size(mark));
                    let disc = Path::default().circle(self.place(centre), radius);
                    // Dots are told apart by their fill, and are black or white on any ground.
                    let fill = match (fill, outline) {
                        (Ink::Black, Some(_)) => Colour::BLACK,
                        (Ink::Paper, Some(_)) => Colour::WHITE,
                        _ => self.colour(fill),
                    };
                    canvas.fill(disc.clone(), fill);
                    if let Some(ink) = outline {
                        canvas.stroke(disc, Pen::solid(self.width(OUTLINE), self.colour(ink)));
                    }
                }
                Figure::Square { fill, .. } => canvas.fill(self.path(shape), self.colour(fill)),
                Figure::Ring { width, ink, .. } | Figure::Line { width, ink, .. } => {
                    canvas
                        .stroke(self.path(shape), Pen::round(self.width(width), self.colour(ink)));
                }
                Figure::Label { centre, ref text, .. } => {
                    let style = TextStyle::new(self.style.typeface.bold, self.label_size(mark));
                    let style = style.coloured(self.style.palette.ink);
                    canvas.write(style.centred_on(text, self.place(centre)));
                }
            }
        }
    }

    /// Paints a band around a shape. The shape itself then covers the band's inner half.
    fn surround(self, canvas: &mut Canvas, shape: &Figure, band: f32, colour: Colour) {
        let own_width = match *shape {
            Figure::Ring { width, .. } | Figure::Line { width, .. } => self.width(width),
            _ => 0.0,
        };
        canvas.stroke(self.path(shape), Pen::round(own_width + 2.0 * band, colour));
    }

    fn path(self, shape: &Figure) -> Path {
        let path = Path::default();
        match *shape {
            Figure::Disc { centre, radius, .. } | Figure::Ring { centre, radius, .. } => {
                path.circle(self.place(centre), radius * self.cell)
            }
            Figure::Square { centre, side, .. } => {
                path.rect(Rect::around(self.place(centre), Point::new(side, side) * self.cell))
            }
            Figure::Line { ref points, .. } => {
                path.through(points.iter().map(|&it| self.place(it)))
            }
            Figure::Label { .. } => path,
        }
    }

    fn place(self, point: gridsmith_board::Point) -> Point {
        self.origin + Point::new(point.x, point.y) * self.cell
    }

    fn width(self, share_of_cell: f32) -> f32 {
        (share_of_cell * self.cell).max(self.style.min_line)
    }

    /// In points, or 0 for a mark with no label.
    fn label_size(self, mark: &Figures) -> f32 {
        match label_share(&mark.shapes) {
            Some(share) => (share * self.cell).max(self.style.min_text),
            None => 0.0,
        }
    }
}

/// The size of a mark's label, in cells.
pub(super) fn label_share(shapes: &[Figure]) -> Option<f32> {
    shapes.iter().find_map(|shape| match shape {
        Figure::Label { size, .. } => Some(*size),
        _ => None,
    })
}

/// The middle of a mark that is on an edge or outside the grid.
fn spot(mark: &Figures) -> Option<gridsmith_board::Point> {
    mark.shapes.iter().find_map(|shape| match *shape {
        Figure::Disc { centre, .. } if mark.is_on_top => Some(centre),
        Figure::Label { centre, .. } => Some(centre),
        _ => None,
    })
}

pub(super) fn ink(shape: &Figure) -> Ink {
    match *shape {
        Figure::Disc { fill, .. } | Figure::Square { fill, .. } => fill,
        Figure::Ring { ink, .. } | Figure::Line { ink, .. } => ink,
        Figure::Label { .. } => Ink::Black,
    }
}

/// Whether it is a tint that digits are written on.
pub(super) fn is_broad(shape: &Figure) -> bool {
    matches!(ink(shape), Ink::Tint | Ink::Accent)
}
