//! Marks: what is refused, what they lower to, and which marked puzzles are the same.

use std::collections::HashSet;

use gridsmith_board::{
    Canonical, Cell, Digit, DigitSet, Grid, Mark, MarkKind, Puzzle, Rule, Site, Symbols, Transform,
    Variant,
};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

/// The first cells are `givens`, and the rest are blank.
fn puzzle(variant: &str, givens: &str, marks: &str) -> Puzzle {
    let variant: Variant = variant.parse().unwrap();
    let givens = format!("{givens:.<width$}", width = variant.layout().positions());
    let marks = Mark::parse_list(variant, marks).unwrap();
    Puzzle::parse(variant, &givens).unwrap().with_marks(marks).unwrap()
}

#[test]
fn a_malformed_mark_is_refused_with_its_number_and_the_cause() {
    let variant = "6x6+kropki+odd-even+thermo+sandwich".parse().unwrap();
    for (mark, cause) in [
        ("white:5,6", "the cells r1c6 and r2c1 of the white dot do not touch"),
        ("black:0,7", "the cells r1c1 and r2c2 of the black dot do not touch along an edge"),
        ("white:0,1,2", "the white dot needs 2 cells, but has 3"),
        ("odd:0,1", "the odd circle needs 1 cell, but has 2"),
        ("thermo:0", "the thermometer needs at least 2 cells, but has 1"),
        ("thermo:0,1,0", "the thermometer lists r1c1 twice"),
        ("thermo:0,7,9", "the cells r2c2 and r2c4 of the thermometer do not touch"),
        (
            "thermo:0,1,2,3,4,5,11",
            "the thermometer is too long: it has 7 cells, and 6 digits allow at most 6",
        ),
        ("even:36", "cell 36 is out of range (0 to 35)"),
        ("even:-1", "cell -1 is out of range (0 to 35)"),
        ("even=2:0", "the even square takes no `sum`"),
        ("sandwich:0,1,2,3,4,5", "the sandwich sum lacks its `sum`"),
        ("sandwich=15:0,1,2,3,4,5", "the sandwich sum 15 is out of range (0 to 14)"),
        ("sandwich=5:0,1,2,6,7,8", "the cells of the sandwich sum are not one whole row or column"),
        (
            "x:0,1",
            "a 6x6+kropki+odd-even+thermo+sandwich puzzle has no X, which needs xv or xv-pairs",
        ),
    ] {
        let error = Mark::parse_list(variant, &format!("odd:3;{mark}")).unwrap_err();
        assert_eq!(error.to_string(), format!("mark 2: {cause}"));
    }
}

#[test]
fn a_clash_names_its_mark_or_its_rule() {
    for (variant, givens, marks, text) in [
        (
            "thermo",
            "4.5",
            "thermo:0,1,2",
            "the thermometer from r1c1 to r1c3 rules out 4 at r1c1 with 5 at r1c3",
        ),
        (
            "kropki-pairs",
            "7",
            "black:0,1",
            "the black dot between r1c1 and r1c2 rules out 7 at r1c1",
        ),
        (
            "xv",
            "19",
            "",
            "the xv rule rules out 1 at r1c1 with 9 at r1c2, since there is no X or V between them",
        ),
        (
            "non-consecutive",
            "45",
            "",
            "the non-consecutive rule rules out 4 at r1c1 with 5 at r1c2",
        ),
        ("anti-king", "..3.........3", "", "the anti-king rule rules out 3 at r1c3 with 3 at r2c4"),
    ] {
        let puzzle = puzzle(variant, givens, marks);
        let clashes = puzzle.clashes();
        let texts: Vec<_> =
            clashes.iter().map(|it| it.describe(&puzzle, Symbols::default())).collect();
        assert_eq!(texts, [text]);
    }
}

/// A mark of this kind along the first row.
fn in_first_row(kind: &'static MarkKind, size: usize, random: &mut Random) -> Mark {
    let (count, sum) = match &kind.site {
        Site::Cell => (1, None),
        Site::Edge => (2, None),
        Site::Line(_) => (random.random_range(2..=4), None),
        Site::Outside(site) => (size, Some(random.random_range(0..=(site.greatest)(size)))),
    };
    Mark { sum, ..Mark::new(kind, (0..count).map(Cell::new)) }
}

