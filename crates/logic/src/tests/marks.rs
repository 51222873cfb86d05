//! The rungs for marks: their grades, their steps and their words.

use std::collections::BTreeSet;

use gridsmith_board::{Cell, DigitSet, Grid, Mark, MarkKind, Puzzle, Rule, Variant};
use gridsmith_phrases::Phrases;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::grades::check_against_plain;
use super::marked::marked;
use super::plain::{Found, Plain};
use super::samples::{how_many, rng};
use crate::geometry::{Geometry, SINGLE};
use crate::marks::{Clue, Form, specimen};
use crate::{
    Candidate, CandidateGrid, Question, Rung, Step, Technique, Tier, explain, explain_from,
    explain_with, grade, hardest_up_to,
};

const RUNGS: [Rung; 4] = [Rung::Mark, Rung::MarkLocked, Rung::MarkConflict, Rung::MarkSum];

#[test]
fn every_round_of_a_marked_puzzle_is_what_the_plain_definitions_give() {
    marked().iter().cloned().for_each(check_against_plain);
}

/// Whether the plain solver makes the same move. One of `mark` needs only the cells that it shows.
fn follows(plain: &Plain, step: &Step) -> bool {
    let found = match step.technique.rung().unwrap() {
        Rung::Mark => plain.each_mark_once(&step.cells),
        rung => plain.find(rung),
    };
    step.place.iter().chain(&step.remove).all(|candidate| found.contains(candidate))
}

#[test]
fn each_step_follows_from_those_told_and_shows_its_marks() {
    let mut seen = BTreeSet::new();
    for (puzzle, solution) in marked() {
        let mut plain = Plain::new(puzzle, CandidateGrid::new(puzzle));
        let (steps, hardest) = (explain(puzzle, solution), grade(puzzle, solution).hardest);
        let mut chains = 0;
        for step in &steps {
            let rung = step.technique.rung().unwrap();
            // A lone innie is placed, where its plain twin removes the other digits. The plain
            // chains and nets are slow, so a short run checks only each puzzle's first few.
            let is_placed_innie = rung == Rung::InnieOutie && !step.place.is_empty();
            chains += usize::from(rung.tier() >= Tier::Chains);
            if !is_placed_innie && (rung.tier() < Tier::Chains || chains <= how_many() / 100) {
                assert!(follows(&plain, step), "{puzzle:?} {step:?}");
            }
            let has_absence = puzzle.variant().rules().any(|rule| rule.absence().is_some());
            assert!(!RUNGS.contains(&rung) || has_absence || !step.marks.is_empty(), "{step:?}");
            for mark in step.marks.iter().map(|&number| &puzzle.marks()[number]) {
                assert!(mark.cells.iter().any(|cell| step.cells.contains(cell)), "{step:?}");
                seen.insert(rung);
            }
            plain.pencilled.apply(step);
        }
        assert_eq!(plain.pencilled.grid(), solution);
        assert_eq!(steps.iter().filter_map(|step| step.technique.rung()).max(), Some(hardest));
    }
    let readers = RUNGS.into_iter().chain([Rung::Aic, Rung::ForcingChain, Rung::ForcingNet]);
    assert_eq!(Vec::from_iter(readers.filter(|rung| !seen.contains(rung))), []);
}

/// A board as a player might leave it, with digits and notes that no order of steps would give.
fn scribbled<'a>(puzzle: &'a Puzzle, solution: &Grid, rng: &mut impl Rng) -> CandidateGrid<'a> {
    let (mut board, placed) = (CandidateGrid::new(puzzle), rng.random_range(0.1..0.5));
    for (cell, digit) in solution.filled() {
        if rng.random_bool(placed) {
            board.place(Candidate { cell, digit });
        } else {
            board.keep_only(cell, DigitSet::from_bits(rng.random()) | DigitSet::only(digit));
        }
    }
    board
}

