use gridsmith_board::{Cage, Symmetry, Transform};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::cages::Cages;
use super::singles::Singles;
use super::swaps::Swaps;
use super::walls::Walls;
use super::*;
use crate::general::{SMALL, Solver};
use crate::{GridBuilder, Kernel, count_solutions, reference, stream};

const SOLVED: &str =
    "186542937372189564954376128723415896491628753865793241637251489249867315518934672";

fn required(symmetry: Symmetry, uniqueness: UniquenessCheck) -> Requirements<'static> {
    Requirements { symmetry, givens: Givens::Fewest, uniqueness, balanced: false, judge: None }
}

/// The first few killers from a seed, with their solutions.
fn killers(required: &Requirements, seed: u64, count: usize) -> Vec<(Puzzle, Grid)> {
    killers_for(required, false, seed, count)
}

fn killers_for(
    required: &Requirements,
    is_hard: bool,
    seed: u64,
    count: usize,
) -> Vec<(Puzzle, Grid)> {
    let rng = &mut Rng::seed_from_u64(seed);
    let solved = Grid::parse(Variant::CLASSIC, SOLVED).unwrap();
    let attempt = |_| {
        let grid = Transform::random(Variant::CLASSIC, rng).apply_grid(&solved);
        make_killer(&Puzzle::new(Variant::KILLER, grid), required, is_hard, rng)
    };
    let made: Vec<_> = (0..50_000 * count).filter_map(attempt).take(count).collect();
    assert_eq!(
        made.len(),
        count,
        "too few with {} by {:?}",
        required.symmetry,
        required.uniqueness
    );
    made
}

fn is_connected(cage: &Cage) -> bool {
    let touch = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
    let mut reached = vec![cage.cells[0].index()];
    while let Some(next) = (cage.cells.iter().map(|cell| cell.index()))
        .find(|cell| !reached.contains(cell) && reached.iter().any(|&at| touch(at, *cell)))
    {
        reached.push(next);
    }
    reached.len() == cage.cells.len()
}

#[test]
fn every_symmetry_gives_proper_killers() {
    for symmetry in Symmetry::ALL {
        let (singles, search) = (UniquenessCheck::Singles, UniquenessCheck::Search);
        for (uniqueness, is_hard) in [(singles, false), (search, false), (search, true)] {
            for (puzzle, solution) in killers_for(&required(symmetry, uniqueness), is_hard, 1, 2) {
                let sizes = || puzzle.cages().iter().map(|cage| cage.cells.len());
                assert_eq!((puzzle.clues(), sizes().sum::<usize>()), (0, 81));
                assert!(sizes().all(|size| size <= 5));
                let cramped = uniqueness == UniquenessCheck::Singles
                    && symmetry.includes(Symmetry::BothDiagonals);
                assert!(sizes().filter(|&size| size == 1).count() <= usize::from(cramped));
                assert!(puzzle.cages().iter().all(is_connected), "{puzzle:?}");
                assert!(Symmetry::of(&puzzle).includes(symmetry), "{puzzle:?}");
                assert_eq!(count_solutions(&puzzle, 2).unique(), Ok(solution));
            }
        }
    }
}

#[test]
fn the_reference_finds_one_solution() {
    for (puzzle, solution) in killers(&required(Symmetry::Rot180, UniquenessCheck::Singles), 2, 20)
    {
        assert_eq!(reference::count_solutions(&puzzle, 2).unique(), Ok(solution));
    }
}

#[test]
fn givens_follow_a_count_or_a_pattern() {
    let with =
        |givens| Requirements { givens, ..required(Symmetry::Rot90, UniquenessCheck::Singles) };
    for (puzzle, solution) in killers(&with(Givens::Count(9..=9)), 4, 5) {
        assert_eq!(puzzle.clues(), 9);
        assert!(puzzle.is_solved_by(&solution));
        assert!(Symmetry::of(&puzzle).includes(Symmetry::Rot90));
    }
    let corners = [0, 8, 72, 80].map(Cell::new);
    for (puzzle, _) in killers(&with(Givens::Pattern(corners.into())), 5, 5) {
        assert!(puzzle.givens().filled().map(|(cell, _)| cell).eq(corners));
    }
}

