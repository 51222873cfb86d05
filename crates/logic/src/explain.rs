//! A solution as steps that a person can follow.
//!
//! Each placement is planned alone. Removals are tried in rounds, simplest first, until a single
//! appears; then only those that the single depends on are told, and the rest are forgotten.

use gridsmith_board::{CellSet, Grid, Puzzle, Symbols, Variant};
use gridsmith_phrases::Phrases;

use crate::candidates::CandidateSet;
use crate::position::{Position, with_position};
use crate::proof::Proof;
use crate::row::Scope;
use crate::techniques::single_proofs;
use crate::words::say;
use crate::{
    Candidate, CandidateGrid, Rung, StatedRemainder, Step, Technique, Tier, hardest_up_to,
};

/// Every step from the givens to the puzzle's only solution.
pub fn explain(puzzle: &Puzzle, solution: &Grid) -> Vec<Step> {
    explain_with(puzzle, solution, &Symbols::default(), Phrases::english())
}

/// As [`explain`], with the text in another alphabet and language.
pub fn explain_with(
    puzzle: &Puzzle,
    solution: &Grid,
    symbols: &Symbols,
    phrases: &Phrases,
) -> Vec<Step> {
    let steps = explain_with_remainders(puzzle, solution, symbols, phrases);
    steps.into_iter().map(|(step, _)| step).collect()
}

/// As [`explain_with`], with what each step says by the rule of 45.
pub fn explain_with_remainders(
    puzzle: &Puzzle,
    solution: &Grid,
    symbols: &Symbols,
    phrases: &Phrases,
) -> Vec<(Step, Vec<StatedRemainder>)> {
    with_position!(puzzle, solution, |position| {
        (position.symbols, position.phrases) = (Some(symbols), Some(phrases));
        steps(position, hardest_single(puzzle, solution), usize::MAX)
    })
}

/// What a player wants to know of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Every step to the solution.
    Solution,
    /// The steps up to and including the next placement.
    NextDigit,
    /// Every step of this technique that the board has as it stands, shortest first.
    Every(Technique),
}

/// Answers a question about a board with candidates, which must include the only solution.
pub fn explain_from(
    pencilled: &CandidateGrid,
    solution: &Grid,
    question: Question,
    symbols: &Symbols,
    phrases: &Phrases,
) -> Vec<Step> {
    let puzzle = pencilled.as_puzzle();
    with_position!(&puzzle, solution, |position| {
        (position.symbols, position.phrases) = (Some(symbols), Some(phrases));
        let mut absent = CandidateSet::EMPTY;
        for cell in position.open().iter() {
            absent.insert_digits(cell, position.geometry.digits - pencilled.candidates(cell));
        }
        position.remove(&absent);
        let placements = match question {
            Question::Solution => usize::MAX,
            Question::NextDigit => 1,
            Question::Every(technique) => return every_step(position, technique),
        };
        let steps = steps(position, hardest_single(&puzzle, solution), placements);
        steps.into_iter().map(|(step, _)| step).collect()
    })
}

/// Where several patterns make the very same move, only the shortest is a step.
pub(crate) fn every_step<const W: usize, const D: usize>(
    position: &Position<W, D>,
    technique: Technique,
) -> Vec<Step> {
    let mut proofs = Vec::new();
    match technique.as_rung() {
        Some(Rung::Backtracking) if !position.open().is_empty() => {
            let plan = plan(position, Rung::Backtracking).into_iter();
            proofs.extend(plan.filter(|it| it.technique == technique).map(|it| it.proof));
        }
        Some(rung) if Rung::SINGLES.contains(&rung) => {
            proofs = single_proofs::all(rung, position);
            proofs.iter_mut().for_each(|it| it.reason = single_proofs::reason(it, position));
        }
        _ => technique.row().find(position, Scope::ALL, &mut proofs),
    }
    proofs.sort_by_cached_key(Proof::length);
    let (mut steps, mut moves) = (Vec::new(), Vec::new());
    for proof in proofs {
        let its_move = (proof.place, proof.rules_out & position.candidates());
        if !moves.contains(&its_move) {
            moves.push(its_move);
            steps.push(take(&mut position.clone(), Deduction { technique, proof }));
        }
    }
    steps
}

