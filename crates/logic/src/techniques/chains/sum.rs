//! Chains that read a killer's sums.
//!
//! Where two cells have a known sum or difference, each digit in one goes with just one digit in
//! the other: its twin. Twins are both true or both false, so a chain may pass from one to the
//! other at any point. A candidate whose truth leads to its own denial is false.

use gridsmith_board::CellSet;

use super::Links;
use super::path::{narrate, strong_links};
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::techniques::killer::Sum;
use crate::words::say;

pub(crate) fn sum_chain<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    let mut pairs = Sum::all(at);
    pairs.retain(|sum| sum.cells.len() == 2);
    let mut search = Search::new(at, &pairs);
    for target in at.wrong().iter() {
        if search.denies_itself(target) {
            sink.report(&CandidateSet::only(target), &|| search.prove());
        }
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
