//! The kernel against the plain solver, in every variant and on every instruction set at hand.

use std::collections::HashSet;

use gridsmith_board::{Canonical, Digit, Grid, Puzzle, Rule, Symmetry, Variant};
use rand::RngExt;

use crate::general::{Geometry, LARGE, Solver};
use crate::{
    Aim, Census, Goal, GridBuilder, Kernel, Lookahead, Opening, Orbit, Simd, Solutions, Solved,
    count_solutions, reference, stream,
};

/// Every variant of one grid with no cages.
fn variants() -> impl Iterator<Item = Variant> {
    Variant::traditional()
        .iter()
        .copied()
        .filter(|v| *v != Variant::SAMURAI && !v.has(Rule::Killer))
}

fn kernel(variant: Variant) -> Kernel {
    Kernel::new(variant).unwrap()
}

fn make(kernel: Kernel, symmetry: Symmetry, count: usize, goal: Goal) -> Vec<Solved> {
    let (mut random, builder) = (stream(&[7]), GridBuilder::new(kernel, symmetry));
    let grids = (0..100).flat_map(|_| builder.build(count, &mut random));
    let mut puzzles: Vec<_> = grids.take(count).collect();
    assert_eq!(puzzles.len(), count, "too few grids of {}", kernel.variant);
    kernel.remove_clues(&mut puzzles, &Orbit::all(kernel.variant, symmetry), &mut random, |_| goal);
    puzzles
}

fn to_clues(clues: usize) -> Goal {
    Goal { clues, ..Goal::MINIMAL }
}

/// Few enough to need guesses, and enough for the plain solver to be quick.
fn moderate(variant: Variant) -> Goal {
    to_clues(variant.side().pow(2) * if variant.size() > 9 { 45 } else { 33 } / 100)
}

fn plain_count(variant: Variant, givens: Grid, limit: u64) -> u64 {
    reference::count_solutions(&Puzzle::new(variant, givens), limit).count
}

fn without(givens: &Grid, orbit: &Orbit) -> Grid {
    let mut givens = givens.clone();
    orbit.cells().for_each(|cell| givens.values_mut()[cell] = 0);
    givens
}

fn given(givens: &Grid, orbit: &Orbit) -> bool {
    givens.values()[orbit.cell(0)] != 0
}

#[test]
fn removal_leaves_unique_symmetric_puzzles_in_every_variant() {
    for (variant, symmetry) in variants().flat_map(|v| Symmetry::ALL.map(|symmetry| (v, symmetry)))
    {
        for made in make(kernel(variant), symmetry, 2, moderate(variant)) {
            let (puzzle, solution) = made.to_puzzle(variant);
            assert_eq!(reference::count_solutions(&puzzle, 2).unique(), Ok(solution));
            assert!(Symmetry::of(&puzzle).includes(symmetry));
        }
    }
}

#[test]
fn no_orbit_can_go_from_a_minimal_puzzle() {
    let cases = Symmetry::ALL.map(|symmetry| (Variant::CLASSIC, symmetry));
    let others =
        ["diagonal", "hyper", "4x4", "6x6", "8x8+diagonal"].map(|name| name.parse().unwrap());
    for (variant, symmetry) in cases.into_iter().chain(others.map(|v| (v, Symmetry::Rot180))) {
        for made in make(kernel(variant), symmetry, 6, Goal::MINIMAL) {
            assert_eq!(plain_count(variant, made.givens.clone(), 2), 1);
            for orbit in Orbit::all(variant, symmetry).iter().filter(|o| given(&made.givens, o)) {
                assert_eq!(plain_count(variant, without(&made.givens, orbit), 2), 2);
            }
        }
    }
}

#[test]
fn removal_stops_exactly_at_a_goal_within_reach() {
    for (symmetry, clues) in [(Symmetry::Rot180, 45), (Symmetry::Rot180, 44), (Symmetry::Rot90, 49)]
    {
        let goal = Goal { at_most: clues, ..to_clues(clues) };
        let made = make(kernel(Variant::CLASSIC), symmetry, 100, goal);
        assert!(made.iter().all(|puzzle| puzzle.clues() >= clues));
        // An even count needs the centre to go, and now and then it cannot.
        let exact = made.iter().filter(|puzzle| puzzle.clues() == clues).count();
        assert!(exact >= if clues % 2 == 1 { 100 } else { 80 }, "{exact} at {clues}");
    }
}

