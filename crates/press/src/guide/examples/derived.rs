//! The example of a modern rule, made from the rule itself, so that a new rule needs no data here.

use std::cmp::Reverse;

use gridsmith_board::{Cell, Digit, Grid, Layout, Mark, MarkKind, Puzzle, Rule, Site, Variant};

use super::Example;
use crate::guide::lesson::plain;

/// Full grids, in which to find marks that are true.
const SIX: &str = "412653536421125364643215361542254136";
const NINE: &str =
    "143269758728531649596478123352186974961347285874925361217853496635794812489612537";

/// How many marks are shown, of all kinds together, unless the rule shows every one.
const MARKS_SHOWN: usize = 2;
/// A rule with no marks is shown at work on a 3.
const SHOWN_DIGIT: Digit = Digit::from_index(2);

/// For puzzles that have this many digits.
pub fn example(rule: Rule, size: usize) -> Example {
    // A small board is easier to take in, but a sum of a whole line depends on the line's length.
    let variant = match plain(6).with(rule) {
        Ok(small) if !small.has_marks_outside() => small,
        _ => plain(size).with(rule).expect("the book's own puzzles follow the rule"),
    };
    if variant.has_marks() { with_marks(rule, variant) } else { with_shading(rule, variant) }
}

/// One digit, and the cells around it that the rule speaks of.
fn with_shading(rule: Rule, variant: Variant) -> Example {
    let layout = variant.layout();
    let (centre, mut givens) = (layout.cell_at(2, 2), Grid::blank(variant));
    givens.set(centre, Some(SHOWN_DIGIT));
    let (mut distances, mut barred) = (Vec::new(), Vec::new());
    if let Some(absence) = rule.absence() {
        let would_be_marked = |other: &Digit| {
            let pair = [SHOWN_DIGIT.value(), other.value()];
            absence.kinds.iter().any(|kind| (kind.holds)(&pair, None))
        };
        distances.extend([(0, 1), (1, 0)]);
        barred.extend(Digit::up_to(variant.size()).filter(would_be_marked));
    } else {
        distances.extend(rule.moves().iter().map(|&(down, across)| (down, across.unsigned_abs())));
        barred.push(SHOWN_DIGIT);
    }
    let cells = layout.cells().iter().copied();
    let shaded = cells.filter(|&cell| distances.contains(&layout.distance(centre, cell))).collect();
    Example { puzzle: Puzzle::new(variant, givens), shaded, barred }
}

/// A few marks with their digits. Where a missing mark is a clue too, it has every mark and digit.
fn with_marks(rule: Rule, variant: Variant) -> Example {
    let text = if variant.size() == 6 { SIX } else { NINE };
    let full = Grid::parse(variant, text).expect("modern rules have six or nine digits");
    let layout = variant.layout();
    let (mut givens, mut marks) = (Grid::blank(variant), Vec::<Mark>::new());
    if rule.absence().is_some() {
        for mark in rule.marks().iter().flat_map(|kind| true_marks(kind, layout, &full)) {
            let is_same_place = |other: &Mark| mark.cells.iter().all(|it| other.cells.contains(it));
            if !marks.iter().any(is_same_place) {
                marks.push(mark);
            }
        }
        givens = full;
    } else {
        for kind in rule.marks().iter().cycle().take(MARKS_SHOWN.max(rule.marks().len())) {
            let is_apart = |mark: &Mark| marks.iter().all(|other| are_apart(layout, mark, other));
            let found = true_marks(kind, layout, &full).into_iter().find(is_apart);
            marks.extend(found);
        }
        for &cell in marks.iter().flat_map(|mark| &mark.cells) {
            givens.set(cell, full.get(cell));
        }
    }
    Example::showing(Puzzle::new(variant, givens).with_marks(marks).expect("they fit their sites"))
}

/// Whether each can be read on its own. Sums are outside the grid, so their lines may cross.
fn are_apart(layout: &Layout, one: &Mark, other: &Mark) -> bool {
    if let Site::Outside(_) = one.kind.site {
        return one != other;
    }
    one.cells.iter().all(|&cell| other.cells.iter().all(|&it| steps_between(layout, cell, it) > 1))
}

fn steps_between(layout: &Layout, one: Cell, other: Cell) -> usize {
    let (down, across) = layout.distance(one, other);
    down + across
}

/// Marks of this kind that are true of a full grid, with the best to show first.
fn true_marks(kind: &'static MarkKind, layout: &Layout, full: &Grid) -> Vec<Mark> {
    let size = layout.size();
    let lengths = match &kind.site {
        Site::Cell => 1..=1,
        Site::Edge => 2..=2,
        Site::Line(line) => *line.usual_cells.start()..=line.usual_cells.start() + 1,
        Site::Outside(site) => {
            let with_sum = |mut mark: Mark| {
                let digits = mark.cells.iter().map(|cell| full.values()[cell.index()]);
                mark.sum = (site.sum_of)(&Vec::from_iter(digits));
                mark
            };
            let row = Mark::new(kind, (0..size).map(|at| layout.cell_at(1, at)));
            let column = Mark::new(kind, (0..size).map(|at| layout.cell_at(at, 1)));
            return vec![with_sum(row), with_sum(column)];
        }
    };
    let paths = lengths.flat_map(|length| paths(layout, length));
    let mut marks = Vec::from_iter(paths.map(|path| Mark::new(kind, path)));
    marks.retain(|mark| mark.holds(full) == Some(true));
    let is_on_border = |&&cell: &&Cell| {
        let (row, column) = layout.position(cell);
        row.min(column) == 0 || row.max(column) == size - 1
    };
    marks.sort_by_key(|mark| {
        (Reverse(mark.cells.len()), mark.cells.iter().filter(is_on_border).count())
    });
    marks
}

/// Every way to walk through this many cells, by their sides.
fn paths(layout: &Layout, length: usize) -> Vec<Vec<Cell>> {
    let mut paths = Vec::from_iter(layout.cells().iter().map(|&cell| vec![cell]));
    for last in 0..length - 1 {
        let mut longer = Vec::new();
        for path in &paths {
            for &next in layout.cells() {
                if steps_between(layout, path[last], next) == 1 && !path.contains(&next) {
                    longer.push([&path[..], &[next]].concat());
                }
            }
        }
        paths = longer;
    }
    paths
}

#[cfg(test)]
mod tests {
    use gridsmith_search::count_solutions;

    use super::*;

    #[test]
    fn every_modern_rule_has_a_true_example_with_each_of_its_marks() {
        for variant in Variant::with_one_modern_rule() {
            let rule = variant.rules().next().unwrap();
            let Example { puzzle, shaded, barred } = example(rule, variant.size());
            assert!(count_solutions(&puzzle, 1).first.is_some(), "{variant}");
            for &kind in rule.marks() {
                assert!(puzzle.marks().iter().any(|mark| mark.kind == kind), "{variant}");
            }
            assert!(puzzle.marks().iter().all(|mark| mark.holds(puzzle.givens()) == Some(true)));
            assert_eq!([shaded.is_empty(), barred.is_empty()], [variant.has_marks(); 2]);
            for cell in shaded {
                for &digit in &barred {
                    let mut givens = puzzle.givens().clone();
                    givens.set(cell, Some(digit));
                    assert!(count_solutions(&puzzle.with_givens(givens), 1).first.is_none());
                }
            }
        }
    }
}
