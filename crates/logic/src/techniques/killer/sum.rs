//! Cages and remainders under one name, for the chains and nets that read both.

use std::cell::OnceCell;

use gridsmith_board::{CellSet, Digit};

use super::addition::Addition;
use super::group::Source;
use super::way_table::WayTable;
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::{Combinations, MOST_CELLS, Options};
use crate::words::say;

/// Some empty cells with a known sum or difference.
pub(crate) struct Sum<const W: usize> {
    pub cells: CellSet<W>,
    source: Source<W>,
    ways: Ways,
    table: OnceCell<Option<WayTable>>,
}

enum Ways {
    Different(Combinations),
    Any(Addition),
}

impl<const W: usize> Sum<W> {
    /// The cages, and then every remainder that a lower rung uses, shortest first.
    pub fn all<const D: usize>(at: &Position<W, D>) -> Vec<Self> {
        Self::all_where(at, |cells| !cells.is_empty())
    }

    /// Those of two cells.
    pub fn pairs<const D: usize>(at: &Position<W, D>) -> Vec<Self> {
        Self::all_where(at, |cells| cells.len() == 2)
    }

    fn all_where<const D: usize>(
        at: &Position<W, D>,
        is_wanted: fn(CellSet<W>) -> bool,
    ) -> Vec<Self> {
        let Some(known) = at.remainders() else { return Vec::new() };
        let cages = at.cages.iter().flat_map(|cages| &cages.all).filter_map(|&cage| {
            let (cells, combinations) = Source::Cage(cage).combinations(at);
            let ways = Ways::Different(combinations);
            let (source, table) = (Source::Cage(cage), OnceCell::new());
            is_wanted(cells).then_some(Self { cells, source, ways, table })
        });
        let mut remainders = [known.sums(at.open()), known.differences(at.open())].concat();
        remainders.retain(|remainder| is_wanted(remainder.cells()));
        remainders.sort_by_key(|remainder| remainder.cells().len());
        let remainders = remainders.into_iter().map(|remainder| Self {
            cells: remainder.cells(),
            source: Source::Remainder(remainder),
            ways: Ways::Any(Addition::new(at, remainder.innies, remainder.outies)),
            table: OnceCell::new(),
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

    /// The digits that each of its cells still has.
    pub fn options<const D: usize>(&self, standing: &CandidateSet<W, D>) -> Options {
        self.cells.iter().map(|cell| standing.digits_at(cell)).collect()
    }

    /// Of some of the position's candidates, those in its cells that are in no way of making it.
    #[inline]
    pub fn unsupported<const D: usize>(
        &self,
        at: &Position<W, D>,
        standing: &CandidateSet<W, D>,
    ) -> CandidateSet<W, D> {
        match self.table.get_or_init(|| self.list_ways(at)) {
            Some(table) => table.unsupported(standing),
            None => self.supported(&self.options(standing)).complement(self.cells) & *standing,
        }
    }

    /// Nothing for a cage that is large or has no sum, whose ways are too many.
    fn list_ways<const D: usize>(&self, at: &Position<W, D>) -> Option<WayTable> {
        let addition = match (&self.ways, self.source) {
            (Ways::Any(addition), _) => *addition,
            (_, Source::Cage(cage)) if cage.sum.is_some() && self.cells.len() <= MOST_CELLS => {
                Addition::new(at, self.cells, CellSet::EMPTY)
            }
            _ => return None,
        };
        Some(WayTable::new(at, self.cells, &addition))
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
