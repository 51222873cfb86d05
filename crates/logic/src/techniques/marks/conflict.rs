//! Ways to fill a mark that the rest of the board cannot bear.
//!
//! A way takes its digits from the cells that see them. If that leaves a cell no digit, a house no
//! place for one, or another mark no way of its own, it is not the solution's. A candidate goes when
//! each of its few ways fails like that. So does one that itself leaves a cell or a house nothing,
//! by what it takes from its peers and through the clues that it is on.

use gridsmith_board::Digit;

use super::gap::Gap;
use super::words::Opening;
use super::{FEW_WAYS, link, rest_on};
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::marks::{Clue, Form, MOST_CELLS};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let (Some(marks), Some(links)) = (at.marks, at.mark_links()) else { return };
    let mut targets = CandidateSet::EMPTY;
    for target in at.wrong().iter().filter(|&target| !links.from(target).is_empty()) {
        if Gap::find(at, &at.weakly_linked(target), &[]).is_some() {
            targets.insert(target);
        }
    }
    sink.report_each(&targets, &|target| prove_by_links(at, target));
    for clue in marks.drawn().iter().filter(|clue| (clue.cells & at.open()).has_several()) {
        let blocked = without_a_way(at, clue, marks.drawn());
        sink.report_each(&blocked, &|target| prove_by_ways(at, clue, marks.drawn(), target));
    }
}

/// The candidates of a clue that have few ways, all of which fail.
fn without_a_way<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    rivals: &[Clue<W>],
) -> CandidateSet<W, D> {
    let ways = clue.ways(&at.options_of(clue));
    // By place and digit: how many ways have it.
    let mut counts = [[0; D]; MOST_CELLS];
    for way in &ways {
        for (counts, digits) in counts.iter_mut().zip(way.each()) {
            digits.iter().for_each(|digit| counts[digit.index()] += 1);
        }
    }
    let mut doubted = clue.options(|cell| at.wrong().digits_at(cell));
    for (digits, counts) in doubted.digits.iter_mut().zip(counts) {
        *digits = digits.iter().filter(|it| (1..=FEW_WAYS).contains(&counts[it.index()])).collect();
    }
    // A way that leaves no gap clears each of its candidates.
    for way in &ways {
        let is_wanted = way.digits.iter().zip(doubted.digits).any(|(&a, b)| !(a & b).is_empty());
        if is_wanted && Gap::find(at, &taken_by(at, clue, way), rivals).is_none() {
            doubted.digits = std::array::from_fn(|place| doubted.digits[place] - way.digits[place]);
        }
    }
    clue.candidates(&doubted)
}

/// All that cannot be true together with a way.
fn taken_by<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    way: &Options,
) -> CandidateSet<W, D> {
    let own = clue.candidates::<D>(way);
    let mut taken = CandidateSet([clue.cells; D]) - own;
    for digit in Digit::up_to(D).filter(|&digit| !own[digit].is_empty()) {
        taken[digit] |= match clue.form {
            // Its digit is in one of these places, and any other clue's is in each of them.
            Form::Sandwich(_) => at.seeing_all(own[digit]),
            _ => at.seeing_any(own[digit]),
        };
    }
    taken
}

fn prove_by_ways<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    rivals: &[Clue<W>],
    target: Candidate,
) -> Proof<W, D> {
    let ways_of = |options: &Options| {
        let mut ways = clue.ways(options);
        ways.retain(|way| way.digits[clue.place_of(target.cell)].contains(target.digit));
        ways
    };
    let (mut proof, ways) = (clue.introduce(at), ways_of(&at.options_of(clue)));
    rest_on(&mut proof, at, clue, ways_of);
    proof.add(&say!(at, "mark_suppose", fact = at.is(target)));
    proof.add(&clue.only_ways(at, &ways, Opening::Then));
    // Ways that fail alike are told together.
    let mut failures: Vec<(String, Vec<String>)> = Vec::new();
    for way in &ways {
        let taken = taken_by(at, clue, way);
        let gap = Gap::find(at, &taken, rivals).expect("the way failed before");
        let gap = gap.tell(at, &taken, &mut proof);
        match failures.iter_mut().find(|(known, _)| *known == gap) {
            Some((_, ways)) => ways.push(clue.way(at, way)),
            None => failures.push((gap, vec![clue.way(at, way)])),
        }
    }
    if let [(gap, _)] = &failures[..] {
        proof.add(&say!(at, "mark_all_fail", gap));
    } else {
        for (gap, ways) in failures {
            proof.add(&say!(at, "mark_way_fails", ways = at.one_of(ways), gap));
        }
    }
    Proof { rules_out: CandidateSet::only(target), ..proof }
}

fn prove_by_links<const W: usize, const D: usize>(
    at: &Position<W, D>,
    target: Candidate,
) -> Proof<W, D> {
    let gap = Gap::find(at, &at.weakly_linked(target), &[]).expect("it left a gap before");
    let mut proof = Proof::default();
    let (mut by_clues, mut told) = (CandidateSet::<W, D>::EMPTY, Vec::new());
    for lost in gap.candidates(at).iter() {
        let Some(clue) = link(at, [target, lost], &mut proof) else { continue };
        by_clues.insert(lost);
        let reason = clue.introduce(at);
        proof.cells |= clue.cells;
        if !told.contains(&reason.reason) {
            told.push(reason.reason.clone());
            proof.append(reason);
        }
    }
    let denial = |cell| {
        let digits = at.digits_or(by_clues.digits_at(cell));
        say!(at, "cannot_be", cell = at.name(cell), digits)
    };
    let clauses = Vec::from_iter(by_clues.cells().iter().map(denial));
    proof.add(&say!(at, "mark_suppose", fact = at.is(target)));
    if !clauses.is_empty() {
        proof.add(&say!(at, "mark_then", facts = at.all_of(clauses)));
    }
    let gap = gap.tell(at, &(at.excluded_by(target) | by_clues), &mut proof);
    proof.add(&say!(at, "mark_all_fail", gap));
    Proof { rules_out: CandidateSet::only(target), ..proof }
}