#[test]
fn balanced_removal_leaves_no_digit_or_box_empty_or_full() {
    for (variant, clues) in [(Variant::CLASSIC, 0), (Variant::CLASSIC, 57), (Variant::JIGSAW, 23)] {
        let goal = Goal { balanced: true, ..to_clues(clues) };
        let is_balanced = |made: &&Solved| {
            let puzzle = made.to_puzzle(variant).0;
            let of_digit = |d| made.givens.filled().filter(|&(_, digit)| digit == d).count();
            let boxes = puzzle.layout().houses()[18..].iter();
            let boxes = boxes.map(|it| it.cells.iter().filter_map(|&c| made.givens.get(c)).count());
            Digit::up_to(9).map(of_digit).chain(boxes).all(|clues| (1..9).contains(&clues))
        };
        let made = make(kernel(variant), Symmetry::Rot180, 200, goal);
        assert!(made.iter().filter(is_balanced).count() >= 195, "{variant} at {clues}");
    }
}

#[test]
fn minimal_puzzles_have_the_clue_counts_of_unbiased_removal() {
    let made = make(kernel(Variant::CLASSIC), Symmetry::Rot180, 4000, Goal::MINIMAL);
    let mean = made.iter().map(Solved::clues).sum::<usize>() as f64 / made.len() as f64;
    assert!((27.45..27.65).contains(&mean), "{mean}");
}

#[test]
fn placed_clues_make_unique_symmetric_puzzles_that_thin_further_than_whole_grids() {
    let kernel = kernel(Variant::CLASSIC);
    for (symmetry, aim) in Symmetry::ALL.into_iter().zip([Aim::Sparse(26), Aim::Hardest].repeat(9))
    {
        let orbits = Orbit::all(Variant::CLASSIC, symmetry);
        let place = |simd| {
            let mut grids = make(kernel, symmetry, 200, to_clues(81));
            kernel.with_simd(simd).place_clues(&mut grids, &orbits, aim, &mut stream(&[1]));
            grids
        };
        let mut placed = place(Simd::current());
        assert!(Simd::available().into_iter().all(|simd| place(simd) == placed));
        for (puzzle, solution) in placed[..10].iter().map(|it| it.to_puzzle(Variant::CLASSIC)) {
            assert_eq!(reference::count_solutions(&puzzle, 2).unique(), Ok(solution));
            assert!(Symmetry::of(&puzzle).includes(symmetry));
        }
        kernel.remove_clues(&mut placed, &orbits, &mut stream(&[2]), |_| Goal::MINIMAL);
        let total = |puzzles: &[Solved]| puzzles.iter().map(Solved::clues).sum::<usize>();
        let (few, usual) = (total(&placed), total(&make(kernel, symmetry, 200, Goal::MINIMAL)));
        assert!(aim == Aim::Hardest || few + 100 < usual, "{symmetry}: {few} against {usual}");
    }
}

#[test]
fn every_instruction_set_makes_the_same_puzzles() {
    for variant in variants() {
        let goal = if variant.size() > 9 { moderate(variant) } else { Goal::MINIMAL };
        let count = if variant.size() > 9 || variant.has(Rule::Jigsaw) { 8 } else { 40 };
        let made = |simd| make(kernel(variant).with_simd(simd), Symmetry::Rot180, count, goal);
        let all: Vec<_> = Simd::available().into_iter().map(made).collect();
        assert!(all.iter().all(|puzzles| *puzzles == all[0]), "{variant}");
    }
}

#[test]
fn counts_match_the_plain_solver_on_damaged_puzzles() {
    let mut random = stream(&[11]);
    for variant in variants() {
        let cells = variant.side().pow(2);
        let damage = |mut made: Solved| {
            let most = if variant.size() > 9 { cells / 5 } else { cells / 2 };
            for _ in 0..random.random_range(0..most) {
                let digit = random.random_range(1..=variant.size() as u8);
                let digit = if random.random_ratio(1, most as u32) { digit } else { 0 };
                made.givens.values_mut()[random.random_range(0..cells)] = digit;
            }
            made.to_puzzle(variant).0
        };
        let made = make(kernel(variant), Symmetry::None, 48, moderate(variant));
        let boards: Vec<Puzzle> = made.into_iter().map(damage).collect();
        let expected: Vec<_> =
            boards.iter().map(|b| reference::count_solutions(b, 4).count).collect();
        assert!([0, 1, 4].iter().all(|count| expected.contains(count)), "{variant}");
        for simd in Simd::available() {
            let mut found = vec![Solutions::default(); boards.len()];
            kernel(variant).with_simd(simd).count(boards.iter().zip(&mut found), 4);
            assert_eq!(found.iter().map(|found| found.count).collect::<Vec<_>>(), expected);
            for (board, found) in boards.iter().zip(&found) {
                assert!(found.first.iter().all(|solution| board.is_solved_by(solution)));
            }
        }
    }
}

