//! One board as a picture of its own.

use std::sync::Arc;

use gridsmith_board::Variant;

use crate::write::{outlined_svg, svg};
use crate::{
    Board, BoardStyle, Canvas, Colour, Image, Length, Palette, PdfInfo, Placed, Point, Raster,
    Rect, Shape, TextStyle, WriteError, pdf, png,
};

const MARGIN: f32 = 8.0;
/// A 9 by 9 picture comes to 1,500 pixels: five inches at 300 to the inch.
const FOR_SCREENS: Raster = Raster { pixels_per_point: 3.0, dpi: 300.0, is_line_art: false };

#[derive(Clone, Debug)]
pub struct Picture {
    canvas: Canvas,
    raster: Raster,
}

impl Picture {
    /// For a screen: a board on white, with an optional caption under it.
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
        Self { canvas, raster: FOR_SCREENS }
    }

    /// For newsprint: exactly this wide, with no margin, in solid black.
    pub fn for_print(board: Board, width: Length, dpi: f32) -> Self {
        let raster = Raster { is_line_art: true, ..Raster::at(dpi) };
        let mut style = newsprint();
        // In a solution the digits matter most, and outlines would crowd them.
        if board.is_complete() {
            style.palette.rim = style.palette.paper;
        }
        Self { canvas: board.paint(width.0, &style), raster }
    }

    /// The least widths at which a puzzle, and a solution, can be read in newsprint.
    pub fn least_widths(variant: Variant) -> [Length; 2] {
        let style = newsprint();
        [Board::least_side(variant, false, &style), Board::least_side_solved(variant, &style)]
            .map(Length)
    }

    /// One `<svg>` element with no ids, which can be a file or go inside a page.
    pub fn svg(&self) -> String {
        if self.raster.is_line_art { outlined_svg(&self.canvas) } else { svg(&self.canvas) }
    }

    pub fn png(&self) -> Result<Vec<u8>, WriteError> {
        png(&self.canvas, self.raster)
    }

    pub fn pdf(&self, title: &str) -> Result<Vec<u8>, WriteError> {
        let info = PdfInfo { title: title.to_owned(), ..PdfInfo::default() };
        pdf(std::slice::from_ref(&self.canvas), &info)
    }
}

/// Newsprint breaks up thin and grey lines, and muddies digits on a tint. A light tint may all but
/// vanish, so broad marks are outlined.
fn newsprint() -> BoardStyle {
    let palette = Palette {
        rule: Colour::BLACK,
        tint: Colour::tint(15.0),
        accent: Colour::tint(35.0),
        rim: Colour::BLACK,
        thin_mark: Colour::BLACK,
        given: None,
        ..Palette::greys(15.0)
    };
    BoardStyle { palette, min_text: 4.5, min_line: 0.5, ..BoardStyle::default() }
}

/// A picture as a small square PNG, for a page on a screen.
pub fn thumbnail(image: &Arc<Image>) -> Result<Vec<u8>, WriteError> {
    const MOST_PIXELS: usize = 256;
    let side = image.width.max(image.height).min(MOST_PIXELS) as f32;
    let mut canvas = Canvas::new(side, side);
    canvas.shapes.push(Shape::Image(Placed::within(image, Rect::new(0.0, 0.0, side, side))));
    png(&canvas, Raster::at(72.0))
}
