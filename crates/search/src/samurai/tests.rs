use gridsmith_board::{Cell, Symmetry};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::outer::Outer;
use super::*;
use crate::{Fit, UniquenessCheck, count_solutions, reference};

fn required(
    symmetry: Symmetry,
    givens: Givens,
    uniqueness: UniquenessCheck,
) -> Requirements<'static> {
    Requirements { symmetry, givens, uniqueness, balanced: false, judge: None }
}

/// The first few puzzles from a seed, each shown to be a proper samurai.
fn samurais(required: &Requirements, seed: u64, count: usize) -> Vec<Puzzle> {
    let rng = &mut Rng::seed_from_u64(seed);
    let made: Vec<_> = (0..20 * count)
        .filter_map(|_| make_samurai(samurai_grid(rng)?, required, rng))
        .take(count)
        .collect();
    assert_eq!(made.len(), count, "too few with {} and {:?}", required.symmetry, required.givens);
    for (puzzle, solution) in &made {
        let count = match required.uniqueness {
            UniquenessCheck::Singles => reference::count_solutions,
            UniquenessCheck::Search => count_solutions,
        };
        assert_eq!(count(puzzle, 2).unique().as_ref(), Ok(solution));
        for outer in Outer::ALL {
            let own = Grid::from_array(outer.cells().map(|c| puzzle.givens().values()[c.index()]));
            let alone = reference::count_solutions(&Puzzle::new(Variant::CLASSIC, own), 2);
            assert_eq!(alone.count, 2, "{puzzle:?}");
        }
    }
    made.into_iter().map(|(puzzle, _)| puzzle).collect()
}

#[test]
fn every_symmetry_gives_proper_samurai_in_the_clue_range() {
    for symmetry in Symmetry::ALL {
        for puzzle in
            samurais(&required(symmetry, Givens::Count(140..=170), UniquenessCheck::Singles), 1, 3)
        {
            assert!((140..=170).contains(&puzzle.clues()));
            assert!(Symmetry::of(&puzzle).includes(symmetry));
        }
    }
}

#[test]
fn outer_grids_need_the_centre_even_with_many_clues() {
    let crowded = required(Symmetry::Rot180, Givens::Count(280..=280), UniquenessCheck::Singles);
    assert!(samurais(&crowded, 2, 5).iter().all(|puzzle| puzzle.clues() == 280));
}

#[test]
fn without_a_range_removal_goes_as_far_as_it_can() {
    for puzzle in
        samurais(&required(Symmetry::Rot180, Givens::Fewest, UniquenessCheck::Search), 3, 3)
    {
        assert!((85..=125).contains(&puzzle.clues()), "{}", puzzle.clues());
    }
}

#[test]
fn balanced_removal_leaves_a_clue_in_every_box() {
    let has_empty_box = |puzzle: &Puzzle| {
        let mut boxes = puzzle.layout().houses().iter().filter(|house| house.kind.is_box());
        boxes.any(|house| house.cells.iter().all(|&cell| puzzle.givens().get(cell).is_none()))
    };
    let usual = required(Symmetry::Rot180, Givens::Fewest, UniquenessCheck::Singles);
    assert!(samurais(&usual, 8, 4).iter().any(has_empty_box));
    assert!(!samurais(&Requirements { balanced: true, ..usual }, 8, 4).iter().any(has_empty_box));
}

#[test]
fn a_pattern_is_followed_exactly() {
    let model = &samurais(
        &required(Symmetry::Full, Givens::Count(150..=160), UniquenessCheck::Singles),
        4,
        1,
    )[0];
    let cells =
        |puzzle: &Puzzle| puzzle.givens().filled().map(|(cell, _)| cell).collect::<Vec<Cell>>();
    for puzzle in samurais(
        &required(Symmetry::None, Givens::Pattern(cells(model)), UniquenessCheck::Singles),
        5,
        2,
    ) {
        assert_eq!(cells(&puzzle), cells(model));
    }
}

#[test]
fn the_judge_steers_the_removal() {
    let judge = |puzzle: &Puzzle, _: &Grid| match puzzle.clues() {
        ..151 => Fit::TooHard,
        151 => Fit::Right,
        152.. => Fit::TooEasy,
    };
    let unsteered = required(Symmetry::None, Givens::Count(140..=170), UniquenessCheck::Singles);
    let steered = Requirements { judge: Some(&judge), ..unsteered };
    assert!(samurais(&steered, 6, 3).iter().all(|puzzle| puzzle.clues() == 151));
}

#[test]
fn a_seed_gives_the_same_samurai_again() {
    let required = required(Symmetry::Rot180, Givens::Count(120..=140), UniquenessCheck::Search);
    assert_eq!(samurais(&required, 7, 2), samurais(&required, 7, 2));
}
