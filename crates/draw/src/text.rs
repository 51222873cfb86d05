//! Lines of text: measuring, wrapping and placing them.

use std::sync::Arc;

use crate::font::Run;
use crate::{Colour, Font, Point, Unprintable};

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

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub font: &'static Font,
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
}

/// One line, placed.
#[derive(Clone, Debug)]
pub struct Text {
    pub style: TextStyle,
    /// The point of the baseline that the alignment refers to.
    pub(crate) at: Point,
    /// Whether it reads downwards, as on a spine.
    pub(crate) turned: bool,
    pub(crate) run: Arc<Run>,
}

impl TextStyle {
    /// Black, and aligned left.
    pub fn new(font: &'static Font, size: f32) -> Self {
        Self { font, size, colour: Colour::BLACK, align: Align::Left }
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
        Text { style: self, at, turned: false, run: self.font.run(line) }
    }

    /// A line whose digits and capitals are centred on this point.
    pub fn centred_on(self, line: &str, centre: Point) -> Text {
        let baseline = centre + Point::new(0.0, self.figure_height() / 2.0);
        self.aligned(Align::Centre).at(line, baseline)
    }

    /// As [`TextStyle::centred_on`], but reading downwards.
    pub fn centred_downwards(self, line: &str, centre: Point) -> Text {
        let baseline = centre - Point::new(self.figure_height() / 2.0, 0.0);
        Text { turned: true, ..self.aligned(Align::Centre).at(line, baseline) }
    }

    /// Breaks text into lines no wider than `width`: at each newline, at spaces, and inside a
    /// word only if it is too long for any line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let space = self.width(" ");
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (first, mut line, mut used) = (lines.len(), String::new(), 0.0);
            let words = paragraph.split_ascii_whitespace();
            for word in words.flat_map(|word| self.split_word(word, width)) {
                if !line.is_empty() && used + space + self.width(word) > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                } else if !line.is_empty() {
                    line.push(' ');
                    used += space;
                }
                line.push_str(word);
                used += self.width(word);
            }
            let is_one_word = paragraph.split_ascii_whitespace().next_back() == Some(&line);
            if let Some(before) = lines[first..].last_mut().filter(|_| is_one_word) {
                self.lend_word(before, &mut line, width);
            }
            lines.push(line);
        }
        lines
    }

    /// Keeps a paragraph of long lines from ending on a line of one word.
    fn lend_word(self, before: &mut String, last: &mut String, width: f32) {
        let Some(at) = before.rfind(' ') else { return };
        let longer = format!("{} {last}", &before[at + 1..]);
        if before.matches(' ').count() > 4 && self.width(&longer) <= width {
            before.truncate(at);
            *last = longer;
        }
    }

    fn split_word(self, word: &str, width: f32) -> Vec<&str> {
        let mut pieces = Vec::new();
        let (mut start, mut used) = (0, 0.0);
        for glyph in &self.font.run(word).glyphs {
            let advance = glyph.advance * self.size;
            if used + advance > width && glyph.source.start > start {
                pieces.push(&word[start..glyph.source.start]);
                (start, used) = (glyph.source.start, 0.0);
            }
            used += advance;
        }
        pieces.push(&word[start..]);
        pieces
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
        let along = Point::new(self.width() * self.style.align.share(), 0.0);
        self.at - if self.turned { along.turned() } else { along }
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
