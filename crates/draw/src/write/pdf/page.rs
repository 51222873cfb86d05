//! A canvas's shapes on a page of a PDF.

use std::collections::HashMap;
use std::sync::Arc;

use krilla::color::{cmyk, luma, rgb};
use krilla::geom::{self, PathBuilder, Size, Transform};
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::{error, images};
use crate::geometry::Segment;
use crate::text::SLANT;
use crate::write::{WriteError, rounded};
use crate::{Canvas, Colour, Direction, Font, Image, Inks, Path, Pen, Placed, Shape, Text};

/// Paints the pages of one document. It converts each font and picture once, and knows it again
/// by its address.
pub struct Painter {
    inks: Option<Inks>,
    fonts: HashMap<*const Font, krilla::text::Font>,
    images: HashMap<*const Image, krilla::image::Image>,
}

impl Painter {
    pub fn new(inks: Option<Inks>) -> Self {
        Self { inks, fonts: HashMap::new(), images: HashMap::new() }
    }

    pub fn paint(&mut self, canvas: &Canvas, surface: &mut Surface) -> Result<(), WriteError> {
        for shape in &canvas.shapes {
            match shape {
                Shape::Fill(path, colour) => {
                    self.fill_with(*colour, surface);
                    draw(path, surface);
                }
                Shape::Stroke(path, pen) => {
                    self.stroke_with(pen, surface);
                    draw(path, surface);
                }
                Shape::Text(text) => self.text(text, surface)?,
                Shape::Image(placed) => self.image(placed, surface)?,
            }
        }
        Ok(())
    }

    fn fill_with(&self, colour: Colour, surface: &mut Surface) {
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: self.paint_of(colour), ..Fill::default() }));
    }

    fn stroke_with(&self, pen: &Pen, surface: &mut Surface) {
        surface.set_fill(None);
        surface.set_stroke(Some(Stroke {
            paint: self.paint_of(pen.colour),
            width: rounded(pen.width),
            dash: pen.dash.map(|dash| StrokeDash { array: dash.into(), offset: 0.0 }),
            line_cap: if pen.is_round { LineCap::Round } else { LineCap::Butt },
            line_join: if pen.is_round { LineJoin::Round } else { LineJoin::Miter },
            ..Stroke::default()
        }));
    }

    fn paint_of(&self, colour: Colour) -> Paint {
        match (colour, self.inks) {
            (Colour::Grey(level), _) => luma::Color::new(level).into(),
            (Colour::Rgb(red, green, blue), None) => rgb::Color::new(red, green, blue).into(),
            (Colour::Rgb(..), Some(inks)) => {
                let [cyan, magenta, yellow, black] = inks.mix(colour.rgb());
                cmyk::Color::new(cyan, magenta, yellow, black).into()
            }
        }
    }

    fn text(&mut self, text: &Text, surface: &mut Surface) -> Result<(), WriteError> {
        if let Some(unprintable) = text.unprintable() {
            return Err(error(format_args!("{unprintable}, in {:?}", text.as_str())));
        }
        let font = self.font(text.style.font)?;
        let glyphs: Vec<KrillaGlyph> = (text.run.glyphs.iter())
            .map(|glyph| {
                let (id, (right, up)) = (GlyphId::new(glyph.id.into()), glyph.offset);
                KrillaGlyph::new(id, glyph.advance, right, up, 0.0, glyph.source.clone(), None)
            })
            .collect();
        let start = geom::Point::from_xy(rounded(text.start().x), rounded(text.start().y));
        let size = rounded(text.style.size);
        self.fill_with(text.style.colour, surface);
        if text.direction == Direction::Across && !text.style.slanted {
            surface.draw_glyphs(start, &glyphs, font, text.as_str(), size, false);
            return Ok(());
        }
        // Other text is drawn from the origin, under a matrix that leans, turns and moves it.
        let along = text.direction.forward();
        let down = along.turned() - along * if text.style.slanted { SLANT } else { 0.0 };
        let matrix = Transform::from_row(along.x, along.y, down.x, down.y, start.x, start.y);
        let origin = geom::Point::from_xy(0.0, 0.0);
        surface.push_transform(&matrix);
        surface.draw_glyphs(origin, &glyphs, font, text.as_str(), size, false);
        surface.pop();
        Ok(())
    }

    fn font(&mut self, font: &'static Font) -> Result<krilla::text::Font, WriteError> {
        if let Some(known) = self.fonts.get(&std::ptr::from_ref(font)) {
            return Ok(known.clone());
        }
        let converted = krilla::text::Font::new(font.data.into(), font.index)
            .ok_or_else(|| error(format_args!("the font {} cannot be embedded", font.family)))?;
        self.fonts.insert(font, converted.clone());
        Ok(converted)
    }

    fn image(&mut self, placed: &Placed, surface: &mut Surface) -> Result<(), WriteError> {
        let Placed { image, area, window } = placed;
        let address = Arc::as_ptr(image);
        if !self.images.contains_key(&address) {
            self.images.insert(address, images::convert(image, self.inks).map_err(error)?);
        }
        let window = trace(&Path::default().rect(*window));
        let (Some(window), Some(size)) = (window, Size::from_wh(area.width, area.height)) else {
            return Ok(());
        };
        surface.push_clip_path(&window, &FillRule::NonZero);
        surface.push_transform(&Transform::from_translate(area.left, area.top));
        surface.draw_image(self.images[&address].clone(), size);
        surface.pop();
        surface.pop();
        Ok(())
    }
}

fn draw(path: &Path, surface: &mut Surface) {
    if let Some(path) = trace(path) {
        surface.draw_path(&path);
    }
}

/// None for a path with nothing to draw.
fn trace(path: &Path) -> Option<geom::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(rounded(to.x), rounded(to.y)),
            Segment::Line(to) => builder.line_to(rounded(to.x), rounded(to.y)),
            Segment::Curve(a, b, to) => {
                let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(rounded);
                builder.cubic_to(x1, y1, x2, y2, x, y);
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