#[test]
fn the_constraints_of_each_mark_allow_just_what_its_definition_does() {
    let random = &mut Random::seed_from_u64(1);
    for variant in Variant::with_one_modern_rule() {
        let size = variant.size();
        for &kind in variant.rules().flat_map(Rule::marks) {
            let mut true_ones = 0;
            for _ in 0..3_000 {
                let (mark, mut grid) = (in_first_row(kind, size, random), Grid::blank(variant));
                let mut row: Vec<Digit> = Digit::up_to(size).collect();
                row.shuffle(random);
                (0..).zip(&row).for_each(|(at, &digit)| grid.set(Cell::new(at), Some(digit)));
                let exact: Vec<DigitSet> = row.iter().copied().map(DigitSet::only).collect();
                let noise = |&own| own | DigitSet::from_bits(random.random()) & variant.digits();
                let loose: Vec<DigitSet> = exact.iter().map(noise).collect();
                let [exact, loose] = [exact, loose].map(|mut board| {
                    mark.lower(size, &mut |constraint| constraint.narrow(&mut board));
                    board.iter().zip(&row).all(|(left, &digit)| left.contains(digit))
                });
                assert_eq!(mark.holds(&grid), Some(exact), "{mark:?} {row:?}");
                assert!(loose || !exact, "{mark:?} {row:?}");
                true_ones += usize::from(exact);
            }
            assert!((20..2_000).contains(&true_ones), "{kind:?}: {true_ones}");
        }
    }
}

#[test]
fn an_absence_allows_just_the_pairs_of_which_no_mark_is_true() {
    for absence in Rule::ALL.into_iter().filter_map(Rule::absence) {
        for (one, other) in Digit::all().flat_map(|one| Digit::all().map(move |other| (one, other)))
        {
            let digits = [one.value(), other.value()];
            let is_bare = one != other && absence.kinds.iter().all(|it| !(it.holds)(&digits, None));
            assert_eq!(absence.table.allows(one, other), is_bare);
        }
    }
}

#[test]
fn a_mix_has_the_relabellings_that_its_parts_share() {
    let random = &mut Random::seed_from_u64(2);
    for (variant, marks, motions, relabellings) in [
        ("6x6+anti-knight", "", 4, 720),
        ("6x6+odd-even", "odd:1;even:8", 4, 36),
        ("6x6+odd-even+sandwich", "odd:1", 4, 1),
        ("6x6+consecutive+odd-even", "odd:1", 4, 1),
        ("consecutive+odd-even", "odd:1;white:3,4", 8, 2),
        ("odd-even+sandwich", "sandwich=7:9,10,11,12,13,14,15,16,17", 8, 2),
        ("anti-king+greater-than", "greater:1,0", 8, 2),
        ("non-consecutive", "", 8, 2),
        ("non-consecutive+sandwich", "", 8, 1),
        ("kropki", "black:1,2", 8, 1),
        ("diagonal+arrow", "arrow:0,1,10", 8, 1),
    ] {
        let original = puzzle(variant, "123456", marks);
        let all: HashSet<Puzzle> =
            Transform::all(original.variant()).iter().map(|it| it.apply(&original)).collect();
        // Mirroring a whole first row is itself a relabelling, where any is allowed.
        let expected = motions * relabellings / if relabellings == 720 { 2 } else { 1 };
        assert_eq!(all.len(), expected, "{variant}");
        let form = Canonical::of(&original);
        assert!(all.iter().all(|it| Canonical::of(it) == form), "{variant}");
        assert!(all.iter().all(|it| it.givens() >= form.puzzle().givens()));
        assert!(all.contains(&Transform::random(original.variant(), random).apply(&original)));
    }
}

#[test]
fn the_order_of_marks_and_of_cells_counts_only_where_it_means_something() {
    let id = |variant, marks| Canonical::of(&puzzle(variant, "12....3", marks)).id();
    assert_eq!(
        id("kropki", "white:3,4;black:20,29"),
        id("kropki", "black:29,20;white:4,3;white:3,4")
    );
    assert_eq!(id("arrow", "arrow:20,21,30,31"), id("arrow", "arrow:20,30,31,21"));
    assert_ne!(id("arrow", "arrow:20,21,30"), id("arrow", "arrow:21,20,30"));
    assert_ne!(id("thermo", "thermo:20,21,30"), id("thermo", "thermo:20,30,21"));
    assert_ne!(id("greater-than", "greater:20,21"), id("greater-than", "greater:21,20"));
    assert_ne!(id("kropki", "white:3,4"), id("kropki-pairs", "white:3,4"));
}

#[test]
fn signs_turn_with_the_complement_and_forms_never_change() {
    let form =
        |givens, marks| Canonical::of(&puzzle("6x6+greater-than", givens, marks)).to_string();
    assert_eq!(form("21", "greater:0,1"), form("56", "greater:1,0"));
    assert_eq!(form("21", "greater:0,1"), format!("{}12|greater:35,34", ".".repeat(34)));
    let mixed = puzzle("6x6+xv+sandwich", "6", "x:0,1;sandwich=5:1,7,13,19,25,31");
    let expected = format!("{}6|sandwich=5:4,10,16,22,28,34;x:34,35", ".".repeat(35));
    assert_eq!(Canonical::of(&mixed).to_string(), expected);
}
