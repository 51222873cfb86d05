//! The designs of the front cover. Each is in the trim's coordinates, and may run into the bleed.

use std::sync::Arc;

use gridsmith_catalog::Entry;
use gridsmith_draw::{
    Align, Board, Canvas, Colour, Image, Palette, Path, Placed, Point, Rect, Shape, Text,
};

use super::{Design, legible_on, standing_out};
use crate::Fault;
use crate::book::Front;
use crate::layout::Stack;

impl Design<'_> {
    pub(super) fn front(&self, first: &Entry) -> Result<Canvas, Fault> {
        let mut panel = Canvas::new(self.book.trim.width, self.book.trim.height);
        match &self.book.cover.front {
            Front::Card => self.card_front(&mut panel, first)?,
            Front::Band => self.band_front(&mut panel, first)?,
            Front::Tiles => self.tiles_front(&mut panel, first)?,
            Front::Art(image) => self.art_front(&mut panel, image)?,
            Front::Finished(image) => {
                panel.shapes.push(Shape::Image(Placed::filling(image, self.bled())))
            }
        }
        Ok(panel)
    }

    /// The front with its bleed, which the side at the spine does not have.
    fn bled(&self) -> Rect {
        let (trim, bleed) = (self.book.trim, self.book.printer.bleed);
        Rect::new(0.0, -bleed, trim.width + bleed, trim.height + 2.0 * bleed)
    }

    /// A strip right across the front.
    fn strip(&self, top: f32, bottom: f32) -> Rect {
        Rect::new(0.0, top, self.bled().width + 1.0, bottom - top)
    }

    /// The title over a puzzle on a white card.
    fn card_front(&self, panel: &mut Canvas, first: &Entry) -> Result<(), Fault> {
        let (area, unit) = (self.area(), self.unit());
        let head =
            self.heading(self.background, legible_on(self.background), Align::Centre, 0.15)?;
        let foot = self.author(legible_on(self.background), Align::Centre)?;
        let (gap, badge) = (0.06 * unit, self.badge(self.accent));
        let overhang = 0.8 * badge.height;
        let room = area.height - head.height - foot.height - gap - overhang;
        let seal = self.seal(self.accent, self.background);
        // The seal overlaps the card's rim, but none of its digits. The card stays centred, with
        // the seal over it or beside it, whichever leaves it larger.
        let reach = 0.9 * seal.width;
        let side_with_seal_over = (room - reach).min(0.86 * area.width);
        let side_with_seal_beside = room.min(0.86 * area.width).min(area.width - 2.0 * reach);
        let is_over = side_with_seal_over > side_with_seal_beside;
        let side = side_with_seal_over.max(side_with_seal_beside);
        let above = if is_over { reach } else { 0.0 };
        let spare = room - side - above;
        let top = area.top + head.height + gap + above + 0.6 * spare;
        let card = Rect::new(area.centre().x - side / 2.0, top, side, side);
        panel.place(head, Point::new(area.left, area.top + 0.3 * spare));
        panel.place(self.card(&first.puzzle, side), card.top_left());
        let at = Point::new(
            card.centre().x - badge.width / 2.0,
            card.bottom() + overhang - badge.height,
        );
        panel.place(badge, at);
        let at = if is_over {
            Point::new(card.centre().x - seal.width / 2.0, card.top - reach)
        } else {
            Point::new(card.right() + reach - seal.width, card.top)
        };
        panel.place(seal, at);
        let at = Point::new(area.left, area.bottom() - foot.height);
        panel.place(foot, at);
        Ok(())
    }

    /// The title ranged left on a broad band of the accent, over a puzzle in light lines.
    fn band_front(&self, panel: &mut Canvas, first: &Entry) -> Result<(), Fault> {
        let (area, gap, ink) = (self.area(), 0.06 * self.unit(), legible_on(self.background));
        let head = self.heading(
            self.accent,
            standing_out(self.background, self.accent),
            Align::Left,
            0.2,
        )?;
        let foot = self.author(ink, Align::Left)?;
        let edge = area.top + (head.height + 1.5 * gap).max(0.4 * area.height);
        panel.fill_rect(self.strip(self.bled().top, edge), self.accent);
        let at =
            Point::new(area.left, area.top + 0.5 * (edge - 1.5 * gap - area.top - head.height));
        panel.place(head, at);

        let badge = self.badge(ink);
        let top = edge + gap + badge.height / 2.0;
        let side = (area.bottom() - foot.height - top).min(0.7 * area.width);
        let inked = |share| self.background.towards(ink, share);
        let palette = Palette {
            ink,
            rule: inked(0.45),
            shade: inked(0.18),
            paper: self.background,
            rim: self.background,
            tint: inked(0.3),
            accent: self.background.towards(self.accent, 0.5),
            thin_mark: inked(0.6),
            ..Palette::colours()
        };
        panel.place(
            self.grid(Board::puzzle(&first.puzzle), side, palette),
            Point::new(area.left, top),
        );
        let at = Point::new(area.left, edge - badge.height / 2.0);
        panel.place(badge, at);
        let seal = self.seal(self.accent, self.background);
        let at = Point::new(area.right() - seal.width, top + side - seal.height);
        panel.place(seal, at);
        let at = Point::new(area.left, area.bottom() - foot.height);
        panel.place(foot, at);
        Ok(())
    }

    /// A patchwork of huge digits, with the title on a white strip across it.
    fn tiles_front(&self, panel: &mut Canvas, first: &Entry) -> Result<(), Fault> {
        let (trim, unit, ink) =
            (self.book.trim, self.unit(), standing_out(self.background, Colour::WHITE));
        let mut words = Stack::new(self.area().width);
        words.add(self.heading(Colour::WHITE, ink, Align::Centre, 0.14)?, Align::Centre);
        words.space(0.03 * unit).add(self.badge(self.accent), Align::Centre);
        words.add(self.author(ink, Align::Centre)?, Align::Centre);

        let pitch = trim.width.min(trim.height) / 4.0;
        let [columns, rows] = [trim.width, trim.height].map(|side| (side / pitch).round() as usize);
        let (width, height) = (trim.width / columns as f32, trim.height / rows as f32);
        let covered = (((words.height() + 0.08 * unit) / height).ceil() as usize).min(rows);
        let strip = (rows - covered) / 2..(rows - covered) / 2 + covered;
        let mixes = [
            (self.background, 0.0),
            (self.accent, 0.0),
            (self.background, 0.3),
            (self.accent, 0.6),
            (self.background, 0.85),
        ];
        let symbols = self.book.sections[0].symbols.unwrap_or_default();
        // The digits are a corner of a solution, so that no row or column repeats one.
        let layout = first.puzzle.layout();
        let digit = |row: usize, column: usize| {
            let row = if row < strip.start { row } else { row - covered };
            let cell = (row.max(column) < layout.size()).then(|| layout.cell_at(row, column))?;
            Some(symbols.symbol(first.solution.get(cell)?).to_string())
        };
        let seal = self.seal(self.accent, Colour::WHITE);
        let bleed = self.book.printer.bleed;
        for (row, column) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
            let tile = Rect::new(column as f32 * width, row as f32 * height, width, height);
            let (base, paleness) = mixes[(2 * row + column) % mixes.len()];
            let colour = base.towards(Colour::WHITE, paleness);
            // Each runs on under the next, and the outermost into the bleed.
            let top = if row == 0 { -bleed } else { tile.top };
            panel.fill_rect(
                Rect {
                    top,
                    width: width + bleed + 1.0,
                    height: tile.bottom() + bleed - top,
                    ..tile
                },
                colour,
            );
            // Other large digits would compete with the volume's.
            let is_quiet = seal.width > 0.0 && row == strip.end && column + 2 >= columns;
            if !strip.contains(&row) && !is_quiet && (row + column) % 3 != 1 {
                let style = self.bold(0.55 * pitch).coloured(standing_out(self.background, colour));
                panel.write(
                    style.centred_on(&digit(row, column).unwrap_or_default(), tile.centre()),
                );
            }
        }
        let strip = self.strip(strip.start as f32 * height, strip.end as f32 * height);
        panel.fill_rect(strip, Colour::WHITE);
        let at = Point::new(self.area().left, strip.centre().y - words.height() / 2.0);
        panel.place(words.0, at);
        let top =
            (strip.bottom() + (height - seal.height) / 2.0).min(self.area().bottom() - seal.height);
        let at = Point::new(trim.width - width - seal.width / 2.0, top);
        panel.place(seal, at);
        Ok(())
    }

    /// The title at the top of the publisher's picture, and the author at its foot.
    fn art_front(&self, panel: &mut Canvas, image: &Arc<Image>) -> Result<(), Fault> {
        let (area, art) = (self.area(), Placed::filling(image, self.bled()));
        panel.shapes.push(Shape::Image(art.clone()));
        let heading = |ground| self.heading(ground, legible_on(ground), Align::Centre, 0.15);
        self.write_over_art(panel, &art, area.top_left(), heading)?;
        let author = |ground| self.author(legible_on(ground), Align::Centre);
        let foot = area.bottom() - author(self.background)?.height;
        self.write_over_art(panel, &art, Point::new(area.left, foot), author)?;

        let (badge, seal) = (self.badge(self.accent), self.seal(self.accent, self.background));
        // The seal stands on the badge's line, unless the two would touch.
        let is_crowded = badge.width / 2.0 + 1.1 * seal.width > area.width / 2.0;
        let lift = if is_crowded { badge.height } else { 0.0 };
        let at = Point::new(area.centre().x - badge.width / 2.0, foot - badge.height);
        panel.place(badge, at);
        let at = Point::new(area.right() - seal.width, foot - lift - seal.height);
        panel.place(seal, at);
        Ok(())
    }

    /// Words go straight on a part of the art that is all dark or all light. Elsewhere each line
    /// gets a plate of the background, just larger than itself. `set` sets them for a ground.
    fn write_over_art(
        &self,
        panel: &mut Canvas,
        art: &Placed,
        at: Point,
        set: impl Fn(Colour) -> Result<Canvas, Fault>,
    ) -> Result<(), Fault> {
        let plate = |line: &Text| {
            let (bounds, size) = (line.bounds().moved(at), line.style.size);
            // Accents rise above the capitals, and descenders hang a little further below.
            let plate = Rect { height: bounds.height + 0.06 * size, ..bounds };
            plate.inset(-0.22 * size - 1.5)
        };
        let plates: Vec<Rect> = set(self.background)?.texts().map(plate).collect();
        let samples = plates.iter().flat_map(|&plate| art.samples(plate));
        let levels: Vec<u8> = samples.map(Colour::lightness).collect();
        let is_nearly_all =
            |test: fn(&&u8) -> bool| 100 * levels.iter().filter(test).count() >= 98 * levels.len();
        let ground = if is_nearly_all(|&&level| level < 115) {
            Colour::BLACK
        } else if is_nearly_all(|&&level| level > 165) {
            Colour::WHITE
        } else {
            let rounded = |path: Path, &plate: &Rect| path.rounded(plate, 0.12 * plate.height);
            panel.fill(plates.iter().fold(Path::default(), rounded), self.background);
            self.background
        };
        panel.place(set(ground)?, at);
        Ok(())
    }
}
