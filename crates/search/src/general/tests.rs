use gridsmith_board::{Cage, Cell, Digit, Grid, Puzzle, Rule, Symmetry, Variant};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::*;
use crate::{GridBuilder, Kernel, Solved, reference, samurai_grid};

/// Up to `clues` random digits that do not clash. They often leave no solution.
fn scattered(board: &Puzzle, clues: usize, rng: &mut Rng) -> Puzzle {
    let (variant, layout) = (board.variant(), board.layout());
    let mut givens = Grid::blank(variant);
    for &cell in layout.cells().sample(rng, clues) {
        let digit = any_digit(variant, rng);
        if layout.peers(cell).iter().all(|&peer| givens.get(peer) != digit) {
            givens.set(cell, digit);
        }
    }
    board.with_givens(givens)
}

fn any_digit(variant: Variant, rng: &mut Rng) -> Option<Digit> {
    Digit::new(rng.random_range(1..=variant.size() as u8))
}

/// Complete boards, with no cages.
fn solved(variant: Variant, count: usize, rng: &mut Rng) -> Vec<Puzzle> {
    let builder =
        Kernel::for_houses_of(variant).map(|kernel| GridBuilder::new(kernel, Symmetry::None));
    let batch = || match &builder {
        Some(builder) => builder.build(count, rng),
        None => samurai_grid(rng).into_iter().map(|grid| Solved::complete(grid, None)).collect(),
    };
    let grids = std::iter::repeat_with(batch).flatten().take(count);
    grids.map(|grid| grid.to_puzzle(variant).0).collect()
}

/// Some cells of the solution, now and then with a wrong digit among them.
fn thinned(variant: Variant, solution: &Grid, clues: usize, rng: &mut Rng) -> Grid {
    let mut givens = Grid::blank(variant);
    for &cell in variant.layout().cells().sample(rng, clues) {
        let wrong = rng.random_range(0..4 * clues) == 0;
        givens.set(cell, if wrong { any_digit(variant, rng) } else { solution.get(cell) });
    }
    givens
}

/// Cages of up to nine cells, with gaps, with no sum, and now and then with a wrong one.
fn loose_cages(solution: &Grid, rng: &mut Rng) -> Vec<Cage> {
    let mut cells: Vec<Cell> = (0..solution.values().len()).map(Cell::new).collect();
    cells.chunks_mut(rng.random_range(1..20)).for_each(|near| near.shuffle(rng));
    let mut cages = Vec::new();
    while !cells.is_empty() {
        let size = *[1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9].choose(rng).unwrap();
        let mut members = cells.split_off(cells.len().saturating_sub(size));
        members.sort_by_key(|&cell| solution.get(cell));
        members.dedup_by_key(|cell| solution.get(*cell));
        let sum = members.iter().map(|cell| solution.values()[cell.index()]).sum::<u8>();
        let sum = rng.random_ratio(9, 10).then_some(sum + u8::from(rng.random_ratio(1, 150)));
        cages.push(Cage { cells: members, sum });
    }
    cages
}

fn assert_agrees_with_reference(puzzle: &Puzzle) -> u64 {
    const LIMIT: u64 = 40;
    let expected = reference::count_solutions(puzzle, LIMIT).count;
    let geometry = Geometry::of_puzzle(puzzle);
    let mut strong = Solver::<LARGE>::new(&geometry);
    strong.set_cages(puzzle.cages().iter().map(|cage| (cage.cells.clone(), cage.sum)));
    strong.strengthen();
    let by_strong_rules =
        strong.count(&strong.candidates_of(puzzle.givens()), LIMIT, Patience::DeadEnds(u64::MAX));
    assert!(
        expected == 0 || matching::can_match(&geometry, &strong.candidates_of(puzzle.givens()))
    );
    for found in [count_solutions(puzzle, LIMIT), by_strong_rules] {
        assert_eq!(found.count, expected, "{puzzle:?}");
        assert_eq!(found.first.is_some_and(|grid| puzzle.is_solved_by(&grid)), expected > 0);
    }
    expected
}

#[test]
fn counts_match_the_reference_in_every_variant() {
    let rng = &mut Rng::seed_from_u64(1);
    for &variant in Variant::traditional() {
        let percents = match variant.layout().cells().len() {
            _ if variant.has(Rule::Killer) => 17..30,
            ..=81 => 28..54,
            82.. => 46..62,
        };
        let (mut verdicts, count) = ([0; 3], if variant.has(Rule::Killer) { 100 } else { 60 });
        for (board, percent) in solved(variant, count, rng).into_iter().zip(percents.cycle()) {
            let clues = percent * variant.layout().cells().len() / 100;
            let mut puzzle = Ok(board.with_givens(thinned(variant, board.givens(), clues, rng)));
            if variant.has(Rule::Killer) {
                puzzle = puzzle.and_then(|it| it.with_cages(loose_cages(board.givens(), rng)));
            }
            if let Ok(puzzle) = puzzle {
                verdicts[assert_agrees_with_reference(&puzzle).min(2) as usize] += 1;
            }
        }
        assert!(verdicts.iter().all(|&boards| boards > 0), "{variant}: {verdicts:?}");
    }
}

