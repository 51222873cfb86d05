//! Canonical forms against brute force, and transforms against what they promise to keep.

use std::collections::HashSet;

use gridsmith_board::{
    Cage, Canonical, Cell, Digit, Grid, Puzzle, Regions, Rule, Symmetry, Transform, Variant,
};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

fn classic(text: &str) -> Puzzle {
    Puzzle::parse(Variant::CLASSIC, text).unwrap()
}

/// Up to `clues` digits from 1 to `digits` in random cells.
fn scattered(variant: Variant, clues: usize, digits: u8, valid: bool, rng: &mut Random) -> Puzzle {
    let layout = variant.layout();
    let mut cells = layout.cells().to_vec();
    cells.shuffle(rng);
    let mut givens = Grid::blank(variant);
    for &cell in cells.iter().take(clues) {
        let digit = Digit::new(rng.random_range(1..=digits.min(variant.size() as u8)));
        if !valid || layout.peers(cell).iter().all(|&peer| givens.get(peer) != digit) {
            givens.set(cell, digit);
        }
    }
    Puzzle::new(variant, givens)
}

fn killer(givens: Grid, cages: &[(Option<u8>, &[usize])]) -> Puzzle {
    let cage = |&(sum, cells): &(_, &[usize])| Cage {
        sum,
        cells: cells.iter().copied().map(Cell::new).collect(),
    };
    Puzzle::killer(givens, cages.iter().map(cage).collect()).unwrap()
}

/// Boxes, with cells exchanged between them for as long as all stay connected.
fn ragged(variant: Variant, rng: &mut Random) -> Regions {
    let mut regions = Regions::boxes(variant);
    for _ in 0..300 {
        let mut numbers = regions.numbers().to_vec();
        let [one, other] = [(); 2].map(|()| rng.random_range(0..numbers.len()));
        numbers.swap(one, other);
        regions = Regions::from_labels(variant, &numbers).unwrap_or(regions);
    }
    regions
}

/// Scattered givens, with any regions and cages that the variant has.
fn lopsided(variant: Variant, clues: usize, rng: &mut Random) -> Puzzle {
    let givens = scattered(variant, clues, 16, true, rng).givens().clone();
    let regions = variant.has(Rule::Jigsaw).then(|| ragged(variant, rng));
    let cages = if variant.has(Rule::Killer) { "7:0,1;0:2,11;14:9,18,19" } else { "" };
    Puzzle::from_parts(variant, givens, regions, Cage::parse_list(variant, cages).unwrap()).unwrap()
}

fn line_orders() -> Vec<[usize; 9]> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |n: usize| {
        let within = [threes[n / 6 % 6], threes[n / 36 % 6], threes[n / 216]];
        std::array::from_fn(|at| threes[n % 6][at / 3] * 3 + within[at / 3][at % 3])
    };
    (0..1296).map(order).collect()
}

/// Lowers `least` to the values in this order, renamed as they are met, if that is less.
fn keep_least(least: &mut Vec<u8>, values: impl Iterator<Item = u8> + Clone) {
    let (mut names, mut next) = ([0; 17], 0);
    let renamed = values.map(move |value| {
        if value != 0 && names[usize::from(value)] == 0 {
            next += 1;
            names[usize::from(value)] = next;
        }
        names[usize::from(value)]
    });
    if renamed.clone().lt(least.iter().copied()) {
        *least = renamed.collect();
    }
}

fn brute_force(values: &[u8]) -> Vec<u8> {
    let (orders, mut least) = (line_orders(), vec![u8::MAX]);
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let value = |at: usize| values[rows[at / 9] * down + columns[at % 9] * across];
                keep_least(&mut least, (0..81).map(value));
            }
        }
    }
    least
}

#[test]
fn classic_forms_match_brute_force_with_and_without_clashes() {
    let rng = &mut Random::seed_from_u64(1);
    for (clues, digits, valid) in
        [(9, 9, true), (30, 9, true), (60, 9, true), (40, 2, true), (30, 3, false), (81, 9, false)]
    {
        let puzzle = scattered(Variant::CLASSIC, clues, digits, valid, rng);
        let least = brute_force(puzzle.givens().values());
        assert_eq!(Canonical::of(&puzzle).puzzle().givens().values(), least, "{puzzle:?}");
    }
}