/// A single that the grade never needs is not told: it waits for the cages or marks to be read.
/// A classic puzzle has nothing below its singles, so it is spared the grade.
fn hardest_single(puzzle: &Puzzle, solution: &Grid) -> Rung {
    let last = Tier::Singles.hardest();
    if puzzle.variant() == Variant::CLASSIC {
        return last;
    }
    hardest_up_to(puzzle, solution, last).unwrap_or(last)
}

fn steps<const W: usize, const D: usize>(
    position: &mut Position<W, D>,
    hardest: Rung,
    placements: usize,
) -> Vec<(Step, Vec<StatedRemainder>)> {
    let mut steps = Vec::new();
    for _ in 0..placements.min(position.open().len()) {
        pencil_in(position);
        for mut deduction in plan(position, hardest) {
            let remainders = std::mem::take(&mut deduction.proof.remainders);
            steps.push((take(position, deduction), remainders));
        }
    }
    steps
}

/// Drops the candidates that a killer's solver never writes down, since no combination has them.
fn pencil_in<const W: usize, const D: usize>(position: &mut Position<W, D>) {
    let mut unwritten = CandidateSet::EMPTY;
    for cell in position.open().when(position.cages.is_some()).iter() {
        unwritten.insert_digits(cell, position.geometry.digits - position.cage_digits(cell));
    }
    position.remove(&unwritten);
}

#[derive(Clone)]
struct Deduction<const W: usize, const D: usize> {
    technique: Technique,
    proof: Proof<W, D>,
}

/// The deductions that lead to one more digit.
fn plan<const W: usize, const D: usize>(
    start: &Position<W, D>,
    hardest: Rung,
) -> Vec<Deduction<W, D>> {
    let (mut position, mut tried) = (start.clone(), Vec::new());
    loop {
        if let Some(plan) = to_simplest_single(start, &position, &tried, hardest) {
            return cut_short(start, plan, hardest);
        }
        let Some(round) = Rung::ALL.into_iter().find_map(|rung| removals(rung, &position)) else {
            return vec![guess(start)];
        };
        // A remainder of one cell places its digit, and needs no removal to do so.
        if let Some(placing) = round.iter().find(|found| found.proof.place.is_some()) {
            return vec![placing.clone()];
        }
        round.iter().for_each(|found| position.remove(&found.proof.rules_out));
        tried.extend(round);
    }
}

/// The shortest way to a single of the lowest kind that the `tried` removals have `reached`.
fn to_simplest_single<const W: usize, const D: usize>(
    start: &Position<W, D>,
    reached: &Position<W, D>,
    tried: &[Deduction<W, D>],
    hardest: Rung,
) -> Option<Vec<Deduction<W, D>>> {
    for rung in Rung::SINGLES.into_iter().filter(|&rung| rung <= hardest) {
        let proofs = single_proofs::all(rung, reached).into_iter();
        let technique = rung.technique();
        let plans = proofs.map(|proof| support(start, tried, Deduction { technique, proof }));
        if let Some(mut plan) = plans.min_by_key(|plan| length(plan)) {
            let single = &mut plan.last_mut().expect("a plan ends with its goal").proof;
            single.reason = single_proofs::reason(single, reached);
            return Some(plan);
        }
    }
    None
}

/// If some other single appears part of the way through a plan, goes for that instead.
fn cut_short<const W: usize, const D: usize>(
    start: &Position<W, D>,
    plan: Vec<Deduction<W, D>>,
    hardest: Rung,
) -> Vec<Deduction<W, D>> {
    let mut position = start.clone();
    for taken in 1..plan.len() - 1 {
        position.remove(&plan[taken - 1].proof.rules_out);
        if let Some(shorter) = to_simplest_single(start, &position, &plan[..taken], hardest) {
            return cut_short(start, shorter, hardest);
        }
    }
    plan
}

/// A round's deductions, shortest first, if it has any.
fn removals<const W: usize, const D: usize>(
    rung: Rung,
    position: &Position<W, D>,
) -> Option<Vec<Deduction<W, D>>> {
    let mut proofs: Vec<Proof<W, D>> = Vec::new();
    rung.row().find(position, Scope::ALL, &mut proofs);
    proofs.sort_by_cached_key(Proof::length);
    let technique = rung.technique();
    (!proofs.is_empty())
        .then(|| proofs.into_iter().map(|proof| Deduction { technique, proof }).collect())
}

