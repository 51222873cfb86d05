//! Explanations: each step follows from those before it, and none is wasted.

use std::collections::BTreeSet;

use gridsmith_board::{Cage, Cell, Digit, Grid, HouseKind, Puzzle, Variant};
use gridsmith_phrases::Phrases;

use super::plain::Plain;
use super::samples::{generated, graded, how_many, killers, of_each_rung, of_each_variant};
use crate::{
    Candidate, CandidateGrid, Question, Rung, Step, Technique, explain, explain_from, explain_with,
    grade,
};

fn samples() -> impl Iterator<Item = (Puzzle, Grid)> {
    let fresh = generated(Variant::KILLER, 8).take(how_many() / 50);
    of_each_rung(3).into_iter().chain(of_each_variant(6)).chain(killers()).chain(fresh)
}

fn rung_of(step: &Step) -> Rung {
    step.technique.rung().expect("a solution is told in rungs")
}

/// Whether the plain solver makes the same deduction, from the steps told so far alone.
fn follows(plain: &Plain, step: &Step) -> bool {
    let found = plain.find(rung_of(step));
    if let [Candidate { cell, digit }] = step.place[..]
        && step.technique == Technique::InnieOutie
    {
        let others = plain.pencilled.candidates(cell).without(digit);
        return others.iter().all(|digit| found.contains(&Candidate { cell, digit }));
    }
    step.place.iter().chain(&step.remove).all(|candidate| found.contains(candidate))
}

#[test]
fn each_step_follows_from_those_told_and_together_they_solve_the_puzzle() {
    for (puzzle, solution) in samples() {
        let mut plain = Plain::new(&puzzle, CandidateGrid::new(&puzzle));
        let (steps, hardest) = (explain(&puzzle, &solution), grade(&puzzle, &solution).hardest);
        for step in &steps {
            assert!(step.place.is_empty() != step.remove.is_empty(), "{step:?}");
            assert!(
                step.technique == Technique::Backtracking || follows(&plain, step),
                "{puzzle:?} {step:?}"
            );
            let mut simpler = Rung::SINGLES
                .into_iter()
                .filter(|&rung| rung <= hardest && (rung < rung_of(step) || step.place.is_empty()));
            assert!(simpler.all(|rung| plain.find(rung).is_empty()), "{step:?} skips a single");
            for candidate in step.place.iter().chain(&step.remove) {
                assert!(step.text.contains(&puzzle.layout().cell_name(candidate.cell)), "{step:?}");
            }
            plain.pencilled.apply(step);
        }
        assert_eq!(*plain.pencilled.grid(), solution);
        assert_eq!(steps.iter().map(rung_of).max(), Some(hardest));
    }
}

