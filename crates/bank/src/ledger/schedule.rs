//! Giving puzzles to dates.

use std::ops::ControlFlow;

use gridsmith_catalog::{Schedule, Slot};
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::allocate::{Allocation, Candidate};
use super::offer::Want;
use super::{Calendar, Gap, Kind, OffProfile, Publication, Shortfall};
use crate::{Bank, Result, Transaction};

/// How far ahead [`Bank::days_of_stock`] looks: ten years.
pub const FORECAST_DAYS: usize = 3650;

/// What [`Transaction::schedule`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheduled {
    /// Puzzles newly taken.
    pub added: usize,
    /// The first date that stock could not complete. Nothing was assigned from it onwards.
    pub gap: Option<Gap>,
    /// What stock lacked to fill every date.
    pub shortfalls: Vec<Shortfall>,
    pub off_profile: Vec<OffProfile>,
}

/// A slot to fill.
#[derive(Clone, Copy)]
struct Vacancy {
    date: Date,
    /// An index into the schedule's slots.
    slot: usize,
}

impl Publication {
    /// What a schedule last asked for, by which the bank tells what is due.
    pub fn schedule(&self) -> Result<Schedule> {
        self.read_request()
    }
}

impl Bank {
    /// For how many more days, after its last, today's stock could keep a schedule going. It goes
    /// by the stock index alone, so it counts twins that are not yet set aside.
    pub fn days_of_stock(&self, publication: &Publication) -> Result<usize> {
        let slots = publication.schedule()?.slots;
        let last = publication.last_date.unwrap_or_default();
        let dates = Vec::from_iter(last.series(1.day()).skip(1).take(FORECAST_DAYS));
        let vacancies = vacancies(&Calendar::default(), &slots, &dates);
        let mut lists = Vec::new();
        for slot in &slots {
            let mut list = Vec::new();
            self.each_in_stock(&slot.selector, |number| {
                list.push(Candidate::alone(number));
                let is_enough = list.len() >= vacancies.len();
                Ok(if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
            lists.push(list);
        }
        let mut allocation = Allocation::new(lists);
        Ok(match vacancies.iter().find(|vacancy| !allocation.grow(vacancy.slot)) {
            Some(unmet) => dates.partition_point(|&date| date < unmet.date),
            None => dates.len(),
        })
    }
}

fn vacancies(calendar: &Calendar, slots: &[Slot], dates: &[Date]) -> Vec<Vacancy> {
    let mut vacancies = Vec::new();
    for &date in dates {
        let empty = calendar.empty_slots(slots, date).into_iter();
        vacancies.extend(empty.map(|slot| Vacancy { date, slot }));
    }
    vacancies
}

/// Goes on through the vacancies that are left, and counts those that cannot have a puzzle.
fn shortfalls(mut allocation: Allocation, wants: &[Want], left: &[Vacancy]) -> Vec<Shortfall> {
    let mut missing = vec![0; wants.len()];
    for &Vacancy { slot, .. } in left {
        if missing[slot] > 0 || !allocation.grow(slot) {
            missing[slot] += 1;
        }
    }
    let shortfall = |(want, missing): (&Want, usize)| Shortfall {
        selector: want.selector.clone(),
        wanted: want.count,
        missing,
    };
    wants.iter().zip(missing).filter(|&(_, missing)| missing > 0).map(shortfall).collect()
}

impl Transaction<'_> {
    /// Fills every slot that is due and empty on these rising dates, a whole day at a time.
    pub fn schedule(
        &mut self,
        name: &str,
        schedule: &Schedule,
        dates: &[Date],
    ) -> Result<Scheduled> {
        let (slots, existing) = (&schedule.slots, self.publication_of_kind(name, Kind::Schedule)?);
        let calendar = existing.as_ref().map(|it| self.calendar(it)).transpose()?;
        let vacancies = vacancies(&calendar.unwrap_or_default(), slots, dates);
        let mut wants =
            Vec::from_iter(slots.iter().map(|it| Want { selector: &it.selector, count: 0 }));
        vacancies.iter().for_each(|vacancy| wants[vacancy.slot].count += 1);

        let offer = self.offer(&wants, &[], existing.as_ref())?;
        let mut allocation = Allocation::new(offer.lists);
        let met = vacancies.iter().take_while(|vacancy| allocation.grow(vacancy.slot)).count();
        let unmet = vacancies.get(met);
        let of_whole_days = match unmet {
            Some(unmet) => &vacancies[..vacancies.partition_point(|it| it.date < unmet.date)],
            None => &vacancies[..],
        };
        let mut held = Vec::from_iter(allocation.holdings().into_iter().map(Vec::into_iter));
        let numbers = Vec::from_iter(of_whole_days.iter().filter_map(|it| held[it.slot].next()));
        let mut off_profile = Vec::new();
        for (at, slot) in slots.iter().enumerate() {
            let of_slot =
                numbers.iter().zip(of_whole_days).filter(|(_, vacancy)| vacancy.slot == at);
            let taken = Vec::from_iter(of_slot.map(|(&number, _)| number));
            off_profile.extend(self.off_profile(&slot.selector, &taken)?);
        }

        if existing.is_some() || !numbers.is_empty() {
            let publication = self.enter(name, Kind::Schedule, schedule)?;
            let day =
                |at: usize| Some((vacancies[at].date, slots[vacancies[at].slot].name.as_str()));
            self.place(&publication, self.last_position(&publication)? + 1, &numbers, day)?;
            if let Some(&first) = dates.first() {
                self.note_slots_due(&publication, slots, first)?;
            }
        }
        self.set_aside(&offer.twins)?;
        Ok(Scheduled {
            added: numbers.len(),
            gap: unmet.map(|it| Gap { date: it.date, slot: slots[it.slot].name.clone() }),
            shortfalls: shortfalls(allocation, &wants, &vacancies[met..]),
            off_profile,
        })
    }

    fn note_slots_due(&self, schedule: &Publication, slots: &[Slot], first: Date) -> Result<()> {
        for slot in slots {
            for weekday in Weekday::Monday.cycle_forward().take(7) {
                if slot.weekdays.contains(weekday) {
                    self.note_due(schedule, &slot.name, weekday, first)?;
                }
            }
        }
        Ok(())
    }
}
