//! The page around its contents: margins and the foot line.

use gridsmith_draw::{Align, Canvas, Point};

use super::Types;
use crate::trim::Trim;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// At the top, the bottom and the outer edge.
    pub outer: f32,
    pub inside: f32,
}

/// What goes on one page.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// No larger than the frame's body.
    pub body: Canvas,
    /// The name of the part, for the foot line. A page without one has no number either.
    pub part: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub trim: Trim,
    pub margins: Margins,
    /// Whether even pages are the mirror image of odd ones.
    pub mirrored: bool,
    pub types: Types,
    /// The height at the top of the page that is kept for a header.
    pub head: f32,
}

impl Frame {
    pub fn width(&self) -> f32 {
        self.trim.width - self.margins.outer - self.margins.inside
    }

    /// The foot line is inside the margins, as some printers demand, and outside the body.
    pub fn height(&self) -> f32 {
        self.trim.height
            - 2.0 * self.margins.outer
            - self.head
            - (1.2 * self.types.small + 0.022 * self.trim.height)
    }

    pub fn body(&self) -> Canvas {
        Canvas::new(self.width(), self.height())
    }

    /// The finished page with this number. `running` goes at the inner end of the foot line.
    pub fn print(&self, page: Page, number: usize, running: &str) -> Canvas {
        let is_left = self.mirrored && number.is_multiple_of(2);
        let left = if is_left { self.margins.outer } else { self.margins.inside };
        let mut canvas = Canvas::new(self.trim.width, self.trim.height);
        canvas.place(page.body, Point::new(left, self.margins.outer));
        let Some(part) = page.part else { return canvas };

        let (plain, bold) = (self.types.label(), self.types.bold(self.types.small));
        let baseline = self.trim.height - self.margins.outer - 0.3 * plain.size;
        let from_outer_edge = |distance: f32| {
            Point::new(left + if is_left { distance } else { self.width() - distance }, baseline)
        };
        let (outer, inner) =
            if is_left { (Align::Left, Align::Right) } else { (Align::Right, Align::Left) };
        let folio = number.to_string();
        canvas.write(bold.aligned(outer).at(&folio, from_outer_edge(0.0)));
        // These only repeat what is printed elsewhere, so they give way rather than shrink.
        let mut used = bold.width(&folio) + 1.2 * plain.size;
        if used + plain.width(&part) <= self.width() {
            canvas.write(plain.aligned(outer).at(&part, from_outer_edge(used)));
            used += plain.width(&part);
        }
        if used + 3.0 * plain.size + plain.width(running) <= self.width() {
            canvas.write(plain.aligned(inner).at(running, from_outer_edge(self.width())));
        }
        canvas
    }
}
