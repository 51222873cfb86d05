//! The kinds of Sudoku.

use std::fmt;
use std::str::FromStr;

use gridsmith_board::Variant as Inner;

use crate::{Error, ErrorKind};

/// The board and rules of a [`Variant::Other`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mix(Inner);

impl fmt::Debug for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// Declares the enum, and the way between its names and those of the command line.
macro_rules! variants {
    ($($kind:ident = $name:literal,)*) => {
        /// Which rules a puzzle follows, and on what board. It prints as its name.
        ///
        /// The commonest have names here. Any other is made by parsing its name.
        ///
        /// ```
        /// use gridsmith::Variant;
        ///
        /// let variant: Variant = "killer+6x6".parse()?;
        /// assert_eq!((variant, variant.size()), (Variant::Size6Killer, 6));
        /// assert_eq!(variant.to_string(), "6x6+killer");
        /// assert_eq!("thermo+anti-king".parse::<Variant>()?.to_string(), "anti-king+thermo");
        /// assert!("hyper+jigsaw".parse::<Variant>().is_err());
        /// # Ok::<(), gridsmith::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            /// `classic`
            #[default]
            Classic,
            $(#[doc = concat!("`", $name, "`")] $kind,)*
            /// One that has no name above, such as `kropki` or `anti-knight+thermo`.
            Other(Mix),
        }

        impl Variant {
            pub(crate) fn from_inner(variant: Inner) -> Self {
                match variant.name() {
                    "classic" => Self::Classic,
                    $($name => Self::$kind,)*
                    _ => Self::Other(Mix(variant)),
                }
            }

            pub(crate) fn inner(self) -> Inner {
                match self {
                    Self::Classic => Inner::CLASSIC,
                    $(Self::$kind => $name.parse().expect("every listed variant exists"),)*
                    Self::Other(Mix(variant)) => variant,
                }
            }
        }
    };
}

// The names that have been released. A new variant needs none.
variants! {
    Diagonal = "diagonal",
    Hyper = "hyper",
    Killer = "killer",
    Samurai = "samurai",
    Jigsaw = "jigsaw",
    DiagonalHyper = "diagonal+hyper",
    DiagonalJigsaw = "diagonal+jigsaw",
    DiagonalKiller = "diagonal+killer",
    HyperKiller = "hyper+killer",
    JigsawKiller = "jigsaw+killer",
    DiagonalHyperKiller = "diagonal+hyper+killer",
    DiagonalJigsawKiller = "diagonal+jigsaw+killer",
    Size4 = "4x4",
    Size6 = "6x6",
    Size6Diagonal = "6x6+diagonal",
    Size6Jigsaw = "6x6+jigsaw",
    Size6Killer = "6x6+killer",
    Size8 = "8x8",
    Size8Diagonal = "8x8+diagonal",
    Size8Jigsaw = "8x8+jigsaw",
    Size8Killer = "8x8+killer",
    Size12 = "12x12",
    Size12Diagonal = "12x12+diagonal",
    Size16 = "16x16",
    Size16Diagonal = "16x16+diagonal",
}

impl Variant {
    /// Every variant that has a name here. [Others](Variant::Other) are too many to list.
    pub fn all() -> impl Iterator<Item = Self> {
        Inner::traditional().iter().map(|&variant| Self::from_inner(variant))
    }

    /// Whether its puzzles may have [marks](crate::Puzzle::marks).
    pub fn has_marks(self) -> bool {
        self.inner().has_marks()
    }

    /// How many different digits it has.
    pub fn size(self) -> usize {
        self.inner().size()
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        name.parse().map(Self::from_inner).map_err(|cause| Error::new(ErrorKind::Selection, cause))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.inner().name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_comes_back_and_those_without_modern_rules_have_names() {
        for inner in Inner::traditional().iter().copied().chain(Inner::with_one_modern_rule()) {
            let variant = Variant::from_inner(inner);
            assert_eq!(variant.inner(), inner);
            assert_eq!(matches!(variant, Variant::Other(_)), inner.is_modern());
        }
    }
}
