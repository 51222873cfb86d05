//! Digits, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

/// A digit from 1 to 16. It prints as one character: `1` to `9`, then `A` to `G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// How many digits the largest board has.
    pub const MOST: usize = 16;

    /// The digit with this value, if any board has it.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value as usize <= Self::MOST { Some(Self(value)) } else { None }
    }

    /// The digit `index + 1`.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MOST);
        Self(index as u8 + 1)
    }

    /// The digits of a board of this size.
    #[inline]
    pub fn up_to(size: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..size).map(Self::from_index)
    }

    /// The nine digits of a 9 by 9 board.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::up_to(9)
    }

    /// Its usual character.
    #[inline]
    pub const fn ascii(self) -> u8 {
        self.0 + if self.0 < 10 { b'0' } else { b'A' - 10 }
    }

    #[inline]
    pub const fn value(self) -> u8 {
        self.0
    }

    /// The value less one, for indexing tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.ascii()).fmt(f)
    }
}

/// A set of digits: bit 0 is the digit 1. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);
    /// The nine digits of a 9 by 9 board.
    pub const ALL: Self = Self::up_to(9);

    /// The digits of a board of this size.
    #[inline]
    pub const fn up_to(size: usize) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= Self::only(digit);
    }

    #[inline]
    pub const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !Self::only(digit).0)
    }

    /// The lowest digit.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        if self.0 == 0 { None } else { Some(Digit::from_index(self.0.trailing_zeros() as usize)) }
    }

    /// The greatest digit.
    #[inline]
    pub const fn last(self) -> Option<Digit> {
        match self.0.checked_ilog2() {
            Some(index) => Some(Digit::from_index(index as usize)),
            None => None,
        }
    }

    /// The digit, if the set holds exactly one.
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// The total of the digits.
    pub fn sum(self) -> u8 {
        self.iter().map(Digit::value).sum()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

/// The rest of the nine digits.
impl Not for DigitSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for DigitSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_trait for DigitSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub SubAssign sub_assign, |a, b| a & !b);
