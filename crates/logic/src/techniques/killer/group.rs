//! Empty cells that all differ: those of a cage, or a remainder that behaves as one.

use gridsmith_board::{CellSet, Digit, DigitSet};

use super::rest_on;
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::CageCells;
use crate::sums::Combinations;
use crate::sums::Options;
use crate::sums::Remainder;
use crate::words::say;

/// Where a sum comes from.
#[derive(Clone, Copy)]
pub(super) enum Source<const W: usize> {
    Cage(CageCells<W>),
    Remainder(Remainder<W>),
}

impl<const W: usize> Source<W> {
    /// Its empty cells, which must all differ, and the sets of digits that would complete it.
    #[inline]
    pub fn combinations<const D: usize>(self, at: &Position<W, D>) -> (CellSet<W>, Combinations) {
        let (open, has_sum) = match self {
            Self::Cage(cage) => (cage.cells & at.open(), cage.sum.is_some()),
            Self::Remainder(remainder) => (remainder.cells(), true),
        };
        (open, Combinations::of(open.len(), has_sum.then(|| at.total(open))))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Group<const W: usize> {
    pub(super) source: Source<W>,
    pub(super) open: CellSet<W>,
    pub(super) options: Options,
    pub(super) combinations: Combinations,
    /// A bit for each combination that can be laid out in the cells.
    fitting: u128,
    /// The digits in all of those.
    pub(super) certain: DigitSet,
}

impl<const W: usize> Group<W> {
    /// The cages with two empty cells or more, if they pass the test.
    #[inline]
    pub(super) fn cages<const D: usize>(
        at: &Position<W, D>,
        test: impl Fn(CellSet<W>) -> bool,
    ) -> impl Iterator<Item = Self> {
        let cages = at.cages.into_iter().flat_map(|cages| &cages.all);
        let is_wanted = move |cage: &&CageCells<W>| {
            let open = cage.cells & at.open();
            open.has_several() && test(open)
        };
        cages.filter(is_wanted).map(|&cage| Self::new(at, Source::Cage(cage)))
    }

    pub(super) fn new<const D: usize>(at: &Position<W, D>, source: Source<W>) -> Self {
        let (open, combinations) = source.combinations(at);
        let options = at.options(open);
        let fitting = combinations.fitting(&options);
        let certain = combinations.chosen(fitting).fold(at.geometry.digits, |all, set| all & set);
        Self { source, open, options, combinations, fitting, certain }
    }

    pub(super) fn has_sum(&self) -> bool {
        !matches!(self.source, Source::Cage(CageCells { sum: None, .. }))
    }

    /// The sets of digits that can be laid out in the cells.
    #[inline]
    pub(super) fn sets(&self) -> impl Iterator<Item = DigitSet> {
        self.combinations.chosen(self.fitting)
    }

    /// Says what the cells must make, and lists the sets that hold these digits and can make it.
    pub(super) fn prove<const D: usize>(
        &self,
        at: &Position<W, D>,
        holding: DigitSet,
    ) -> Proof<W, D> {
        let sets = |options: &Options| {
            let fitting = self.combinations.chosen(self.combinations.fitting(options));
            Vec::from_iter(fitting.filter(|&set| (holding - set).is_empty()))
        };
        let (cells, left) = (at.names(self.open), at.total(self.open));
        let fitting = sets(&self.options);
        let ways = at.one_of(fitting.iter().map(|&set| at.added(set)));
        let options = match fitting.len() < self.combinations.count() {
            true => say!(at, "only_sets_here", sets = ways),
            false => say!(at, "only_sets", sets = ways),
        };
        let mut proof = match self.source {
            Source::Cage(cage) => {
                let reason = match cage.sum {
                    None => say!(at, "cage_differs", cells),
                    Some(sum) if !self.open.has_several() => {
                        say!(at, "cage_last_cell", cell = cells, left, sum)
                    }
                    Some(sum) if self.open == cage.cells => {
                        say!(at, "cage_whole", cells, sum, options)
                    }
                    Some(sum) => say!(at, "cage_rest", cells, left, sum, options),
                };
                Proof { cells: cage.cells, ..Proof::new(reason) }
            }
            Source::Remainder(remainder) => {
                let mut proof = remainder.prove(at);
                proof.add(&say!(at, "split_cage", options));
                proof
            }
        };
        rest_on(&mut proof, at, self.open, sets);
        proof
    }

    /// Rests the proof on the digit having only the places in the group that it has now.
    pub(super) fn as_placed<const D: usize>(
        &self,
        at: &Position<W, D>,
        digit: Digit,
        proof: &mut Proof<W, D>,
    ) {
        proof.pattern[digit] |= self.open & at.places(digit);
        proof.needs_gone[digit] |= self.open - at.places(digit);
    }
}
