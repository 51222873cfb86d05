//! Opaque colours. Grey is kept apart, so that it prints with black ink alone.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// From 0 for black to 255 for white.
    Grey(u8),
    Rgb(u8, u8, u8),
}

impl Colour {
    pub const BLACK: Self = Self::Grey(0);
    pub const WHITE: Self = Self::Grey(255);

    /// A screen of at least this percentage of black.
    pub fn tint(percent: f32) -> Self {
        Self::Grey((255.0 * (1.0 - percent / 100.0)) as u8)
    }

    /// Reads `#rrggbb` or `#rgb`.
    pub fn from_hex(text: &str) -> Result<Self, &'static str> {
        let digits = text.trim().strip_prefix('#').unwrap_or_default().chars();
        let values: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
        match values.unwrap_or_default()[..] {
            [red, green, blue] => Ok(Self::Rgb(0x11 * red, 0x11 * green, 0x11 * blue)),
            [r, rr, g, gg, b, bb] => Ok(Self::Rgb(r << 4 | rr, g << 4 | gg, b << 4 | bb)),
            _ => Err("expected a colour such as \"#14375a\""),
        }
    }

    /// As `#rrggbb`.
    pub fn hex(self) -> String {
        let [red, green, blue] = self.rgb();
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// The colour this share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.rgb().map(f32::from), other.rgb().map(f32::from));
        let channel = |at: usize| (from[at] + (to[at] - from[at]) * share).round() as u8;
        Self::Rgb(channel(0), channel(1), channel(2))
    }

    /// Whether black text reads better on it than white.
    pub fn is_light(self) -> bool {
        self.lightness() > 150
    }

    /// The grey that looks as light.
    pub fn lightness(self) -> u8 {
        let [red, green, blue] = self.rgb();
        ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000) as u8
    }

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Grey(level) => [level; 3],
            Self::Rgb(red, green, blue) => [red, green, blue],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_three_or_six_hex_digits_are_a_colour() {
        assert_eq!(Colour::from_hex("#1a2B3c"), Ok(Colour::Rgb(0x1a, 0x2b, 0x3c)));
        assert_eq!(Colour::from_hex(" #f0A ").unwrap().hex(), "#ff00aa");
        for text in ["1a2b3c", "#1a2b", "#+a2b3c", "#1a2b3é", ""] {
            assert!(Colour::from_hex(text).is_err(), "{text}");
        }
    }
}
