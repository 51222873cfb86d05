//! What one mark, or its absence, asks of a few cells, and the ways to give it that.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use gridsmith_board::{
    Cell, CellSet, Constraint, Digit, DigitSet, PairTable, Source, narrow_pair, set_bits,
};
use tinyvec::ArrayVec;

use super::{STRETCH, sandwich};
use crate::candidates::CandidateSet;
use crate::geometry::PerCell;
use crate::sums::Options;

/// No clue of a puzzle that has a solution is longer. An arrow may be drawn with nine cells beyond
/// its circle, but each would be a 1, and nine of those never touch in a line.
pub(crate) const MOST_CELLS: usize = 9;

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Allowed(DigitSet),
    /// It only has cells that differ.
    Distinct,
    /// The table holds of each cell and the next.
    Line(&'static PairTable),
    /// Each digit times its weight makes the total.
    Sum {
        weights: [i8; MOST_CELLS],
        total: i32,
    },
    Sandwich(u8),
}

impl Form {
    pub fn of(constraint: &Constraint) -> Self {
        match *constraint {
            Constraint::Allowed(_, digits) => Self::Allowed(digits),
            Constraint::Distinct(_) => Self::Distinct,
            Constraint::Pair(_, _, table) => Self::Line(table),
            Constraint::Sum { ref plus, total, .. } => {
                let weights = std::array::from_fn(|at| if at < plus.len() { 1 } else { -1 });
                Self::Sum { weights, total: total.into() }
            }
            Constraint::Sandwich { total, .. } => Self::Sandwich(total),
        }
    }

    /// How each digit compares with the next, if that is all that it asks.
    pub fn direction(self) -> Option<Ordering> {
        let Self::Line(table) = self else { return None };
        let above = |digit: Digit| ALL - DigitSet::up_to(digit.index() + 1);
        let is_above = |partners: fn(&PairTable, DigitSet) -> DigitSet| {
            Digit::up_to(9).all(|it| partners(table, DigitSet::only(it)) & ALL == above(it))
        };
        if is_above(PairTable::seconds) {
            Some(Ordering::Less)
        } else {
            is_above(PairTable::firsts).then_some(Ordering::Greater)
        }
    }
}

/// No board with marks has more digits.
const ALL: DigitSet = DigitSet::up_to(9);

/// Its [`Options`] go in the `order` of its cells, and give a filled cell its digit.
///
/// A *way* to fill it is options too. Each cell has one digit, and those that see each other differ.
/// Only a [`sandwich`]'s ways leave some choice.
#[derive(Clone, Copy)]
pub(crate) struct Clue<const W: usize> {
    pub source: Source,
    pub form: Form,
    pub cells: CellSet<W>,
    pub order: ArrayVec<[Cell; MOST_CELLS]>,
    /// For each cell, a bit for each later one that must differ from it.
    differs: [u16; MOST_CELLS],
}

impl<const W: usize> Clue<W> {
    #[inline]
    pub fn new(source: Source, order: &[Cell], form: Form, peers: &PerCell<CellSet<W>, W>) -> Self {
        let mut differs = [0; MOST_CELLS];
        for (at, &cell) in order.iter().enumerate() {
            for (later, &other) in order.iter().enumerate().skip(at + 1) {
                differs[at] |= u16::from(peers[cell].contains(other)) << later;
            }
        }
        let cells = order.iter().copied().collect();
        Self { source, form, cells, order: order.iter().copied().collect(), differs }
    }

    pub fn of(source: Source, constraint: &Constraint, peers: &PerCell<CellSet<W>, W>) -> Self {
        let mut clue = Self::new(source, &constraint.cells(), Form::of(constraint), peers);
        if let Constraint::Distinct(cells) | Constraint::Sum { plus: cells, distinct: true, .. } =
            constraint
        {
            (0..cells.len()).for_each(|at| clue.differs[at] |= (1 << cells.len()) - (2 << at));
        }
        clue
    }

    /// Where a cell comes in its order.
    pub fn place_of(&self, cell: Cell) -> usize {
        self.order.iter().position(|&own| own == cell).expect("one of its cells")
    }

