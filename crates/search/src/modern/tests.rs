use gridsmith_board::{Cell, Digit, Symmetry};
use rand::seq::IndexedRandom;

use super::*;
use crate::{Solved, count_solutions, reference, stream};

const MIXES: [&str; 5] = [
    "anti-knight+arrow",
    "diagonal+thermo",
    "killer+odd-even",
    "kropki-pairs+xv-pairs+thermo",
    "6x6+killer+greater-than+sandwich",
];

fn variants() -> impl Iterator<Item = Variant> {
    Variant::with_one_modern_rule().chain(MIXES.map(|name| name.parse().unwrap()))
}

fn required(givens: Givens) -> Requirements<'static> {
    let (symmetry, uniqueness) = (Symmetry::Rot180, UniquenessCheck::Singles);
    Requirements { symmetry, givens, uniqueness, balanced: false, judge: None }
}

fn made(variant: Variant, required: &Requirements, count: usize) -> Vec<(Puzzle, Grid)> {
    let (grids, random) = (ModernGrids::new(variant), &mut stream(&[1]));
    let attempt = |_| {
        let solution = grids.build(1, random).pop()?.solution;
        Some((make_modern(variant, &solution, required, random)?, solution))
    };
    let made: Vec<_> = (0..100 * count).filter_map(attempt).take(count).collect();
    assert_eq!(made.len(), count, "{variant}");
    made
}

#[test]
fn each_puzzle_has_one_solution_and_needs_each_of_its_rules() {
    for variant in variants() {
        for (puzzle, solution) in made(variant, &required(Givens::Fewest), 3) {
            assert!(puzzle.is_solved_by(&solution), "{variant}");
            assert_eq!(count_solutions(&puzzle, 2).unique(), Ok(solution));
            assert!(Symmetry::of(&puzzle).includes(Symmetry::Rot180));
            for rule in variant.rules() {
                assert_eq!(count_solutions(&puzzle.without(rule), 2).count, 2, "{variant}: {rule}");
            }
        }
    }
}

/// The plain solver goes by each rule's definition, and the general one by its constraints.
#[test]
fn both_solvers_count_the_same_solutions_with_any_rule() {
    let random = &mut stream(&[2]);
    let mut verdicts = [0; 3];
    for variant in variants() {
        let (grids, cells) = (ModernGrids::new(variant), variant.layout().cells());
        for Solved { solution, .. } in grids.build(8, random) {
            let required = required(Givens::Fewest);
            let Some(board) = marking::marked_board(variant, &solution, &required, random) else {
                continue;
            };
            // Whole digits are blanked, since those could be exchanged but for the rule.
            let blanked = variant.digits().iter().collect::<Vec<_>>();
            let blanked: Vec<Digit> = blanked.sample(random, 3).copied().collect();
            let mut givens = solution.clone();
            for &cell in cells {
                givens.set(cell, solution.get(cell).filter(|digit| !blanked.contains(digit)));
            }
            if random.random_ratio(1, 3) {
                givens.set(*cells.choose(random).unwrap(), Some(blanked[0]));
            }
            let mut marks = board.marks().to_vec();
            if random.random_ratio(1, 2) {
                marks.retain(|_| random.random_ratio(1, 4));
            }
            let puzzle = board.with_givens(givens).with_marks(marks).unwrap();
            let (plain, fast) =
                (reference::count_solutions(&puzzle, 50), count_solutions(&puzzle, 50));
            assert_eq!(fast.count, plain.count, "{puzzle:?}");
            assert!(fast.first.is_none_or(|grid| puzzle.is_solved_by(&grid)));
            assert!(plain.count == 0 || puzzle.clashes().is_empty(), "{puzzle:?}");
            verdicts[plain.count.min(2) as usize] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 20), "{verdicts:?}");
}

#[test]
fn no_optional_mark_can_go_without_stopping_the_singles() {
    for variant in variants().filter(|variant| variant.rules().all(|rule| rule.absence().is_none()))
    {
        for (puzzle, _) in made(variant, &required(Givens::Fewest), 2) {
            let mut solver = Solver::<SMALL>::of(variant);
            solver.set_puzzle(&puzzle);
            for at in 0..puzzle.marks().len() {
                solver.switch_mark(at, false);
                let mut position = solver.candidates_of(puzzle.givens());
                assert!(solver.settle(&mut position) && !position.is_solved(), "{puzzle:?}");
                solver.switch_mark(at, true);
            }
        }
    }
}

