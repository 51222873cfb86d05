//! Fresh puzzles of each modern rule, and of some mixes.

use std::sync::OnceLock;

use gridsmith_board::{Cage, Cell, Grid, LineSite, Mark, MarkKind, Puzzle, Rule, Site, Variant};
use gridsmith_search::count_solutions;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::samples::{full_grid, how_many, remove_clues, rng};
use crate::{Rung, Tier, hardest_up_to};

const MIXES: [&str; 6] = [
    "killer+thermo",
    "killer+xv-pairs+arrow",
    "anti-knight+thermo",
    "diagonal+kropki-pairs+sandwich",
    "anti-king+greater-than+odd-even",
    "6x6+killer+arrow+sandwich",
];

/// Of every modern rule on each size, and of the mixes, each as bare as it can be within some level.
pub fn marked() -> &'static [(Puzzle, Grid)] {
    static PUZZLES: OnceLock<Vec<(Puzzle, Grid)>> = OnceLock::new();
    PUZZLES.get_or_init(|| {
        let mixes = MIXES.map(|name| name.parse().unwrap());
        let ceilings =
            [Tier::Basics, Tier::Patterns, Tier::Chains, Tier::Forcing].map(Tier::hardest);
        let (mut rng, mut puzzles) = (rng(25), Vec::new());
        for (number, variant) in Variant::with_one_modern_rule().chain(mixes).enumerate() {
            for round in 0..how_many() / 100 {
                let ceiling = ceilings[(number + 2 * round + round / 2) % ceilings.len()];
                puzzles.push(make(variant, ceiling, &mut rng));
            }
        }
        puzzles
    })
}

fn make(variant: Variant, ceiling: Rung, rng: &mut impl Rng) -> (Puzzle, Grid) {
    let solution = solution(variant, rng);
    let mut marks = Vec::new();
    for rule in variant.rules() {
        let mut own = Vec::from_iter(
            rule.marks().iter().flat_map(|kind| true_marks(kind, variant, &solution, rng)),
        );
        if rule.absence().is_none() {
            own.shuffle(rng);
            own.truncate((own.len() * 3 / 4).min(30));
        }
        marks.extend(own);
    }
    let cages =
        if variant.has(Rule::Killer) { dominoes(variant, &solution, rng) } else { Vec::new() };
    let full = Puzzle::from_parts(variant, solution.clone(), None, cages).unwrap();
    let full = full.with_marks(marks).unwrap();
    assert!(full.is_solved_by(&solution));
    let passes = |puzzle: &Puzzle| hardest_up_to(puzzle, &solution, ceiling).is_some();
    (remove_clues(full, &passes, rng), solution)
}

fn solution(variant: Variant, rng: &mut impl Rng) -> Grid {
    // A rule that shows no mark may forbid nearly every grid, so the search must find one.
    if variant.rules().any(|rule| rule.is_modern() && rule.marks().is_empty()) {
        let silent =
            variant.rules().filter(|rule| rule.marks().is_empty() && *rule != Rule::Killer);
        let blank =
            Puzzle::new(Variant::new(variant.shape(), silent).unwrap(), Grid::blank(variant));
        return count_solutions(&blank, 1).first.unwrap();
    }
    std::iter::repeat_with(|| full_grid(variant, rng)).flatten().next().unwrap()
}

/// Lines may cross, which no maker's do.
fn true_marks(
    kind: &'static MarkKind,
    variant: Variant,
    solution: &Grid,
    rng: &mut impl Rng,
) -> Vec<Mark> {
    let layout = variant.layout();
    let mut marks: Vec<Mark> = match &kind.site {
        Site::Cell => layout.cells().iter().map(|&cell| Mark::new(kind, [cell])).collect(),
        Site::Edge => {
            let both_ways =
                layout.edges().iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
            both_ways.map(|cells| Mark::new(kind, cells)).collect()
        }
        Site::Line(line) => {
            (0..400).map(|_| Mark::new(kind, walk(line, variant, solution, rng))).collect()
        }
        Site::Outside(site) => {
            let lines = layout.houses()[..2 * layout.size()].iter();
            let with_sum = |cells: &[Cell]| Mark {
                sum: (site.sum_of)(&digits(cells, solution)),
                ..Mark::new(kind, cells.iter().copied())
            };
            lines.map(|line| with_sum(&line.cells)).collect()
        }
    };
    marks.retain(|mark| mark.holds(solution) == Some(true));
    if let Site::Line(_) = kind.site {
        marks.retain(|mark| mark.cells.len() > 2);
        marks.truncate(variant.size() + 4);
    }
    marks
}

fn digits(cells: &[Cell], solution: &Grid) -> Vec<u8> {
    cells.iter().map(|cell| solution.values()[cell.index()]).collect()
}

fn walk(line: &LineSite, variant: Variant, solution: &Grid, rng: &mut impl Rng) -> Vec<Cell> {
    let layout = variant.layout();
    let mut cells = vec![*layout.cells().choose(rng).unwrap()];
    for _ in 1..rng.random_range(line.usual_cells.clone()) {
        let goes_on = |&next: &Cell| {
            let (down, across) = layout.distance(cells[cells.len() - 1], next);
            down.max(across) == 1
                && !cells.contains(&next)
                && (line.can_start)(&digits(&[&cells[..], &[next]].concat(), solution))
        };
        let steps = Vec::from_iter(layout.cells().iter().copied().filter(goes_on));
        cells.extend(steps.choose(rng));
    }
    cells
}

fn dominoes(variant: Variant, solution: &Grid, rng: &mut impl Rng) -> Vec<Cage> {
    let mut cages: Vec<Cage> = Vec::new();
    for edge in variant.layout().edges().sample(rng, 2 * variant.size()) {
        if !cages.iter().any(|cage| edge.iter().any(|cell| cage.cells.contains(cell))) {
            cages.push(Cage {
                cells: edge.to_vec(),
                sum: Some(digits(edge, solution).iter().sum()),
            });
        }
    }
    cages
}
