//! Ranges of clues, effort and rating, from TOML or from the command line.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridsmith_board::Variant;
use serde::Deserialize;

/// Far above any rating, so that it can stand for "no limit".
pub(crate) const MOST_SE: f64 = 100.0;

/// A range as it was written. It includes both ends, and either may be left open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Bounds {
    pub fn clues(self, variant: Variant) -> Result<RangeInclusive<usize>, String> {
        let (low, high) = self.whole(variant.layout().cells().len() as f64)?;
        Ok(low as usize..=high as usize)
    }

    pub fn effort(self) -> Result<RangeInclusive<u32>, String> {
        let (low, high) = self.whole(u32::MAX.into())?;
        Ok(low as u32..=high as u32)
    }

    /// The ratings between the ends, in tenths.
    pub fn se(self) -> Result<RangeInclusive<u8>, String> {
        const ROUNDING: f64 = 1e-6;
        let (low, high) = self.up_to(MOST_SE)?;
        let tenths = (low * 10.0 - ROUNDING).ceil() as u8..=(high * 10.0 + ROUNDING).floor() as u8;
        if tenths.is_empty() {
            return Err(format!("ratings go in steps of 0.1; did you mean {low:.1}?"));
        }
        Ok(tenths)
    }

    fn up_to(self, most: f64) -> Result<(f64, f64), String> {
        let allowed = 0.0..=most;
        Ok((
            within(self.low.unwrap_or(0.0), &allowed)?,
            within(self.high.unwrap_or(most), &allowed)?,
        ))
    }

    fn whole(self, most: f64) -> Result<(f64, f64), String> {
        let (low, high) = self.up_to(most)?;
        match [low, high].into_iter().find(|end| end.fract() != 0.0) {
            Some(end) => Err(format!("{end} is not a whole number; did you mean {}?", end.round())),
            None => Ok((low, high)),
        }
    }
}

/// Reads `22..26`, `22..=26`, `22-26`, `24`, `22..` or `..26`.
impl FromStr for Bounds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refusal = || format!("{text:?} is not a range: write 22..26, 22.., ..26 or one number");
        let end = |end: &str| match end.trim().parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Some(number)),
            _ if end.trim().is_empty() => Ok(None),
            _ => Err(refusal()),
        };
        let (low, high) = split_ends(text);
        match (end(low)?, end(high)?) {
            (None, None) => Err(refusal()),
            (Some(low), Some(high)) if low > high => {
                Err(format!("the range {text} is reversed; did you mean {high}..{low}?"))
            }
            (low, high) => Ok(Self { low, high }),
        }
    }
}

/// The text of each end. A lone number is both.
fn split_ends(text: &str) -> (&str, &str) {
    // The longer separators go first, or a third dot would be read as a decimal point.
    for dots in ["..=", "...", ".."] {
        if let Some(ends) = text.split_once(dots) {
            return ends;
        }
    }
    match text.split_once(['-', '–']) {
        // A dash with nothing before it is a minus sign.
        Some((low, high)) if !low.trim().is_empty() => (low, high),
        _ => (text, text),
    }
}

/// A range in TOML: text, a number or a list. It prints as the command line would write it.
#[derive(Deserialize)]
#[serde(try_from = "TomlRange")]
pub(crate) struct WrittenRange(String);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a range such as [22, 26]")]
enum TomlRange {
    Text(String),
    Number(f64),
    Ends(Vec<f64>),
}

impl TryFrom<TomlRange> for WrittenRange {
    type Error = String;

    fn try_from(written: TomlRange) -> Result<Self, String> {
        let ends = match written {
            TomlRange::Text(text) => return Ok(Self(text)),
            TomlRange::Number(only) => vec![only],
            TomlRange::Ends(ends) => ends,
        };
        if let Some(end) = ends.iter().find(|end| !end.is_finite()) {
            return Err(format!("expected a finite number, found {end}"));
        }
        match ends[..] {
            [only] => Ok(Self(format!("{only}..{only}"))),
            [low, high] if low <= high => Ok(Self(format!("{low}..{high}"))),
            [low, high] => Err(format!(
                "the range from {low} to {high} is reversed; did you mean [{high}, {low}]?"
            )),
            _ => Err(format!("expected a range such as [22, 26], found a list of {}", ends.len())),
        }
    }
}

impl Display for WrittenRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(crate) fn within<T: PartialOrd + Display>(
    number: T,
    allowed: &RangeInclusive<T>,
) -> Result<T, String> {
    if allowed.contains(&number) {
        Ok(number)
    } else if number < *allowed.start() {
        Err(format!("{number} is too small: the least is {}", allowed.start()))
    } else if number > *allowed.end() {
        Err(format!("{number} is too large: the most is {}", allowed.end()))
    } else {
        Err(format!("expected a finite number, found {number}"))
    }
}