#[test]
fn boards_that_tie_everywhere_have_the_plain_answer() {
    let stripes: String = ('1'..='9').flat_map(|digit| [digit; 9]).collect();
    let one_row = format!("{}123456789", ".".repeat(72));
    let rng = &mut Random::seed_from_u64(2);
    for text in [".".repeat(81), "1".repeat(81), stripes, one_row] {
        let disguised = Transform::random(Variant::CLASSIC, rng).apply(&classic(&text));
        assert_eq!(Canonical::of(&disguised).to_string(), text);
    }
}

#[test]
fn equivalents_share_a_form_that_is_its_own_form() {
    let rng = &mut Random::seed_from_u64(3);
    for &variant in Variant::traditional() {
        for round in 0..328 {
            let puzzle = match round % 8 {
                0 => lopsided(variant, round / 8, rng),
                kind => scattered(variant, round / 4, 1 + round as u8 % 16, kind > 1, rng),
            };
            let form = Canonical::of(&puzzle);
            let equivalent = Transform::random(variant, rng).apply(&puzzle);
            assert_eq!(Canonical::of(&equivalent), form, "{puzzle:?}");
            assert_eq!(Canonical::of(form.puzzle()), form);
        }
    }
}

#[test]
fn a_variant_form_is_the_least_of_as_many_spellings_as_its_group_has() {
    let rng = &mut Random::seed_from_u64(4);
    for (variant, size) in [(Variant::DIAGONAL, 96), (Variant::HYPER, 128), (Variant::SAMURAI, 8)] {
        let puzzle = lopsided(variant, 40, rng);
        let spelling = |_| {
            let (equivalent, mut renamed) =
                (Transform::random(variant, rng).apply(&puzzle), vec![u8::MAX]);
            keep_least(&mut renamed, equivalent.givens().values().iter().copied());
            renamed
        };
        let spellings: HashSet<Vec<u8>> = (0..size * 12).map(spelling).collect();
        assert_eq!(spellings.len(), size);
        let least = spellings.iter().min().unwrap();
        assert_eq!(Canonical::of(&puzzle).puzzle().givens().values(), least);
    }
}

#[test]
fn regions_tell_jigsaws_apart_and_move_with_their_houses() {
    let rng = &mut Random::seed_from_u64(11);
    for &variant in Variant::traditional().iter().filter(|variant| variant.has(Rule::Jigsaw)) {
        let [one, other] = [(); 2].map(|()| lopsided(variant, 0, rng));
        assert_ne!(Canonical::of(&one).id(), Canonical::of(&other).id(), "{variant}");
        let clashing = one.with_givens(scattered(variant, 30, 16, false, rng).givens().clone());
        let moved = Transform::random(variant, rng).apply(&clashing);
        assert_eq!(moved.clashes().len(), clashing.clashes().len(), "{variant}");
    }
}

#[test]
fn a_killer_has_sixteen_equivalents_and_its_sums_matter() {
    let rng = &mut Random::seed_from_u64(5);
    let with_sum = |sum| killer(Grid::blank(Variant::KILLER), &[(Some(sum), &[79, 80])]);
    let equivalents: HashSet<Puzzle> =
        (0..200).map(|_| Transform::random(Variant::KILLER, rng).apply(&with_sum(13))).collect();
    assert_eq!(equivalents.len(), 16);
    assert_eq!(Canonical::of(&with_sum(13)).to_string(), format!("{};7:0,1", ".".repeat(81)));
    assert_eq!(Canonical::of(&with_sum(13)), Canonical::of(&with_sum(7)));
    assert_ne!(Canonical::of(&with_sum(13)), Canonical::of(&with_sum(12)));
}

