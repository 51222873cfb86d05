//! Marks as an explanation names them.
//!
//! A clue's own words are in the group `mark`, under the name of its kind. Those of an absence
//! are in `unmarked`, under the name of its rule.

use std::fmt::Display;

use gridsmith_board::{Cell, Digit, DigitSet, Mark, Source};

use crate::marks::{Clue, Form, crusts, filling};
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::Options;
use crate::words::say;

/// How a sentence starts.
#[derive(Clone, Copy)]
pub(super) enum Opening {
    /// It speaks of the board as it stands.
    Here,
    /// It follows from something that has been supposed.
    Then,
}

impl<const W: usize> Clue<W> {
    /// A proof that starts by saying what it asks.
    pub(super) fn introduce<const D: usize>(&self, at: &Position<W, D>) -> Proof<W, D> {
        let mut proof = Proof::new(self.phrase(at, "reason", DigitSet::EMPTY));
        self.show(&mut proof);
        proof
    }

    /// Its name, as the subject of a sentence. The proof then shows it.
    pub(super) fn cite<const D: usize>(
        &self,
        at: &Position<W, D>,
        proof: &mut Proof<W, D>,
    ) -> String {
        self.show(proof);
        self.phrase(at, "name", DigitSet::EMPTY)
    }

    /// As [`Self::cite`], where the reason will not say what it asks.
    pub fn cite_in_passing<const D: usize>(
        &self,
        at: &Position<W, D>,
        proof: &mut Proof<W, D>,
    ) -> String {
        let meaning = self.phrase(at, "meaning", DigitSet::EMPTY);
        if !proof.meanings.contains(&meaning) {
            proof.meanings.push(meaning);
        }
        self.cite(at, proof)
    }

    /// The sentence that says that it never holds these digits.
    pub(super) fn never<const D: usize>(&self, at: &Position<W, D>, digits: DigitSet) -> String {
        self.phrase(at, "never", digits)
    }

    /// A cell's name, with what it is called if it starts a line: `the bulb (r1c1)`.
    pub(super) fn cell_name<const D: usize>(&self, at: &Position<W, D>, cell: Cell) -> String {
        let is_head = self.mark(at).is_some_and(|mark| mark.cells[0] == cell);
        if is_head && at.phrases().placeholders_of(&self.key(at, "head")).is_some() {
            return self.phrase(at, "head", DigitSet::EMPTY);
        }
        at.name(cell)
    }

    /// A sentence that lists these as the only ways to fill it.
    pub(super) fn only_ways<const D: usize>(
        &self,
        at: &Position<W, D>,
        ways: &[Options],
        opening: Opening,
    ) -> String {
        let ways = at.one_of(ways.iter().map(|way| self.way(at, way)));
        let cells = self.cells_in_order(at);
        match (self.form, opening) {
            (Form::Sandwich(_), Opening::Here) => say!(at, "mark_fillings", ways),
            (Form::Sandwich(_), Opening::Then) => say!(at, "mark_fillings_then", ways),
            (_, Opening::Here) => say!(at, "mark_ways", cells, ways),
            (_, Opening::Then) => say!(at, "mark_ways_then", cells, ways),
        }
    }

    /// `(r1c1, r1c2)`, or `r1c2+r1c3=r1c1`, to go with [`Self::way`].
    fn cells_in_order<const D: usize>(&self, at: &Position<W, D>) -> String {
        self.written(self.order.iter().map(|&cell| at.name(cell)))
    }

    /// `(2, 4)`, `1+6=7`, or `3+8 between r1c2 and r1c5`.
    pub(super) fn way<const D: usize>(&self, at: &Position<W, D>, way: &Options) -> String {
        let Form::Sandwich(_) = self.form else {
            return self.written(way.each().iter().map(|&digit| at.added(digit)));
        };
        let (places, digits) = filling(way);
        let [first, last] = places.map(|place| at.name(self.order[place]));
        match digits.is_empty() {
            true => say!(at, "mark_no_filling", first, last),
            false => say!(at, "mark_filling", digits = at.added(digits), first, last),
        }
    }

    fn written(&self, items: impl Iterator<Item = String>) -> String {
        let items = Vec::from_iter(items);
        match (self.form, self.sum_cell()) {
            (_, Some(last)) => format!("{}={}", items[..last].join("+"), items[last]),
            (Form::Sum { .. }, None) => items.join("+"),
            _ => format!("({})", items.join(", ")),
        }
    }

    /// The place of the cell that the others add up to, if it has one. It comes last.
    pub(super) fn sum_cell(&self) -> Option<usize> {
        let last = self.order.len() - 1;
        matches!(self.form, Form::Sum { weights, total: 0 } if weights[last] < 0).then_some(last)
    }

    fn mark<'a, const D: usize>(&self, at: &Position<'a, W, D>) -> Option<&'a Mark> {
        match self.source {
            Source::Mark(number) => Some(&at.marks?.shown[number]),
            _ => None,
        }
    }

    fn show<const D: usize>(&self, proof: &mut Proof<W, D>) {
        proof.cells |= self.cells;
        if let Source::Mark(number) = self.source {
            proof.uses(number);
        }
    }

    fn key<const D: usize>(&self, at: &Position<W, D>, part: &str) -> String {
        if let Source::Absence(rule) = self.source {
            return format!("unmarked.{rule}.{part}");
        }
        let mark = self.mark(at).expect("a clue is of a mark or an absence");
        format!("mark.{}.{part}", mark.kind.name)
    }

    fn phrase<const D: usize>(&self, at: &Position<W, D>, part: &str, digits: DigitSet) -> String {
        let mark = self.mark(at);
        let cells = mark.map_or(&self.order[..], |mark| &mark.cells);
        let house = at.geometry.houses.iter().position(|&house| house == self.cells);
        let symbol = |digit: Option<Digit>| at.symbol(digit.expect("a line has two crusts"));
        let ends = crusts(at.geometry.layout.size());
        let values: [(&str, &dyn Display); 8] = [
            ("first", &at.name(cells[0])),
            ("last", &at.name(cells[cells.len() - 1])),
            ("rest", &at.all_of(cells[1..].iter().map(|&cell| at.name(cell)))),
            ("house", &house.map(|house| at.house_name(house)).unwrap_or_default()),
            ("sum", &mark.and_then(|mark| mark.sum).unwrap_or_default()),
            ("least", &symbol(ends.first())),
            ("greatest", &symbol(ends.last())),
            ("digits", &at.digits_or(digits)),
        ];
        at.phrases().fill_verbatim(&self.key(at, part), &values)
    }
}
