//! Grades: right, sound, and the same however a puzzle is spelt.

use std::collections::BTreeSet;

use gridsmith_board::{Cage, Grid, Puzzle, Transform, Variant};

use super::marked::marked;
use super::plain::Plain;
use super::samples::{
    generated, graded, how_many, killers, of_each_rung, of_each_variant, rng, solved,
};
use crate::{CandidateGrid, Rung, grade, grade_up_to, hardest_up_to, rounds};

/// Plays the plain solver, checks each of its deductions, and compares its rounds with ours.
pub fn check_against_plain((puzzle, solution): (Puzzle, Grid)) {
    let mut plain = Plain::new(&puzzle, CandidateGrid::ignoring_sums(&puzzle));
    for round in rounds(&puzzle, &solution) {
        let mut tried = Rung::ALL.into_iter().map(|rung| (rung, plain.find(rung)));
        let (rung, found) = (tried.find(|(_, found)| !found.is_empty()))
            .unwrap_or((Rung::Backtracking, BTreeSet::new()));
        let cells: BTreeSet<_> = found.iter().map(|candidate| candidate.cell).collect();
        assert_eq!((round.rung, round.width), (rung, cells.len()), "{puzzle:?}");
        let places = Rung::SINGLES.contains(&rung);
        for candidate in found {
            let is_true = solution.get(candidate.cell) == Some(candidate.digit);
            assert_eq!(is_true, places, "{rung} is wrong about {candidate:?} in {puzzle:?}");
            if places {
                plain.pencilled.place(candidate)
            } else {
                plain.pencilled.remove(candidate)
            }
        }
    }
    let finished = *plain.pencilled.grid() == solution;
    assert_eq!(finished, grade(&puzzle, &solution).hardest != Rung::Backtracking);
}

#[test]
fn hardest_agrees_with_every_reference_grade() {
    for row in graded() {
        assert_eq!(grade(&row.puzzle, &row.solution).hardest, row.hardest, "{:?}", row.puzzle);
    }
}

#[test]
fn every_rung_does_what_its_plain_definition_does() {
    of_each_rung(4).into_iter().chain(killers()).for_each(check_against_plain);
}

#[test]
fn no_deduction_contradicts_a_classic_solution() {
    generated(Variant::CLASSIC, 1).take(how_many()).for_each(check_against_plain);
}

#[test]
fn no_deduction_contradicts_a_variant_solution() {
    let batches = (0..how_many().div_ceil(200) as u64).flat_map(of_each_variant);
    batches.for_each(check_against_plain);
}

#[test]
fn no_deduction_contradicts_a_killer_solution() {
    generated(Variant::KILLER, 7).take(how_many() / 20).for_each(check_against_plain);
}

#[test]
fn cages_may_leave_gaps_or_have_no_sum() {
    for (puzzle, solution) in generated(Variant::KILLER, 2).take(3) {
        let (mut cages, mut givens) = (puzzle.cages().to_vec(), puzzle.givens().clone());
        let dropped = cages.swap_remove(3);
        let Cage { cells, sum } = &mut cages[10];
        *sum = None;
        dropped.cells.iter().chain(&*cells).for_each(|&cell| givens.set(cell, solution.get(cell)));
        givens.set(cells[0], None);
        check_against_plain((Puzzle::killer(givens, cages).unwrap(), solution));
    }
}

#[test]
fn equivalent_puzzles_get_the_same_grade_on_every_rung() {
    let (mut rng, mut seen) = (rng(3), BTreeSet::new());
    let unmarked = of_each_rung(20).into_iter().chain(of_each_variant(3)).chain(killers());
    for (puzzle, solution) in unmarked.chain(marked().iter().cloned()) {
        let expected = grade(&puzzle, &solution);
        seen.extend(expected.techniques.iter().map(|(rung, _)| rung));
        for _ in 0..6 {
            let transform = Transform::random(puzzle.variant(), &mut rng);
            let found = grade(&transform.apply(&puzzle), &transform.apply_grid(&solution));
            assert_eq!(found, expected, "{puzzle:?}");
        }
    }
    assert_eq!(Vec::from_iter(seen), Rung::ALL);
}

#[test]
fn a_ceiling_refuses_harder_puzzles_and_changes_nothing_else() {
    for (puzzle, solution) in of_each_rung(8).into_iter().chain(of_each_variant(5)).chain(killers())
    {
        let full = grade(&puzzle, &solution);
        for ceiling in Rung::ALL {
            let expected = (full.hardest <= ceiling).then_some(full);
            assert_eq!(grade_up_to(&puzzle, &solution, ceiling), expected);
            assert_eq!(hardest_up_to(&puzzle, &solution, ceiling), expected.map(|g| g.hardest));
        }
    }
}

#[test]
fn a_full_grid_takes_no_rounds_and_no_time() {
    let (puzzle, solution) = solved(&graded()[0].solution.to_string());
    let found = grade(&puzzle, &solution);
    assert_eq!((found.hardest, found.effort), (Rung::HiddenSingleBox, 0));
    assert_eq!(found.techniques.iter().count(), 0);
}

#[test]
fn median_effort_rises_with_each_level() {
    let cuts = [
        Rung::CageCombination,
        Rung::NakedSingle,
        Rung::HiddenTriple,
        Rung::Jellyfish,
        Rung::ForcingNet,
    ];
    let medians = cuts.windows(2).map(|cut| {
        let rows = graded().iter().filter(|row| row.hardest > cut[0] && row.hardest <= cut[1]);
        let mut efforts: Vec<_> =
            rows.map(|row| grade(&row.puzzle, &row.solution).effort).collect();
        efforts.sort_unstable();
        efforts[efforts.len() / 2]
    });
    let medians: Vec<_> = medians.collect();
    assert!(medians.is_sorted_by(|easier, harder| easier < harder));
    assert_eq!(medians, [401, 837, 1086, 2205], "if effort has changed, raise grader_version");
}
