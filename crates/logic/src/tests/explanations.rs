//! Explanations: each step follows from those before it, and none is wasted.

use gridsmith_board::{Grid, Puzzle};

use super::plain::Plain;
use super::samples::{of_each_rung, of_each_variant, solved};
use crate::techniques::singles;
use crate::{Rung, Step, explain, grade, next_steps};

fn samples() -> impl Iterator<Item = (Puzzle, Grid)> {
    of_each_rung(3).into_iter().chain(of_each_variant(6))
}

/// Whether the plain solver makes the same deduction, from the steps told so far alone.
fn follows(plain: &Plain, step: &Step) -> bool {
    let found = plain.find(step.technique);
    step.place.iter().chain(&step.remove).all(|candidate| found.contains(candidate))
}

#[test]
fn each_step_follows_from_those_told_and_together_they_solve_the_puzzle() {
    for (puzzle, solution) in samples() {
        let mut plain = Plain::new(&puzzle);
        let (steps, hardest) = (explain(&puzzle, &solution), grade(&puzzle, &solution).hardest);
        for step in &steps {
            assert!(step.place.is_empty() != step.remove.is_empty(), "{step:?}");
            assert!(
                step.technique == Rung::Backtracking || follows(&plain, step),
                "{puzzle:?} {step:?}"
            );
            let mut simpler = singles::RUNGS.into_iter().filter(|&rung| {
                rung <= hardest && (rung < step.technique || step.place.is_empty())
            });
            assert!(simpler.all(|rung| plain.find(rung).is_empty()), "{step:?} skips a single");
            for candidate in step.place.iter().chain(&step.remove) {
                assert!(step.text.contains(&puzzle.layout().cell_name(candidate.cell)), "{step:?}");
            }
            plain.marks.apply(step);
        }
        assert_eq!(*plain.marks.grid(), solution);
        assert_eq!(steps.iter().map(|step| step.technique).max(), Some(hardest));
    }
}

#[test]
fn a_lone_removal_is_always_needed_for_the_placement_after_it() {
    let mut checked = 0;
    for (puzzle, solution) in samples() {
        let mut plain = Plain::new(&puzzle);
        let steps = explain(&puzzle, &solution);
        assert!(steps.last().is_some_and(|step| step.remove.is_empty()));
        for pair in steps.windows(2) {
            if pair[0].place.is_empty() && pair[1].remove.is_empty() {
                assert!(!follows(&plain, &pair[1]), "{:?} leads nowhere", pair[0]);
                checked += 1;
            }
            plain.marks.apply(&pair[0]);
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_hint_is_the_explanation_up_to_its_first_placement() {
    for (puzzle, solution) in of_each_rung(1) {
        let steps = explain(&puzzle, &solution);
        let end = steps.iter().position(|step| !step.place.is_empty()).unwrap();
        assert_eq!(next_steps(&puzzle, &solution), steps[..=end]);
        assert_eq!(next_steps(&solved(&solution.to_string()).0, &solution), []);
    }
}
