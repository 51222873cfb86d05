//! The sets of different digits that make a sum, which killer solvers call combinations.

use std::sync::LazyLock;

use crate::DigitSet;

/// No killer has more than nine digits, so no cage has more cells or a greater sum than these.
pub const MOST_CAGE_CELLS: usize = 9;
pub const GREATEST_CAGE_SUM: usize = 45;

/// The combinations for cages of one number of cells.
struct OfSize {
    all: Vec<DigitSet>,
    by_sum: [Vec<DigitSet>; GREATEST_CAGE_SUM + 1],
}

static TABLE: LazyLock<[OfSize; MOST_CAGE_CELLS + 1]> = LazyLock::new(|| {
    let mut table = [const { OfSize { all: Vec::new(), by_sum: [const { Vec::new() }; _] } }; _];
    let mut sets: Vec<DigitSet> = (1..=DigitSet::ALL.bits()).map(DigitSet::from_bits).collect();
    sets.sort_by(|one, other| one.iter().cmp(other.iter()));
    for set in sets {
        let of_size = &mut table[set.len()];
        of_size.all.push(set);
        of_size.by_sum[usize::from(set.sum())].push(set);
    }
    table
});

/// The sets of so many different digits from 1 to 9 that make the sum, or with `None` any sum.
///
/// They are in dictionary order: 1+9, 2+8, 3+7. On a smaller board, keep those within its digits.
#[inline]
pub fn cage_combinations(cells: usize, sum: Option<usize>) -> &'static [DigitSet] {
    match sum {
        _ if cells > MOST_CAGE_CELLS => &[],
        None => &TABLE[cells].all,
        Some(sum) => TABLE[cells].by_sum.get(sum).map_or(&[], Vec::as_slice),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt(cells: usize, sum: usize) -> Vec<String> {
        let spell = |set: &DigitSet| set.iter().map(|digit| digit.to_string()).collect();
        cage_combinations(cells, Some(sum)).iter().map(spell).collect()
    }

    #[test]
    fn combinations_come_in_dictionary_order() {
        assert_eq!(spelt(2, 10), ["19", "28", "37", "46"]);
        assert_eq!(spelt(3, 9), ["126", "135", "234"]);
        assert_eq!(spelt(9, 45), ["123456789"]);
        assert_eq!(cage_combinations(4, None).len(), 126);
    }

    #[test]
    fn an_impossible_cage_has_none() {
        for (cells, sum) in [(2, 0), (2, 2), (2, 18), (0, 0), (9, 46), (10, 45)] {
            assert!(spelt(cells, sum).is_empty(), "{cells} cells, {sum}");
        }
    }
}