#[test]
fn a_lone_removal_is_always_needed_for_the_placement_after_it() {
    let mut checked = 0;
    for (puzzle, solution) in samples() {
        let mut plain = Plain::new(&puzzle, CandidateGrid::new(&puzzle));
        let steps = explain(&puzzle, &solution);
        assert!(steps.last().is_some_and(|step| step.remove.is_empty()));
        for pair in steps.windows(2) {
            if pair[0].place.is_empty() && pair[1].remove.is_empty() {
                assert!(!follows(&plain, &pair[1]), "{:?} leads nowhere", pair[0]);
                checked += 1;
            }
            plain.pencilled.apply(&pair[0]);
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_hint_is_the_explanation_up_to_its_first_placement() {
    for (puzzle, solution) in of_each_rung(1) {
        let steps = explain(&puzzle, &solution);
        let end = steps.iter().position(|step| !step.place.is_empty()).unwrap();
        let full = puzzle.with_givens(solution.clone());
        let next = |puzzle| {
            explain_from(
                &CandidateGrid::new(puzzle),
                &solution,
                Question::NextDigit,
                &Default::default(),
                Phrases::english(),
            )
        };
        assert_eq!(next(&puzzle), steps[..=end]);
        assert_eq!(next(&full), []);
    }
}

#[test]
fn a_killer_is_pencilled_from_its_combinations() {
    let cages = Cage::parse_list(Variant::KILLER, "3:0,1;12:2,3,4").unwrap();
    let puzzle = Puzzle::killer(Grid::blank(Variant::KILLER), cages).unwrap();
    let mut pencilled = CandidateGrid::new(&puzzle);
    pencilled.place(Candidate { cell: Cell::new(2), digit: Digit::from_index(3) });
    let shown = |cell| {
        String::from_iter(pencilled.candidates(Cell::new(cell)).iter().map(|d| d.to_string()))
    };
    assert_eq!([0, 3, 80].map(shown), ["12", "123567", "123456789"]);
}

#[test]
fn no_step_mentions_a_candidate_that_is_not_pencilled_and_a_lone_innie_is_placed() {
    let mut placed = 0;
    for (puzzle, solution) in killers() {
        let mut pencilled = CandidateGrid::new(&puzzle);
        for step in explain(&puzzle, &solution) {
            let mut mentioned = step.remove.iter().chain(&step.place);
            assert!(mentioned.all(|c| pencilled.candidates(c.cell).contains(c.digit)), "{step:?}");
            if step.technique == Technique::InnieOutie && step.cells.len() == 1 {
                assert_eq!(step.place.len(), 1, "{step:?}");
                placed += 1;
            }
            pencilled.apply(&step);
        }
    }
    assert!(placed > 10);
}

#[test]
fn turbot_fish_go_by_the_name_of_their_shape() {
    let mut seen = BTreeSet::new();
    let rows = graded().iter().filter(|row| row.hardest == Rung::TurbotFish).take(40);
    for step in rows.flat_map(|row| explain(&row.puzzle, &row.solution)) {
        let (Rung::TurbotFish, [one, other]) = (rung_of(&step), &step.houses[..]) else { continue };
        let layout = Variant::CLASSIC.layout();
        let [near, across] = [step.links[1].from.cell, step.links[1].to.cell];
        let ((row, column), (other_row, other_column)) =
            (layout.position(near), layout.position(across));
        let are_lines = !one.kind.is_box() && !other.kind.is_box();
        let is_level =
            if one.kind == HouseKind::Row { column == other_column } else { row == other_row };
        let skyscraper = are_lines && one.kind == other.kind && is_level;
        let kite =
            are_lines && one.kind != other.kind && layout.box_of(near) == layout.box_of(across);
        let named = ["skyscraper", "two-string kite"].map(|name| step.text.contains(name));
        assert_eq!(named, [skyscraper, kite], "{}", step.text);
        assert_eq!(
            named,
            [Technique::Skyscraper, Technique::TwoStringKite].map(|it| it == step.technique)
        );
        seen.insert(named);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn no_digit_follows_a_number_as_if_in_one_list() {
    for (puzzle, solution) in samples() {
        for Step { text, .. } in explain(&puzzle, &solution) {
            for words in Vec::from_iter(text.split(' ')).windows(3) {
                let is_house = ["row", "column", "box", "region", "window"].contains(&words[0]);
                let runs_on = words[1].ends_with(',') && words[2].starts_with(char::is_numeric);
                assert!(!(is_house && runs_on), "{text}");
            }
        }
    }
}

#[test]
fn symbols_replace_every_digit_and_nothing_else() {
    const GREEK: &str = "αβγδεζηθι";
    for (puzzle, solution) in of_each_rung(1) {
        let lettered =
            explain_with(&puzzle, &solution, &GREEK.parse().unwrap(), Phrases::english());
        for (Step { text, .. }, plain) in lettered.into_iter().zip(explain(&puzzle, &solution)) {
            for words in Vec::from_iter(text.split([' ', '('])).windows(2) {
                let is_house = ["row", "column", "box"].contains(&words[0]);
                assert!(is_house || !words[1].starts_with(char::is_numeric), "{text}");
            }
            let digit = |letter| {
                GREEK.chars().zip('1'..).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
            };
            assert_eq!(String::from_iter(text.chars().map(digit)), plain.text);
        }
    }
}

#[test]
fn every_language_explains_the_same_steps_with_no_english_left() {
    const ENGLISH: [&str; 12] =
        ["the", "is", "and", "or", "of", "row", "column", "box", "it", "from", "only", "Place"];
    let puzzles = Vec::from_iter(of_each_rung(1).into_iter().chain(killers().take(8)));
    for language in Phrases::languages().skip(1) {
        let phrases = Phrases::of(language);
        assert!(Technique::ALL.iter().all(|it| phrases.technique(it) != phrases.lesson(it)));
        for (puzzle, solution) in &puzzles {
            let translated = explain_with(puzzle, solution, &Default::default(), &phrases);
            for (step, english) in translated.into_iter().zip(explain(puzzle, solution)) {
                let mut words = step.text.split(|letter: char| !letter.is_alphabetic());
                assert!(!words.any(|word| ENGLISH.contains(&word)), "{}", step.text);
                assert!(!step.text.contains('{'), "{}", step.text);
                assert_eq!(Step { text: english.text.clone(), ..step }, english);
            }
        }
    }
}
