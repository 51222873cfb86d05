//! Giving a book its puzzles.

mod plan;

use std::collections::{HashMap, HashSet};

use gridsmith_catalog::Entry;

use super::few_grids::GridUse;
use super::{Kind, OffProfile, Part, Places, Replacement};
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

/// What a book's configuration asks of the ledger.
#[derive(Clone, Copy, Debug)]
pub struct BookRequest<'a> {
    pub name: &'a str,
    /// With its volume.
    pub title: &'a str,
    pub sections: &'a [Part],
    /// Whether the user has confirmed that a changed title is still the same book.
    pub may_retitle: bool,
}

/// What [`Transaction::take_book`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BookChanges {
    /// Puzzles that it already had.
    pub kept: usize,
    /// Puzzles from stock.
    pub taken: usize,
    /// Of those, the ones that it had before they were withdrawn.
    pub regained: usize,
    /// Puzzles that it had before they were withdrawn, and that are no longer in stock.
    pub lost: usize,
    /// Puzzles that it no longer needs.
    pub returned: usize,
    pub replacements: Vec<Replacement>,
    pub off_profile: Vec<OffProfile>,
}

impl Bank {
    /// The puzzles that [`Transaction::take_book`] would give, in order. It takes none.
    pub fn preview_book(&self, name: &str, sections: &[Part]) -> Result<Vec<Entry>> {
        let _frozen = self.freeze()?;
        self.index_solutions_of_old_format()?;
        let book = self.publication_of_kind(name, Kind::Book)?;
        let (mut held, mut printed) = (Vec::new(), HashMap::new());
        if let Some(book) = &book {
            held = self.numbers_in(book)?;
            let entries = self.placements(&Places::all(book))?.into_iter().map(|it| it.entry);
            printed.extend(held.iter().copied().zip(entries));
            for (position, new) in self.foresee_replacements(book)? {
                if let Some(puzzle) = held.get_mut(position as usize - 1) {
                    *puzzle = new;
                }
            }
        }
        let order = self.plan_book(name, book.as_ref(), &held, sections)?.order;
        let mut grid_use =
            GridUse::new(self, book.as_ref(), sections.iter().map(|it| &it.selector));
        let mut next_position = held.len() as i64 + 1;
        let mut entries = Vec::new();
        for (&number, indexed) in order.iter().zip(self.summaries(&order)?) {
            if let Some(entry) = printed.remove(&number) {
                entries.push(entry);
                continue;
            }
            let mut entry = self.confirmed_stock(number, indexed)?;
            grid_use.respell(&mut entry, next_position)?;
            next_position += 1;
            entries.push(entry);
        }
        Ok(entries)
    }
}

impl Transaction<'_> {
    /// Gives each section its puzzles, in order of effort, and returns all of the book's places.
    ///
    /// Fails with [`BankError::Short`] if stock is short.
    pub fn take_book(&mut self, request: BookRequest) -> Result<(Places, BookChanges)> {
        let BookRequest { name, title, sections, may_retitle } = request;
        let earlier = self.publication_of_kind(name, Kind::Book)?;
        let (mut changes, mut held) = (BookChanges::default(), Vec::new());
        if let Some(book) = &earlier {
            if let Some(was) = &book.title
                && was != title
                && !may_retitle
            {
                let (name, was, now) = (name.to_owned(), was.clone(), title.to_owned());
                return Err(BankError::Retitled { name, was, now });
            }
            changes.replacements = self.replace_all_in(book)?;
            held = self.numbers_in(book)?;
        }
        let plan = self.plan_book(name, earlier.as_ref(), &held, sections)?;
        let held: HashSet<Number> = held.into_iter().collect();
        let fresh = Vec::from_iter(plan.order.iter().copied().filter(|it| !held.contains(it)));

        let once_had: HashSet<Number> = self.withdrawn_in_stock(name)?.into_iter().collect();
        changes.taken = fresh.len();
        changes.kept = plan.order.len() - fresh.len();
        changes.returned = held.len() - changes.kept;
        changes.regained = fresh.iter().filter(|number| once_had.contains(number)).count();
        if earlier.is_none() {
            changes.lost = self.count_withdrawn_and_taken(name)?;
        }

        let book = self.enter(name, Kind::Book, &sections)?;
        self.execute("UPDATE publication SET title = ? WHERE number = ?", (title, book.number))?;
        let first_fresh = self.last_position(&book)? + 1;
        self.place(&book, first_fresh, &fresh, |_| None)?;
        let sql = "UPDATE placement
                   SET growth = (SELECT max(growth) + 1 FROM placement WHERE publication = ?1)
                   WHERE publication = ?1 AND position >= ?2";
        self.execute(sql, [book.number, first_fresh])?;
        self.set_aside(&plan.completed.twins)?;
        changes.off_profile = plan.completed.off_profile;
        self.arrange(&book, &plan.order)?;
        Ok((Places::all(&book), changes))
    }
}