#[test]
fn lines_vary_in_length_and_neither_meet_nor_cross() {
    let variant: Variant = "thermo+arrow".parse().unwrap();
    let mut lengths = std::collections::BTreeSet::new();
    for (puzzle, _) in made(variant, &required(Givens::Fewest), 20) {
        // Two steps cross, or two lines share a cell, just where they have the same middle.
        let mut middles = std::collections::HashSet::new();
        let mut add = |one: Cell, other: Cell| {
            let (one, other) = (puzzle.layout().position(one), puzzle.layout().position(other));
            assert!(middles.insert((one.0 + other.0, one.1 + other.1)), "{puzzle:?}");
        };
        for mark in puzzle.marks() {
            lengths.insert(mark.cells.len());
            mark.cells.iter().for_each(|&cell| add(cell, cell));
            mark.cells.windows(2).for_each(|step| add(step[0], step[1]));
        }
    }
    assert!(lengths.len() >= 4, "{lengths:?}");
}

#[test]
fn a_grid_with_few_marks_still_obeys_its_variant() {
    let random = &mut stream(&[3]);
    for name in ["kropki", "6x6+xv", "diagonal+consecutive", "anti-knight+kropki"] {
        let variant: Variant = name.parse().unwrap();
        let (mut before, mut after) = (0, 0);
        for Solved { solution, .. } in ModernGrids::new(variant).build(5, random) {
            let sparse = with_few_marks(variant, solution.clone(), random);
            for (grid, marks) in [(solution, &mut before), (sparse, &mut after)] {
                let board =
                    marking::marked_board(variant, &grid, &required(Givens::Fewest), random)
                        .unwrap();
                assert!(board.is_solved_by(&grid), "{name}");
                *marks += board.marks().len();
            }
        }
        assert!(5 * after < 4 * before, "{name}: {before} marks became {after}");
    }
}

#[test]
fn givens_follow_the_order() {
    let variant: Variant = "greater-than".parse().unwrap();
    for clues in [4, 21] {
        let puzzles = made(variant, &required(Givens::Count(clues..=clues)), 2);
        assert!(puzzles.iter().all(|(puzzle, _)| puzzle.clues() == clues));
    }
    let cells: Vec<Cell> = (0..81).step_by(4).map(Cell::new).collect();
    for (puzzle, _) in made(variant, &required(Givens::Pattern(cells.clone())), 2) {
        assert!(puzzle.givens().filled().map(|(cell, _)| cell).eq(cells.iter().copied()));
    }
}

#[test]
fn the_mixes_that_are_said_to_have_no_grid_are_just_those_that_have_none() {
    let rules = [Rule::Diagonal, Rule::AntiKing, Rule::AntiKnight, Rule::NonConsecutive];
    for size in [6, 9] {
        for chosen in 1..16 {
            let rules = (0..4).filter(|at| chosen >> at & 1 == 1).map(|at| rules[at]);
            let variant =
                Variant::new(gridsmith_board::Shape::of_size(size).unwrap(), rules).unwrap();
            // These take too long here: up to ten seconds each in a release build.
            if size == 9 && variant.has(Rule::Diagonal) && variant.has(Rule::NonConsecutive) {
                continue;
            }
            let mut givens = Grid::blank(variant);
            // Where digits can be renamed at will, the middle box may as well be in order.
            if !variant.has(Rule::NonConsecutive) {
                let middle = variant.layout().houses()[2 * size + size / 2].cells;
                middle
                    .iter()
                    .zip(Digit::all())
                    .for_each(|(&cell, digit)| givens.set(cell, Some(digit)));
            }
            let found = crate::general::count_solutions(&Puzzle::new(variant, givens), 1);
            assert!(!found.gave_up, "{variant}");
            assert_eq!(found.count == 0, variant.impossible_part().is_some(), "{variant}");
        }
    }
}
