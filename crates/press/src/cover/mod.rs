//! A wrap-around cover: back, spine and front on one sheet.

mod back;
mod barcode;
mod front;
mod pieces;

use gridsmith_catalog::Entry;
use gridsmith_draw::{Canvas, Colour, Inks, Path, PdfInfo, Raster, Rect, TextStyle, WriteError};
use gridsmith_phrases::one_line;

use crate::book::Front;
use crate::trim::inches;
use crate::{Book, Faults, INCH, checks};

const SHOP_DPI: f32 = 300.0;

#[derive(Debug)]
pub struct Cover {
    sheet: Canvas,
    /// The front as it is when trimmed.
    front: Rect,
    info: PdfInfo,
    /// What the user should know before sending it.
    pub remarks: Vec<String>,
    /// The same for the front alone.
    pub front_remarks: Vec<String>,
    /// In inches.
    pub spine: f32,
}

/// What the three panels share.
struct Design<'a> {
    book: &'a Book,
    background: Colour,
    accent: Colour,
    /// The margin that text keeps from the trim and the folds.
    margin: f32,
}

impl Cover {
    /// The cover for an interior of so many pages. The front shows the book's first puzzle.
    pub fn set(book: &Book, pages: usize, first: &Entry) -> Result<Self, Faults> {
        let (printer, trim, settings) = (&book.printer, book.trim, &book.cover);
        let spine = settings.spine.unwrap_or(printer.spine(pages, book.paper));
        let bleed = printer.bleed;
        let mut sheet = Canvas::new(2.0 * (trim.width + bleed) + spine, trim.height + 2.0 * bleed);
        let design = Design {
            book,
            background: settings.background,
            accent: settings.accent,
            margin: (0.085 * trim.width.min(trim.height)).max(0.4 * INCH),
        };
        let back = Rect::new(bleed, bleed, trim.width, trim.height);
        let spine_area = Rect::new(back.right(), bleed, spine, trim.height);
        let front = Rect { left: spine_area.right(), ..back };

        design.backdrop(&mut sheet, spine_area);
        let mut remarks = Vec::new();
        sheet.place(design.back(&mut remarks)?, back.top_left());
        sheet.place(design.front(first)?, front.top_left());
        remarks.extend(design.letter_spine(&mut sheet, spine_area, pages).err());
        if printer.spine_is_estimate && settings.spine.is_none() {
            remarks.push(format!(
                "the spine's width is an estimate: get {}'s cover template for {pages} pages, and \
                 put its width in `spine` under [cover]",
                printer.name
            ));
        }
        if let Some(fault) = checks::of_pages(std::slice::from_ref(&sheet)) {
            return Err(fault.into());
        }
        let front_remarks = checks::of_pictures(book, std::slice::from_ref(&sheet));
        let info = PdfInfo {
            inks: printer.cmyk_cover.then_some(Inks { limit: printer.max_ink }),
            bleed: Some(bleed),
            ..book.pdf_info()
        };
        Ok(Self { sheet, front, info, remarks, front_remarks, spine: inches(spine) })
    }

    pub fn sheet(&self) -> &Canvas {
        &self.sheet
    }

    pub fn pdf(&self) -> Result<Vec<u8>, WriteError> {
        gridsmith_draw::pdf(std::slice::from_ref(&self.sheet), &self.info)
    }

    /// The front alone, trimmed, for a shop.
    pub fn front_png(&self) -> Result<Vec<u8>, WriteError> {
        let mut front = Canvas::new(self.front.width, self.front.height);
        front.place(self.sheet.clone(), self.front.top_left() * -1.0);
        gridsmith_draw::png(&front, Raster::at(SHOP_DPI))
    }
}

fn legible_on(colour: Colour) -> Colour {
    if colour.is_light() { Colour::BLACK } else { Colour::WHITE }
}

/// This colour, unless it would be lost on that ground.
fn standing_out(colour: Colour, ground: Colour) -> Colour {
    if colour.is_light() == ground.is_light() { legible_on(ground) } else { colour }
}

