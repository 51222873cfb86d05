//! Chains that read a killer's sums.
//!
//! Where two cells have a known sum or difference, each digit in one goes with just one digit in
//! the other: its twin. Twins are both true or both false, so a chain may pass from one to the
//! other at any point. A candidate whose truth leads to its own denial is false.
//!
//! The removals are found in bulk, as [`implications`](super::implications) argues: a wrong
//! candidate denies itself just when two of the wrong candidates that it asserts exclude each other.
//! The chain itself is sought only for a proof.

use std::cell::{LazyCell, RefCell};

use gridsmith_board::CellSet;

use super::Links;
use super::path::{narrate, strong_links};
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::geometry::PerCell;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::techniques::killer::Sum;
use crate::words::say;

pub(crate) fn sum_chain<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    let pairs = Sum::pairs(at);
    let search = LazyCell::new(|| RefCell::new(Search::new(at, &pairs)));
    sink.report_each(&Consequences::new(at, &pairs).targets(), &|target| {
        let mut search = search.borrow_mut();
        assert!(search.denies_itself(target), "its consequences exclude each other");
        search.prove()
    });
}

/// What follows in one step from a falsehood: that a wrong candidate is true, or a true one false.
struct Consequences<'a, const W: usize, const D: usize> {
    at: &'a Position<'a, W, D>,
    pairs: &'a [Sum<W>],
    truth: CandidateSet<W, D>,
    /// For each cell, the others with which it has a known sum or difference.
    mates: PerCell<CellSet<W>, W>,
    /// For each cell, those with its true digit as a wrong candidate that is strongly linked to it.
    partners: PerCell<CellSet<W>, W>,
    bivalue: CellSet<W>,
}

impl<'a, const W: usize, const D: usize> Consequences<'a, W, D> {
    fn new(at: &'a Position<'a, W, D>, pairs: &'a [Sum<W>]) -> Self {
        let (mut mates, mut partners) = (PerCell::<CellSet<W>, W>::default(), PerCell::default());
        at.open().iter().for_each(|home| partners[home] = at.partners(home));
        for pair in pairs {
            for cell in pair.cells.iter() {
                if pair.twin(at, Candidate { cell, digit: at.answer(cell) }).is_some() {
                    mates[cell] |= pair.cells - CellSet::only(cell);
                }
            }
        }
        let truth = at.candidates() - *at.wrong();
        Self { at, pairs, truth, mates, partners, bivalue: at.bivalue() }
    }

    fn targets(&self) -> CandidateSet<W, D> {
        let (mut targets, mut harmless) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for candidate in self.at.wrong().iter() {
            if harmless.contains(candidate) {
                continue;
            }
            match self.asserted_by(candidate) {
                // Each of these leads to no more than it does.
                Some(asserted) => harmless |= asserted,
                None => targets.insert(candidate),
            }
        }
        targets
    }

    /// The wrong candidates that would be true if this one were, unless two exclude each other.
    fn asserted_by(&self, assumed: Candidate) -> Option<CandidateSet<W, D>> {
        let at = self.at;
        let (mut asserted, mut followed) = (CandidateSet::only(assumed), CandidateSet::EMPTY);
        let (mut excluded, mut denied) = (CandidateSet::EMPTY, CellSet::EMPTY);
        while asserted != followed {
            let fresh = asserted - followed;
            followed = asserted;
            fresh.iter().for_each(|candidate| {
                excluded |= at.weakly_linked(candidate);
                if !self.mates[candidate.cell].is_empty() {
                    let own = self.pairs.iter().filter(|pair| pair.cells.contains(candidate.cell));
                    own.filter_map(|pair| pair.twin(at, candidate))
                        .for_each(|twin| asserted.insert(twin));
                }
            });
            if !(excluded & asserted).is_empty() {
                return None;
            }
            let mut due = (excluded & self.truth).cells() - denied;
            while let Some(home) = due.first() {
                denied.insert(home);
                due = (due | self.mates[home]) - denied;
                asserted[at.answer(home)] |= self.partners[home];
                if self.bivalue.contains(home) {
                    asserted.insert_digits(home, at.digits()[home].without(at.answer(home)));
                }
            }
        }
        Some(asserted)
    }
}

/// That a candidate is true or false, and how the search came to that.
#[derive(Clone, Copy)]
struct Inference {
    candidate: Candidate,
    is_true: bool,
    /// An index into the inferences before it.
    from: usize,
    /// The pair of cells that it came through, if it is a twin.
    pair: Option<usize>,
}

