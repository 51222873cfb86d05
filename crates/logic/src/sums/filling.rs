//! The ways to fill some empty cells with different digits that make a sum.

use gridsmith_board::{DigitSet, cage_combinations};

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
        let fits = |&set: &DigitSet| within(options, set).and_then(arrange).is_some();
        self.sets.iter().rfold(0, |bits, set| bits << 1 | u128::from(fits(set)))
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
pub(crate) fn supported(options: &Options, sets: impl Iterator<Item = DigitSet>) -> Options {
    let mut supported = options.emptied();
    for narrowed in sets.filter_map(|set| within(options, set)) {
        let mut pairs = narrowed.digits.iter().zip(supported.digits);
        if pairs.any(|(&digits, known)| !(digits - known).is_empty())
            && let Some(arranged) = arrange(narrowed)
        {
            (0..9).for_each(|at| supported.digits[at] |= arranged.digits[at]);
        }
    }
    supported
}

/// The options among these digits, unless that leaves a digit no cell or a cell no digit.
#[inline]
fn within(options: &Options, set: DigitSet) -> Option<Options> {
    let digits = options.digits.map(|digits| digits & set);
    let reached = digits.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let filled = digits.iter().map(|digits| u16::from(!digits.is_empty())).sum::<u16>();
    ((reached == set) & (usize::from(filled) == options.count))
        .then_some(Options { digits, ..*options })
}

/// Keeps the options that are part of some way to give each cell a different digit, where there
/// are as many digits as cells. By Hall's theorem, it is enough to look at each group of cells:
/// with fewer digits than cells there is no way, and with just as many it uses them up.
#[inline(always)]
fn arrange(options: Options) -> Option<Options> {
    let [one, other, ..] = options.digits;
    match options.count {
        0 | 1 => Some(options),
        2 => {
            let taken = |digits: DigitSet| digits.single().into_iter().collect();
            let mut pair = options;
            (pair.digits[0], pair.digits[1]) = (one - taken(other), other - taken(one));
            Some(pair)
        }
        _ => arrange_by_groups(options),
    }
}

fn arrange_by_groups(mut options: Options) -> Option<Options> {
    // A cell that may take every digit is in no group that could fall short.
    let (mut limited, mut count) = ([DigitSet::EMPTY; 9], 0);
    for &digits in options.each() {
        limited[count] = digits;
        count += usize::from(usize::from(bits_in(digits)) < options.count);
    }
    use_up(&limited[..count], DigitSet::EMPTY, 1, &mut options).then_some(options)
}

/// Grows a group that has these digits to this size with each of the cells, and so on from there.
fn use_up(cells: &[DigitSet], digits: DigitSet, size: u8, options: &mut Options) -> bool {
    for (at, &cell) in cells.iter().enumerate() {
        let (digits, rest) = (digits | cell, &cells[at + 1..]);
        let count = bits_in(digits);
        if count < size {
            return false;
        }
        if count == size {
            // Any other cell with only these digits makes a larger group fall short.
            let is_outside = |own: DigitSet| !(own - digits).is_empty();
            options.digits =
                options.digits.map(|own| if is_outside(own) { own - digits } else { own });
        }
        let can_fill = usize::from(count) < options.count.min(usize::from(size) + rest.len() + 1);
        if can_fill && !rest.is_empty() && !use_up(rest, digits, size + 1, options) {
            return false;
        }
    }
    true
}

/// By table, as not every processor that a build must run on can count bits itself.
#[inline]
fn bits_in(digits: DigitSet) -> u8 {
    static SIZES: [u8; 512] = {
        let (mut sizes, mut bits) = ([0; 512], 0);
        while bits < 512 {
            sizes[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        sizes
    };
    SIZES[usize::from(digits.bits()) % 512]
}
