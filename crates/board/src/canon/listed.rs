//! Canonical forms of the variants, whose groups are small enough to go through.

use std::collections::BTreeMap;

use super::group::{self, Arrangement};
use super::labels::Labels;
use super::{Relabelling, Transform};
use crate::{Cell, CellOrder, Cells, Layout, PerVariant, Puzzle, Rule, Variant};

/// A bit for each of a variant's arrangements, of which there are at most 128.
type Contenders = u128;

/// The cells that can come to one position, each with the arrangements that bring it.
type Arrivals = Vec<(Cell, Contenders)>;

/// The least equivalent: by givens, then regions, then cage by cage, cells before sum, and then
/// mark by mark.
pub(super) fn least(puzzle: &Puzzle) -> Puzzle {
    let variant = puzzle.variant();
    let has_only_givens =
        puzzle.regions().is_none() && !variant.has(Rule::Killer) && !variant.has_marks();
    if has_only_givens && Relabelling::of(variant) == Relabelling::Any {
        least_relabelled(puzzle)
    } else {
        least_moved_whole(puzzle)
    }
}

/// The least spelling over the variant's arrangements, with digits renamed freely.
fn least_relabelled(puzzle: &Puzzle) -> Puzzle {
    let (variant, values) = (puzzle.variant(), puzzle.givens().values());
    let group = group::listed(variant);
    let mut least = puzzle.givens().clone();
    least.values_mut()[0] = u8::MAX;
    let mut contenders = with_latest_clues(values, variant);
    while contenders != 0 {
        keep_least(least.values_mut(), values, &group[contenders.trailing_zeros() as usize]);
        contenders &= contenders - 1;
    }
    Puzzle::new(variant, least)
}

fn keep_least(least: &mut [u8], values: &[u8], arrangement: &Arrangement) {
    let mut labels = Labels::<32>::NONE;
    let spelling = arrangement.sources().iter().map(|source| labels.meet(values[source.index()]));
    let mut pairs = spelling.zip(least).skip_while(|(name, least)| name == *least).peekable();
    if pairs.peek().is_some_and(|(name, least)| name < *least) {
        pairs.for_each(|(name, least)| *least = name);
    }
}

/// The arrangements whose first clue, and then second, come latest. The first is always named 1,
/// so up to the second only blanks matter, and few arrangements are left by then.
fn with_latest_clues(values: &[u8], variant: Variant) -> Contenders {
    let mut contenders = Contenders::MAX >> (128 - group::listed(variant).len());
    let mut clues = 0;
    for position in arrivals(variant) {
        let if_blank = |&(cell, bringers): &(Cell, Contenders)| {
            bringers & Contenders::from(values[cell.index()] == 0).wrapping_neg()
        };
        match contenders & position.iter().map(if_blank).fold(0, |all, some| all | some) {
            0 if clues == 1 => break,
            0 => clues += 1,
            blank => contenders = blank,
        }
    }
    contenders
}

fn arrivals(variant: Variant) -> &'static [Arrivals] {
    static TABLES: PerVariant<Vec<Arrivals>> = PerVariant::new();
    let at = |position: usize| {
        let mut arrivals = BTreeMap::new();
        for (number, arrangement) in group::listed(variant).iter().enumerate() {
            *arrivals.entry(arrangement.sources()[position]).or_insert(0) |= 1 << number;
        }
        arrivals.into_iter().collect()
    };
    TABLES.get(variant, || (0..variant.layout().positions()).map(at).collect())
}

/// For a puzzle whose regions, cages or marks move with its cells, or whose digits are not free.
fn least_moved_whole(puzzle: &Puzzle) -> Puzzle {
    static TRANSFORMS: PerVariant<Vec<Transform>> = PerVariant::new();
    let variant = puzzle.variant();
    let relabelling = Relabelling::of(variant);
    let transforms = TRANSFORMS.get(variant, || {
        let renamings = relabelling.to_try(variant.size());
        let renamed = |arrangement: &'static Arrangement| {
            renamings.iter().map(|&digits| Transform::new(arrangement.clone(), digits))
        };
        group::listed(variant).iter().flat_map(renamed).collect()
    });
    // Moving every cage and mark is costly, and what comes before the second cage mostly decides.
    let opening = |transform: &Transform| {
        let givens = relabelling.least(transform.apply_grid(puzzle.givens()));
        (givens, transform.apply_regions(puzzle), transform.first_cage(puzzle))
    };
    let openings: Vec<_> = transforms.iter().map(opening).collect();
    let least = openings.iter().min().expect("a group is never empty");
    let contenders = transforms.iter().zip(&openings).filter(|&(_, opening)| opening == least);
    let spellings = contenders.map(|(transform, _)| with_least_lines(transform.apply(puzzle)));
    let best = spellings.min_by(|a, b| (a.cages(), a.marks()).cmp(&(b.cages(), b.marks())));
    let best = best.expect("one opening is the least");
    if *best.givens() == least.0 { best } else { best.with_givens(least.0.clone()) }
}

/// Redraws each line whose way through its cells means nothing, such as an arrow, by the least way.
fn with_least_lines(puzzle: Puzzle) -> Puzzle {
    if puzzle.marks().iter().all(|mark| mark.kind.order != CellOrder::FirstFixed) {
        return puzzle;
    }
    let mut marks = puzzle.marks().to_vec();
    for mark in marks.iter_mut().filter(|mark| mark.kind.order == CellOrder::FirstFixed) {
        let mut rest = mark.cells.split_off(1);
        rest.sort_unstable();
        extend_path(puzzle.layout(), &mut mark.cells, &rest);
    }
    puzzle.with_valid_marks(marks)
}

/// Takes the path through all of the sorted `cells`, trying the lesser ones first.
fn extend_path(layout: &Layout, path: &mut Cells, cells: &[Cell]) -> bool {
    let end = path[path.len() - 1];
    for &next in cells {
        if !path.contains(&next) && matches!(layout.distance(end, next), (0 | 1, 0 | 1)) {
            path.push(next);
            if extend_path(layout, path, cells) {
                return true;
            }
            path.pop();
        }
    }
    path.len() == cells.len() + 1
}