#[test]
fn every_step_on_a_players_own_notes_is_one_that_the_plain_definitions_allow() {
    let (mut rng, symbols) = (rng(26), Default::default());
    for (puzzle, solution) in marked().iter().cycle().take(how_many()) {
        let plain = Plain::new(puzzle, scribbled(puzzle, solution, &mut rng));
        let rung = RUNGS.into_iter().filter(|it| it.applies_to(puzzle.variant())).choose(&mut rng);
        let Some(rung) = rung else { continue };
        let question = Question::Every(rung.technique());
        let found = if rung == Rung::Mark {
            plain.each_mark_once(puzzle.layout().cells())
        } else {
            plain.find(rung)
        };
        for step in explain_from(&plain.pencilled, solution, question, &symbols, Phrases::english())
        {
            assert!(step.remove.iter().all(|it| found.contains(it)), "{puzzle:?} {step:?}");
            assert!(
                step.remove.iter().all(|it| solution.get(it.cell) != Some(it.digit)),
                "{step:?}"
            );
        }
    }
}

/// Whether singles finish a puzzle, with each constraint narrowing by itself.
fn propagation_finishes(puzzle: &Puzzle) -> bool {
    let (mut plain, constraints) =
        (Plain::new(puzzle, CandidateGrid::new(puzzle)), puzzle.constraints());
    let cells = puzzle.layout().cells();
    loop {
        let before = Vec::from_iter(cells.iter().map(|&cell| plain.held(cell)));
        let mut board = before.clone();
        constraints.iter().for_each(|(_, constraint)| constraint.narrow(&mut board));
        cells.iter().for_each(|&cell| plain.pencilled.keep_only(cell, board[cell.index()]));
        let singles = Found::from_iter(Rung::SINGLES.into_iter().flat_map(|rung| plain.find(rung)));
        if board == before && singles.is_empty() {
            return plain.pencilled.grid().filled_count() == cells.len();
        }
        singles.into_iter().for_each(|single| plain.pencilled.place(single));
    }
}

#[test]
fn reading_marks_with_singles_finishes_whatever_plain_propagation_does() {
    let (mut rng, mut needed_marks) = (rng(27), 0);
    for (puzzle, solution) in marked() {
        // The barest board on the way to the solution that propagation finishes.
        let mut puzzle = puzzle.clone();
        while !propagation_finishes(&puzzle) {
            let (mut givens, (cell, digit)) =
                (puzzle.givens().clone(), solution.filled().choose(&mut rng).unwrap());
            givens.set(cell, Some(digit));
            puzzle = puzzle.with_givens(givens);
        }
        assert!(hardest_up_to(&puzzle, solution, Tier::Singles.hardest()).is_some(), "{puzzle:?}");
        needed_marks += usize::from(grade(&puzzle, solution).techniques.rounds(Rung::Mark) > 0);
    }
    assert!(needed_marks > marked().len() / 2);
}

#[test]
fn a_rung_applies_only_where_a_puzzle_can_need_it() {
    for (variant, expected) in [
        ("classic", ""),
        ("killer", "common-peer"),
        ("anti-knight", "common-peer"),
        ("odd-even", "mark"),
        ("non-consecutive", "mark mark-locked mark-conflict"),
        ("6x6+thermo", "mark mark-locked mark-conflict"),
        ("sandwich", "mark mark-conflict mark-sum"),
        ("anti-king+xv", "mark mark-locked mark-conflict mark-sum common-peer"),
    ] {
        let rungs = RUNGS.into_iter().chain([Rung::CommonPeer]);
        let rungs = rungs.filter(|rung| rung.applies_to(variant.parse().unwrap()));
        assert_eq!(Vec::from_iter(rungs.map(Rung::name)).join(" "), expected, "{variant}");
    }
    for (puzzle, solution) in marked() {
        let techniques = grade(puzzle, solution).techniques;
        assert!(techniques.iter().all(|(rung, _)| rung.applies_to(puzzle.variant())), "{puzzle:?}");
    }
}

/// Whether it joins two cells, and some digit can be in neither.
fn has_unpaired_digit(kind: &'static MarkKind, variant: Variant) -> bool {
    let (mut has_one, peers) = (false, &Geometry::<SINGLE>::shared(variant).peers);
    specimen(kind, variant.size()).lower(variant.size(), &mut |constraint| {
        let clue = Clue::of(gridsmith_board::Source::Mark(0), &constraint, peers);
        if clue.order.len() == 2 && matches!(clue.form, Form::Line(_) | Form::Sum { .. }) {
            let kept = clue.supported(&clue.options(|_| variant.digits()));
            has_one |= kept.digits[0] | kept.digits[1] != variant.digits();
        }
    });
    has_one
}

