//! Cages and remainders under one name, for the chains and nets that read both.

use gridsmith_board::{CellSet, Digit};

use super::addition::Addition;
use super::group::Source;
use crate::Candidate;
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::Combinations;
use crate::sums::Options;
use crate::words::say;

/// Some empty cells with a known sum or difference.
pub(crate) struct Sum<const W: usize> {
    pub cells: CellSet<W>,
    source: Source<W>,
    ways: Ways,
}

enum Ways {
    Different(Combinations),
    Any(Addition),
}

impl<const W: usize> Sum<W> {
    /// The cages, and then every remainder that a lower rung uses, shortest first.
    pub fn all<const D: usize>(at: &Position<W, D>) -> Vec<Self> {
        let Some(known) = at.remainders() else { return Vec::new() };
        let cages = at.cages.iter().flat_map(|cages| &cages.all).filter_map(|&cage| {
            let (cells, combinations) = Source::Cage(cage).combinations(at);
            let ways = Ways::Different(combinations);
            (!cells.is_empty()).then_some(Self { cells, source: Source::Cage(cage), ways })
        });
        let mut remainders = [known.sums(at.open()), known.differences(at.open())].concat();
        remainders.sort_by_key(|remainder| remainder.cells().len());
        let remainders = remainders.into_iter().map(|remainder| Self {
            cells: remainder.cells(),
            source: Source::Remainder(remainder),
            ways: Ways::Any(Addition::new(at, remainder.innies, remainder.outies)),
        });
        cages.chain(remainders).collect()
    }

    /// The digits that each cell takes in some way of making it.
    #[inline]
    pub fn supported(&self, options: &Options) -> Options {
        match &self.ways {
            Ways::Different(combinations) => combinations.supported(options),
            Ways::Any(addition) => addition.supported(options),
        }
    }

    /// In a sum of two cells, the digit in the other that goes with this one.
    pub fn twin<const D: usize>(&self, at: &Position<W, D>, one: Candidate) -> Option<Candidate> {
        let cell = (self.cells - CellSet::only(one.cell)).first()?;
        // The true digits make the sum. As one cell's digit rises from there the other's must fall
        // as far, or in a difference rise as far.
        let rise = one.digit.value().cast_signed() - at.answer(one.cell).value().cast_signed();
        let change = match self.source {
            Source::Cage(cage) if cage.sum.is_none() => return None,
            Source::Remainder(remainder) if remainder.innies.len() == 1 => rise,
            Source::Cage(_) | Source::Remainder(_) => -rise,
        };
        let digit = Digit::new(at.answer(cell).value().checked_add_signed(change)?)?;
        at.digits()[cell].contains(digit).then_some(Candidate { cell, digit })
    }

    /// A phrase for it, which the proof then shows.
    pub fn cite<const D: usize>(&self, at: &Position<W, D>, proof: &mut Proof<W, D>) -> String {
        proof.cells |= self.cells;
        match self.source {
            Source::Cage(cage) => at.cage_name(&cage),
            Source::Remainder(remainder) => {
                let (houses, claim) = (remainder.houses(at), remainder.claim(at));
                say!(at, "sum_rule", total = at.geometry.digits.sum(), houses, claim)
            }
        }
    }
}