    #[inline]
    pub fn options(&self, digits: impl Fn(Cell) -> DigitSet) -> Options {
        self.order.iter().map(|&cell| digits(cell)).collect()
    }

    /// These options as candidates.
    #[inline]
    pub fn candidates<const D: usize>(&self, options: &Options) -> CandidateSet<W, D> {
        let mut candidates = CandidateSet::EMPTY;
        for (&cell, &digits) in self.order.iter().zip(options.each()) {
            candidates.insert_digits(cell, digits);
        }
        candidates
    }

    /// Every other digit in its cells.
    pub fn others<const D: usize>(&self, options: &Options) -> CandidateSet<W, D> {
        CandidateSet([self.cells; D]) - self.candidates(options)
    }

    /// Leaves a board only what is [`Self::supported`], and returns the cells that lost a digit.
    #[inline]
    pub fn narrow(&self, board: &mut PerCell<DigitSet, W>) -> CellSet<W> {
        // Most clues are of two cells, and need no options.
        if let &[one, other] = &self.order[..]
            && let before = [board[one], board[other]]
            && let Some(after) = self.supported_in_pair(before)
        {
            [board[one], board[other]] = after;
            return CellSet::only(one).when(after[0] != before[0])
                | CellSet::only(other).when(after[1] != before[1]);
        }
        let options = self.options(|cell| board[cell]);
        let mut narrowed = CellSet::EMPTY;
        for (&cell, &kept) in self.order.iter().zip(self.supported(&options).each()) {
            narrowed |= CellSet::only(cell).when(board[cell] != kept);
            board[cell] = kept;
        }
        narrowed
    }

    /// A fast path for [`Self::supported`], where it has two cells and a table or a subtraction
    /// gives the answer.
    #[inline]
    fn supported_in_pair(&self, [one, other]: [DigitSet; 2]) -> Option<[DigitSet; 2]> {
        let must_differ = self.differs[0] != 0;
        match self.form {
            Form::Line(table) => Some([one & table.firsts(other), other & table.seconds(one)]),
            Form::Sum { weights: [1, 1, ..], total } if must_differ => {
                Some(narrow_pair(one, other, total as u8).into())
            }
            _ => None,
        }
    }