/// A link of a chain is as hard to follow as four cells of a pattern.
fn length<const W: usize, const D: usize>(plan: &[Deduction<W, D>]) -> usize {
    plan.iter().map(|Deduction { proof, .. }| 4 * proof.length() + proof.cells.len()).sum()
}

/// The deductions among those tried that the goal depends on, in order, and then the goal.
fn support<const W: usize, const D: usize>(
    start: &Position<W, D>,
    tried: &[Deduction<W, D>],
    goal: Deduction<W, D>,
) -> Vec<Deduction<W, D>> {
    let present = start.candidates();
    let mut unremoved = present;
    let firsts: Vec<_> = (tried.iter())
        .map(|Deduction { proof, .. }| {
            let first_to_remove = proof.rules_out & unremoved;
            unremoved -= first_to_remove;
            first_to_remove
        })
        .collect();
    let mut wanted = goal.proof.needs_gone;
    let mut plan = vec![goal];
    for (deduction, removed) in tried.iter().zip(firsts).rev() {
        if !(removed & wanted).is_empty() {
            wanted |= deduction.proof.needs_gone;
            plan.push(deduction.clone());
        }
    }
    plan.reverse();
    // Deductions overlap, so one that was first to a removal may still be spare.
    for spare in (0..plan.len() - 1).rev() {
        let others = plan.iter().enumerate().filter(|&(at, _)| at != spare);
        if holds(present, others.map(|(_, deduction)| &deduction.proof)) {
            plan.remove(spare);
        }
    }
    plan
}

/// Whether each proof finds gone all that it needs gone.
fn holds<'a, const W: usize, const D: usize>(
    mut present: CandidateSet<W, D>,
    mut proofs: impl Iterator<Item = &'a Proof<W, D>>,
) -> bool {
    proofs.all(|proof| {
        let ready = (proof.needs_gone & present).is_empty();
        present -= proof.rules_out;
        ready
    })
}

/// Where no rung helps, gives away the cell with the fewest candidates.
fn guess<const W: usize, const D: usize>(position: &Position<W, D>) -> Deduction<W, D> {
    let digits = position.digits();
    let cell =
        position.open().iter().min_by_key(|&cell| digits[cell].len()).expect("an empty cell");
    let digit = position.answer(cell);
    let [digits, others] =
        [digits[cell], digits[cell].without(digit)].map(|it| position.digits_or(it));
    let mut proof = Proof::new(say!(position, "guess", cell = position.name(cell), digits, others));
    proof.as_pencilled(position, [cell]);
    Deduction {
        technique: Technique::Backtracking,
        proof: Proof { place: Some(Candidate { cell, digit }), ..proof },
    }
}

/// Applies a deduction, and words what it does to this position.
fn take<const W: usize, const D: usize>(
    position: &mut Position<W, D>,
    Deduction { technique, proof }: Deduction<W, D>,
) -> Step {
    let removed = if proof.place.is_some() {
        CandidateSet::EMPTY
    } else {
        proof.rules_out & position.candidates()
    };
    position.remove(&removed);
    let action = match proof.place {
        Some(Candidate { cell, digit }) => {
            position.fill(CellSet::only(cell));
            say!(position, "place", digit = position.symbol(digit), cell = position.name(cell))
        }
        None => say!(position, "remove", removals = position.removals(&removed)),
    };
    let sorted = |set: CandidateSet<W, D>| {
        let mut candidates: Vec<_> = set.iter().collect();
        candidates.sort_unstable();
        candidates
    };
    Step {
        technique: proof.case.unwrap_or(technique),
        text: [proof.meanings, vec![proof.reason, action]].concat().join(" "),
        place: proof.place.into_iter().collect(),
        remove: sorted(removed),
        cells: (proof.cells | proof.pattern.cells()).iter().collect(),
        candidates: sorted(proof.pattern),
        houses: proof.houses.iter().map(|&house| position.geometry.house(house)).collect(),
        links: proof.links,
        marks: proof.marks,
    }
}
