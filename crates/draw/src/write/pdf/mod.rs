//! PDF, with subsetted fonts and no dates, so that the same pages give the same bytes.

mod images;
mod page;

use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::destination::XyzDestination;
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings, geom};

use self::page::Painter;
use super::WriteError;
use crate::font::despite_damage;
use crate::{Canvas, Inks, Link, Rect};

/// What a document holds besides its pages.
#[derive(Clone, Debug, Default)]
pub struct PdfInfo {
    pub title: String,
    pub author: Option<String>,
    /// A BCP 47 tag.
    pub language: Option<String>,
    pub bookmarks: Vec<Bookmark>,
    /// With these, colours are written as process inks rather than as RGB.
    pub inks: Option<Inks>,
    /// How much is cut off each edge after printing.
    pub bleed: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Bookmark {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
}

/// A document with a page for each canvas.
pub fn pdf(pages: &[Canvas], info: &PdfInfo) -> Result<Vec<u8>, WriteError> {
    let settings = SerializeSettings {
        // One operator to a line, for whoever has to look inside a file that a printer refused.
        pretty: true,
        xmp_metadata: false,
        enable_tagging: false,
        ..SerializeSettings::default()
    };
    let mut document = Document::new_with(settings);
    let mut painter = Painter::new(info.inks);
    for canvas in pages {
        let size = page_settings(canvas, info.bleed).ok_or_else(|| error("a page has no area"))?;
        let mut page = document.start_page_with(size);
        painter.paint(canvas, &mut page.surface())?;
        for link in canvas.links.iter().filter_map(annotation) {
            page.add_annotation(link);
        }
    }
    if !info.bookmarks.is_empty() {
        document.set_outline(outline(&info.bookmarks));
    }
    document.set_metadata(metadata(info));
    // This is when the fonts are subsetted, which reads tables that nothing has read before.
    let finished = despite_damage(|| document.finish());
    finished.ok_or_else(|| error("a font is damaged"))?.map_err(error)
}

fn page_settings(canvas: &Canvas, bleed: Option<f32>) -> Option<PageSettings> {
    let settings = PageSettings::from_wh(canvas.width, canvas.height)?;
    let Some(bleed) = bleed else { return Some(settings) };
    let sheet = Rect::new(0.0, 0.0, canvas.width, canvas.height);
    Some(settings.with_bleed_box(rectangle(sheet)).with_trim_box(rectangle(sheet.inset(bleed))))
}

fn metadata(info: &PdfInfo) -> Metadata {
    let mut metadata = Metadata::new().title(info.title.clone()).creator("gridsmith".to_owned());
    if let Some(author) = &info.author {
        metadata = metadata.authors(vec![author.clone()]);
    }
    if let Some(language) = &info.language {
        metadata = metadata.language(language.clone());
    }
    metadata
}

fn outline(bookmarks: &[Bookmark]) -> Outline {
    let mut outline = Outline::new();
    for Bookmark { title, page } in bookmarks {
        outline.push_child(OutlineNode::new(title.clone(), top_of(*page)));
    }
    outline
}

/// None for a link with no area, which nobody could click.
fn annotation(link: &Link) -> Option<Annotation> {
    let target = Target::Destination(top_of(link.page).into());
    Some(Annotation::new_link(LinkAnnotation::new(rectangle(link.area)?, target), None))
}

fn top_of(page: usize) -> XyzDestination {
    XyzDestination::new(page, geom::Point::from_xy(0.0, 0.0))
}

fn rectangle(rect: Rect) -> Option<geom::Rect> {
    geom::Rect::from_xywh(rect.left, rect.top, rect.width, rect.height)
}

fn error(reason: impl ToString) -> WriteError {
    WriteError { format: "PDF", reason: reason.to_string() }
}
