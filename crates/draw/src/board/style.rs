//! The type, colours and limits that a board is painted with.

use crate::{Colour, Typeface};

#[derive(Clone, Copy, Debug)]
pub struct BoardStyle {
    pub typeface: Typeface,
    pub palette: Palette,
    /// No text is set smaller than this.
    pub min_text: f32,
    /// No line is drawn thinner than this.
    pub min_line: f32,
}

impl Default for BoardStyle {
    fn default() -> Self {
        let palette = Palette::greys(0.0);
        Self { typeface: Typeface::default(), palette, min_text: 0.0, min_line: 0.0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// Digits and box borders.
    pub ink: Colour,
    /// The lines between cells.
    pub rule: Colour,
    /// Diagonals and windows.
    pub shade: Colour,
    /// What the board is painted on.
    pub paper: Colour,
    /// Broad marks, such as thermometers.
    pub tint: Colour,
    /// Broad marks that must be told from those.
    pub accent: Colour,
    /// The edge of a broad mark, which parts it from shading and from other marks.
    pub rim: Colour,
    /// Thin marks, such as arrows.
    pub thin_mark: Colour,
    /// Behind the givens of a solution.
    pub given: Option<Colour>,
    /// The houses that a step is about.
    pub house: Colour,
    /// The cells that prove a step.
    pub proof: Colour,
    /// A step's pattern and links.
    pub pattern: Colour,
    /// What a step rules out.
    pub removed: Colour,
    /// What a step places.
    pub placed: Colour,
}

impl Palette {
    /// For black ink, with no tint lighter than this percentage.
    pub fn greys(min_tint: f32) -> Self {
        let lightest = min_tint.max(12.0);
        Self {
            ink: Colour::BLACK,
            rule: Colour::tint(min_tint.max(60.0)),
            shade: Colour::tint(lightest),
            paper: Colour::WHITE,
            tint: Colour::tint(lightest + 11.0),
            accent: Colour::tint(lightest + 30.0),
            rim: Colour::WHITE,
            thin_mark: Colour::tint(min_tint.max(55.0)),
            given: Some(Colour::tint(lightest)),
            house: Colour::tint(lightest),
            proof: Colour::tint(lightest + 14.0),
            pattern: Colour::BLACK,
            removed: Colour::BLACK,
            placed: Colour::BLACK,
        }
    }

    /// For a screen.
    pub fn colours() -> Self {
        Self {
            accent: Colour::Rgb(0x86, 0xd9, 0x92),
            house: Colour::Rgb(0xe8, 0xf1, 0xfb),
            proof: Colour::Rgb(0xff, 0xec, 0xa8),
            pattern: Colour::Rgb(0x12, 0x55, 0xb0),
            removed: Colour::Rgb(0xc6, 0x1c, 0x1c),
            placed: Colour::Rgb(0x0b, 0x7a, 0x3b),
            ..Self::greys(0.0)
        }
    }
}
