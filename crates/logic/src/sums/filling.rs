//! The ways to fill some empty cells with different digits that make a sum.

use std::array::from_fn;

use gridsmith_board::{DigitSet, cage_combinations};
use wide::{i16x8, u16x8};

use super::Options;

/// The sets of digits that would do, whatever the candidates.
#[derive(Clone, Copy)]
pub(crate) struct Combinations {
    sets: &'static [DigitSet],
}

/// What a solver pencils into the empty cells of a cage: the digits of every set that would
/// complete it, whatever else the cells see.
pub(crate) fn completing_digits(
    digits: DigitSet,
    placed: DigitSet,
    empty: usize,
    sum: u8,
) -> DigitSet {
    let Some(left) = sum.checked_sub(placed.sum()) else {
        return DigitSet::EMPTY;
    };
    let sets = cage_combinations(empty, Some(left.into())).iter();
    let usable = sets.filter(|&&set| (set - (digits - placed)).is_empty());
    usable.fold(DigitSet::EMPTY, |all, &set| all | set)
}

impl Combinations {
    #[inline]
    pub fn of(count: usize, total: Option<usize>) -> Self {
        Self { sets: cage_combinations(count, total) }
    }

    pub fn count(self) -> usize {
        self.sets.len()
    }

    /// A bit for each set that can be laid out in the cells.
    pub fn fitting(self, options: &Options) -> u128 {
        let mut bits = 0;
        for (at, sets) in self.sets.chunks(LANES).enumerate() {
            let lanes = from_fn(|lane| sets.get(lane).map_or(0, |set| set.bits()));
            let fits = arrange(options, u16x8::from_array(lanes), None);
            let fits = i16x8::from_array(fits.to_array().map(u16::cast_signed)).to_bitmask();
            bits |= u128::from(fits & ((1 << sets.len()) - 1)) << (at * LANES);
        }
        bits
    }

    /// The sets that these bits stand for.
    #[inline]
    pub fn chosen(self, mut bits: u128) -> impl Iterator<Item = DigitSet> + Clone {
        std::iter::from_fn(move || {
            let set = self.sets.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*set)
        })
    }

    /// The digits that each cell takes in some filling.
    #[inline]
    pub fn supported(self, options: &Options) -> Options {
        supported(options, self.sets.iter().copied())
    }
}

/// The digits that each cell takes in some filling with one of these sets.
#[inline]
pub(crate) fn supported(options: &Options, mut sets: impl Iterator<Item = DigitSet>) -> Options {
    let mut supported = options.emptied();
    loop {
        let lanes: [u16; LANES] = from_fn(|_| sets.next().map_or(0, DigitSet::bits));
        if lanes[0] != 0 {
            arrange(options, u16x8::from_array(lanes), Some(&mut supported));
        }
        if lanes[LANES - 1] == 0 {
            return supported;
        }
    }
}

/// How many sets are tried side by side.
const LANES: usize = 8;

/// Gives all ones in each lane whose set can be laid out in the cells, and adds to `supported` the
/// digits that they then take. A constant size lets the loops unroll.
fn arrange(options: &Options, sets: u16x8, supported: Option<&mut Options>) -> u16x8 {
    match options.count {
        0 => arrange_in::<0, 1>(options, sets, supported),
        1 => arrange_in::<1, 2>(options, sets, supported),
        2 => arrange_in::<2, 4>(options, sets, supported),
        3 => arrange_in::<3, 8>(options, sets, supported),
        4 => arrange_in::<4, 16>(options, sets, supported),
        5 => arrange_in::<5, 32>(options, sets, supported),
        6 => arrange_in::<6, 64>(options, sets, supported),
        7 => arrange_in::<7, 128>(options, sets, supported),
        8 => arrange_in::<8, 256>(options, sets, supported),
        _ => arrange_in::<9, 512>(options, sets, supported),
    }
}

/// A set has as many digits as there are cells. By Hall's theorem, it is enough to look at each
/// group of cells: with fewer of the set's digits than cells there is no way, and with just as
/// many it uses them up. A group's number has a bit for each of its cells.
#[inline(never)]
fn arrange_in<const CELLS: usize, const GROUPS: usize>(
    options: &Options,
    sets: u16x8,
    supported: Option<&mut Options>,
) -> u16x8 {
    let is_empty = |digits: u16x8| digits.simd_eq(u16x8::ZERO);
    let without_lowest = |digits: u16x8| digits & (digits - u16x8::splat(1));
    let own: [u16x8; CELLS] = from_fn(|at| u16x8::splat(options.digits[at].bits()) & sets);
    let (mut digits, mut used_up) = ([u16x8::ZERO; GROUPS], [u16x8::ZERO; GROUPS]);
    let mut falls_short = u16x8::ZERO;
    for (last, &own) in own.iter().enumerate() {
        for others in 0..1_usize << last {
            let group = others | 1 << last;
            digits[group] = digits[others] | own;
            // What is left for the last cell, once each of the others has taken a digit.
            let left = (0..others.count_ones()).fold(digits[group], |left, _| without_lowest(left));
            falls_short |= is_empty(left);
            used_up[group] = digits[group] & is_empty(without_lowest(left));
        }
    }
    if let Some(supported) = supported {
        for (at, &own) in own.iter().enumerate() {
            let outside = (0..GROUPS).filter(|group| group >> at & 1 == 0);
            let taken = outside.fold(falls_short, |taken, group| taken | used_up[group]);
            let kept = (own & !taken).to_array().into_iter().fold(0, |all, lane| all | lane);
            supported.digits[at] |= DigitSet::from_bits(kept);
        }
    }
    !falls_short
}