#[test]
fn a_killer_form_is_the_least_equivalent_even_when_first_cages_tie() {
    let rng = &mut Random::seed_from_u64(10);
    for _ in 0..30 {
        let mut cells: Vec<usize> = (0..81).filter(|at| ![0, 8, 72, 80].contains(at)).collect();
        cells.shuffle(rng);
        let corners: [&[usize]; 4] = [&[0], &[8], &[72], &[80]];
        let mut cages: Vec<_> = corners.map(|cage| (Some(rng.random_range(4..=6)), cage)).into();
        cages.extend(cells.chunks(3).take(8).map(|cage| (Some(rng.random_range(6..=24)), cage)));
        let puzzle = killer(Grid::blank(Variant::KILLER), &cages);
        let equivalents = (0..200).map(|_| Transform::random(Variant::KILLER, rng).apply(&puzzle));
        let least = equivalents.min_by(|a, b| a.cages().cmp(b.cages())).unwrap();
        assert_eq!(Canonical::of(&puzzle).puzzle(), &least);
    }
}

/// Givens in the orbits of some cells.
fn symmetric(variant: Variant, symmetry: Symmetry, rng: &mut Random) -> Puzzle {
    let mut givens = Grid::blank(variant);
    for orbit in symmetry.orbits(variant.layout()) {
        if rng.random() {
            orbit.iter().for_each(|&cell| {
                givens.set(cell, Digit::new(rng.random_range(1..=variant.size() as u8)))
            });
        }
    }
    Puzzle::new(variant, givens)
}

fn pattern(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.givens().filled().map(|(cell, _)| cell).collect()
}

#[test]
fn a_disguise_keeps_the_symmetry_asked_for() {
    let rng = &mut Random::seed_from_u64(6);
    for &variant in Variant::traditional() {
        for symmetry in Symmetry::ALL {
            let puzzle = symmetric(variant, symmetry, rng);
            for _ in 0..20 {
                let moved =
                    Transform::random_keeping_symmetry(variant, symmetry, rng).apply(&puzzle);
                assert!(Symmetry::of(&moved).includes(symmetry), "{variant} {symmetry}");
            }
        }
    }
}

#[test]
fn a_half_turn_pattern_takes_every_shape_that_the_group_allows() {
    let rng = &mut Random::seed_from_u64(7);
    let puzzle = symmetric(Variant::CLASSIC, Symmetry::Rot180, rng);
    let disguise = |_| Transform::random_keeping_symmetry(Variant::CLASSIC, Symmetry::Rot180, rng);
    let shapes: HashSet<_> = (0..7000).map(disguise).map(|t| pattern(&t.apply(&puzzle))).collect();
    // Of the 24 × 24 × 2 arrangements, two give each shape: they differ by the half turn.
    assert_eq!(shapes.len(), 576);
}

#[test]
fn a_disguise_keeps_an_exact_pattern_and_still_moves_cells() {
    let rng = &mut Random::seed_from_u64(8);
    for &variant in Variant::traditional() {
        let puzzle = symmetric(variant, Symmetry::Full, rng);
        let mut spellings = HashSet::new();
        for _ in 0..40 {
            let moved = Transform::random_keeping_pattern(&puzzle, rng).apply(&puzzle);
            assert_eq!(pattern(&moved), pattern(&puzzle));
            let mut renamed = vec![u8::MAX];
            keep_least(&mut renamed, moved.givens().values().iter().copied());
            spellings.insert(renamed);
        }
        assert!(spellings.len() >= 4, "{variant}");
    }
}

#[test]
fn a_transformed_solution_solves_the_transformed_puzzle() {
    let rng = &mut Random::seed_from_u64(9);
    let values = std::array::from_fn(|at| ((at / 9 * 3 + at / 27 + at) % 9 + 1) as u8);
    let solution = Grid::from_array(values);
    let puzzle = killer(Grid::blank(Variant::KILLER), &[(Some(7), &[0, 1, 9]), (None, &[2, 3])]);
    for _ in 0..50 {
        let transform = Transform::random(Variant::KILLER, rng);
        assert!(transform.apply(&puzzle).is_solved_by(&transform.apply_grid(&solution)));
    }
}
