//! The size of a page.

use std::fmt;

use crate::INCH;

const NAMED: [(&str, &str); 6] = [
    ("letter", "8.5x11"),
    ("legal", "8.5x14"),
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
];

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    pub width: f32,
    pub height: f32,
}

impl Trim {
    pub const LETTER: Self = Self { width: 8.5 * INCH, height: 11.0 * INCH };

    /// Whether neither side is longer than the other's, give or take the rounding of inches.
    pub fn fits_in(self, other: Self) -> bool {
        const TOLERANCE: f32 = 0.3;
        self.width <= other.width + TOLERANCE && self.height <= other.height + TOLERANCE
    }

    /// Reads a name such as `a4`, inches such as `6x9`, or `148x210mm`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let plain = text.to_lowercase().replace([' ', '"'], "").replace('×', "x");
        let size = NAMED.iter().find(|(name, _)| *name == plain).map_or(&*plain, |(_, size)| size);
        let units = [("mm", INCH / 25.4), ("cm", INCH / 2.54), ("in", INCH)];
        let (suffix, unit) =
            units.into_iter().find(|(u, _)| size.ends_with(u)).unwrap_or(("", INCH));
        let length = |number: &str| {
            Some(number.strip_suffix(suffix).unwrap_or(number).parse::<f32>().ok()? * unit)
        };
        let Some((width, height)) =
            size.split_once('x').and_then(|(w, h)| length(w).zip(length(h)))
        else {
            let names = NAMED.map(|(name, _)| name).join(", ");
            return Err(format!(
                "{text:?} is not a size: write inches as \"6x9\", millimetres as \"148x210mm\", \
                 or one of {names}"
            ));
        };
        if ![width, height].iter().all(|side| (3.0 * INCH..=24.0 * INCH).contains(side)) {
            return Err(format!("each side must be 3 to 24 inches, but this is {text:?}"));
        }
        Ok(Self { width, height })
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {} in", inches(self.width), inches(self.height))
    }
}

/// To a thousandth, for messages.
pub fn inches(points: f32) -> f32 {
    (points / INCH * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for text in ["letter", "Letter", "8.5x11", "8.5 × 11 in", "8.5\"X11\"", "215.9mm x 279.4mm"]
        {
            assert_eq!(Trim::parse(text).unwrap().to_string(), "8.5 x 11 in", "{text}");
        }
        assert_eq!(Trim::parse("A4").unwrap().to_string(), "8.268 x 11.693 in");
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "6", "6x", "6x9x2", "0x0", "-6x9", "nanxnan", "infx9", "210x297", "b7"] {
            assert!(Trim::parse(text).is_err(), "{text}");
        }
    }
}
