//! The rules beyond rows, columns and boxes. Each is a [`Definition`], and a line in the list below.

mod arrow;
mod chess;
mod dots;
mod greater_than;
mod odd_even;
mod outlines;
mod sandwich;
mod thermo;
mod whispers;
mod xv;

use std::fmt;

use crate::{MarkKind, PairTable, Relabelling};

macro_rules! rules {
    ($($rule:ident => $definition:path,)*) => {
        /// A rule beyond rows, columns and boxes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule { $($rule,)* }

        impl Rule {
            /// In the order in which a variant's name has them.
            pub const ALL: [Self; [$(Self::$rule),*].len()] = [$(Self::$rule),*];

            fn definition(self) -> &'static Definition {
                match self { $(Self::$rule => &$definition,)* }
            }
        }
    };
}

rules! {
    Diagonal => outlines::DIAGONAL,
    Hyper => outlines::HYPER,
    Jigsaw => outlines::JIGSAW,
    Killer => outlines::KILLER,
    AntiKing => chess::ANTI_KING,
    AntiKnight => chess::ANTI_KNIGHT,
    NonConsecutive => dots::NON_CONSECUTIVE,
    Consecutive => dots::CONSECUTIVE,
    Kropki => dots::KROPKI,
    KropkiPairs => dots::KROPKI_PAIRS,
    Xv => xv::XV,
    XvPairs => xv::XV_PAIRS,
    GreaterThan => greater_than::GREATER_THAN,
    OddEven => odd_even::ODD_EVEN,
    Thermo => thermo::THERMO,
    Arrow => arrow::ARROW,
    Sandwich => sandwich::SANDWICH,
    Whispers => whispers::WHISPERS,
}

/// All that the rest of gridsmith knows of a rule.
struct Definition {
    name: &'static str,
    /// The sizes of board that take it. Houses and cages go by the board's shape instead.
    sizes: &'static [usize],
    /// The kinds of mark that its puzzles show.
    marks: &'static [&'static MarkKind],
    absence: Option<Absence>,
    /// Cells this many rows down and columns across from each other differ.
    moves: &'static [(usize, isize)],
    relabelling: Relabelling,
}

/// What a rule says of two neighbours that have none of its marks between them.
pub struct Absence {
    /// None of these would be true there. They include all the kinds that the rule shows.
    pub kinds: &'static [&'static MarkKind],
    /// The same, for solvers.
    pub table: &'static PairTable,
}

impl Definition {
    /// A rule that says nothing yet, for the others to add to.
    const fn named(name: &'static str) -> Self {
        let relabelling = Relabelling::None;
        Self { name, sizes: &[6, 9], marks: &[], absence: None, moves: &[], relabelling }
    }
}

impl Rule {
    /// The rules of houses and cages, which are drawn as outlines and shading. The others are the
    /// *modern* rules.
    pub const OUTLINED: [Self; 4] = [Self::Diagonal, Self::Hyper, Self::Jigsaw, Self::Killer];

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    pub fn is_modern(self) -> bool {
        !Self::OUTLINED.contains(&self)
    }

    /// The kinds of mark that its puzzles show.
    pub fn marks(self) -> &'static [&'static MarkKind] {
        self.definition().marks
    }

    /// Whether each of its puzzles has cages or marks of its own, so that its name is not enough.
    pub fn has_cages_or_marks(self) -> bool {
        self == Self::Killer || !self.marks().is_empty()
    }

    /// The kinds of mark that it shows, or says would be false. So `non-consecutive`, which shows
    /// none, speaks of white dots.
    pub fn kinds_spoken_of(self) -> &'static [&'static MarkKind] {
        match self.absence() {
            Some(absence) => absence.kinds,
            None => self.marks(),
        }
    }

    /// Present if its puzzles show every mark that is true, so that a missing one is a clue too.
    pub fn absence(self) -> Option<&'static Absence> {
        self.definition().absence.as_ref()
    }

    /// Cells this many rows down and columns across from each other differ.
    pub fn moves(self) -> &'static [(usize, isize)] {
        self.definition().moves
    }

    pub(crate) fn relabelling(self) -> Relabelling {
        self.definition().relabelling
    }

    pub(crate) fn suits_size(self, size: usize) -> bool {
        self.definition().sizes.contains(&size)
    }

    /// Whether one puzzle cannot follow both.
    pub(crate) fn excludes(self, other: Self) -> bool {
        match (self.min(other), self.max(other)) {
            _ if self == other => false,
            // Windows are placed by the boxes, which a jigsaw does not have.
            (Self::Hyper, Self::Jigsaw) => true,
            (Self::Hyper | Self::Jigsaw, later) => later.is_modern(),
            _ => self.kinds_spoken_of().iter().any(|kind| other.kinds_spoken_of().contains(kind)),
        }
    }

    pub(crate) const fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