#[test]
fn a_limit_of_zero_finds_nothing() {
    let empty = Puzzle::new(Variant::CLASSIC, Grid::blank(Variant::CLASSIC));
    assert_eq!(count_solutions(&empty, 0), Solutions::default());
}

fn verdict_within(puzzle: &Puzzle, patience: u64) -> Option<u64> {
    Some(count_within(puzzle, 2, Patience::DeadEnds(patience)))
        .filter(|found| !found.gave_up)
        .map(|found| found.count)
}

#[test]
fn sparse_boards_take_few_dead_ends() {
    let rng = &mut Rng::seed_from_u64(4);
    for (name, clues, boards) in [
        ("classic", 10..30, 600),
        ("diagonal", 10..30, 600),
        ("hyper", 10..30, 600),
        ("samurai", 40..140, 100),
        ("jigsaw", 0..25, 100),
        ("16x16", 0..60, 30),
    ] {
        let boards = solved(name.parse().unwrap(), boards, rng);
        for (board, clues) in boards.iter().zip(clues.rev().cycle()) {
            let puzzle = scattered(board, clues, rng);
            assert!(verdict_within(&puzzle, 20_000).is_some(), "{puzzle:?}");
        }
    }
}

#[test]
fn a_pigeonhole_on_a_sparse_16x16_is_refuted_at_once() {
    // The first three boxes keep five digits out of twelve cells of the first row.
    let rows = ["", "12345", "5.......1234", "....12345"];
    let text = format!("{:.<256}", rows.map(|row| format!("{row:.<16}")).concat());
    let puzzle = Puzzle::parse("16x16".parse().unwrap(), &text).unwrap();
    assert!(puzzle.clashes().is_empty());
    assert_eq!(verdict_within(&puzzle, 1_000), Some(0));
}

#[test]
fn a_search_that_runs_out_of_patience_gives_no_verdict() {
    let hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let puzzle = Puzzle::parse(Variant::CLASSIC, hard).unwrap();
    let verdicts: Vec<_> =
        (0..400).map(|patience| count_within(&puzzle, 2, Patience::DeadEnds(patience))).collect();
    assert!(verdicts.iter().all(|found| found.gave_up || found.count == 1));
    assert_eq!(verdicts[0].clone().unique(), Err(crate::NotUnique::GaveUp));
    assert!(verdicts[399].clone().unique().is_ok());
}

#[test]
fn a_hidden_contradiction_is_found_in_any_grid_of_an_empty_samurai() {
    let text = "..27.....9.....7.....24..........6...........7.9...2.4...42.9.6....7...8.........";
    let board = Puzzle::parse(Variant::CLASSIC, text).unwrap();
    assert_eq!(verdict_within(&board, 500), Some(0));
    for corner in Variant::SAMURAI.layout().grids() {
        let mut givens = Grid::blank(Variant::SAMURAI);
        for (cell, digit) in board.givens().filled() {
            let at = corner.index() + cell.index() / 9 * 21 + cell.index() % 9;
            givens.set(Cell::new(at), Some(digit));
        }
        assert_eq!(verdict_within(&Puzzle::new(Variant::SAMURAI, givens), 500), Some(0));
    }
}

#[test]
fn cages_that_break_the_rule_of_45_are_refuted_at_once() {
    let thirds = (0..27).map(|at| Cage {
        cells: (0..3).map(|step| Cell::new(at / 9 * 27 + step * 9 + at % 9)).collect(),
        sum: Some(if at == 26 { 16 } else { 15 }),
    });
    let puzzle = Puzzle::killer(Grid::blank(Variant::KILLER), thirds.collect()).unwrap();
    assert_eq!(verdict_within(&puzzle, 100), Some(0));
}

#[test]
fn a_limit_of_steps_ends_the_count_of_every_variant_however_fruitful() {
    let rng = &mut Rng::seed_from_u64(5);
    for &variant in Variant::traditional().iter().filter(|variant| variant.size() > 6) {
        let blank = solved(variant, 1, rng)[0].with_givens(Grid::blank(variant));
        let found = count_within(&blank, u64::MAX, Patience::Steps(100_000));
        assert!(found.gave_up, "{variant}");
        assert!(found.first.iter().all(|grid| blank.is_solved_by(grid)), "{variant}");
    }
}

#[test]
fn a_killer_with_scattered_cages_is_given_up_with_no_verdict() {
    let record = include_str!("../../../../tests/data/scattered-killer.json");
    let cages = record.split("sum").skip(1).map(|cage| {
        let mut numbers = cage.split(|it: char| !it.is_numeric()).flat_map(str::parse::<u8>);
        Cage { sum: numbers.next(), cells: numbers.map(|at| Cell::new(at.into())).collect() }
    });
    let puzzle = Puzzle::killer(Grid::blank(Variant::KILLER), cages.collect()).unwrap();
    let found = count_within(&puzzle, 2, Patience::Steps(1_000_000));
    assert_eq!(found.unique(), Err(crate::NotUnique::GaveUp));
}
