//! The back cover: the blurb, what is inside, and the barcode.

use gridsmith_draw::{Align, Canvas, Colour, Path, Pen, Point, Rect};

use super::{Design, barcode};
use crate::book::{Part, isbn};
use crate::layout::{Stack, fit};
use crate::{Fault, INCH, Section};

/// From the barcode to the fold and to the bottom edge.
const BARCODE_GAP: f32 = INCH / 4.0;

impl Design<'_> {
    pub(super) fn back(&self, remarks: &mut Vec<String>) -> Result<Canvas, Fault> {
        let (book, trim, area, unit) = (self.book, self.book.trim, self.area(), self.unit());
        let label = self.barcode();
        let corner = Point::new(
            trim.width - label.width - BARCODE_GAP,
            trim.height - label.height - BARCODE_GAP,
        );
        let barcode = Rect::new(corner.x, corner.y, label.width, label.height);
        let (size, floor) = ((0.04 * unit).max(9.5), book.printer.min_text);
        let room = (barcode.top - size).min(area.bottom()) - area.top;
        let too_long = |what| Fault::too_long(what, "the back cover");

        let mut stack = Stack::new(area.width);
        let heading = fit(&book.title, self.bold(0.062 * unit), floor, area.width, 0.3 * room);
        stack.add(heading.ok_or_else(|| too_long("the title"))?, Align::Left);
        let tagline_type = self.bold(1.1 * size).coloured(self.highlight());
        let tagline = fit(&book.tagline(), tagline_type, floor, area.width, 0.2 * room);
        stack.add(tagline.ok_or_else(|| too_long("the subtitle"))?, Align::Left).space(size);
        let usual = || {
            book.phrases.get(match (book.has(Part::Answers), book.has(Part::HowToPlay)) {
                (true, true) => "blurb",
                (true, false) => "short_blurb",
                (false, _) => "shortest_blurb",
            })
        };
        let blurb = book.cover.blurb.as_deref().unwrap_or_else(usual);
        let blurb = fit(blurb, self.regular(size), floor, area.width, room - stack.height());
        stack.add(blurb.ok_or_else(|| too_long("the blurb"))?, Align::Left);
        let forms = [(1, 1.0), (1, 0.8), (2, 0.8), (2, 0.65), (3, 0.55)];
        let mut lists =
            forms.into_iter().map(|(columns, scale)| self.section_list(columns, scale * size));
        match lists.find(|list| stack.height() + list.height <= room) {
            Some(list) => {
                stack.add(list, Align::Left);
            }
            None => remarks.push(format!(
                "warning: the back cover has no room to list the book's {} sections: shorten the \
                 blurb or their titles",
                book.sections.len()
            )),
        }

        let mut panel = Canvas::new(trim.width, trim.height);
        let top = area.top + 0.3 * (room - stack.height());
        panel.place(stack.0, Point::new(area.left, top));
        panel.place(label, corner);
        let beside = barcode.left - area.left - size;
        let set =
            |name: &String| fit(name, self.bold(0.8 * size), floor, beside, 0.5 * barcode.height);
        if let Some(name) = book.imprint.publisher.as_ref().filter(|_| beside > size).and_then(set)
        {
            let at = Point::new(area.left, area.bottom() - name.height);
            panel.place(name, at);
        }
        Ok(panel)
    }

    /// The ISBN's barcode, or white for the printer's own, or else only the room for one.
    fn barcode(&self) -> Canvas {
        let (book, printer) = (self.book, &self.book.printer);
        let stated = book.imprint.isbn.as_deref().filter(|_| !printer.adds_barcode);
        if let Some((text, digits)) = stated.and_then(|text| Some((text, isbn::digits(text).ok()?)))
        {
            // Hyphens cannot be worked out from the digits, so the publisher's are kept if they fit.
            let plain = String::from_iter(digits.map(|digit| char::from(b'0' + digit)));
            let typed = isbn::unlabelled(text);
            let number =
                if typed.replace('-', "") == plain && typed.len() <= 17 { typed } else { &plain };
            return barcode::barcode(digits, &format!("ISBN {number}"), self.regular(0.0));
        }
        let [width, height] = printer.barcode;
        let mut space = Canvas::new(width, height);
        if printer.adds_barcode || printer.needs_barcode {
            space.fill_rect(Rect::new(0.0, 0.0, width, height), Colour::WHITE);
        }
        space
    }

    fn section_list(&self, columns: usize, size: f32) -> Canvas {
        let (sections, gap) = (&self.book.sections, 1.5 * size);
        let pitch = (self.area().width + gap) / columns as f32;
        let mut list = Canvas::new(self.area().width, 0.0);
        for (at, some) in sections.chunks(sections.len().div_ceil(columns)).enumerate() {
            let column = self.section_column(some, pitch - gap, size);
            list.height = list.height.max(column.height);
            list.place(column, Point::new(at as f32 * pitch, 0.0));
        }
        list
    }

    /// Each section and its number of puzzles, between rules.
    fn section_column(&self, sections: &[Section], width: f32, size: f32) -> Canvas {
        let faint = self.background.towards(self.regular(size).colour, 0.35);
        let pen = Pen::solid(self.book.printer.min_line, faint);
        let count_type = self.bold(size).coloured(self.highlight()).aligned(Align::Right);
        let mut list = Stack::new(width);
        let rule = |list: &mut Stack| {
            let y = list.height();
            list.0.stroke(Path::default().line(Point::new(0.0, y), Point::new(width, y)), pen);
        };
        rule(list.space(1.8 * size));
        for section in sections {
            let (mut title, mut count) = (Stack::new(width - 3.5 * size), Stack::new(width));
            title.paragraph(&section.title, self.bold(size));
            count.line(&section.count.to_string(), count_type);
            let top = list.space(0.45 * size).height();
            list.0.place(count.0, Point::new(0.0, top));
            rule(list.add(title.0, Align::Left).space(0.45 * size));
        }
        list.0
    }
}
