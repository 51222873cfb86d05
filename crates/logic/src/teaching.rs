//! Whether a puzzle teaches a technique, and the position at which to practise it.
//!
//! A puzzle teaches a technique if the basics do not finish it, and the basics with that technique
//! do. For one of the basics, or a chain, it teaches whichever is its hardest rung.

use std::ops::RangeInclusive;

use gridsmith_board::{CellSet, Grid, Puzzle, Symbols};
use gridsmith_phrases::Phrases;

use crate::candidates::CandidateSet;
use crate::explain::{every_step, explain};
use crate::position::{Position, with_position};
use crate::row::Scope;
use crate::techniques::singles;
use crate::{Candidate, CandidateGrid, Rung, Step, Technique, Tier};

impl Technique {
    /// The rung, if to teach it is only to have it as the hardest.
    pub fn taught_as_hardest(self) -> Option<Rung> {
        self.as_rung().filter(|rung| rung.tier() != Tier::Patterns)
    }

    /// The hardest rung of a puzzle that teaches it is one of these.
    pub fn hardest_rungs(self) -> RangeInclusive<Rung> {
        match self.taught_as_hardest() {
            Some(rung) => rung..=rung,
            None => Tier::Patterns.easiest()..=self.rung().unwrap_or(Rung::Backtracking),
        }
    }

    /// What a learner of it is taken to know, easiest first.
    pub fn prerequisites(self) -> Vec<Self> {
        let first_unknown = self.taught_as_hardest().unwrap_or(Tier::Patterns.easiest());
        [&Self::ALL[..first_unknown as usize], self.simpler_cases()].concat()
    }

    /// They count as basics when it is taught.
    fn simpler_cases(self) -> &'static [Self] {
        match self {
            Self::Swordfish => &[Self::XWing],
            Self::Jellyfish => &[Self::XWing, Self::Swordfish],
            Self::FinnedXWing => &[Self::XWing, Self::Skyscraper],
            Self::FinnedSwordfish => {
                &[Self::XWing, Self::Skyscraper, Self::FinnedXWing, Self::Swordfish]
            }
            Self::AlsXz => &[Self::XyWing, Self::XyzWing],
            _ => &[],
        }
    }

    /// The other plain fish or wings. A puzzle must not need them, since they are no cases of it,
    /// but nor may they finish the puzzle in its place.
    pub(crate) fn relatives(self) -> &'static [Self] {
        match self {
            Self::FinnedXWing => &[Self::Swordfish, Self::Jellyfish],
            Self::FinnedSwordfish => &[Self::Jellyfish],
            Self::AlsXz => &[Self::WWing],
            _ => &[],
        }
    }
}

/// Whether the puzzle, which has this solution alone and this `hardest` rung, teaches a technique.
pub fn teaches(puzzle: &Puzzle, solution: &Grid, hardest: Rung, technique: Technique) -> bool {
    if !technique.hardest_rungs().contains(&hardest) {
        return false;
    }
    technique.taught_as_hardest().is_some()
        || role_of(puzzle, solution, technique) == Role::Finishes
}

/// Whether the puzzle's own explanation never shows this case of a rung, as when it uses
/// skyscrapers where kites would do. Such a puzzle teaches it, but is a poor one to make.
pub fn is_upstaged(puzzle: &Puzzle, solution: &Grid, technique: Technique) -> bool {
    let is_case_of_a_pattern = technique.as_rung().is_none()
        && technique.rung().is_some_and(|rung| rung.tier() == Tier::Patterns);
    is_case_of_a_pattern && explain(puzzle, solution).iter().all(|step| step.technique != technique)
}

/// What a technique does for a puzzle, once all that a learner knows has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It has no step, or the puzzle does not need one.
    Idle,
    Helps,
    Finishes,
}

pub fn role_of(puzzle: &Puzzle, solution: &Grid, technique: Technique) -> Role {
    let known = technique.prerequisites();
    with_position!(puzzle, solution, |position| {
        play(position, &known);
        let mut without = position.clone();
        if position.open().is_empty() || !play_round(position, technique) {
            return Role::Idle;
        }
        play(position, &[&known[..], &[technique]].concat());
        if !position.open().is_empty() {
            return Role::Helps;
        }
        play(&mut without, &[&known, technique.relatives()].concat());
        if without.open().is_empty() { Role::Idle } else { Role::Finishes }
    })
}

/// A puzzle at the first moment that needs a technique.
#[derive(Clone, Debug)]
pub struct Practice<'a> {
    pub board: CandidateGrid<'a>,
    pub step: Step,
}

/// A [`Practice`] as a record has it.
#[derive(serde::Serialize)]
pub struct PracticeFields {
    /// With the givens.
    pub entries: String,
    pub notes: Vec<String>,
    pub step: Step,
}

impl Practice<'_> {
    pub fn into_fields(self, symbols: &Symbols) -> PracticeFields {
        let Self { board, step } = self;
        PracticeFields { entries: symbols.write(board.grid()), notes: board.notes(symbols), step }
    }
}

/// Plays all that a learner knows, and takes the step of the technique that then leads furthest.
/// There is one if the puzzle [`teaches`] it.
pub fn practice<'a>(
    puzzle: &'a Puzzle,
    solution: &Grid,
    technique: Technique,
    symbols: &Symbols,
    phrases: &Phrases,
) -> Option<Practice<'a>> {
    let known = technique.prerequisites();
    with_position!(puzzle, solution, |position| {
        (position.symbols, position.phrases) = (Some(symbols), Some(phrases));
        play(position, &known);
        let left_after = |step: &Step| {
            let (mut position, mut removed) = (position.clone(), CandidateSet::EMPTY);
            step.remove.iter().for_each(|&candidate| removed.insert(candidate));
            position.remove(&removed);
            play(&mut position, &known);
            position.open().len()
        };
        // Of equals it takes the first, which is the shortest.
        let step = every_step(position, technique).into_iter().min_by_key(left_after)?;
        let mut board = CandidateGrid::new(puzzle);
        for (cell, digit) in solution.filled() {
            if position.open().contains(cell) {
                board.keep_only(cell, position.digits()[cell]);
            } else {
                board.place(Candidate { cell, digit });
            }
        }
        Some(Practice { board, step })
    })
}

/// Plays rounds of the first of these techniques that has one, until none has.
fn play<const W: usize, const D: usize>(position: &mut Position<W, D>, techniques: &[Technique]) {
    while !position.open().is_empty() && techniques.iter().any(|&it| play_round(position, it)) {}
}

/// Says whether the round changed anything.
fn play_round<const W: usize, const D: usize>(
    position: &mut Position<W, D>,
    technique: Technique,
) -> bool {
    let filled = technique.as_rung().map_or(CellSet::EMPTY, |rung| singles::find(rung, position));
    if !filled.is_empty() {
        position.fill(filled);
        return true;
    }
    let mut removed = CandidateSet::EMPTY;
    technique.row().find(position, Scope::ALL, &mut removed);
    debug_assert!((removed - *position.wrong()).is_empty(), "{technique} removed a true candidate");
    if removed.is_empty() {
        return false;
    }
    position.remove(&removed);
    true
}
