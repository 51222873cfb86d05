//! Filling a publication's places, and emptying them.

use jiff::civil::Date;
use rusqlite::types::ValueRef;

use super::few_grids::GridUse;
use super::{Placement, Publication};
use crate::store::{Number, Spelling};
use crate::{Result, Transaction};

/// How a new placement stands to the rest of the bank.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// Its spelling is not that of the puzzle's row.
    pub is_respelt: bool,
    /// Another place has its puzzle or its solution.
    pub is_repeated: bool,
}

impl Transaction<'_> {
    /// Moves puzzles from stock to the positions from `first`. `day` gives each its date and slot.
    ///
    /// It is the only way from stock into a publication.
    pub(super) fn place<'a>(
        &self,
        publication: &Publication,
        first: i64,
        numbers: &[Number],
        day: impl Fn(usize) -> Option<(Date, &'a str)>,
    ) -> Result<()> {
        let mut grid_use = GridUse::new(self, Some(publication), &publication.selectors()?);
        for (at, (&number, indexed)) in numbers.iter().zip(self.summaries(numbers)?).enumerate() {
            let entry = self.confirmed_stock(number, indexed)?;
            let mut placement = Placement::new(number, entry, first + at as i64);
            if let Some((date, slot)) = day(at) {
                (placement.date, placement.slot) = (Some(date), Some(slot.to_owned()));
            }
            let is_respelt = grid_use.respell(&mut placement.entry, placement.position)?;
            self.insert_placement(
                publication,
                &placement,
                Standing { is_respelt, is_repeated: false },
            )?;
        }
        self.update_status(numbers)
    }

    /// The caller must update the puzzle's status.
    pub(super) fn insert_placement(
        &self,
        publication: &Publication,
        placement: &Placement,
        standing: Standing,
    ) -> Result<()> {
        let mut spelling = Spelling::default();
        let [mut givens, mut cages, solution, mut regions, mut marks] =
            spelling.columns(&placement.entry);
        if !standing.is_respelt {
            [givens, cages, regions, marks] = [ValueRef::Null; 4];
        }
        let sql = "INSERT INTO placement (publication, position, puzzle, date, slot, released,
                       served, repeated, givens, cages, solution, regions, marks)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let values = (
            publication.number,
            placement.position,
            placement.puzzle,
            placement.date.map(|date| date.to_string()),
            &placement.slot,
            placement.released,
            placement.served,
            standing.is_repeated,
            givens,
            cages,
            solution,
            regions,
            marks,
        );
        self.execute(sql, values).map(drop)
    }

    /// Withdraws the unreleased places in this range of positions, and returns their puzzles.
    pub(super) fn vacate(
        &self,
        publication: &Publication,
        first: i64,
        last: i64,
    ) -> Result<Vec<Number>> {
        let sql = "DELETE FROM placement
                   WHERE publication = ? AND position BETWEEN ? AND ? AND NOT released
                   RETURNING puzzle";
        let numbers = self.column(sql, [publication.number, first, last])?;
        numbers.iter().try_for_each(|&number| self.note_withdrawal(&publication.name, number))?;
        self.update_status(&numbers)?;
        self.free_twins_of(&numbers)?;
        Ok(numbers)
    }

    /// Empties a place, released or not, whose puzzle an editor has replaced.
    pub(super) fn clear_replaced(&self, publication: &Publication, position: i64) -> Result<()> {
        let sql = "DELETE FROM placement WHERE publication = ? AND position = ? RETURNING puzzle";
        self.update_status(&self.column(sql, [publication.number, position])?)
    }

    /// Puts a book's or batch's puzzles in this order, and gives up those that are not in it.
    pub(super) fn arrange(&self, publication: &Publication, order: &[Number]) -> Result<()> {
        let has_no_gap = self.last_position(publication)? == order.len() as i64;
        if has_no_gap && self.numbers_in(publication)? == order {
            return Ok(());
        }
        // Negative positions keep the old order out of the way of the new.
        let aside = "UPDATE placement SET position = -position WHERE publication = ?";
        self.execute(aside, [publication.number])?;
        let back = "UPDATE placement INDEXED BY placement_by_puzzle SET position = ?
                    WHERE puzzle = ? AND publication = ?";
        for (position, &number) in (1..).zip(order) {
            self.execute(back, [position, number, publication.number])?;
        }
        self.vacate(publication, i64::MIN, 0).map(drop)
    }
}