    /// The digits that each cell takes in some way of filling it.
    pub fn supported(&self, options: &Options) -> Options {
        let options = self.along_line(options);
        if matches!(self.form, Form::Line(_)) && !self.has_ends_to_keep_apart() {
            return options;
        }
        let mut kept = options.emptied();
        _ = self.each_way(&options, &mut |way| {
            kept.add(way);
            if kept == options { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        kept
    }

    /// Whether it is a stretch whose ends see each other, though its table would let them be equal.
    /// Any other line asks nothing more of a digit than a partner on each side.
    fn has_ends_to_keep_apart(&self) -> bool {
        let ends_see_each_other = self.differs[0] & 1 << (STRETCH - 1) != 0;
        self.order.len() == STRETCH && ends_see_each_other && self.form.direction().is_none()
    }

    #[inline]
    pub fn can_be_filled(&self, options: &Options) -> bool {
        if let &[one, other] = options.each()
            && let Some([kept, _]) = self.supported_in_pair([one, other])
        {
            return !kept.is_empty();
        }
        self.each_way(options, &mut |_| ControlFlow::Break(())).is_break()
    }

    pub fn ways(&self, options: &Options) -> Vec<Options> {
        let mut ways = Vec::new();
        _ = self.each_way(options, &mut |way| {
            ways.push(*way);
            ControlFlow::Continue(())
        });
        ways
    }

    pub fn each_way(
        &self,
        options: &Options,
        visit: &mut impl FnMut(&Options) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut options, mut reach) = (self.along_line(options), [[0; 2]; MOST_CELLS + 1]);
        let mut left = 0;
        match self.form {
            Form::Sandwich(total) => return sandwich::each_way(&options, total, visit),
            Form::Allowed(digits) => options.digits[0] &= digits,
            Form::Sum { weights, total } => {
                left = total;
                for at in (0..options.count).rev() {
                    let Some(ends) = options.digits[at].first().zip(options.digits[at].last())
                    else {
                        return ControlFlow::Continue(());
                    };
                    let [one, other] = [ends.0, ends.1].map(|digit| weigh(weights[at], digit));
                    let [least, most] = reach[at + 1];
                    reach[at] = [least + one.min(other), most + one.max(other)];
                }
            }
            Form::Distinct | Form::Line(_) => {}
        }
        self.extend(0, &options, left, &reach, visit)
    }

    /// Tries each digit in one cell, and so on from there. The cells from this one on must make what
    /// is `left` of a sum, and `reach` has the least and the most that those from each one on can.
    fn extend(
        &self,
        at: usize,
        options: &Options,
        left: i32,
        reach: &[[i32; 2]; MOST_CELLS + 1],
        visit: &mut impl FnMut(&Options) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let is_last = at + 1 == options.count;
        for digit in options.digits[at].iter() {
            let left = match self.form {
                Form::Sum { weights, .. } => left - weigh(weights[at], digit),
                _ => 0,
            };
            if left < reach[at + 1][0] || left > reach[at + 1][1] {
                continue;
            }
            let mut next = *options;
            next.digits[at] = DigitSet::only(digit);
            if is_last {
                visit(&next)?;
                continue;
            }
            set_bits(self.differs[at]).for_each(|later| next.digits[later].remove(digit));
            if let Form::Line(table) = self.form {
                next.digits[at + 1] &= table.seconds(next.digits[at]);
            }
            self.extend(at + 1, &next, left, reach, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// On a line, the digits that have a partner on each side, all the way to both ends.
    #[inline]
    fn along_line(&self, options: &Options) -> Options {
        let mut options = *options;
        if let Form::Line(table) = self.form {
            for at in 1..options.count {
                options.digits[at] &= table.seconds(options.digits[at - 1]);
            }
            for at in (1..options.count).rev() {
                options.digits[at - 1] &= table.firsts(options.digits[at]);
            }
        }
        options
    }

    /// The least that the cells at these places can add up to.
    pub fn least_total(&self, options: &Options, places: u16) -> Option<u8> {
        let Some(at) = set_bits(places).next() else { return Some(0) };
        // The other cells can take away fewer digits than this, so a greater one is never best.
        let least = options.digits[at].iter().take(places.count_ones() as usize);
        let totals = least.filter_map(|digit| {
            let mut next = *options;
            set_bits(self.differs[at]).for_each(|later| next.digits[later].remove(digit));
            Some(digit.value() + self.least_total(&next, places & (places - 1))?)
        });
        totals.min()
    }
}

#[inline]
fn weigh(weight: i8, digit: Digit) -> i32 {
    i32::from(weight) * i32::from(digit.value())
}

#[cfg(test)]
mod tests {
    use gridsmith_board::{MarkKind, Site};

    use super::*;
    use crate::marks::specimen;

    #[test]
    fn the_fast_path_for_a_pair_keeps_just_the_digits_of_its_ways() {
        let sets = || (0..=ALL.bits()).step_by(7).map(DigitSet::from_bits);
        for kind in MarkKind::all().into_iter().filter(|kind| matches!(kind.site, Site::Edge)) {
            specimen(kind, 9).lower(9, &mut |constraint| {
                let (order, form) = (constraint.cells(), Form::of(&constraint));
                let clue = Clue::<2> {
                    source: Source::Mark(0),
                    form,
                    cells: order.iter().copied().collect(),
                    order: order.iter().copied().collect(),
                    differs: [0b10, 0, 0, 0, 0, 0, 0, 0, 0],
                };
                for pair in sets().flat_map(|one| sets().map(move |other| [one, other])) {
                    let options: Options = pair.into_iter().collect();
                    let mut kept = options.emptied();
                    clue.ways(&options).iter().for_each(|way| kept.add(way));
                    assert_eq!(clue.supported_in_pair(pair).unwrap(), kept.each(), "{kind:?}");
                }
            });
        }
    }
}
