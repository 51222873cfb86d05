//! Why a deduction holds, and the sinks that techniques report to.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::{Candidate, Link, StatedRemainder, Technique};

/// Receives each pattern that removes something. The same removal may come more than once.
pub(crate) trait Sink<const W: usize, const D: usize> {
    /// Only a sink that wants the proof pays for it.
    fn report(&mut self, removed: &CandidateSet<W, D>, prove: &dyn Fn() -> Proof<W, D>);

    /// Reports any number of removals, each of which has its own proof.
    fn report_each(
        &mut self,
        removed: &CandidateSet<W, D>,
        prove: &dyn Fn(Candidate) -> Proof<W, D>,
    ) {
        removed.iter().for_each(|one| self.report(&CandidateSet::only(one), &|| prove(one)));
    }
}

/// Gathers a round's removals.
impl<const W: usize, const D: usize> Sink<W, D> for CandidateSet<W, D> {
    fn report(&mut self, removed: &CandidateSet<W, D>, _: &dyn Fn() -> Proof<W, D>) {
        *self |= *removed;
    }
}

/// Gathers them too, but spares the usual round, which has none, from clearing and testing a set.
impl<const W: usize, const D: usize> Sink<W, D> for Option<CandidateSet<W, D>> {
    fn report(&mut self, removed: &CandidateSet<W, D>, _: &dyn Fn() -> Proof<W, D>) {
        *self.get_or_insert_default() |= *removed;
    }

    fn report_each(&mut self, removed: &CandidateSet<W, D>, _: &dyn Fn(Candidate) -> Proof<W, D>) {
        if !removed.is_empty() {
            *self.get_or_insert_default() |= *removed;
        }
    }
}

impl<const W: usize, const D: usize> Sink<W, D> for Vec<Proof<W, D>> {
    fn report(&mut self, _: &CandidateSet<W, D>, prove: &dyn Fn() -> Proof<W, D>) {
        self.push(prove());
    }
}

#[derive(Clone, Default)]
pub(crate) struct Proof<const W: usize, const D: usize> {
    /// The argument, in whole sentences, short of saying what to place or remove.
    pub reason: String,
    /// The case of its rung that it is, if that has a name of its own.
    pub case: Option<Technique>,
    pub place: Option<Candidate>,
    /// All that the argument rules out, which may include what has already gone.
    pub rules_out: CandidateSet<W, D>,
    /// The argument holds on any board with the same digits filled in and none of these.
    pub needs_gone: CandidateSet<W, D>,
    pub pattern: CandidateSet<W, D>,
    /// Cells that matter, besides the pattern's.
    pub cells: CellSet<W>,
    pub houses: Vec<usize>,
    pub links: Vec<Link>,
    /// Indices into the puzzle's marks.
    pub marks: Vec<usize>,
    /// What the marks mean that the reason only names. A step says this first.
    pub meanings: Vec<String>,
    /// Those that the reason states, in its order.
    pub remainders: Vec<StatedRemainder>,
}

impl<const W: usize, const D: usize> Proof<W, D> {
    pub fn new(reason: String) -> Self {
        Self { reason, ..Self::default() }
    }

    /// Rests the argument on the cell having no digits but these.
    pub fn only_digits(&mut self, cell: Cell, digits: DigitSet) {
        self.pattern.insert_digits(cell, digits);
        self.needs_gone.insert_digits(cell, DigitSet::up_to(D) - digits);
    }

    /// Rests the argument on the cells having only the candidates that they have now.
    pub fn as_pencilled(
        &mut self,
        position: &Position<W, D>,
        cells: impl IntoIterator<Item = Cell>,
    ) {
        cells.into_iter().for_each(|cell| self.only_digits(cell, position.digits()[cell]));
    }

    /// Rests the argument on the digit having no places in the house but these.
    pub fn only_places(
        &mut self,
        at: &Position<W, D>,
        house: usize,
        digit: Digit,
        cells: CellSet<W>,
    ) {
        self.pattern[digit] |= cells;
        self.needs_gone[digit] |= at.geometry.houses[house] - cells;
        self.about(house);
    }

    /// Rests the argument on the digit having only the places in the house that it has now.
    pub fn as_placed(&mut self, position: &Position<W, D>, house: usize, digit: Digit) {
        let cells = position.places(digit) & position.geometry.houses[house];
        self.only_places(position, house, digit, cells);
    }

    /// Goes on with more sentences.
    pub fn add(&mut self, sentences: &str) {
        self.reason = format!("{} {sentences}", self.reason).trim().to_owned();
    }

    /// Goes on with another argument.
    pub fn append(&mut self, other: Self) {
        self.add(&other.reason);
        self.needs_gone |= other.needs_gone;
        self.pattern |= other.pattern;
        self.cells |= other.cells;
        self.remainders.extend(other.remainders);
        other.marks.into_iter().for_each(|mark| self.uses(mark));
        other.houses.into_iter().for_each(|house| self.about(house));
    }

    pub fn about(&mut self, house: usize) {
        if !self.houses.contains(&house) {
            self.houses.push(house);
        }
    }

    pub fn uses(&mut self, mark: usize) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    /// Adds a chain's links, which alternate.
    pub fn chain(&mut self, nodes: &[Candidate], starts_strong: bool) {
        for (at, pair) in nodes.windows(2).enumerate() {
            let strong = (at % 2 == 0) == starts_strong;
            self.links.push(Link { from: pair[0], to: pair[1], strong });
        }
    }

    /// Roughly how much there is to read.
    pub fn length(&self) -> usize {
        1 + self.pattern.cells().len() + self.links.len()
    }
}
