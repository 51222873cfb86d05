//! Which puzzle stands where in a book, through changes to its sections.

use std::collections::{HashMap, HashSet};

use crate::ledger::allocate::Candidate;
use crate::ledger::offer::Screen;
use crate::ledger::take::{Completed, describe, each_place, top_up};
use crate::ledger::{Part, Publication};
use crate::store::Number;
use crate::{Bank, BankError, Result};

pub(super) struct Plan {
    pub order: Vec<Number>,
    pub completed: Completed,
}

impl Bank {
    /// `held` are the book's puzzles so far. Those up to the last released one keep their numbers,
    /// and the rest are planned as if they were a book of their own.
    pub(super) fn plan_book(
        &self,
        name: &str,
        book: Option<&Publication>,
        held: &[Number],
        sections: &[Part],
    ) -> Result<Plan> {
        let lost = || BankError::Damaged(format!("{name:?} has lost puzzles"));
        let (saved, released) = match book {
            Some(book) => (book.parts()?, self.last_released_position(book)?),
            None => (Vec::new(), 0),
        };
        let (fixed, movable) = held.split_at_checked(released).ok_or_else(lost)?;
        self.check_numbers_stay(name, fixed, &saved, sections)?;
        let (saved, parts) = (after(&saved, released), after(sections, released));

        // A section has first its own puzzles, then any that the book has or once had, then stock.
        let mut chosen = match_sections(&saved, movable, &parts).ok_or_else(lost)?;
        let growth = self.growth_of_each(book)?;
        for (numbers, part) in chosen.iter_mut().zip(&parts) {
            keep_earliest(numbers, part.count, &growth);
        }
        let were_whole = Vec::from_iter(chosen.iter().zip(&parts).map(|(a, b)| a.len() == b.count));
        let spare = without(movable, &chosen.concat()).into_iter().map(Candidate::alone);
        top_up(&mut chosen, &parts, self.matching(spare.collect(), &parts)?);

        let placed = book.map(|book| self.numbers_in(book)).transpose()?.unwrap_or_default();
        let mut screen = Screen::new(self, &without(held, &placed))?;
        let mut once_had = Vec::new();
        for number in self.withdrawn_in_stock(name)? {
            once_had.extend(screen.admit(number)?);
        }
        top_up(&mut chosen, &parts, self.matching(once_had, &parts)?);

        let untaken = without(&[fixed, &chosen.concat()].concat(), &placed);
        let completed = self.complete(book, &parts, &mut chosen, &untaken)?;
        for (numbers, was_whole) in chosen.iter_mut().zip(were_whole) {
            // A section that has not grown keeps its order, even if it has been regraded.
            if !was_whole {
                self.sort_by_effort(numbers)?;
            }
        }
        Ok(Plan { order: [fixed, &chosen.concat()].concat(), completed })
    }

    /// For each of the book's puzzles, with which of its growths it came.
    fn growth_of_each(&self, book: Option<&Publication>) -> Result<HashMap<Number, i64>> {
        let sql = "SELECT puzzle, growth FROM placement WHERE publication = ?";
        let key = [book.map(|book| book.number)];
        Ok(self.rows(sql, key, |row| Ok(<(Number, i64)>::try_from(row)?))?.into_iter().collect())
    }

    fn last_released_position(&self, book: &Publication) -> Result<usize> {
        let sql =
            "SELECT coalesce(max(position), 0) FROM placement WHERE publication = ? AND released";
        Ok(self.value::<u32>(sql, [book.number])?.unwrap_or(0) as usize)
    }

    /// Fails unless each of these puzzles suits the section in which its number now falls.
    fn check_numbers_stay(
        &self,
        name: &str,
        fixed: &[Number],
        saved: &[Part],
        sections: &[Part],
    ) -> Result<()> {
        let (levels, name, was) = (self.levels()?, name.to_owned(), describe(saved));
        let room = each_place(sections).take(fixed.len()).count();
        if room < fixed.len() {
            return Err(BankError::Shrinks { name, was, dropped: fixed.len() - room });
        }
        for (at, (before, now)) in
            each_place(saved).zip(each_place(sections)).take(room).enumerate()
        {
            if before.selector != now.selector
                && !now.selector.matches(&self.stored(fixed[at])?.entry, &levels)
            {
                return Err(BankError::Renumbers { name, was, number: at + 1 });
            }
        }
        Ok(())
    }

    fn sort_by_effort(&self, numbers: &mut Vec<Number>) -> Result<()> {
        let efforts = self.summaries(numbers)?.into_iter().map(|summary| summary.effort());
        let mut keyed = Vec::from_iter(efforts.zip(numbers.iter().copied()));
        keyed.sort_unstable();
        *numbers = keyed.into_iter().map(|(_, number)| number).collect();
        Ok(())
    }

    /// For each section, those of these puzzles that suit it, oldest first.
    fn matching(&self, mut pool: Vec<Candidate>, sections: &[Part]) -> Result<Vec<Vec<Candidate>>> {
        pool.sort_unstable_by_key(|candidate| candidate.number);
        let (levels, mut lists) = (self.levels()?, vec![Vec::new(); sections.len()]);
        for candidate in pool {
            let entry = self.stored(candidate.number)?.entry;
            for (list, section) in lists.iter_mut().zip(sections) {
                if section.selector.matches(&entry, &levels) {
                    list.push(candidate);
                }
            }
        }
        Ok(lists)
    }
}

/// What is left of the sections after their first so many places.
fn after(sections: &[Part], mut places: usize) -> Vec<Part> {
    let mut rest = sections.to_vec();
    for section in &mut rest {
        let skipped = places.min(section.count);
        section.count -= skipped;
        places -= skipped;
    }
    rest
}

fn without(numbers: &[Number], others: &[Number]) -> Vec<Number> {
    let others: HashSet<&Number> = others.iter().collect();
    numbers.iter().copied().filter(|number| !others.contains(number)).collect()
}

/// Gives each section the puzzles of the saved one with its selection, wherever that stood.
fn match_sections(
    saved: &[Part],
    mut held: &[Number],
    sections: &[Part],
) -> Option<Vec<Vec<Number>>> {
    let mut unclaimed = Vec::new();
    for part in saved {
        unclaimed.push((part, held.split_off(..part.count)?));
    }
    // Sections that have not changed claim theirs before those whose count has.
    let mut claimed: Vec<Option<&[Number]>> = vec![None; sections.len()];
    for needs_same_count in [true, false] {
        for (section, own) in sections.iter().zip(&mut claimed).filter(|(_, own)| own.is_none()) {
            let suits = |(old, _): &(&Part, _)| {
                old.selector == section.selector
                    && (old.count == section.count || !needs_same_count)
            };
            if let Some(at) = unclaimed.iter().position(suits) {
                *own = Some(unclaimed.remove(at).1);
            }
        }
    }
    Some(claimed.into_iter().map(|own| own.unwrap_or_default().to_vec()).collect())
}

/// Cuts a section down to a count. What came last goes first, so that shrinking undoes growing.
fn keep_earliest(numbers: &mut Vec<Number>, count: usize, growth: &HashMap<Number, i64>) {
    let lateness = |number: &Number| (growth.get(number).copied().unwrap_or(0), *number);
    let mut by_lateness = numbers.clone();
    by_lateness.sort_unstable_by_key(lateness);
    if let Some(first_to_go) = by_lateness.get(count) {
        numbers.retain(|number| lateness(number) < lateness(first_to_go));
    }
}
