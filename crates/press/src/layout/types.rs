//! The sizes of type and rules that a book uses.

use gridsmith_draw::{Colour, Pen, TextStyle, Typeface};

#[derive(Clone, Copy, Debug)]
pub struct Types {
    pub typeface: Typeface,
    /// Nothing is ever set smaller.
    pub floor: f32,
    /// Labels are set no smaller, unless they would not fit.
    pub small: f32,
    pub body: f32,
    pub min_line: f32,
    /// The lightest grey that prints well.
    pub tint: Colour,
}

impl Types {
    pub fn regular(&self, size: f32) -> TextStyle {
        TextStyle::new(self.typeface.regular, size.max(self.floor))
    }

    pub fn bold(&self, size: f32) -> TextStyle {
        TextStyle::new(self.typeface.bold, size.max(self.floor))
    }

    pub fn text(&self) -> TextStyle {
        self.regular(self.body)
    }

    pub fn label(&self) -> TextStyle {
        self.regular(self.small)
    }

    /// Large text needs less help to stand out, so headings grow more slowly than it does.
    pub fn heading(&self) -> TextStyle {
        self.bold(self.body + 14.0)
    }

    pub fn subheading(&self) -> TextStyle {
        self.bold(self.body + 3.5)
    }

    pub fn hairline(&self) -> Pen {
        Pen::solid(self.min_line, Colour::tint(50.0))
    }
}

/// The distance between baselines. Display type is set tighter than text.
pub fn leading(style: TextStyle) -> f32 {
    style.size * (1.46 - 0.007 * style.size).max(1.1)
}

/// The baseline that centres a line in a strip one [`leading`] high.
pub fn baseline(style: TextStyle) -> f32 {
    (leading(style) + style.figure_height()) / 2.0 - 0.04 * style.size
}
