//! Lines of text: measuring, wrapping and placing them.

use std::sync::Arc;

use crate::breaking::{break_lines, pieces, trimmed};
use crate::font::{PICTURE_ADVANCE, PICTURE_SIDE, Run, split_around};
use crate::{Colour, Font, Placed, Point, Rect, Shape, Unprintable};

/// How far slanted type leans, as a share of its height.
pub(crate) const SLANT: f32 = 0.18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How far along a line its anchor is, from 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// The way that a line reads. Only a spine's does not go across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
    Up,
}

impl Direction {
    /// One point along the line.
    pub fn forward(self) -> Point {
        match self {
            Self::Across => Point::new(1.0, 0.0),
            Self::Down => Point::new(0.0, 1.0),
            Self::Up => Point::new(0.0, -1.0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub font: &'static Font,
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    /// Stands in for italics.
    pub slanted: bool,
}

/// One line, placed.
#[derive(Clone, Debug)]
pub struct Text {
    pub style: TextStyle,
    /// The point of the baseline that the alignment refers to.
    pub(crate) at: Point,
    pub direction: Direction,
    pub(crate) run: Arc<Run>,
}

impl TextStyle {
    /// Black, and aligned left.
    pub fn new(font: &'static Font, size: f32) -> Self {
        Self { font, size, colour: Colour::BLACK, align: Align::Left, slanted: false }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn width(self, line: &str) -> f32 {
        self.font.run(line).width * self.size
    }

    /// The height of a digit, which is about that of a capital.
    pub fn figure_height(self) -> f32 {
        self.font.figure_height * self.size
    }

    /// A line with its baseline through this point.
    pub fn at(self, line: &str, at: Point) -> Text {
        Text { style: self, at, direction: Direction::Across, run: self.font.run(line) }
    }

    /// A line whose digits and capitals are centred on this point.
    pub fn centred_on(self, line: &str, centre: Point) -> Text {
        let baseline = centre + Point::new(0.0, self.figure_height() / 2.0);
        self.aligned(Align::Centre).at(line, baseline)
    }

    /// As [`TextStyle::centred_on`], but reading in this direction.
    pub fn centred_along(self, line: &str, centre: Point, direction: Direction) -> Text {
        let baseline = centre + direction.forward().turned() * (self.figure_height() / 2.0);
        Text { direction, ..self.aligned(Align::Centre).at(line, baseline) }
    }

    /// Breaks text into lines no wider than `width`. A run of spaces counts as one.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let spaced = |line: &str| Vec::from_iter(line.split_ascii_whitespace()).join(" ") + "\n";
        let text: String = text.lines().map(spaced).collect();
        let lines = break_lines(&text, width, |range| self.width(&text[range]));
        lines.into_iter().map(|line| text[line].to_owned()).collect()
    }

    /// The least width at which wrapping breaks no word.
    pub fn widest_word(self, text: &str) -> f32 {
        pieces(text).map(|(word, _)| self.width(&text[trimmed(text, word)])).fold(0.0, f32::max)
    }
}

impl Text {
    pub fn as_str(&self) -> &str {
        &self.run.text
    }

    pub fn width(&self) -> f32 {
        self.run.width * self.style.size
    }

    pub fn unprintable(&self) -> Option<Unprintable> {
        self.run.unprintable
    }

    /// Where the baseline begins.
    pub fn start(&self) -> Point {
        self.at - self.direction.forward() * (self.width() * self.style.align.share())
    }

    /// The box of a line that reads across, from its baseline to the top of its digits.
    pub fn bounds(&self) -> Rect {
        let (start, height) = (self.start(), self.style.figure_height());
        Rect::new(start.x, start.y - height, self.width(), height)
    }

    pub(crate) fn has_pictures(&self) -> bool {
        self.as_str().contains(|character| self.style.font.picture(character).is_some())
    }

    /// The line in pieces, with each picture centred at the height of the digits.
    pub(crate) fn words_and_pictures(&self, ground: Colour) -> Vec<Shape> {
        let (font, style) = (self.style.font, self.style.aligned(Align::Left));
        let (mut shapes, mut along) = (Vec::new(), 0.0);
        for piece in split_around(self.as_str(), |character| font.picture(character).is_some()) {
            match piece.chars().find_map(|character| font.picture(character)) {
                Some(picture) => {
                    let centre =
                        self.point(along + PICTURE_ADVANCE / 2.0, font.figure_height / 2.0);
                    let square =
                        Rect::around(centre, Point::new(1.0, 1.0) * PICTURE_SIDE * style.size);
                    shapes.push(Shape::Image(Placed::within(&picture.on(ground), square)));
                }
                None => shapes.push(Shape::Text(style.at(piece, self.point(along, 0.0)))),
            }
            along += font.run(piece).width;
        }
        shapes
    }

    /// The point that is so many ems along the line, and so many above it.
    pub(crate) fn point(&self, along: f32, up: f32) -> Point {
        let lean = if self.style.slanted { SLANT * up } else { 0.0 };
        let forward = self.direction.forward();
        self.start() + (forward * (along + lean) - forward.turned() * up) * self.style.size
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Typeface;

    #[test]
    fn wrapping_loses_nothing_and_stays_within_the_width() {
        let style = TextStyle::new(Typeface::default().bold, 20.0);
        let text = "A Donaudampfschifffahrtsgesellschaftskapitän ate\nhis λουκουμάδες slowly";
        for width in [40.0, 90.0, 200.0, 900.0] {
            let lines = style.wrap(text, width);
            assert!(lines.iter().all(|line| style.width(line) <= width + 0.5), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
        assert_eq!(style.wrap(text, 900.0).len(), 2);
    }
}
