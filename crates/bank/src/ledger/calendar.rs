//! Which of a schedule's slots are due, and which of those are empty.

use std::collections::HashMap;
use std::fmt;

use gridsmith_catalog::Slot;
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use serde::Serialize;

use super::Publication;
use crate::runs::parse;
use crate::{Bank, BankError, Result, Transaction};

/// A slot that is due and has no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Gap {
    pub date: Date,
    pub slot: String,
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, slot {:?}", self.date, self.slot)
    }
}

/// The days that a schedule has, and those that it was meant to have.
#[derive(Default)]
pub struct Calendar {
    /// The slots that have a puzzle on each day.
    filled: HashMap<Date, Vec<String>>,
    /// When each slot began on each weekday.
    since: HashMap<(String, Weekday), Date>,
    /// The first day of each slot that came from a merge, a site's folder or an earlier format.
    /// Such days say nothing of the weekdays that they lack, so that slot's first week counts whole:
    /// with a Monday and a Wednesday, the Tuesday between is a gap though no Tuesday came before.
    unrecorded_starts: HashMap<String, Date>,
    /// The first and the last day that had a puzzle or was due one.
    pub first: Option<Date>,
    pub last: Option<Date>,
    /// The last day that a site has written.
    pub last_served: Option<Date>,
}

impl Calendar {
    /// The indexes of the slots that fall on this date's weekday, and have no puzzle then.
    ///
    /// Editing a slot's level renames it. So each puzzle of a slot that is gone stands in for one
    /// that is missing, or the edit would add a puzzle to every day that is scheduled.
    pub(super) fn empty_slots(&self, slots: &[Slot], date: Date) -> Vec<usize> {
        let filled = self.filled.get(&date).map_or(&[][..], Vec::as_slice);
        let (kept, missing): (Vec<usize>, Vec<usize>) = (0..slots.len())
            .filter(|&at| slots[at].weekdays.contains(date.weekday()))
            .partition(|&at| filled.contains(&slots[at].name));
        let stand_ins = filled.len().saturating_sub(kept.len());
        missing.into_iter().skip(stand_ins).collect()
    }

    /// The first gap from one date to another.
    pub fn first_gap(&self, slots: &[Slot], from: Date, to: Date, today: Date) -> Option<Gap> {
        for date in from.series(1.day()).take_while(|&date| date <= to) {
            for at in self.empty_slots(slots, date) {
                if !self.was_added_later(&slots[at].name, date, today) {
                    return Some(Gap { date, slot: slots[at].name.clone() });
                }
            }
        }
        None
    }

    /// A slot or a weekday that was added to a running schedule was not due before it began. One
    /// that has never been scheduled begins `today`.
    fn was_added_later(&self, slot: &str, date: Date, today: Date) -> bool {
        let is_running = self.first.is_some_and(|first| first <= date);
        let weekday_began = self.since.get(&(slot.to_owned(), date.weekday())).unwrap_or(&today);
        let is_first_week = self
            .unrecorded_starts
            .get(slot)
            .is_some_and(|&start| (start..start.saturating_add(1.week())).contains(&date));
        is_running && date < *weekday_began && !is_first_week
    }

    fn note_due(&mut self, slot: String, weekday: Weekday, date: Date) {
        let since = self.since.entry((slot, weekday)).or_insert(date);
        *since = date.min(*since);
        self.first = Some(self.first.map_or(date, |first| first.min(date)));
        self.last = self.last.max(Some(date));
    }
}

impl Bank {
    pub fn calendar(&self, schedule: &Publication) -> Result<Calendar> {
        let mut calendar = Calendar::default();
        let sql =
            "SELECT date, slot, served FROM placement WHERE publication = ? AND date IS NOT NULL";
        self.rows(sql, [schedule.number], |row| {
            let (date, slot, is_served): (String, String, bool) = row.try_into()?;
            let date: Date = parse(&date)?;
            calendar.note_due(slot.clone(), date.weekday(), date);
            let start = calendar.unrecorded_starts.entry(slot.clone()).or_insert(date);
            *start = date.min(*start);
            calendar.filled.entry(date).or_default().push(slot);
            if is_served {
                calendar.last_served = calendar.last_served.max(Some(date));
            }
            Ok(())
        })?;
        let sql = "SELECT slot, weekday, first, last FROM due WHERE publication = ?";
        self.rows(sql, [schedule.number], |row| {
            let (slot, weekday, first, last): (String, i8, String, String) = row.try_into()?;
            let weekday = Weekday::from_monday_one_offset(weekday)
                .map_err(|error| BankError::Damaged(format!("table due: {error}")))?;
            let first = parse(&first)?;
            // A start is on record if the slot was scheduled from that day or an earlier one.
            calendar.unrecorded_starts.retain(|name, start| *name != slot || *start < first);
            calendar.note_due(slot.clone(), weekday, first);
            calendar.note_due(slot, weekday, parse(&last)?);
            Ok(())
        })?;
        Ok(calendar)
    }
}

impl Transaction<'_> {
    /// Records that a slot ran on this weekday as of this date, which an empty slot cannot show.
    pub(super) fn note_due(
        &self,
        schedule: &Publication,
        slot: &str,
        weekday: Weekday,
        date: Date,
    ) -> Result<()> {
        let sql = "INSERT INTO due VALUES (?1, ?2, ?3, ?4, ?4)
                   ON CONFLICT DO UPDATE SET first = min(first, ?4), last = max(last, ?4)";
        let values = (schedule.number, slot, weekday.to_monday_one_offset(), date.to_string());
        self.execute(sql, values).map(drop)
    }
}
