//! The back cover: the blurb, what is inside, and a white space for the printer's barcode.

use gridsmith_draw::{Align, Canvas, Colour, Path, Pen, Point, Rect};

use super::Design;
use crate::Fault;
use crate::layout::{Stack, fit};

impl Design<'_> {
    pub(super) fn back(&self, barcode: Rect) -> Result<Canvas, Fault> {
        let (book, trim) = (self.book, self.book.trim);
        let area = Rect::new(0.0, 0.0, trim.width, trim.height).inset(self.margin);
        let unit = area.width.min(0.75 * area.height);
        let (size, floor) = ((0.04 * unit).max(9.5), book.printer.min_text);
        let room = (barcode.top - size).min(area.bottom()) - area.top;
        let too_long = |what| Fault::too_long(what, "the back cover");

        let mut stack = Stack::new(area.width);
        let heading = fit(&book.title, self.bold(0.062 * unit), floor, area.width, 0.3 * room);
        stack.add(heading.ok_or_else(|| too_long("the title"))?, Align::Left);
        let tagline_type = self.bold(1.1 * size).coloured(self.highlight());
        let tagline = fit(&book.tagline(), tagline_type, floor, area.width, 0.2 * room);
        stack.add(tagline.ok_or_else(|| too_long("the subtitle"))?, Align::Left).space(size);
        let blurb = book.cover.blurb.as_deref().unwrap_or(book.phrases.get("blurb"));
        let blurb = fit(blurb, self.regular(size), floor, area.width, room - stack.height());
        stack.add(blurb.ok_or_else(|| too_long("the blurb"))?, Align::Left);
        let mut lists =
            [1.0, 0.8].into_iter().map(|scale| self.section_list(area.width, scale * size));
        if let Some(list) = lists.find(|list| stack.height() + list.height <= room) {
            stack.add(list, Align::Left);
        }

        let mut panel = Canvas::new(trim.width, trim.height);
        let top = area.top + 0.3 * (room - stack.height());
        panel.place(stack.0, Point::new(area.left, top));
        if book.printer.bound {
            panel.fill_rect(barcode, Colour::WHITE);
        }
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

    /// Each section and its number of puzzles, between rules.
    fn section_list(&self, width: f32, size: f32) -> Canvas {
        let faint = self.background.towards(self.regular(size).colour, 0.35);
        let pen = Pen::solid(self.book.printer.min_line, faint);
        let count_type = self.bold(size).coloured(self.highlight()).aligned(Align::Right);
        let mut list = Stack::new(width);
        let rule = |list: &mut Stack| {
            let y = list.height();
            list.0.stroke(Path::default().line(Point::new(0.0, y), Point::new(width, y)), pen);
        };
        rule(list.space(1.8 * size));
        for section in &self.book.sections {
            let (mut title, mut count) = (Stack::new(width - 4.0 * size), Stack::new(width));
            title.paragraph(&section.title, self.bold(size));
            count.line(&section.count.to_string(), count_type);
            let top = list.space(0.45 * size).height();
            list.0.place(count.0, Point::new(0.0, top));
            rule(list.add(title.0, Align::Left).space(0.45 * size));
        }
        list.0
    }
}
