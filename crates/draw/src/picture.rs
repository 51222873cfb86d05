//! One board as a picture of its own.

use crate::write::{png, svg};
use crate::{Board, BoardStyle, Canvas, Colour, Palette, Point, Rect, TextStyle, WriteError};

const MARGIN: f32 = 8.0;
/// A 9 by 9 picture comes to 1,500 pixels: five inches at 300 to the inch.
const PIXELS_PER_POINT: f32 = 3.0;

/// A board on white, with an optional caption under it.
#[derive(Clone, Debug)]
pub struct Picture(Canvas);

impl Picture {
    pub fn new(board: Board, caption: Option<&str>) -> Self {
        let style = BoardStyle { palette: Palette::colours(), ..BoardStyle::default() };
        let width = if board.cells_across() > 9 { 900.0 } else { 500.0 };
        let side = width - 2.0 * MARGIN;
        let caption_type = TextStyle::new(style.typeface.regular, 14.0);
        let leading = 1.4 * caption_type.size;
        // The slack is for SVG viewers that substitute a wider font.
        let lines = caption.map_or_else(Vec::new, |text| caption_type.wrap(text, 0.96 * side));
        let caption_height = caption.map_or(0.0, |_| leading * lines.len() as f32 + MARGIN);
        let mut canvas = Canvas::new(width, width + caption_height);
        canvas.fill_rect(Rect::new(0.0, 0.0, width, canvas.height), Colour::WHITE);
        canvas.place(board.paint(side, &style), Point::new(MARGIN, MARGIN));
        for (number, line) in lines.iter().enumerate() {
            let baseline = width + leading * (number as f32 + 0.75);
            canvas.write(caption_type.at(line, Point::new(MARGIN, baseline)));
        }
        Self(canvas)
    }

    /// One `<svg>` element with no ids, which can be a file or go inside a page.
    pub fn svg(&self) -> String {
        svg(&self.0)
    }

    pub fn png(&self) -> Result<Vec<u8>, WriteError> {
        png(&self.0, PIXELS_PER_POINT)
    }
}
