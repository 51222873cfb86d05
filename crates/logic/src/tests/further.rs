//! The techniques that are no rungs, and what it is to teach one.

use std::collections::BTreeMap;

use gridsmith_board::{Grid, Puzzle, Symbols, Variant};
use gridsmith_phrases::Phrases;
use rand::RngExt;

use super::plain::Plain;
use super::samples::{generated, graded, of_each_rung, rng};
use crate::{
    Candidate, CandidateGrid, Question, Rung, Step, Technique, Tier, explain_from, grade, practice,
    teaches,
};

const FURTHER: &[Technique] = Technique::ALL.split_at(Rung::COUNT).1;

fn every(board: &CandidateGrid, solution: &Grid, technique: Technique) -> Vec<Step> {
    let question = Question::Every(technique);
    explain_from(board, solution, question, &Symbols::default(), Phrases::english())
}

/// Boards on the way to the solution, as a player might leave them who sees far and at random.
fn positions<'a>(puzzle: &'a Puzzle, solution: &Grid, seed: u64) -> Vec<CandidateGrid<'a>> {
    let (mut rng, mut board) = (rng(seed), CandidateGrid::new(puzzle));
    let mut positions = Vec::new();
    for _ in 0..4 {
        for (cell, truth) in solution.filled() {
            if rng.random_ratio(1, 8) {
                board.place(Candidate { cell, digit: truth });
            }
            for digit in board.candidates(cell).without(truth).iter() {
                if rng.random_ratio(1, 12) {
                    board.remove(Candidate { cell, digit });
                }
            }
        }
        positions.push(board.clone());
    }
    positions
}

#[test]
fn no_further_technique_removes_a_true_digit() {
    let classic = graded().iter().step_by(5).map(|row| (row.puzzle.clone(), row.solution.clone()));
    let variants = ["diagonal", "hyper", "jigsaw", "killer", "6x6", "12x12", "samurai"]
        .map(|name| generated(name.parse().unwrap(), 3).next().unwrap());
    let mut steps: BTreeMap<Technique, usize> = BTreeMap::new();
    for (seed, (puzzle, solution)) in (0..).zip(classic.chain(variants)) {
        let mut boards = positions(&puzzle, &solution, seed);
        for &technique in FURTHER {
            // Random boards are never graves, but stuck ones may be.
            let stuck =
                practice(&puzzle, &solution, technique, &Symbols::default(), Phrases::english());
            boards.truncate(4);
            boards.extend(stuck.map(|it| it.board));
            for step in boards.iter().flat_map(|board| every(board, &solution, technique)) {
                assert_eq!(step.technique, technique);
                assert!(technique.check(puzzle.variant()).is_ok(), "{step:?}");
                assert!(!step.remove.is_empty() && !step.text.contains('{'), "{step:?}");
                let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
                assert!(!step.remove.iter().any(is_true), "{puzzle:?} {step:?}");
                *steps.entry(technique).or_default() += 1;
            }
        }
    }
    assert_eq!(Vec::from_iter(steps.into_keys()), FURTHER);
}

/// Plays the plain solver's rungs, and the listed steps of any other technique, until it is stuck.
fn stuck<'a>(puzzle: &'a Puzzle, solution: &Grid, techniques: &[Technique]) -> CandidateGrid<'a> {
    let mut plain = Plain::new(puzzle, CandidateGrid::new(puzzle));
    loop {
        let found = |&technique: &Technique| -> Vec<Candidate> {
            match technique.as_rung() {
                Some(rung) => plain.find(rung).into_iter().collect(),
                None => every(&plain.pencilled, solution, technique)
                    .into_iter()
                    .flat_map(|step| step.remove)
                    .collect(),
            }
        };
        let Some(round) = techniques.iter().map(found).find(|round| !round.is_empty()) else {
            return plain.pencilled;
        };
        for candidate in round {
            match solution.get(candidate.cell) == Some(candidate.digit) {
                true => plain.pencilled.place(candidate),
                false => plain.pencilled.remove(candidate),
            }
        }
    }
}

#[test]
fn a_puzzle_teaches_what_finishes_it_where_the_basics_stop() {
    let patterns =
        Tier::Patterns.rungs().filter(|it| it.applies_to(Variant::CLASSIC)).map(Rung::technique);
    let rows = graded().iter().map(|row| (row.puzzle.clone(), row.solution.clone()));
    let puzzles = Vec::from_iter(
        rows.chain(of_each_rung(0))
            .map(|(puzzle, solution)| (grade(&puzzle, &solution).hardest, puzzle, solution)),
    );
    for technique in patterns.chain(FURTHER.iter().copied()) {
        let known = technique.prerequisites();
        let (taught, others): (Vec<_>, Vec<_>) = puzzles
            .iter()
            .partition(|(rung, it, solution)| teaches(it, solution, *rung, technique));
        let is_rare = matches!(technique, Technique::HiddenQuad | Technique::Jellyfish);
        assert!(is_rare || !taught.is_empty(), "{technique}");
        for (_, puzzle, solution) in taught.into_iter().take(3) {
            let before = stuck(puzzle, solution, &known);
            assert_ne!(before.grid(), solution);
            assert_eq!(
                stuck(puzzle, solution, &[&known[..], &[technique]].concat()).grid(),
                solution
            );
            let symbols = Symbols::default();
            let shown =
                practice(puzzle, solution, technique, &symbols, Phrases::english()).unwrap();
            assert_eq!(shown.board.notes(&symbols), before.notes(&symbols));
            assert!(every(&before, solution, technique).contains(&shown.step));
        }
        let past_basics = others.into_iter().filter(|(rung, ..)| rung.tier() == Tier::Patterns);
        for (_, puzzle, solution) in past_basics.take(3) {
            let with = stuck(puzzle, solution, &[&known[..], &[technique]].concat());
            let without = stuck(puzzle, solution, &[&known, technique.relatives()].concat());
            assert!(
                with.grid() != solution || without.grid() == solution,
                "{technique} {puzzle:?}"
            );
        }
    }
}

#[test]
fn every_rung_is_practised_where_those_below_it_stop() {
    for (puzzle, solution) in of_each_rung(1) {
        let technique = grade(&puzzle, &solution).hardest.technique();
        if technique.taught_as_hardest().is_some() {
            let shown =
                practice(&puzzle, &solution, technique, &Symbols::default(), Phrases::english());
            assert_eq!(shown.unwrap().step.technique.family(), technique);
        }
    }
    assert!(Technique::Bug.check(Variant::KILLER).is_err());
}
