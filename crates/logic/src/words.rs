//! Cells, digits and houses as an explanation names them.

use std::fmt::Display;

use gridsmith_board::{Cell, CellSet, Digit, DigitSet, Rule};
use gridsmith_phrases::Phrases;

use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::position::Position;
use crate::sums::CageCells;

/// Fills in a phrase of the group `step`. A placeholder with no value takes the variable of its
/// name.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($at:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $at.phrases().fill_verbatim(
            concat!("step.", $key),
            &[$((stringify!($name), &say!(@value $name $($value)?) as &dyn std::fmt::Display)),*],
        )
    };
}
pub(crate) use say;

impl<const W: usize, const D: usize> Position<'_, W, D> {
    pub fn phrases(&self) -> &Phrases {
        self.phrases.unwrap_or_else(|| Phrases::english())
    }

    /// `a`, `a and b`, `a, b and c`.
    pub fn all_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, "step.and")
    }

    /// `a`, `a or b`, `a, b or c`.
    pub fn one_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, "step.or")
    }

    fn list(&self, items: impl IntoIterator<Item = impl Display>, key: &str) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            Some((last, rest @ [_, ..])) => {
                self.phrases().fill_verbatim(key, &[("first", &rest.join(", ")), ("last", last)])
            }
            _ => items.concat(),
        }
    }

    /// `a; b; c`.
    pub fn clauses(&self, clauses: impl IntoIterator<Item = String>) -> String {
        clauses
            .into_iter()
            .reduce(|first, last| say!(self, "also", first, last))
            .unwrap_or_default()
    }

    /// `a, so b, so c`.
    pub fn consequences(&self, clauses: Vec<String>) -> String {
        clauses.into_iter().reduce(|first, last| say!(self, "so", first, last)).unwrap_or_default()
    }

    pub fn name(&self, cell: Cell) -> String {
        self.phrases().cell(self.geometry.layout, cell)
    }

    /// `r1c1, r1c2 and r1c3`.
    pub fn names(&self, cells: CellSet<W>) -> String {
        self.all_of(cells.iter().map(|cell| self.name(cell)))
    }

    /// `r1c1, r1c2 or r1c3`.
    pub fn either(&self, cells: CellSet<W>) -> String {
        self.one_of(cells.iter().map(|cell| self.name(cell)))
    }

    pub fn symbol(&self, digit: Digit) -> char {
        self.symbols.map_or(digit.ascii().into(), |symbols| symbols.symbol(digit))
    }

    /// `1, 2 and 3`.
    pub fn digits_and(&self, digits: DigitSet) -> String {
        self.all_of(digits.iter().map(|digit| self.symbol(digit)))
    }

    /// `1, 2 or 3`.
    pub fn digits_or(&self, digits: DigitSet) -> String {
        self.one_of(digits.iter().map(|digit| self.symbol(digit)))
    }

    /// `1+2+5`.
    pub fn added(&self, digits: DigitSet) -> String {
        Vec::from_iter(digits.iter().map(|digit| self.symbol(digit).to_string())).join("+")
    }

    /// `r1c1 is 2`.
    pub fn is(&self, Candidate { cell, digit }: Candidate) -> String {
        say!(self, "is", cell = self.name(cell), digit = self.symbol(digit))
    }

    /// `r1c1 is not 2`.
    pub fn is_not(&self, Candidate { cell, digit }: Candidate) -> String {
        say!(self, "is_not", cell = self.name(cell), digit = self.symbol(digit))
    }

    /// `r1c1 is 2 or 5`.
    pub fn is_among(&self, cell: Cell, digits: DigitSet) -> String {
        say!(self, "is", cell = self.name(cell), digit = self.digits_or(digits))
    }

    /// Some words about a cell, and the chess move by which the other sees it, if it needs one.
    pub fn seen_from(&self, words: String, cell: Cell, other: Cell) -> String {
        match self.move_between(cell, other) {
            Some(rule) => {
                format!("{words} ({})", self.phrases().get(&format!("unmarked.{rule}.away")))
            }
            None => words,
        }
    }

    /// The rule by which two cells see each other, if they share no house.
    pub fn move_between(&self, one: Cell, other: Cell) -> Option<Rule> {
        let layout = self.geometry.layout;
        if !self.geometry.has_moves || layout.share_a_house(one, other) {
            return None;
        }
        let distance = layout.distance(one, other);
        let has_it = |rule: &Rule| {
            rule.moves().iter().any(|&(down, across)| (down, across.unsigned_abs()) == distance)
        };
        self.geometry.variant.rules().find(has_it)
    }

    /// `r1c1 (2 or 5)`.
    pub fn with_candidates(&self, cell: Cell) -> String {
        format!("{} ({})", self.name(cell), self.digits_or(self.digits()[cell]))
    }

    /// `2 and 5 from r1c1 and r1c2; 7 from r1c3`, grouping whichever way is shorter.
    pub fn removals(&self, removed: &CandidateSet<W, D>) -> String {
        let by_digit = Digit::up_to(D).filter(|&digit| !removed[digit].is_empty()).map(|digit| {
            (
                Digit::up_to(D).filter(|&other| removed[other] == removed[digit]).collect(),
                removed[digit],
            )
        });
        let by_cell = removed.cells().iter().map(|cell| {
            let digits = removed.digits_at(cell);
            (
                digits,
                removed
                    .cells()
                    .iter()
                    .filter(|&other| removed.digits_at(other) == digits)
                    .collect(),
            )
        });
        let word = |groups: Vec<(DigitSet, CellSet<W>)>| {
            let distinct =
                groups.iter().enumerate().filter(|&(at, group)| !groups[..at].contains(group));
            let clauses = distinct.map(|(_, &(digits, cells))| {
                say!(self, "from", digits = self.digits_and(digits), cells = self.names(cells))
            });
            self.clauses(clauses)
        };
        std::cmp::min_by_key(word(by_digit.collect()), word(by_cell.collect()), |text| {
            text.chars().count()
        })
    }

    /// `the cage of 12 at r1c1`.
    pub fn cage_name(&self, cage: &CageCells<W>) -> String {
        let cell = self.names(cage.cells.first().into_iter().collect());
        match cage.sum {
            Some(sum) => say!(self, "cage", sum, cell),
            None => say!(self, "cage_without_sum", cell),
        }
    }

    pub fn house_name(&self, house: usize) -> String {
        self.phrases().house(&self.geometry.layout.houses()[house])
    }
}