/// Breadth first, so that the chain found is a shortest one.
struct Search<'a, const W: usize, const D: usize> {
    at: &'a Position<'a, W, D>,
    pairs: &'a [Sum<W>],
    candidates: CandidateSet<W, D>,
    /// By [`slot`]: the candidates that are strongly linked to one, and its twins with their pairs.
    strong: Vec<Vec<Candidate>>,
    twins: Vec<Vec<(Candidate, usize)>>,
    /// The candidates whose denial leads anywhere.
    linked: CandidateSet<W, D>,
    /// Those found false, and those found true.
    reached: [CandidateSet<W, D>; 2],
    inferences: Vec<Inference>,
}

fn slot<const D: usize>(Candidate { cell, digit }: Candidate) -> usize {
    cell.index() * D + digit.index()
}

impl<'a, const W: usize, const D: usize> Search<'a, W, D> {
    fn new(at: &'a Position<'a, W, D>, pairs: &'a [Sum<W>]) -> Self {
        let (candidates, slots) = (at.candidates(), at.geometry.layout.positions() * D);
        let (mut strong, mut twins) = (vec![Vec::new(); slots], vec![Vec::new(); slots]);
        let mut linked = CandidateSet::EMPTY;
        for one in candidates.iter() {
            let (strong, twins) = (&mut strong[slot::<D>(one)], &mut twins[slot::<D>(one)]);
            strong.extend(strong_links(at, Links::ALL, one).iter());
            let own = pairs.iter().enumerate().filter(|(_, pair)| pair.cells.contains(one.cell));
            twins.extend(own.filter_map(|(number, pair)| Some((pair.twin(at, one)?, number))));
            linked[one.digit] |= CellSet::only(one.cell).when(strong.len() + twins.len() > 0);
        }
        let reached = [CandidateSet::EMPTY; 2];
        Self { at, pairs, candidates, strong, twins, linked, reached, inferences: Vec::new() }
    }

    /// If so, the denial is the last inference.
    fn denies_itself(&mut self, target: Candidate) -> bool {
        self.reached = [CandidateSet::EMPTY, CandidateSet::only(target)];
        self.inferences = vec![Inference { candidate: target, is_true: true, from: 0, pair: None }];
        let mut wanted = self.linked & self.candidates;
        wanted.insert(target);
        let mut from = 0;
        while let Some(&Inference { candidate, is_true, .. }) = self.inferences.get(from) {
            if candidate == target && !is_true {
                self.inferences.truncate(from + 1);
                return true;
            }
            let excluded = if is_true {
                (self.at.weakly_linked(candidate) & wanted) - self.reached[0]
            } else {
                CandidateSet::EMPTY
            };
            let mut infer = |candidate: Candidate, is_true: bool, pair: Option<usize>| {
                if !self.reached[usize::from(is_true)].contains(candidate) {
                    self.reached[usize::from(is_true)].insert(candidate);
                    self.inferences.push(Inference { candidate, is_true, from, pair });
                }
            };
            if is_true {
                excluded.iter().for_each(|next| infer(next, false, None));
            } else {
                self.strong[slot::<D>(candidate)].iter().for_each(|&next| infer(next, true, None));
            }
            for &(twin, pair) in &self.twins[slot::<D>(candidate)] {
                infer(twin, is_true, Some(pair));
            }
            from += 1;
        }
        false
    }

    fn prove(&self) -> Proof<W, D> {
        let (at, target) = (self.at, self.inferences[0].candidate);
        let back = |&at: &usize| Some(self.inferences[at].from).filter(|&from| from > 0);
        let path = Vec::from_iter(std::iter::successors(Some(self.inferences.len() - 1), back));
        let (mut proof, mut clauses) = (Proof::default(), Vec::new());
        for Inference { candidate, is_true, from, pair } in
            path.into_iter().rev().map(|at| self.inferences[at])
        {
            let before = self.inferences[from];
            clauses.push(match pair {
                None => narrate(at, &[before.candidate, candidate], before.is_true, &mut proof),
                Some(pair) => {
                    proof.pattern |=
                        CandidateSet::only(before.candidate) | CandidateSet::only(candidate);
                    let fact = if is_true { at.is(candidate) } else { at.is_not(candidate) };
                    say!(at, "by_sum", fact, sum = self.pairs[pair].cite(at, &mut proof))
                }
            });
        }
        proof.reason = say!(at, "chain", fact = at.is(target), steps = at.consequences(clauses));
        proof.add(&say!(at, "contradiction"));
        Proof { rules_out: CandidateSet::only(target), ..proof }
    }
}
