//! The weak links that marks give: two candidates of a clue that are in no way of filling it
//! together cannot both be true.

use std::ops::ControlFlow;

use gridsmith_board::DigitSet;

use super::{Clue, Form, MOST_CELLS};
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::position::Position;

/// For each candidate, those of other cells that it excludes.
#[derive(Clone)]
pub(crate) struct MarkLinks<const W: usize, const D: usize>(Vec<[CandidateSet<W, D>; D]>);

impl<const W: usize, const D: usize> MarkLinks<W, D> {
    pub fn of(at: &Position<W, D>) -> Self {
        let mut links = Self(vec![[CandidateSet::EMPTY; D]; at.geometry.layout.positions()]);
        for clue in at.clues().iter().filter(|clue| (clue.cells & at.open()).has_several()) {
            links.add(at, clue);
        }
        links
    }

    #[inline]
    pub fn from(&self, Candidate { cell, digit }: Candidate) -> &CandidateSet<W, D> {
        &self.0[cell.index()][digit.index()]
    }

    fn add(&mut self, at: &Position<W, D>, clue: &Clue<W>) {
        let digits = at.digits();
        // A fast path: the table of a pair lists its ways already.
        if let (Form::Line(table), &[one, other]) = (clue.form, &clue.order[..]) {
            for (cells, partners) in [[one, other], [other, one]].into_iter().zip(table.partners())
            {
                for digit in digits[cells[0]].iter() {
                    let excluded = digits[cells[1]] - partners[1 << digit.index()];
                    self.0[cells[0].index()][digit.index()].insert_digits(cells[1], excluded);
                }
            }
            return;
        }
        let options = at.options_of(clue);
        // By place and digit: all that shares a way with it.
        let mut together = [[[DigitSet::EMPTY; MOST_CELLS]; D]; MOST_CELLS];
        _ = clue.each_way(&options, &mut |way| {
            for (place, own) in way.each().iter().enumerate() {
                for digit in own.iter() {
                    let shared = &mut together[place][digit.index()];
                    *shared = std::array::from_fn(|at| shared[at] | way.digits[at]);
                }
            }
            ControlFlow::Continue(())
        });
        for (&cell, together) in clue.order.iter().zip(&together) {
            for digit in digits[cell].iter() {
                let excluded = &mut self.0[cell.index()][digit.index()];
                for (&other, &shared) in clue.order.iter().zip(&together[digit.index()]) {
                    if other != cell {
                        excluded.insert_digits(other, digits[other] - shared);
                    }
                }
            }
        }
    }
}