#[test]
fn the_judge_steers_the_merging() {
    let judge = |puzzle: &Puzzle, _: &Grid| match puzzle.cages().len() {
        ..27 => Fit::TooHard,
        27 => Fit::Right,
        28.. => Fit::TooEasy,
    };
    let steered =
        Requirements { judge: Some(&judge), ..required(Symmetry::None, UniquenessCheck::Search) };
    assert!(killers(&steered, 6, 5).iter().all(|(puzzle, _)| puzzle.cages().len() == 27));
}

#[test]
fn a_seed_gives_the_same_killers_again() {
    let required = required(Symmetry::Rot180, UniquenessCheck::Search);
    assert_eq!(killers(&required, 7, 3), killers(&required, 7, 3));
}

#[test]
fn the_sweep_finishes_what_the_general_solver_does_without_guessing() {
    let rng = &mut Rng::seed_from_u64(8);
    let solved = Grid::parse(Variant::CLASSIC, SOLVED).unwrap();
    let mut solver = Solver::<SMALL>::of(Variant::KILLER);
    let blank = solver.candidates_of(&Grid::blank(Variant::KILLER));
    let board = Puzzle::new(Variant::KILLER, solved.clone());
    let mut verdicts = [0; 2];
    for _ in 0..500 {
        let solution = sharpen(&Transform::random(Variant::CLASSIC, rng).apply_grid(&solved));
        let cover = Cover::new(&board, &solution, Symmetry::Rot180, Style::Telling);
        let Some(cages) = cover.draw(rng) else { continue };
        let mut candidates = blank;
        solver.set_cages(cages.iter());
        assert!(solver.settle(&mut candidates));
        assert_eq!(Singles::default().finish(&cages, blank), candidates.is_solved());
        verdicts[usize::from(candidates.is_solved())] += 1;
    }
    assert!(verdicts.iter().all(|&layouts| layouts > 50), "{verdicts:?}");
}

#[test]
fn swaps_find_most_second_solutions_and_no_false_ones() {
    let rng = &mut Rng::seed_from_u64(9);
    for name in ["killer", "diagonal+killer", "hyper+killer", "jigsaw+killer", "6x6+killer"] {
        let variant: Variant = name.parse().unwrap();
        let grids = GridBuilder::new(Kernel::for_houses_of(variant).unwrap(), Symmetry::None);
        let (mut ambiguous, mut found) = (0, 0);
        for grid in grids.build(100, &mut stream(&[9])) {
            let (board, solution) = grid.to_puzzle(variant);
            let mut givens = Grid::blank(variant);
            givens.set(Cell::new(0), solution.get(Cell::new(0)));
            let bare = board.with_givens(givens);
            let mut cages = Cages::of_one_cell(&solution);
            let mut orbits = Vec::from_iter(&Walls::of(variant, Symmetry::None).orbits);
            orbits.shuffle(rng);
            orbits.iter().for_each(|orbit| _ = cages.merge(orbit, 4));
            let is_found = Swaps::of(&bare, &solution).any_solves(&cages);
            let puzzle = bare.with_cages(cages.to_vec()).unwrap();
            let is_ambiguous = count_solutions(&puzzle, 2).count > 1;
            assert!(is_ambiguous || !is_found, "{puzzle:?}");
            ambiguous += usize::from(is_ambiguous);
            found += usize::from(is_found);
        }
        assert!(2 * found > ambiguous, "{name}: {found} of {ambiguous}");
    }
}

#[test]
fn a_layout_that_the_judge_approves_still_has_one_solution() {
    let judge = |puzzle: &Puzzle, _: &Grid| {
        if puzzle.cages().len() > 23 { Fit::TooEasy } else { Fit::Right }
    };
    let steered =
        Requirements { judge: Some(&judge), ..required(Symmetry::None, UniquenessCheck::Search) };
    for (puzzle, solution) in killers(&steered, 10, 20) {
        assert_eq!(count_solutions(&puzzle, 2).unique(), Ok(solution));
    }
}
