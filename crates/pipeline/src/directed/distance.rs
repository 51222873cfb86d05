//! How far a puzzle is from a target.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use gridsmith_board::{Grid, Puzzle};
use gridsmith_logic::{Grade, Role, Technique, Tier, grade, rate_se, role_of};
use gridsmith_search::{Lookahead, Solved};

use super::RATING_WORK;
use crate::Target;
use crate::methods::Lanes;

/// What grading at the forcing rungs and a look ahead cost, in plain attempts.
const FORCING_WORK: u64 = 4;
const LOOKAHEAD_WORK: u64 = 4;

/// Gaps in order of importance, which is also the order of their cost to measure. One is
/// measured only when those before it are closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    clues: u32,
    rung: u32,
    /// No rung lies between forcing nets and backtracking, so there a puzzle is nearer if more of its
    /// wrong candidates survive being tried.
    lookahead: u32,
    effort: u32,
    se: u32,
}

impl Distance {
    pub const ON_TARGET: Self = Self { clues: 0, rung: 0, lookahead: 0, effort: 0, se: 0 };
    pub const FARTHEST: Self = Self { clues: u32::MAX, ..Self::ON_TARGET };

    /// Adds the cost of measuring to `work`. Only an extreme target has a `lookahead`.
    pub fn of(
        candidate: &Solved,
        target: &Target,
        lanes: &Lanes,
        lookahead: Option<Lookahead>,
        work: &mut u64,
    ) -> Self {
        let clues = lanes.clue_gap(candidate.clues()) as u32;
        let mut distance = Self { clues, ..Self::ON_TARGET };
        if distance != Self::ON_TARGET {
            return distance;
        }
        let (puzzle, solution) = candidate.to_puzzle(lanes.kernel.variant());
        if target.refusal_of_clues(&puzzle).is_some() {
            return Self { clues: 1, ..distance };
        }
        let grade = LazyCell::new(|| grade(&puzzle, &solution));
        if let Some(Lookahead { survived, is_stuck }) = lookahead {
            *work += LOOKAHEAD_WORK;
            if !is_stuck || grade.hardest.tier() < Tier::Backtracking {
                return Self { rung: 1, lookahead: u32::MAX - survived, ..distance };
            }
        }
        distance.rung = match target.recipe.teaches {
            Some(technique) if technique.taught_as_hardest().is_none() => {
                teaching_gap(&puzzle, &solution, &grade, target, technique)
            }
            _ => rung_gap(&grade, target),
        };
        if grade.hardest.tier() >= Tier::Forcing {
            *work += FORCING_WORK;
        }
        if distance.rung == 0
            && let Some(effort) = target.efforts(grade.hardest)
        {
            distance.effort = gap(grade.effort, effort);
        }
        if distance == Self::ON_TARGET
            && let Some(se) = &target.recipe.se
        {
            *work += RATING_WORK;
            distance.se = rate_se(&puzzle, &solution).map_or(u32::MAX, |r| gap(r.tenths, se));
        }
        distance
    }
}

/// A puzzle that uses a wanted rung on its way to a harder one is only a step from needing just
/// that. Failing this, harder is nearer, since a rung is tried only when those below it stall.
fn rung_gap(grade: &Grade, target: &Target) -> u32 {
    let wanted = target.lowest_likely_rung()..=*target.rungs.end();
    if wanted.contains(&grade.hardest) {
        0
    } else if grade.techniques.iter().any(|(rung, _)| wanted.contains(&rung)) {
        1
    } else {
        2 + (*wanted.start() as u32).saturating_sub(grade.hardest as u32)
    }
}

/// As [`rung_gap`], where the technique is to finish the puzzle with only the basics' help.
fn teaching_gap(
    puzzle: &Puzzle,
    solution: &Grid,
    grade: &Grade,
    target: &Target,
    technique: Technique,
) -> u32 {
    if grade.hardest.tier() <= Tier::Basics {
        return 3 + Tier::Basics.hardest() as u32 - grade.hardest as u32;
    }
    match role_of(puzzle, solution, technique) {
        Role::Finishes if target.rungs.contains(&grade.hardest) => 0,
        Role::Finishes | Role::Helps => 1,
        Role::Idle => 2,
    }
}

fn gap<T: Copy + Into<u32>>(value: T, range: &RangeInclusive<T>) -> u32 {
    let (value, start, end) = (value.into(), (*range.start()).into(), (*range.end()).into());
    start.saturating_sub(value).max(value.saturating_sub(end))
}
