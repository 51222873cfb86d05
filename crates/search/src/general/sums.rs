//! Cells with a known total, and the digits that it leaves them.

use std::array::from_fn;
use std::sync::LazyLock;

use gridsmith_board::{
    Cell, DigitSet, GREATEST_CAGE_SUM, MOST_CAGE_CELLS, cage_combinations, narrow_sum,
};
use wide::u16x8;

use super::candidates::{Candidates, Tally, has_several};

/// A cage, or a total that follows from the cages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sum {
    cells: [Cell; 9],
    size: u8,
    pub(super) kind: SumKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SumKind {
    /// Different digits, with this total if there is one.
    Distinct(Option<u8>),
    /// Digits that may repeat. At most [`MOST_REPEATING`] cells.
    Repeating(u8),
}

/// So that every total fits in a 64-bit set.
pub(super) const MOST_REPEATING: usize = 7;

impl Sum {
    /// There must be at most nine cells.
    pub(crate) fn new(members: impl IntoIterator<Item = Cell>, kind: SumKind) -> Self {
        let mut sum = Self { cells: [Cell::new(0); 9], size: 0, kind };
        for cell in members {
            sum.cells[usize::from(sum.size)] = cell;
            sum.size += 1;
        }
        sum
    }

    #[inline]
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells[..self.size.into()]
    }

    /// Narrows the candidates of the cells, where the digits that they need are of no interest.
    #[inline]
    pub(crate) fn narrow_in_place<const N: usize>(&self, candidates: &mut Candidates<N>) {
        let mut narrowed = self.cells.map(|cell| candidates[cell]);
        self.narrow(&mut narrowed[..self.size.into()]);
        self.cells().iter().zip(narrowed).for_each(|(&cell, digits)| candidates[cell] = digits);
    }

    /// Narrows the candidates of the cells, and returns digits that must be among them.
    ///
    /// Where the total cannot be made, some cell is left with no candidate.
    #[inline]
    pub(super) fn narrow(&self, candidates: &mut [DigitSet]) -> DigitSet {
        match (self.kind, candidates) {
            (SumKind::Distinct(Some(total)), candidates) => match candidates.len() {
                3 => combinations::<3>(candidates, total),
                4 => combinations::<4>(candidates, total),
                5 => combinations::<5>(candidates, total),
                _ => combinations::<9>(candidates, total),
            },
            (SumKind::Distinct(None), candidates) => distinct(candidates),
            (SumKind::Repeating(total), candidates) => {
                narrow_sum(candidates, None, total);
                DigitSet::EMPTY
            }
        }
    }
}

/// The [`cage_combinations`] of each size and total, eight to a vector. Spare lanes are empty.
static COMBINATIONS: LazyLock<[[Vec<u16x8>; GREATEST_CAGE_SUM + 1]; MOST_CAGE_CELLS + 1]> =
    LazyLock::new(|| {
        let vector = |sets: &[DigitSet]| {
            u16x8::from_array(from_fn(|lane| sets.get(lane).map_or(0, |set| set.bits())))
        };
        let vectors = |size, total| cage_combinations(size, Some(total)).chunks(8).map(vector);
        from_fn(|size| from_fn(|total| vectors(size, total).collect()))
    });

/// Keeps what some combination allows. Each is treated as a small house, with one pass of singles.
///
/// There are at most `MOST` cells; a constant lets the loops unroll for the common sizes.
#[inline]
fn combinations<const MOST: usize>(candidates: &mut [DigitSet], total: u8) -> DigitSet {
    let size = if MOST < 9 { MOST } else { candidates.len() };
    let candidates = &mut candidates[..size];
    let (mut allowed, mut unneeded) = ([u16x8::ZERO; MOST], u16x8::ZERO);
    for &eight in COMBINATIONS[size].get(usize::from(total)).into_iter().flatten() {
        let mut within = [u16x8::ZERO; MOST];
        (0..size).for_each(|at| within[at] = u16x8::splat(candidates[at].bits()) & eight);
        let possible = fill(&mut within[..size], eight);
        (0..size).for_each(|at| allowed[at] |= within[at] & possible);
        unneeded |= !eight & possible;
    }
    candidates.iter_mut().zip(allowed).for_each(|(own, allowed)| *own = union(allowed));
    DigitSet::up_to(9) - union(unneeded)
}

#[inline(always)]
fn union(lanes: u16x8) -> DigitSet {
    DigitSet::from_bits(lanes.to_array().into_iter().fold(0, |all, lane| all | lane))
}

/// In each lane, one pass of naked and hidden singles over cells that must hold each of `digits`
/// once. Gives all ones where that still looks possible.
#[inline(always)]
fn fill(candidates: &mut [u16x8], digits: u16x8) -> u16x8 {
    let is_zero = |lanes: u16x8| lanes.simd_eq(u16x8::ZERO);
    let all_but_lowest = |lanes: u16x8| lanes & (lanes - u16x8::splat(1));
    let [mut once, mut twice, mut solved, mut flaws] = [u16x8::ZERO; 4];
    for &own in &*candidates {
        let single = own & is_zero(all_but_lowest(own));
        flaws |= solved & single;
        solved |= single;
        twice |= once & own;
        once |= own;
    }
    flaws |= once ^ digits;
    for own in candidates {
        let rest = *own & (!solved | is_zero(all_but_lowest(*own)));
        let forced = rest & !twice;
        *own = forced | rest & is_zero(forced);
        flaws |= is_zero(rest) | all_but_lowest(forced);
    }
    is_zero(flaws)
}

fn distinct(candidates: &mut [DigitSet]) -> DigitSet {
    let mut solved = Tally::default();
    candidates.iter().filter(|&&own| !has_several(own)).for_each(|&own| solved.add(own));
    let mut present = DigitSet::EMPTY;
    for own in &mut *candidates {
        *own -= if has_several(*own) { solved.once } else { solved.twice };
        present |= *own;
    }
    if present.len() < candidates.len() {
        candidates[0] = DigitSet::EMPTY;
    }
    if present.len() == candidates.len() { present } else { DigitSet::EMPTY }
}
