//! Covers a grid with true marks: more than a puzzle needs, but never so many that they crowd.

use gridsmith_board::{
    Cell, CellOrder, CellSet, Grid, HouseKind, Layout, Mark, MarkKind, Puzzle, Rule, Site, Variant,
};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::lines::Lines;
use crate::killer::some_cages;
use crate::{Givens, Random, Requirements};

/// The most marks in cells, or on edges, that are tried for each ten cells of the board.
const MARKS_IN_TEN_CELLS: usize = 7;

/// An order for fewer givens than this gets every mark that is true, since it will need most.
const FEW_GIVENS: usize = 10;

/// A board with no givens, whose marks and cages are true of the solution.
pub(super) fn marked_board(
    variant: Variant,
    solution: &Grid,
    required: &Requirements,
    random: &mut Random,
) -> Option<Puzzle> {
    let mut board = Puzzle::new(variant, Grid::blank(variant));
    if variant.has(Rule::Killer) {
        let cages = some_cages(&board, solution, required.symmetry, random)?;
        board = board.with_cages(cages).expect("merging keeps cages valid");
    }
    let layout = variant.layout();
    // Lines are the hardest to place, and marks that must all be shown have no choice.
    let kinds = variant.rules().flat_map(Rule::marks);
    let line_kinds: Vec<_> =
        kinds.copied().filter(|kind| matches!(kind.site, Site::Line(_))).collect();
    let mut marks = Lines::new(layout, solution).draw(&line_kinds, random);
    let (compulsory, optional): (Vec<Rule>, _) =
        variant.rules().partition(|rule| rule.absence().is_some());
    for rule in compulsory {
        marks.extend(true_marks(rule, layout, solution, random));
    }
    for rule in optional {
        let mut more = true_marks(rule, layout, solution, random);
        more.retain(|mark| !marks.iter().any(|other| is_in_the_way(other, mark)));
        more.shuffle(random);
        if !matches!(&required.givens, Givens::Count(range) if *range.end() < FEW_GIVENS) {
            more.truncate(layout.cells().len() * MARKS_IN_TEN_CELLS / 10);
        }
        marks.extend(more);
    }
    Some(board.with_marks(marks).expect("true marks are well formed"))
}

/// One of the rule's marks in each place where any is true, lines apart.
fn true_marks(rule: Rule, layout: &Layout, solution: &Grid, random: &mut Random) -> Vec<Mark> {
    let Some(first) = rule.marks().first() else { return Vec::new() };
    let mut marks = Vec::new();
    let mut try_at = |cells: &[Cell]| {
        // Where two kinds are true, as both dots are of a 1 and a 2, either may be shown.
        let (kinds, start) = (rule.marks(), random.random_range(0..rule.marks().len()));
        let mut kinds = kinds[start..].iter().chain(&kinds[..start]);
        marks.extend(kinds.find_map(|kind| true_mark(kind, cells, solution)));
    };
    match first.site {
        Site::Cell => layout.cells().chunks(1).for_each(try_at),
        Site::Edge => layout.edges().iter().for_each(|edge| try_at(edge)),
        Site::Outside(_) => {
            let houses = layout.houses().iter();
            let lines = houses.filter(|it| matches!(it.kind, HouseKind::Row | HouseKind::Column));
            lines.for_each(|line| try_at(&line.cells));
        }
        Site::Line(_) => {}
    }
    marks
}

fn true_mark(kind: &'static MarkKind, cells: &[Cell], solution: &Grid) -> Option<Mark> {
    let mut room = [0; 9];
    let digits = &mut room[..cells.len()];
    digits.iter_mut().zip(cells).for_each(|(digit, cell)| *digit = solution.values()[cell.index()]);
    let sum = match &kind.site {
        Site::Outside(site) => (site.sum_of)(digits),
        _ => None,
    };
    if (kind.holds)(digits, sum) {
        return Some(Mark { kind, cells: cells.into(), sum });
    }
    digits.reverse();
    let holds_backwards = kind.order != CellOrder::Free && (kind.holds)(digits, sum);
    holds_backwards.then(|| Mark::new(kind, cells.iter().rev().copied()))
}

/// Whether an optional mark would be drawn on top of another.
fn is_in_the_way(other: &Mark, mark: &Mark) -> bool {
    let is_outside = |mark: &Mark| matches!(mark.kind.site, Site::Outside(_));
    let is_beside = matches!((&other.kind.site, &mark.kind.site), (Site::Edge, Site::Cell));
    let covered: CellSet<2> = other.cells.iter().copied().collect();
    !is_outside(other)
        && !is_outside(mark)
        && !is_beside
        && mark.cells.iter().all(|&it| covered.contains(it))
}
