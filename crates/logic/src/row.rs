//! A technique as a row of data.
//!
//! A row says all that is known of a technique but its words. [`crate::table`] lists them.

use gridsmith_board::{CellSet, Digit, DigitSet, Rule, Variant};

use crate::Rung;
use crate::geometry::SINGLE;
use crate::marks::{Form, forms_in};
use crate::position::Position;
use crate::proof::Sink;

/// `W` and `D` are the size of [`Position`] that its finder is compiled for.
#[derive(Clone, Copy)]
pub(crate) struct Row<const W: usize, const D: usize> {
    /// As records, banks and phrase files have it.
    pub name: &'static str,
    /// What guides and other programs call it.
    pub other_names: &'static [&'static str],
    /// The rung that it is, or is one case of.
    pub rung: Option<Rung>,
    pub applies: Applies,
    pub finder: Finder<W, D>,
}

/// Reports every removal that a technique can make within the scope.
pub(crate) type Finder<const W: usize, const D: usize> =
    fn(&Position<W, D>, Scope<W>, &mut dyn Sink<W, D>);

/// The finder of a row that places digits, and so has no removal to report.
pub(crate) fn no_removals<const W: usize, const D: usize>(
    _: &Position<W, D>,
    _: Scope<W>,
    _: &mut dyn Sink<W, D>,
) {
}

/// The seconds that a round adds to `effort` on a 9 by 9 grid. See [`crate::effort`].
#[derive(Clone, Copy)]
pub(crate) enum Cost {
    /// What any single costs, and a search for this kind that is shared among those to be found.
    Single { search: u64 },
    /// So much for each cell that the round narrows.
    PerCell(u64),
    /// So much for the round, however many candidates go.
    PerRound(u64),
    /// So much for the round, and more for each cell that is still empty.
    Guess { round: u64, per_empty_cell: u64 },
}

/// The puzzles on which a technique is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Applies {
    Always,
    WithCages,
    /// Cells see each other by a cage or a chess move.
    WithFurtherPeers,
    /// Marks, or their absence, say something.
    WithMarks,
    /// They speak of several cells together.
    WithWideMarks,
    /// They speak of several cells that are not a whole house.
    WithLinesOrSums,
    WithMarkSums,
    /// It assumes that digits which can be exchanged in every row, column and box would give a
    /// second solution. Any further rule might tell the two apart.
    Classic,
}

impl Applies {
    pub fn to(self, variant: Variant) -> bool {
        let has_form = |is_wanted: fn(&Form) -> bool| forms_in(variant).iter().any(is_wanted);
        match self {
            Self::Always => true,
            Self::WithCages => variant.has(Rule::Killer),
            Self::WithFurtherPeers => {
                variant.has(Rule::Killer) || variant.rules().any(|rule| !rule.moves().is_empty())
            }
            Self::WithMarks => has_form(|_| true),
            Self::WithWideMarks => has_form(|form| !matches!(form, Form::Allowed(_))),
            Self::WithLinesOrSums => {
                has_form(|form| !matches!(form, Form::Allowed(_) | Form::Sandwich(_)))
            }
            Self::WithMarkSums => has_form(|it| matches!(it, Form::Sum { .. } | Form::Sandwich(_))),
            Self::Classic => variant == Variant::CLASSIC,
        }
    }
}

/// What has changed since a technique last looked. It need not look elsewhere again.
#[derive(Clone, Copy)]
pub(crate) struct Scope<const W: usize> {
    pub digits: DigitSet,
    pub cells: CellSet<W>,
}

impl<const W: usize> Scope<W> {
    pub const ALL: Self =
        Self { digits: DigitSet::up_to(Digit::MOST), cells: CellSet::from_words([!0; W]) };
}

impl<const W: usize, const D: usize> Row<W, D> {
    /// Drops a finder that no board of this size could use, so that it is not compiled for them.
    pub const fn for_this_size(mut self) -> Self {
        let is_usable = match self.applies {
            Applies::Always => true,
            // No larger board has cages, marks or chess moves.
            _ => W == SINGLE,
        };
        if !is_usable {
            self.finder = no_removals;
        }
        self
    }

    #[inline]
    pub fn applies_to(&self, position: &Position<W, D>) -> bool {
        match self.applies {
            Applies::Always => true,
            Applies::WithCages => position.cages.is_some(),
            Applies::WithFurtherPeers => position.cages.is_some() || position.geometry.has_moves,
            // Their finders pass over the clues that they have no use for.
            Applies::WithMarks
            | Applies::WithWideMarks
            | Applies::WithLinesOrSums
            | Applies::WithMarkSums => position.marks.is_some(),
            Applies::Classic => position.geometry.variant == Variant::CLASSIC,
        }
    }

    /// Reports its removals, of which there are none where it does not apply.
    #[inline]
    pub fn find(&self, position: &Position<W, D>, scope: Scope<W>, sink: &mut dyn Sink<W, D>) {
        if self.applies_to(position) {
            let digits = scope.digits & position.geometry.digits;
            (self.finder)(position, Scope { digits, ..scope }, sink);
        }
    }
}