#[test]
fn every_kind_of_mark_and_every_rule_has_its_words_in_every_language() {
    let mut keys = BTreeSet::new();
    for variant in Variant::with_one_modern_rule() {
        for &kind in variant.rules().flat_map(Rule::marks) {
            keys.insert(format!("mark.{}.reason", kind.name));
            keys.extend(
                has_unpaired_digit(kind, variant).then(|| format!("mark.{}.never", kind.name)),
            );
        }
        for rule in variant.rules() {
            keys.extend(rule.absence().map(|_| format!("unmarked.{rule}.reason")));
            keys.extend(rule.moves().first().map(|_| format!("unmarked.{rule}.away")));
        }
    }
    assert!(keys.contains("mark.black.never") && !keys.contains("mark.white.never"));
    for phrases in Phrases::languages().map(Phrases::of) {
        let known = BTreeSet::from_iter(phrases.keys().map(str::to_owned));
        let lacking = Vec::from_iter(keys.difference(&known));
        assert!(lacking.is_empty(), "{}.toml lacks {lacking:?}", phrases.tag());
    }
}

#[test]
fn every_language_tells_the_same_steps_with_no_gap_and_no_english() {
    const ENGLISH: [&str; 10] = ["the", "is", "and", "or", "of", "row", "be", "at", "from", "only"];
    let languages = Vec::from_iter(Phrases::languages().skip(1).map(Phrases::of));
    for ((puzzle, solution), phrases) in marked().iter().zip(languages.iter().cycle()) {
        let translated = explain_with(puzzle, solution, &Default::default(), phrases);
        for (step, english) in translated.into_iter().zip(explain(puzzle, solution)) {
            let mut words = step.text.split(|letter: char| !letter.is_alphabetic());
            assert!(!words.any(|word| ENGLISH.contains(&word)), "{}", step.text);
            for text in [&step.text, &english.text] {
                assert!(!["{", "  ", " .", " ,"].iter().any(|gap| text.contains(gap)), "{text}");
            }
            assert_eq!(Step { text: english.text.clone(), ..step }, english);
        }
    }
}

/// The steps of `mark` on an empty board with one mark.
fn first_steps(variant: &str, kind: &str, cells: &[usize], sum: Option<u8>) -> Vec<String> {
    const GRID: &str =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    let (variant, kind) = (variant.parse().unwrap(), MarkKind::from_name(kind).unwrap());
    let mark = Mark { sum, ..Mark::new(kind, cells.iter().copied().map(Cell::new)) };
    let puzzle = Puzzle::new(variant, Grid::blank(variant)).with_marks(vec![mark]).unwrap();
    let solution = Grid::parse(variant, GRID).unwrap();
    assert!(puzzle.is_solved_by(&solution));
    let (board, question) = (CandidateGrid::new(&puzzle), Question::Every(Technique::Mark));
    let steps = explain_from(&board, &solution, question, &Default::default(), Phrases::english());
    steps.into_iter().map(|step| step.text).collect()
}

#[test]
fn steps_give_the_reasons_that_solvers_give() {
    let row = Vec::from_iter(0..9);
    for (steps, reason) in [
        (first_steps("thermo", "thermo", &row[..6], None), "the bulb can be at most 4."),
        (first_steps("kropki-pairs", "black", &[0, 1], None), "A black dot never holds 5, 7 or 9."),
        (first_steps("xv-pairs", "x", &[14, 15], None), "An X never holds 5."),
        (first_steps("odd-even", "even", &[1], None), "r1c2 has a square, so it is even."),
        (first_steps("greater-than", "greater", &[1, 0], None), "r1c1 can be at most 8."),
        (first_steps("arrow", "arrow", &[36, 27, 28], None), "at least 3, so the circle must be"),
        (
            first_steps("sandwich", "sandwich", &row, Some(35)),
            "1 and 9 only the pair of places (r1c1, r1c9)",
        ),
    ] {
        assert!(steps.iter().any(|text| text.contains(reason)), "{reason} is not in {steps:#?}");
    }
}