#[test]
fn singles_get_as_far_as_in_the_general_solver() {
    for variant in variants() {
        let kernel = kernel(variant);
        let made = make(kernel, Symmetry::Rot180, 40, to_clues(moderate(variant).clues * 4 / 5));
        let sparse: Vec<_> = made.iter().map(|made| made.to_puzzle(variant).0).collect();
        let positions = kernel.after_singles(&sparse);
        for simd in Simd::available() {
            assert_eq!(kernel.with_simd(simd).after_singles(&sparse), positions);
        }
        for (puzzle, position) in sparse.iter().zip(&positions) {
            let geometry = Geometry::of_puzzle(puzzle);
            let solver = Solver::<LARGE>::new(&geometry);
            let mut candidates = solver.candidates_of(puzzle.givens());
            assert!(solver.settle(&mut candidates));
            assert!(
                variant.layout().cells().iter().all(|&c| candidates[c].single() == position.get(c))
            );
        }
    }
}

#[test]
fn looking_ahead_is_stuck_only_on_a_puzzle_that_trial_and_error_cannot_finish() {
    let found = [
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    ]
    .map(|text| {
        let puzzle = Puzzle::parse(Variant::CLASSIC, text).unwrap();
        let solution = count_solutions(&puzzle, 2).unique().unwrap();
        let solved = Solved { givens: puzzle.givens().clone(), solution, regions: None };
        kernel(Variant::CLASSIC).look_ahead(&[solved])[0]
    });
    assert_eq!(found[0], Lookahead::default());
    assert!(found[1].survived > 100 && found[2].survived > 100, "{found:?}");
    assert!(found[2].is_stuck);
}

#[test]
fn closing_an_opening_finds_exactly_the_clues_that_make_it_unique() {
    for variant in [Variant::CLASSIC, "6x6+jigsaw".parse().unwrap()] {
        let cells = Orbit::all(variant, Symmetry::None);
        for made in make(kernel(variant), Symmetry::None, 2, Goal::MINIMAL) {
            let clue = cells.iter().find(|cell| given(&made.givens, cell)).unwrap();
            let board = made.to_puzzle(variant).0.with_givens(without(&made.givens, clue));
            let slots: Vec<_> =
                cells.iter().copied().filter(|c| !given(board.givens(), c)).collect();
            let digits = 1..=variant.size() as u8;
            let mut expected = Vec::new();
            for (slot, digit) in slots.iter().flat_map(|at| digits.clone().map(move |d| (at, d))) {
                let mut closed = board.givens().clone();
                closed.values_mut()[slot.cell(0)] = digit;
                if reference::count_solutions(&board.with_givens(closed.clone()), 2).count == 1 {
                    expected.push(closed);
                }
            }
            let openings = [Opening { board, slots }];
            let close = |is_wanted| {
                kernel(variant)
                    .close_openings(&openings, 999, 100, &mut stream(&[1]), &|| is_wanted)
            };
            assert_eq!(close(false), [[]]);
            let found = close(true).remove(0);
            assert!(expected.contains(&made.givens));
            assert_eq!(found.into_iter().map(|puzzle| puzzle.givens).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn there_are_288_grids_of_4x4_and_28_200_960_of_6x6() {
    let count = |name: &str, start: &str| {
        let variant: Variant = name.parse().unwrap();
        let text = format!("{start:.<0$}", variant.side().pow(2));
        count_solutions(&Puzzle::parse(variant, &text).unwrap(), u64::MAX).count
    };
    assert_eq!(count("4x4", ""), 288);
    let blank = Puzzle::parse("4x4".parse().unwrap(), &".".repeat(16)).unwrap();
    assert_eq!(reference::count_solutions(&blank, u64::MAX).count, 288);
    // Each order of the first row has as many.
    assert_eq!(count("6x6", "123456") * 720, 28_200_960);
}

#[test]
fn the_census_has_the_known_numbers_of_4x4_puzzles() {
    let variant = "4x4".parse().unwrap();
    let count = |symmetry, clues: std::ops::RangeInclusive<usize>| {
        let (orbits, rank) = (Orbit::all(variant, symmetry), |n| clues.contains(&n).then_some(0));
        let census = Census::take(variant, (&[], &orbits), &rank, &mut stream(&[]));
        let all = (0..).map_while(|at| census.get(at));
        all.map(|it| Canonical::of(&it.to_puzzle(variant).0)).collect::<HashSet<_>>().len()
    };
    assert_eq!(count(Symmetry::None, 0..=16), 71_502);
    assert_eq!(count(Symmetry::None, 0..=4), 143);
    assert_eq!(count(Symmetry::Rot180, 4..=8), 307);
}
