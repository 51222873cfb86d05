//! What the designs of the front are made of. A piece that a book has no use for is empty.

use gridsmith_board::{Cell, Puzzle, Variant};
use gridsmith_draw::{
    Align, Board, BoardStyle, Canvas, Colour, Palette, Path, Point, Rect, TextStyle,
};

use super::{Design, legible_on, standing_out};
use crate::Fault;
use crate::book::split_title;
use crate::layout::{Stack, fit};

impl Design<'_> {
    /// Text as large as fits this share of the front's height.
    fn fitted(&self, key: &str, text: &str, style: TextStyle, share: f32) -> Result<Canvas, Fault> {
        let area = self.area();
        fit(text, style, self.book.printer.min_text, area.width, share * area.height)
            .ok_or_else(|| Fault::too_long(&format!("the {key}"), "the front cover"))
    }

    /// The title, at most `scale` units high, and the subtitle. A volume's number is on its seal.
    pub(super) fn heading(
        &self,
        ground: Colour,
        ink: Colour,
        align: Align,
        scale: f32,
    ) -> Result<Canvas, Fault> {
        let (book, unit) = (self.book, self.unit());
        let title = book.volume.as_ref().map_or(&book.title, |volume| &volume.series);
        let large = self.bold(scale * unit).coloured(ink).aligned(align);
        let mut head = Stack::new(self.area().width);
        if let Some((name, _, rest)) = split_title(title) {
            let small = self.regular(0.065 * unit).coloured(ink).aligned(align);
            head.add(self.fitted("title", name, large, 0.26)?, align);
            head.add(self.fitted("title", rest, small, 0.1)?, align);
        } else {
            head.add(self.fitted("title", title, large, 0.31)?, align);
        }
        let colour = if self.accent.is_light() == ground.is_light() { ink } else { self.accent };
        let tagline = self.fitted(
            "subtitle",
            &book.tagline(),
            large.sized(0.052 * unit).coloured(colour),
            0.11,
        )?;
        head.space(0.02 * unit).add(tagline, align);
        if let Some(variants) = self.variants() {
            let style = self.regular(0.042 * unit).coloured(ink).aligned(align);
            head.space(0.01 * unit)
                .add(self.fitted("list of variants", &variants, style, 0.1)?, align);
        }
        Ok(head.0)
    }

    /// The kinds of puzzle in a book that has several, unless its title and subtitle name them.
    fn variants(&self) -> Option<String> {
        let (book, phrases) = (self.book, &self.book.phrases);
        let variants = Vec::from_iter(book.sections.iter().map(|section| section.selector.variant));
        if variants.iter().all(|&variant| variant == variants[0]) {
            return None;
        }
        let mut names = Vec::new();
        for (name, _) in variants.iter().flat_map(|&variant| phrases.parts(variant)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let plain = |text: &str| text.to_lowercase().replace('×', "x");
        let said = plain(&format!("{} {}", book.title, book.tagline()));
        if names.iter().all(|name| said.contains(&plain(name))) {
            return None;
        }
        if variants.contains(&Variant::CLASSIC) {
            names.insert(0, phrases.get("classic").to_owned());
        }
        Some(names.join(", "))
    }

    /// With some space above it.
    pub(super) fn author(&self, ink: Colour, align: Align) -> Result<Canvas, Fault> {
        let (mut foot, unit) = (Stack::new(self.area().width), self.unit());
        if let Some(author) = &self.book.author {
            let style = self.bold(0.048 * unit).coloured(ink).aligned(align);
            foot.space(0.05 * unit).add(self.fitted("author", author, style, 0.08)?, align);
        }
        Ok(foot.0)
    }

    /// The volume's number on a disc, large enough to tell two volumes apart in a shop's list.
    pub(super) fn seal(&self, colour: Colour, rim: Colour) -> Canvas {
        let Some(volume) = &self.book.volume else { return Canvas::default() };
        let side = 0.27 * self.unit();
        let (mut seal, centre) = (Canvas::new(side, side), Point::new(side, side) * 0.5);
        seal.fill(Path::default().circle(centre, 0.5 * side), rim);
        seal.fill(Path::default().circle(centre, 0.465 * side), colour);
        let within = |text: &str, size: f32, width: f32| {
            let style = self.bold(size * side).coloured(standing_out(self.background, colour));
            style.sized(style.size.min(style.size * width * side / style.width(text)))
        };
        let (word, number) = (within(&volume.word, 0.14, 0.6), volume.number.to_string());
        let has_word = !volume.word.is_empty() && word.size >= self.book.printer.min_text;
        if has_word {
            seal.write(word.centred_on(&volume.word, centre - Point::new(0.0, 0.24 * side)));
        }
        let drop = Point::new(0.0, if has_word { 0.1 * side } else { 0.0 });
        seal.write(within(&number, 0.6, 0.64).centred_on(&number, centre + drop));
        seal
    }

    pub(super) fn grid(&self, board: Board, side: f32, palette: Palette) -> Canvas {
        let (typeface, printer) = (self.book.cover_typeface, &self.book.printer);
        let style = BoardStyle {
            typeface,
            palette,
            min_text: printer.min_text,
            min_line: printer.min_line,
        };
        board.spelt(self.book.sections[0].symbols).paint(side, &style)
    }

    /// The puzzle on a white card, in the cover's colours.
    pub(super) fn card(&self, puzzle: &Puzzle, side: f32) -> Canvas {
        let ink = if self.background.is_light() { Colour::BLACK } else { self.background };
        let wash =
            self.accent.towards(Colour::WHITE, if self.accent.is_light() { 0.55 } else { 0.8 });
        let rule = ink.towards(Colour::WHITE, 0.45);
        let whole = Rect::new(0.0, 0.0, side, side);
        let grid = whole.inset(0.04 * side);
        let mut card = Canvas::new(side, side);
        card.fill(Path::default().rounded(whole, 0.025 * side), Colour::WHITE);
        // Boxes are washed like a chessboard, where no rule has a use of its own for shading.
        let (variant, layout) = (puzzle.variant(), puzzle.layout());
        let is_plain = variant.rules().count() == 0 && variant.side() == variant.size();
        let (high, wide) = variant.shape().box_size();
        let is_washed = |&cell: &Cell| {
            let (row, column) = layout.position(cell);
            is_plain && (row / high + column / wide) % 2 == 0
        };
        let washed = Vec::from_iter(layout.cells().iter().copied().filter(is_washed));
        let palette =
            Palette { ink, rule, thin_mark: rule, shade: wash, proof: wash, ..Palette::colours() };
        let board = Board::puzzle(puzzle).shading(&washed);
        card.place(self.grid(board, grid.width, palette), grid.top_left());
        card
    }

    /// What a buyer looks for first: large print, or else the range of difficulty.
    pub(super) fn badge(&self, colour: Colour) -> Canvas {
        let (book, phrases) = (self.book, &self.book.phrases);
        let name_of = |level: &str| {
            let section =
                book.sections.iter().find(|it| it.selector.level.as_deref() == Some(level))?;
            Some(section.label.as_deref().unwrap_or_else(|| phrases.level(level)))
        };
        let table = book.levels.table(book.sections[0].selector.variant);
        let text = match Vec::from_iter(table.names().filter_map(name_of))[..] {
            _ if book.large_print => phrases.get("large_print").to_owned(),
            // A section with no level may be of any.
            _ if book.sections.iter().any(|it| it.selector.level.is_none()) => String::new(),
            [first, .., last] if first != last => {
                phrases.fill("levels", &[("first", &first), ("last", &last)])
            }
            ref levels => levels.first().copied().unwrap_or_default().to_owned(),
        };
        let style = self.bold(0.052 * self.unit()).coloured(legible_on(colour));
        // It leaves room for a seal beside it.
        let squeeze = 0.7 * self.area().width / (style.width(&text) + 2.2 * style.size);
        let style = style.sized(style.size * squeeze.min(1.0));
        if text.is_empty() || style.size < book.printer.min_text {
            return Canvas::default();
        }
        let pill = Rect::new(0.0, 0.0, style.width(&text) + 2.2 * style.size, 1.9 * style.size);
        let mut badge = Canvas::new(pill.width, pill.height);
        badge.fill(Path::default().rounded(pill, pill.height / 2.0), colour);
        badge.write(style.centred_on(&text, pill.centre()));
        badge
    }
}
