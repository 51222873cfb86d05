//! Canonical forms of the variants, whose groups are small enough to go through.

use std::cmp::Ordering;

use super::group::{self, Arrangement};
use super::labels::Labels;
use super::transform::{COMPLEMENT, SAME_DIGITS, Transform};
use crate::Puzzle;

/// The least spelling over the variant's arrangements, with digits renamed freely.
pub(super) fn least_relabelled(puzzle: &Puzzle) -> Puzzle {
    let values = puzzle.givens().values();
    let spelling = |arrangement: &'static Arrangement| {
        let mut labels = Labels::NONE;
        arrangement.sources().iter().map(move |source| labels.meet(values[source.index()]))
    };
    let contenders = with_latest_first_clue(values, group::listed(puzzle.variant()));
    let mut least = contenders[0];
    for &other in &contenders[1..] {
        if spelling(other).cmp(spelling(least)) == Ordering::Less {
            least = other;
        }
    }
    let mut givens = puzzle.givens().clone();
    givens.values_mut().iter_mut().zip(spelling(least)).for_each(|(value, name)| *value = name);
    Puzzle::new(puzzle.variant(), givens)
}

/// The arrangements that start with the most blanks. This needs no labels and leaves only a few.
fn with_latest_first_clue<'a>(values: &[u8], group: &'a [Arrangement]) -> Vec<&'a Arrangement> {
    let mut contenders: Vec<&Arrangement> = group.iter().collect();
    for position in 0..values.len() {
        let (first, mut kept) = (contenders[0], 0);
        for at in 0..contenders.len() {
            // Written without a branch, which could not be predicted.
            let arrangement = contenders[at];
            contenders[kept] = arrangement;
            kept += usize::from(values[arrangement.sources()[position].index()] == 0);
        }
        if kept == 0 {
            contenders[0] = first;
            break;
        }
        contenders.truncate(kept);
    }
    contenders
}

/// The least of a killer's sixteen equivalents: by givens, then cage by cage, cells before sum.
pub(super) fn least_killer(puzzle: &Puzzle) -> Puzzle {
    let mut least = puzzle.clone();
    for arrangement in group::listed(puzzle.variant()) {
        for digits in [SAME_DIGITS, COMPLEMENT] {
            let other = Transform::new(arrangement.clone(), digits).apply(puzzle);
            if (other.givens(), other.cages()) < (least.givens(), least.cages()) {
                least = other;
            }
        }
    }
    least
}
