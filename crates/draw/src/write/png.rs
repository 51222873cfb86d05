//! PNG, painted from the font's own outlines so that nothing need be installed.

use png::{ColorType, Encoder, EncodingError, PixelDimensions, Unit};
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pattern, Pixmap,
    SpreadMode, Stroke, StrokeDash, Transform,
};

use super::WriteError;
use crate::geometry::Segment;
use crate::{Canvas, Colour, Image, Path, Placed, Shape, Text};

#[derive(Clone, Copy, Debug)]
pub struct Raster {
    pub pixels_per_point: f32,
    /// What the file states.
    pub dpi: f32,
    /// Lines have no soft edges, which a press would screen into dots, and the file has no colour.
    pub is_line_art: bool,
}

impl Raster {
    /// A picture that prints at the size of its canvas.
    pub fn at(dpi: f32) -> Self {
        Self { pixels_per_point: dpi / 72.0, dpi, is_line_art: false }
    }
}

/// The canvas on white.
pub fn png(canvas: &Canvas, raster: Raster) -> Result<Vec<u8>, WriteError> {
    let error = |reason| WriteError { format: "PNG", reason };
    if let Some(unprintable) = canvas.texts().find_map(Text::unprintable) {
        return Err(error(unprintable.to_string()));
    }
    let pixels = |length: f32| (length * raster.pixels_per_point).round() as u32;
    let mut pixmap = Pixmap::new(pixels(canvas.width), pixels(canvas.height))
        .ok_or_else(|| error("it has no area, or too much".to_owned()))?;
    pixmap.fill(Color::WHITE);
    for shape in &canvas.shapes {
        paint_shape(&mut pixmap, shape, raster);
    }
    encode(&pixmap, raster).map_err(|cause| error(cause.to_string()))
}

fn encode(pixmap: &Pixmap, raster: Raster) -> Result<Vec<u8>, EncodingError> {
    let kind = if raster.is_line_art { ColorType::Grayscale } else { ColorType::Rgb };
    let mut samples = Vec::new();
    for pixel in pixmap.data().as_chunks::<4>().0 {
        samples.extend_from_slice(&pixel[..kind.samples()]);
    }
    let (mut file, per_metre) = (Vec::new(), (raster.dpi / 0.0254).round() as u32);
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(kind);
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(&samples)?;
    Ok(file)
}

fn paint_shape(pixmap: &mut Pixmap, shape: &Shape, raster: Raster) -> Option<()> {
    let (scale, is_soft) = (raster.pixels_per_point, !raster.is_line_art);
    let view = Transform::from_scale(scale, scale);
    let mut fill = |path: &Path, paint: Paint| {
        trace(path).map(|path| pixmap.fill_path(&path, &paint, FillRule::Winding, view, None))
    };
    match shape {
        Shape::Fill(path, colour) => fill(path, paint(*colour, is_soft)),
        Shape::Text(text) => fill(&text.outline(), paint(text.style.colour, true)),
        Shape::Image(Placed { image, area, window }) => {
            let source = reduced(image, (image.width as f32 / (area.width * scale)) as usize)?;
            let place = Transform::from_translate(area.left, area.top).pre_scale(
                area.width / source.width() as f32,
                area.height / source.height() as f32,
            );
            let shader =
                Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
            fill(&Path::default().rect(*window), Paint { shader, ..Paint::default() })
        }
        Shape::Stroke(path, pen) => {
            // A whole number of pixels makes every hard line of one weight equally thick.
            let width = if is_soft { pen.width } else { (pen.width * scale).ceil() / scale };
            let dash = pen.dash.and_then(|dash| StrokeDash::new(dash.into(), 0.0));
            let mut stroke = Stroke { width, dash, ..Stroke::default() };
            if pen.is_round {
                (stroke.line_cap, stroke.line_join) = (LineCap::Round, LineJoin::Round);
            }
            let paint = paint(pen.colour, is_soft);
            trace(path).map(|path| pixmap.stroke_path(&path, &paint, &stroke, view, None))
        }
    }
}

/// The mean of each square of so many pixels a side. Sampling alone would skip most of them.
fn reduced(image: &Image, by: usize) -> Option<Pixmap> {
    let by = by.clamp(1, image.width.min(image.height));
    let width = image.width / by;
    let mut pixmap = Pixmap::new(width as u32, (image.height / by) as u32)?;
    for (at, pixel) in pixmap.data_mut().as_chunks_mut().0.iter_mut().enumerate() {
        let mut sums = [0; 3];
        for inner in 0..by * by {
            let rgb =
                image.colour_at(at % width * by + inner % by, at / width * by + inner / by).rgb();
            sums = [0, 1, 2].map(|channel| sums[channel] + usize::from(rgb[channel]));
        }
        let [red, green, blue] = sums.map(|sum| (sum / (by * by)) as u8);
        *pixel = [red, green, blue, u8::MAX];
    }
    Some(pixmap)
}

fn paint(colour: Colour, anti_alias: bool) -> Paint<'static> {
    let [red, green, blue] = colour.rgb();
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn trace(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

#[cfg(test)]
mod tests {
    use gridsmith_board::{Puzzle, Variant};

    use super::*;
    use crate::{Board, BoardStyle};

    #[test]
    fn digits_and_shading_land_in_their_own_cells() {
        let givens = format!(".8{}", ".".repeat(79));
        let puzzle = Puzzle::parse(Variant::DIAGONAL, &givens).unwrap();
        let canvas = Board::puzzle(&puzzle).paint(90.0, &BoardStyle::default());
        let image = Image::read(png(&canvas, Raster::at(144.0)).unwrap(), Colour::WHITE).unwrap();
        assert_eq!((image.width, image.height), (180, 180));
        let darkest = |row: usize, column: usize| {
            let inside =
                (5..15).flat_map(|y| (5..15).map(move |x| (20 * column + x, 20 * row + y)));
            inside.map(|(x, y)| image.colour_at(x, y).lightness()).min().unwrap()
        };
        assert_eq!([darkest(0, 1), darkest(1, 0), darkest(4, 4)], [0, 255, 224]);
    }

    #[test]
    fn a_diagonal_can_be_told_from_the_window_that_it_crosses() {
        let puzzle = Puzzle::parse("diagonal+hyper".parse().unwrap(), &".".repeat(81)).unwrap();
        let canvas = Board::puzzle(&puzzle).paint(180.0, &BoardStyle::default());
        let image = Image::read(png(&canvas, Raster::at(144.0)).unwrap(), Colour::WHITE).unwrap();
        assert!(image.colour_at(100, 100).lightness() < image.colour_at(140, 100).lightness());
    }
}
