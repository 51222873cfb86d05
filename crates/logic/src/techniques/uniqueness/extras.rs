//! What follows when one of some cells must take one of its extra digits, as it must to avoid a
//! pattern with two solutions. Unique rectangles, longer loops and graves share these arguments.

use gridsmith_board::{CellSet, DigitSet};

use crate::candidates::CandidateSet;
use crate::geometry::Unit;
use crate::position::Position;
use crate::techniques::submasks;

/// The houses that hold all of these cells: the box, then the line.
pub(crate) fn shared_houses<'a, const W: usize, const D: usize>(
    at: &Position<'a, W, D>,
    cells: CellSet<W>,
) -> impl Iterator<Item = Unit<W>> + use<'a, W, D> {
    let around = cells.first().map(|cell| at.geometry.houses_of(cell));
    let units = around.into_iter().flat_map(|around| around.boxes.iter().chain(&around.lines));
    units.copied().filter(move |unit| (cells - unit.cells).is_empty())
}

/// Type 2: the cells have one extra digit between them, so no cell that sees them all has it.
pub(crate) fn sole_extra<const W: usize, const D: usize>(
    at: &Position<W, D>,
    cells: CellSet<W>,
    extra: DigitSet,
) -> CandidateSet<W, D> {
    CandidateSet::of_digits(extra, at.seeing_all(cells))
}

/// A naked subset, one of whose cells is whichever takes an extra digit.
pub(crate) struct Subset<const W: usize, const D: usize> {
    pub digits: DigitSet,
    /// Its other cells.
    pub partners: CellSet<W>,
    pub rules_out: CandidateSet<W, D>,
}

/// Type 3: the cells act as one that holds their extra digits, and it joins a naked subset of
/// the house.
pub(crate) fn naked_subsets<'a, const W: usize, const D: usize>(
    at: &'a Position<W, D>,
    house: CellSet<W>,
    cells: CellSet<W>,
    extras: DigitSet,
) -> impl Iterator<Item = Subset<W, D>> + 'a {
    let others = (house & at.open()) - cells;
    supersets(extras, digits_of(at, others)).filter_map(move |digits| {
        let outside = at.geometry.digits - digits;
        let partners = outside.iter().fold(others, |within, digit| within - at.places(digit));
        if partners.is_empty() || partners.len() + 1 != digits.len() {
            return None;
        }
        let rules_out = CandidateSet::of_digits(digits, others - partners);
        Some(Subset { digits, partners, rules_out })
    })
}

pub(crate) fn digits_of<const W: usize, const D: usize>(
    at: &Position<W, D>,
    cells: CellSet<W>,
) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, cell| all | at.digits()[cell])
}

/// The `base` with each choice of the `optional` digits.
pub(crate) fn supersets(base: DigitSet, optional: DigitSet) -> impl Iterator<Item = DigitSet> {
    submasks((optional - base).bits()).map(move |bits| base | DigitSet::from_bits(bits))
}
