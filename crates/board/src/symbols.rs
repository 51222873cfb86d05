//! Other characters to show in place of the digits.

use std::fmt;
use std::str::FromStr;

use tinyvec::ArrayVec;

use crate::{Digit, Grid, GridError, Rule, Variant};

/// An alphabet: the character for 1, then for 2, and so on. It is presentation, and no part of a
/// puzzle. The default is `1` to `9` and `A` to `G`, which suits every size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols(ArrayVec<[char; Digit::MOST]>);

/// Why text is not an alphabet, or not one for a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SymbolsError {
    #[error("expected 4 to {most} symbols, one for each digit, found {0}", most = Digit::MOST)]
    Count(usize),
    #[error("the symbol {0:?} comes twice, but each digit needs its own")]
    Repeated(char),
    #[error("{0:?} cannot be a symbol: it marks a blank or separates fields")]
    Reserved(char),
    #[error("{variant} needs {} symbols, but {symbols:?} has {}", variant.size(), symbols.chars().count())]
    Misfit { variant: Variant, symbols: String },
    #[error("{symbol} would stand for {worth}, so {clues}")]
    Misplaced { symbol: char, worth: u32, clues: &'static str },
}

impl Symbols {
    /// Refuses a variant with another number of digits.
    pub fn check(&self, variant: Variant) -> Result<(), SymbolsError> {
        if self.0.len() == variant.size() || *self == Self::default() {
            return Ok(());
        }
        Err(SymbolsError::Misfit { variant, symbols: self.to_string() })
    }

    /// As [`Symbols::check`], for showing to a reader, who takes a numeral at its face value.
    pub fn check_shown(&self, variant: Variant) -> Result<(), SymbolsError> {
        self.check(variant)?;
        if !variant.counts_with_digits() {
            return Ok(());
        }
        let clues = match variant.has(Rule::Killer) {
            true => "a killer's cages would not add up",
            false => "the puzzle would seem to break its rules",
        };
        for (worth, &symbol) in (1..).zip(self.chars()) {
            if symbol.to_digit(10).is_some_and(|shown| shown != worth) {
                return Err(SymbolsError::Misplaced { symbol, worth, clues });
            }
        }
        Ok(())
    }

    /// The characters in order.
    pub fn chars(&self) -> &[char] {
        &self.0
    }

    /// A digit beyond the alphabet keeps its usual character.
    pub fn symbol(&self, digit: Digit) -> char {
        self.0.get(digit.index()).copied().unwrap_or(digit.ascii().into())
    }

    /// The digit that a character stands for. Case matters only if the alphabet has both.
    pub fn digit(&self, symbol: char) -> Option<Digit> {
        let exact = self.0.iter().position(|&own| own == symbol);
        let folded = || self.0.iter().position(|own| own.to_lowercase().eq(symbol.to_lowercase()));
        exact.or_else(folded).map(Digit::from_index)
    }

    /// Reads the cells row by row: a symbol, or `.` or `-` for none, or `0` if that is no symbol.
    pub fn read(&self, variant: Variant, text: &str) -> Result<Grid, GridError> {
        Grid::parse_with(variant, text, |symbol| self.digit(symbol))
    }

    /// The cells row by row: `.` for a blank and `-` off the board.
    pub fn write(&self, grid: &Grid) -> String {
        let symbol = |(plain, &value)| Digit::new(value).map_or(plain, |digit| self.symbol(digit));
        grid.to_string().chars().zip(grid.values()).map(symbol).collect()
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self((0..Digit::MOST).map(|at| Digit::from_index(at).ascii().into()).collect())
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let count = text.chars().count();
        if !(4..=Digit::MOST).contains(&count) {
            return Err(SymbolsError::Count(count));
        }
        let mut symbols = ArrayVec::new();
        for symbol in text.chars() {
            if symbol.is_whitespace() || symbol.is_control() || ".-,;:\"".contains(symbol) {
                return Err(SymbolsError::Reserved(symbol));
            }
            if symbols.contains(&symbol) {
                return Err(SymbolsError::Repeated(symbol));
            }
            symbols.push(symbol);
        }
        Ok(Self(symbols))
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|symbol| symbol.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_is_a_blank_unless_it_is_a_symbol() {
        let variant = "4x4".parse().unwrap();
        let from_zero: Symbols = "01ab".parse().unwrap();
        let grid = from_zero.read(variant, "01aB............").unwrap();
        assert_eq!(grid.to_string(), "1234............");
        assert_eq!(from_zero.write(&grid), "01ab............");
        assert_eq!(Symbols::default().read(variant, "1234000000000000"), Ok(grid));
        assert!(Symbols::default().read(variant, "1235000000000000").is_err());
    }

    #[test]
    fn a_bad_alphabet_is_refused_with_its_cause() {
        assert_eq!("WORDPLAYW".parse::<Symbols>(), Err(SymbolsError::Repeated('W')));
        assert_eq!("AB.D".parse::<Symbols>(), Err(SymbolsError::Reserved('.')));
        assert_eq!("".parse::<Symbols>(), Err(SymbolsError::Count(0)));
        let misfit = "ABCD".parse::<Symbols>().unwrap().check(Variant::CLASSIC).unwrap_err();
        assert_eq!(misfit.to_string(), "classic needs 9 symbols, but \"ABCD\" has 4");
    }
}
