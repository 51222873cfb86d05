//! Forcing chains: every digit of a cell, or every place for a digit in a house, leads by a chain
//! to the same removal. One of those options is true, so the removal holds whichever it is.
//!
//! A chain reads as well backwards: if an option excludes a candidate, that candidate excludes the
//! option. So this looks for a candidate whose chains would leave a cell or a house with no option.

use gridsmith_board::{Cell, CellSet, Digit};

use super::Links;
use super::graph::Graph;
use super::implications::Implications;
use super::path::{self, Paths};
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn forcing<const W: usize, const D: usize>(
    position: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
) {
    let mut assumed: Vec<(Candidate, Implications<W>)> = Vec::with_capacity(128 * W);
    Graph::with(position, |graph| {
        position.wrong().iter().for_each(|wrong| assumed.push((wrong, graph.assume(wrong))));
    });
    // For each true candidate, the wrong ones that deny it, and those that exclude a partner of it.
    let mut deniers = vec![CandidateSet::<W, D>::EMPTY; position.geometry.layout.positions()];
    let mut clashers = deniers.clone();
    for &(wrong, follows) in &assumed {
        let cell = CellSet::only(wrong.cell);
        follows.denied.iter().for_each(|home| deniers[home.index()][wrong.digit] |= cell);
        follows.clashes.iter().for_each(|home| clashers[home.index()][wrong.digit] |= cell);
    }
    let mut targets = CandidateSet::EMPTY;
    for &(target, follows) in &assumed {
        let mut standing = *position.wrong() - position.weakly_linked(target);
        follows.clashes.iter().for_each(|home| standing -= deniers[home.index()]);
        follows.denied.iter().for_each(|home| standing -= clashers[home.index()]);
        if empties_something(position, follows.denied, &standing) {
            targets.insert(target);
        }
    }
    sink.report_each(&targets, &|target| prove(position, target));
}

/// Whether a denied true candidate leaves no wrong one standing in its cell or in a house.
fn empties_something<const W: usize, const D: usize>(
    at: &Position<W, D>,
    denied: CellSet<W>,
    standing: &CandidateSet<W, D>,
) -> bool {
    !(denied - standing.cells()).is_empty()
        || denied.iter().any(|home| {
            let rivals = standing[at.answer(home)];
            at.geometry.houses_of(home).all.iter().any(|unit| (unit.cells & rivals).is_empty())
        })
}

/// Candidates of which one must be true.
#[derive(Clone, Copy)]
enum Choice {
    Cell(Cell),
    House(usize, Digit),
}

impl Choice {
    fn options<const W: usize, const D: usize>(self, at: &Position<W, D>) -> CandidateSet<W, D> {
        match self {
            Self::Cell(cell) => CandidateSet::of_digits(at.digits()[cell], CellSet::only(cell)),
            Self::House(house, digit) => {
                CandidateSet::of_digit(digit, at.places(digit) & at.geometry.houses[house])
            }
        }
    }

    fn introduce<const W: usize, const D: usize>(self, at: &Position<W, D>) -> Proof<W, D> {
        let mut proof = Proof::default();
        proof.reason = match self {
            Self::Cell(cell) => {
                proof.as_pencilled(at, [cell]);
                say!(
                    at,
                    "cell_options",
                    cell = at.name(cell),
                    digits = at.digits_or(at.digits()[cell])
                )
            }
            Self::House(house, digit) => {
                proof.as_placed(at, house, digit);
                let places = at.either(self.options(at).cells());
                say!(
                    at,
                    "house_options",
                    house = at.house_name(house),
                    digit = at.symbol(digit),
                    places
                )
            }
        };
        proof
    }
}

fn prove<const W: usize, const D: usize>(at: &Position<W, D>, target: Candidate) -> Proof<W, D> {
    let paths = Paths::from(at, Links::ALL, target);
    let houses = 0..at.geometry.houses.len();
    let in_houses = houses.flat_map(|house| Digit::up_to(D).map(move |d| Choice::House(house, d)));
    // A chain to each option of a choice, if the target excludes them all.
    let with_chains = |choice: Choice| {
        let chains = choice.options(at).iter().map(|option| paths.excluding(option));
        Some((choice, chains.collect::<Option<Vec<_>>>()?))
    };
    let (choice, chains) = (at.open().iter().map(Choice::Cell).chain(in_houses))
        .filter(|choice| !choice.options(at).is_empty())
        .filter_map(with_chains)
        .min_by_key(|(_, chains)| chains.iter().map(Vec::len).sum::<usize>())
        .expect("the graph has chains that empty a cell or a house");
    let mut proof = choice.introduce(at);
    for chain in chains {
        let steps = path::narrate(at, &chain, true, &mut proof);
        proof.add(&say!(at, "chain", fact = at.is(chain[0]), steps));
    }
    proof.add(&say!(at, "every_case", fact = at.is_not(target)));
    Proof { rules_out: CandidateSet::only(target), ..proof }
}
