//! PDF, with subsetted fonts and no dates, so that the same pages give the same bytes.

use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::color::{cmyk, luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::{WriteError, rounded};
use crate::geometry::Segment;
use crate::{Canvas, Colour, Font, Link, Path, Shape, Text};

/// What a document holds besides its pages.
#[derive(Clone, Debug, Default)]
pub struct PdfInfo {
    pub title: String,
    pub author: Option<String>,
    /// A BCP 47 tag.
    pub language: Option<String>,
    pub bookmarks: Vec<Bookmark>,
    /// Whether colours are written as process inks rather than as RGB.
    pub cmyk: bool,
}

#[derive(Clone, Debug)]
pub struct Bookmark {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
}

/// A document with a page for each canvas.
pub fn pdf(pages: &[Canvas], info: &PdfInfo) -> Result<Vec<u8>, WriteError> {
    let settings =
        SerializeSettings { xmp_metadata: false, enable_tagging: false, ..Default::default() };
    let mut document = Document::new_with(settings);
    let mut painter = Painter { fonts: Vec::new(), cmyk: info.cmyk };
    for canvas in pages {
        let size = PageSettings::from_wh(canvas.width, canvas.height);
        let mut page = document.start_page_with(size.ok_or_else(|| error("a page has no area"))?);
        let mut surface = page.surface();
        canvas.shapes.iter().try_for_each(|shape| painter.shape(&mut surface, shape))?;
        surface.finish();
        canvas.links.iter().filter_map(annotation).for_each(|link| page.add_annotation(link));
    }
    if !info.bookmarks.is_empty() {
        let mut outline = Outline::new();
        for Bookmark { title, page } in &info.bookmarks {
            outline.push_child(OutlineNode::new(title.clone(), top_of(*page)));
        }
        document.set_outline(outline);
    }
    let mut metadata = Metadata::new().title(info.title.clone()).creator("gridsmith".to_owned());
    metadata = metadata.authors(info.author.iter().cloned().collect());
    document.set_metadata(info.language.iter().cloned().fold(metadata, Metadata::language));
    document.finish().map_err(error)
}

fn error(reason: impl ToString) -> WriteError {
    WriteError { format: "PDF", reason: reason.to_string() }
}

fn top_of(page: usize) -> XyzDestination {
    XyzDestination::new(page, geom::Point::from_xy(0.0, 0.0))
}

fn annotation(&Link { area, page }: &Link) -> Option<Annotation> {
    let area = geom::Rect::from_xywh(area.left, area.top, area.width, area.height)?;
    let link = LinkAnnotation::new(area, Target::Destination(top_of(page).into()));
    Some(Annotation::new_link(link, None))
}

struct Painter {
    fonts: Vec<(&'static Font, krilla::text::Font)>,
    cmyk: bool,
}

impl Painter {
    fn shape(&mut self, surface: &mut Surface, shape: &Shape) -> Result<(), WriteError> {
        match shape {
            Shape::Fill(path, colour) => {
                self.fill_with(surface, *colour);
                draw_path(surface, path);
            }
            Shape::Stroke(path, pen) => {
                surface.set_fill(None);
                surface.set_stroke(Some(Stroke {
                    paint: self.paint(pen.colour),
                    width: rounded(pen.width),
                    dash: pen.dash.map(|dash| StrokeDash { array: dash.into(), offset: 0.0 }),
                    ..Stroke::default()
                }));
                draw_path(surface, path);
            }
            Shape::Text(text) => self.text(surface, text)?,
        }
        Ok(())
    }

    fn text(&mut self, surface: &mut Surface, text: &Text) -> Result<(), WriteError> {
        if let Some(unprintable) = text.unprintable() {
            return Err(error(format_args!("{unprintable}, in {:?}", text.as_str())));
        }
        let glyphs: Vec<_> = (text.run.glyphs.iter())
            .map(|glyph| {
                let (id, (right, up)) = (GlyphId::new(glyph.id.into()), glyph.offset);
                KrillaGlyph::new(id, glyph.advance, right, up, 0.0, glyph.source.clone(), None)
            })
            .collect();
        let start = geom::Point::from_xy(rounded(text.start().x), rounded(text.start().y));
        let (font, size) = (self.font(text.style.font)?, rounded(text.style.size));
        self.fill_with(surface, text.style.colour);
        if text.turned {
            surface.push_transform(&Transform::from_rotate_at(90.0, start.x, start.y));
        }
        surface.draw_glyphs(start, &glyphs, font, text.as_str(), size, false);
        if text.turned {
            surface.pop();
        }
        Ok(())
    }

    fn font(&mut self, font: &'static Font) -> Result<krilla::text::Font, WriteError> {
        if let Some((_, known)) = self.fonts.iter().find(|(ours, _)| std::ptr::eq(*ours, font)) {
            return Ok(known.clone());
        }
        let loaded = krilla::text::Font::new(font.data.into(), 0)
            .ok_or_else(|| error(format_args!("the font {} cannot be embedded", font.family)))?;
        self.fonts.push((font, loaded.clone()));
        Ok(loaded)
    }

    fn fill_with(&self, surface: &mut Surface, colour: Colour) {
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: self.paint(colour), ..Fill::default() }));
    }

    fn paint(&self, colour: Colour) -> Paint {
        match colour {
            Colour::Grey(level) => luma::Color::new(level).into(),
            Colour::Rgb(red, green, blue) if self.cmyk => {
                let white = red.max(green).max(blue);
                let ink = |light| (255 * u32::from(white - light) / u32::from(white.max(1))) as u8;
                cmyk::Color::new(ink(red), ink(green), ink(blue), 255 - white).into()
            }
            Colour::Rgb(red, green, blue) => rgb::Color::new(red, green, blue).into(),
        }
    }
}

fn draw_path(surface: &mut Surface, path: &Path) {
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
    if let Some(path) = builder.finish() {
        surface.draw_path(&path);
    }
}
