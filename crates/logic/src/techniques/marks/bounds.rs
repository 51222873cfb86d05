//! The least and the most that a cell can be, on a line that rises or in a sum.
//!
//! A cell's digit lies between its least and its greatest candidate. On a line that rises, the next
//! cell is greater, so it is at least one more than that least, and so on along the line; the same
//! holds backwards for the greatest. A cell that is the sum of others lies between the sums of their
//! bounds, and none of them can be more than that cell's greatest, less the least of the rest.

use std::cmp::Ordering;

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::rest_on;
use crate::candidates::CandidateSet;
use crate::marks::Clue;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::techniques::rule_out_all;
use crate::words::say;

#[derive(Clone, Copy)]
enum Bound {
    AtMost(Digit),
    AtLeast(Digit),
}

impl Bound {
    fn at_most(digits: DigitSet) -> Self {
        Self::AtMost(digits.last().expect("a cell has a digit"))
    }

    fn at_least(digits: DigitSet) -> Self {
        Self::AtLeast(digits.first().expect("a cell has a digit"))
    }

    /// The bound of the next cell on a line. The solution keeps it among the digits.
    fn tighter(self) -> Self {
        match self {
            Self::AtMost(digit) => Self::AtMost(Digit::from_index(digit.index() - 1)),
            Self::AtLeast(digit) => Self::AtLeast(Digit::from_index(digit.index() + 1)),
        }
    }

    fn digit(self) -> Digit {
        let (Self::AtMost(digit) | Self::AtLeast(digit)) = self;
        digit
    }

    fn digits_beyond(self) -> DigitSet {
        match self {
            Self::AtMost(digit) => DigitSet::up_to(9) - DigitSet::up_to(digit.index() + 1),
            Self::AtLeast(digit) => DigitSet::up_to(digit.index()),
        }
    }

    fn beyond<const W: usize, const D: usize>(self, cell: Cell) -> CandidateSet<W, D> {
        CandidateSet::of_digits(self.digits_beyond(), CellSet::only(cell))
    }

    /// As what is known, which the proof then rests on.
    fn premise<const W: usize, const D: usize>(
        self,
        at: &Position<W, D>,
        clue: &Clue<W>,
        cell: Cell,
        proof: &mut Proof<W, D>,
    ) -> String {
        proof.needs_gone |= self.beyond(cell);
        let is_filled = !at.open().contains(cell);
        let (cell, digit) = (clue.cell_name(at, cell), at.symbol(self.digit()));
        match self {
            _ if is_filled => say!(at, "is", cell, digit),
            Self::AtMost(_) => say!(at, "is_at_most", cell, digit),
            Self::AtLeast(_) => say!(at, "is_at_least", cell, digit),
        }
    }

    fn conclusion<const W: usize, const D: usize>(
        self,
        at: &Position<W, D>,
        clue: &Clue<W>,
        cell: Cell,
    ) -> String {
        let (cell, digit) = (clue.cell_name(at, cell), at.symbol(self.digit()));
        match self {
            _ if at.geometry.digits - self.digits_beyond() == DigitSet::only(self.digit()) => {
                say!(at, "must_be", cell, digits = digit)
            }
            Self::AtMost(_) => say!(at, "can_be_at_most", cell, digit),
            Self::AtLeast(_) => say!(at, "must_be_at_least", cell, digit),
        }
    }
}

/// Each cell is less than the most that the next can be, and more than the least of the one before.
pub(super) fn along_line<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    direction: Ordering,
    sink: &mut dyn Sink<W, D>,
) {
    let mut cells = clue.order;
    if direction == Ordering::Greater {
        cells.reverse();
    }
    pass_on(at, clue, &cells, Bound::at_least, sink);
    cells.reverse();
    pass_on(at, clue, &cells, Bound::at_most, sink);
}

/// Hands one cell's bound down the line, as far as a cell that has a tighter one of its own.
fn pass_on<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    mut cells: &[Cell],
    bound_of: fn(DigitSet) -> Bound,
    sink: &mut dyn Sink<W, D>,
) {
    while let [source, rest @ ..] = cells {
        let first = bound_of(at.held(*source));
        let (mut bound, mut run) = (first, Vec::new());
        for &cell in rest {
            bound = bound.tighter();
            let held = at.held(cell);
            let is_bound =
                held.contains(bound.digit()) || !(held & bound.digits_beyond()).is_empty();
            if !is_bound || !at.open().contains(cell) {
                break;
            }
            run.push((cell, bound));
        }
        cells = &rest[run.len()..];
        let candidates = at.candidates();
        run.retain(|&(cell, bound)| !(bound.beyond(cell) & candidates).is_empty());
        let beyond = run.iter().fold(CandidateSet::EMPTY, |all, &(cell, it)| all | it.beyond(cell));
        rule_out_all(at, sink, beyond, || {
            let mut proof = clue.introduce(at);
            let cause = first.premise(at, clue, *source, &mut proof);
            let effect = at.all_of(run.iter().map(|&(cell, it)| it.conclusion(at, clue, cell)));
            proof.add(&say!(at, "mark_so", cause, effect));
            proof
        });
    }
}

/// Where one cell is the sum of the others, it lies between the least and the most that they make,
/// and each of them must leave room for the rest.
pub(super) fn of_sum<const W: usize, const D: usize>(
    at: &Position<W, D>,
    clue: &Clue<W>,
    sink: &mut dyn Sink<W, D>,
) {
    let Some(last) = clue.sum_cell() else { return };
    let (options, head, added) = (at.options_of(clue), clue.order[last], (1 << last) - 1);
    let least = |options: &Options, places| clue.least_total(options, places).unwrap_or(0);
    let most = |options: &Options| {
        options.digits[..last].iter().filter_map(|digits| digits.last()).map(Digit::value).sum()
    };
    let mut bound_head = |bound: Bound, total_of: &dyn Fn(&Options) -> u8| {
        rule_out_all(at, sink, bound.beyond(head), || {
            let (mut proof, total) = (clue.introduce(at), total_of(&options));
            let effect = bound.conclusion(at, clue, head);
            proof.add(&match bound {
                Bound::AtLeast(_) => say!(at, "mark_least", total, effect),
                Bound::AtMost(_) => say!(at, "mark_most", total, effect),
            });
            rest_on(&mut proof, at, clue, total_of);
            proof
        });
    };
    if let Some(digit) = Digit::new(least(&options, added)) {
        bound_head(Bound::AtLeast(digit), &|options| least(options, added));
    }
    if let Some(digit) = Digit::new(most(&options)).filter(|digit| digit.index() < D) {
        bound_head(Bound::AtMost(digit), &most);
    }
    let ceiling = Bound::at_most(options.digits[last]);
    for (place, &cell) in clue.order[..last].iter().enumerate() {
        let rest = added & !(1 << place);
        let total = least(&options, rest);
        let Some(room) = Digit::new(ceiling.digit().value() - total) else { continue };
        rule_out_all(at, sink, Bound::AtMost(room).beyond(cell), || {
            let mut proof = clue.introduce(at);
            let fact = ceiling.premise(at, clue, head, &mut proof);
            let others = at.names(clue.cells - CellSet::only(cell) - CellSet::only(head));
            let effect = Bound::AtMost(room).conclusion(at, clue, cell);
            proof.add(&say!(at, "mark_room", fact, total, others, effect));
            rest_on(&mut proof, at, clue, |options| least(options, rest));
            proof
        });
    }
}
