//! Rearranges a grid so that few marks are true of it.
//!
//! A rule that shows every true mark says so much that its puzzles seldom stall for long. One with
//! few marks needs more givens, and then stalls later, where the harder techniques are of use.

use gridsmith_board::{Cell, Digit, Grid, Rule, Variant};
use rand::RngExt;

use crate::Random;

/// The exchanges that are tried. They take about half of the marks away.
const TRIES: usize = 400;

#[derive(Clone, Copy)]
enum Exchange {
    Digits,
    RowsOfABand,
    ColumnsOfAStack,
}

const EXCHANGES: [Exchange; 3] =
    [Exchange::Digits, Exchange::RowsOfABand, Exchange::ColumnsOfAStack];

/// A grid of the same variant on which the rules that show all their marks have few to show.
pub fn with_few_marks(variant: Variant, mut grid: Grid, random: &mut Random) -> Grid {
    let shows_all = |rule: Rule| rule.absence().is_some() && !rule.marks().is_empty();
    let binds_digits = |rule: Rule| rule.absence().is_some() && rule.marks().is_empty();
    let binds_lines = |rule: Rule| rule == Rule::Diagonal || !rule.moves().is_empty();
    if !variant.rules().any(shows_all) || variant.rules().any(binds_digits) {
        return grid;
    }
    let exchanges = if variant.rules().any(binds_lines) { &EXCHANGES[..1] } else { &EXCHANGES };
    // For two neighbouring digits, how many marks stand between them.
    let mut marks_between = [[0u8; Digit::MOST]; Digit::MOST];
    for absence in variant.rules().filter_map(Rule::absence) {
        for one in Digit::all() {
            for other in Digit::all().filter(|&other| !absence.table.allows(one, other)) {
                marks_between[one.index()][other.index()] += 1;
            }
        }
    }
    let count = |grid: &Grid| -> usize {
        let digit = |cell: Cell| usize::from(grid.values()[cell.index()] - 1);
        let edges = variant.layout().edges().iter();
        edges.map(|&[one, other]| usize::from(marks_between[digit(one)][digit(other)])).sum()
    };
    let mut fewest = count(&grid);
    for _ in 0..TRIES {
        let mut trial = grid.clone();
        exchange(variant, &mut trial, exchanges[random.random_range(0..exchanges.len())], random);
        let marks = count(&trial);
        if marks <= fewest {
            (grid, fewest) = (trial, marks);
        }
    }
    grid
}

fn exchange(variant: Variant, grid: &mut Grid, what: Exchange, random: &mut Random) {
    let (values, size, (high, wide)) =
        (grid.values_mut(), variant.size(), variant.shape().box_size());
    let mut two_within = |group: usize| {
        let one = random.random_range(0..size);
        (one, one / group * group + (one + random.random_range(1..group)) % group)
    };
    match what {
        Exchange::Digits => {
            let (one, other) = two_within(size);
            let mut names: [u8; Digit::MOST] = std::array::from_fn(|at| at as u8 + 1);
            names.swap(one, other);
            values.iter_mut().for_each(|value| *value = names[usize::from(*value - 1)]);
        }
        Exchange::RowsOfABand => {
            let (one, other) = two_within(high);
            (0..size).for_each(|at| values.swap(one * size + at, other * size + at));
        }
        Exchange::ColumnsOfAStack => {
            let (one, other) = two_within(wide);
            (0..size).for_each(|at| values.swap(at * size + one, at * size + other));
        }
    }
}
