//! The shortest chains from one assumption, and how to tell them.

use std::collections::VecDeque;

use gridsmith_board::{CellSet, Digit, DigitSet};

use super::Links;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::proof::Proof;
use crate::techniques::marks;
use crate::words::say;
use crate::{Candidate, Link};

/// All that chains exclude when one candidate is assumed.
pub(super) struct Paths {
    origin: Candidate,
    /// For each excluded candidate, the asserted one that excludes it.
    excluded_by: Vec<Option<Candidate>>,
    /// For each asserted candidate, the excluded one that asserts it.
    asserted_by: Vec<Option<Candidate>>,
}

fn index(Candidate { cell, digit }: Candidate) -> usize {
    cell.index() * Digit::MOST + digit.index()
}

impl Paths {
    pub fn from<const W: usize, const D: usize>(
        position: &Position<W, D>,
        links: Links,
        origin: Candidate,
    ) -> Self {
        let unreached = vec![None; position.geometry.layout.positions() * Digit::MOST];
        let mut paths = Self { origin, excluded_by: unreached.clone(), asserted_by: unreached };
        let mut standing = position.candidates();
        let mut queue = VecDeque::from([origin]);
        while let Some(asserted) = queue.pop_front() {
            let falling = weak_links(position, links, asserted) & standing;
            standing -= falling;
            for excluded in falling.iter() {
                paths.excluded_by[index(excluded)] = Some(asserted);
                for next in strong_links(position, links, excluded).iter() {
                    if next != origin && paths.asserted_by[index(next)].is_none() {
                        paths.asserted_by[index(next)] = Some(excluded);
                        queue.push_back(next);
                    }
                }
            }
        }
        paths
    }

    /// The chain from `end` back to the origin. It starts and ends with a weak link, and reads
    /// as well in either direction: assuming one end excludes the other.
    pub fn excluding(&self, end: Candidate) -> Option<Vec<Candidate>> {
        let mut chain = vec![end];
        loop {
            let asserted = self.excluded_by[index(*chain.last()?)]?;
            chain.push(asserted);
            if asserted == self.origin {
                return Some(chain);
            }
            chain.push(self.asserted_by[index(asserted)]?);
        }
    }
}

fn weak_links<const W: usize, const D: usize>(
    at: &Position<W, D>,
    links: Links,
    from: Candidate,
) -> CandidateSet<W, D> {
    if links.within_cell { at.weakly_linked(from) } else { plain_weak_links(at, links, from) }
}

/// Those that need no mark.
pub(super) fn plain_weak_links<const W: usize, const D: usize>(
    at: &Position<W, D>,
    links: Links,
    from: Candidate,
) -> CandidateSet<W, D> {
    if links.within_cell {
        at.excluded_by(from)
    } else {
        CandidateSet::of_digit(from.digit, at.peers(from.cell))
    }
}

pub(super) fn strong_links<const W: usize, const D: usize>(
    at: &Position<W, D>,
    links: Links,
    from: Candidate,
) -> CandidateSet<W, D> {
    let Candidate { cell, digit } = from;
    let mut linked = CandidateSet::EMPTY;
    if links.bivalue
        && let Some(digit) = at.digits()[cell].without(digit).single()
    {
        linked.insert(Candidate { cell, digit });
    }
    if links.conjugate {
        for unit in &at.geometry.houses_of(cell).all {
            let others = (at.places(digit) & unit.cells) - CellSet::only(cell);
            linked[digit] |= others.when(!others.has_several());
        }
    }
    linked
}

/// Tells what follows from the chain's first candidate being true, or false, and adds its links
/// and what they rest on to the proof.
pub(super) fn narrate<const W: usize, const D: usize>(
    at: &Position<W, D>,
    chain: &[Candidate],
    first_is_true: bool,
    proof: &mut Proof<W, D>,
) -> String {
    let known = proof.links.len();
    proof.chain(chain, !first_is_true);
    chain.iter().for_each(|&node| proof.pattern.insert(node));
    let (links, mut clauses) = (proof.links[known..].to_vec(), Vec::new());
    for link in links {
        let Candidate { cell, digit } = link.to;
        clauses.push(if !link.strong {
            denial(at, link, proof)
        } else if link.from.cell == cell {
            proof.only_digits(cell, DigitSet::only(digit) | DigitSet::only(link.from.digit));
            say!(at, "other_candidate", digit = at.symbol(digit))
        } else {
            let house = at.conjugate_house(digit, link.from.cell, cell).expect("a strong link");
            proof.as_placed(at, house, digit);
            say!(at, "other_place", fact = at.is(link.to), house = at.house_name(house))
        });
    }
    at.consequences(clauses)
}

/// The far end of a weak link, with the mark or the chess move that it goes by.
pub(super) fn denial<const W: usize, const D: usize>(
    at: &Position<W, D>,
    Link { from, to, .. }: Link,
    proof: &mut Proof<W, D>,
) -> String {
    match marks::link(at, [from, to], proof) {
        Some(clue) => {
            say!(at, "by_mark", fact = at.is_not(to), mark = clue.cite_in_passing(at, proof))
        }
        None => at.seen_from(at.is_not(to), to.cell, from.cell),
    }
}