impl Design<'_> {
    /// The part of the front, or of the back, that text may use.
    fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.book.trim.width, self.book.trim.height).inset(self.margin)
    }

    /// What sizes are shares of, so that a design keeps its look at any trim.
    fn unit(&self) -> f32 {
        self.area().width.min(0.75 * self.area().height)
    }

    fn regular(&self, size: f32) -> TextStyle {
        let size = size.max(self.book.printer.min_text);
        TextStyle::new(self.book.cover_typeface.regular, size).coloured(legible_on(self.background))
    }

    fn bold(&self, size: f32) -> TextStyle {
        TextStyle { font: self.book.cover_typeface.bold, ..self.regular(size) }
    }

    /// The accent, unless it would not stand out from the background.
    fn highlight(&self) -> Colour {
        standing_out(self.accent, self.background)
    }

    /// The ground colour. Behind a card, faint tiles rise from the foot. They run over the folds and
    /// off the edges, so that a fold or a cut that drifts does not show.
    fn backdrop(&self, sheet: &mut Canvas, spine: Rect) {
        sheet
            .fill_rect(Rect::new(0.0, 0.0, sheet.width, sheet.height).inset(-1.0), self.background);
        if !matches!(self.book.cover.front, Front::Card) {
            return;
        }
        let pitch = self.book.trim.width / 9.0;
        let first = (spine.right() + pitch / 2.0) % pitch - pitch;
        let rows = (0.5 * sheet.height / pitch) as usize;
        for row in 0..rows {
            let strength = 0.12 * (1.0 - row as f32 / rows as f32).powi(2);
            let top = spine.bottom() - (row as f32 + 0.6) * pitch;
            let lefts = (0..).map(|column| first + column as f32 * pitch);
            let tiles = lefts.take_while(|&left| left < sheet.width);
            let tiles = tiles.map(|left| Rect::new(left, top, pitch, pitch).inset(0.06 * pitch));
            let path = tiles.fold(Path::default(), |path, tile| path.rounded(tile, 0.1 * pitch));
            sheet.fill(path, self.background.towards(legible_on(self.background), strength));
        }
    }

    /// Writes the title and the author along the spine, or says why not.
    fn letter_spine(&self, sheet: &mut Canvas, spine: Rect, pages: usize) -> Result<(), String> {
        let printer = &self.book.printer;
        if pages < printer.spine_text_pages {
            return Err(format!(
                "the spine has no text: that needs {} pages",
                printer.spine_text_pages
            ));
        }
        let (title, length) = (one_line(&self.book.title), spine.height - 2.0 * self.margin);
        // Accents and descenders reach 0.62 em either side of the middle of the capitals.
        let widest = ((spine.width - 2.0 * printer.spine_margin(spine.width)) / 1.24).min(22.0);
        let ems = |style: TextStyle, text: &str| style.sized(1.0).width(text);
        let title_ems = ems(self.bold(1.0), &title);
        let author = self.book.author.as_deref().map(one_line).unwrap_or_default();
        let author_ems = ems(self.regular(1.0), &author);
        let size_for = |ems: f32| Some(widest.min(length / ems)).filter(|&s| s >= printer.min_text);
        let direction = self.book.cover.spine_direction;
        let along = |offset: f32| spine.centre() + direction.forward() * (offset - length / 2.0);
        if let Some(size) = size_for(title_ems + 3.0 + author_ems).filter(|_| !author.is_empty()) {
            let author_type = self.regular(size).coloured(self.highlight());
            sheet.write(self.bold(size).centred_along(
                &title,
                along(size * title_ems / 2.0),
                direction,
            ));
            sheet.write(author_type.centred_along(
                &author,
                along(length - size * author_ems / 2.0),
                direction,
            ));
            return Ok(());
        }
        let size = size_for(title_ems)
            .ok_or("the spine has no text: the title would be too small to print there")?;
        sheet.write(self.bold(size).centred_along(&title, spine.centre(), direction));
        Ok(())
    }
}
