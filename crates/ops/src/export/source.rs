//! Which puzzles an export holds.

use anyhow::Result;
use gridsmith_bank::{Bank, Kind, Listing, Placement, Places, Scope, Sort};
use gridsmith_board::{Symbols, Variant};
use gridsmith_catalog::{Entry, Schedule, Selector, Technique};
use gridsmith_formats::{Heading, Place};

use super::Selection;
use crate::Job;

pub struct Source {
    /// A puzzle must match one of these. There is one for each variant that may come.
    selectors: Vec<Selector>,
    pool: Pool,
    sort: Option<Sort>,
    limit: Option<usize>,
    schedule: Option<Schedule>,
    /// What the selection teaches, which comes before what a publication asked for.
    teaches: Option<Technique>,
}

enum Pool {
    Stock(Scope),
    Publication(Places),
}

impl Source {
    pub fn stock(bank: &Bank, scope: Scope, selection: &Selection) -> Result<Self> {
        let mut selectors = selection.selectors_in(bank)?;
        // A format need not be able to write a variant that has no puzzle here.
        if selectors.len() > 1 {
            for selector in std::mem::take(&mut selectors) {
                if bank.has_match(&selector, scope)? {
                    selectors.push(selector);
                }
            }
        }
        let Selection { sort, limit, .. } = *selection;
        let teaches = selection.teaches(bank)?;
        Ok(Self { selectors, pool: Pool::Stock(scope), sort, limit, schedule: None, teaches })
    }

    /// The selected puzzles of these places.
    pub fn selected(bank: &Bank, places: &Places, selection: &Selection) -> Result<Self> {
        let (whole, mut selectors) =
            (Self::taken(bank, places, selection)?, selection.selectors_in(bank)?);
        if selectors.len() > 1 {
            let variants = whole.variants();
            selectors.retain(|selector| variants.contains(&selector.variant));
        }
        Ok(Self { selectors, sort: selection.sort, limit: selection.limit, ..whole })
    }

    /// Every puzzle of these places, in their order, for a caller who made this selection.
    pub fn taken(bank: &Bank, places: &Places, selection: &Selection) -> Result<Self> {
        let any = |variant| Selector { variant, ..Selector::default() };
        let selectors = bank.variants_in(places)?.into_iter().map(any).collect();
        let schedule = match places.publication.kind {
            Kind::Schedule => Some(places.publication.schedule()?),
            _ => None,
        };
        let pool = Pool::Publication(places.clone());
        Ok(Self {
            selectors,
            pool,
            sort: None,
            limit: None,
            schedule,
            teaches: selection.teaches(bank)?,
        })
    }

    /// The symbols of the slot in which a puzzle stands, if it has any.
    pub fn symbols(&self, entry: &Entry, place: Option<Place>) -> Option<Symbols> {
        let Place { date, slot, .. } = place?;
        self.schedule.as_ref()?.symbols(slot?, date?.parse().ok()?, entry.puzzle.variant())
    }

    pub fn variants(&self) -> Vec<Variant> {
        self.selectors.iter().map(|selector| selector.variant).collect()
    }

    pub fn heading(&self) -> Heading {
        match &self.pool {
            Pool::Stock(_) => Heading::default(),
            Pool::Publication(Places { publication, .. }) => Heading {
                title: Some(publication.name.clone()),
                numbered: true,
                dated: publication.kind == Kind::Schedule,
                symbols: None,
            },
        }
    }

    /// Visits each puzzle with any place that it has in a publication and any technique that it is to
    /// teach, and returns how many there were.
    pub fn each(
        &self,
        bank: &Bank,
        job: &Job,
        mut visit: impl FnMut(&Entry, Option<Place>, Option<Technique>) -> Result<()>,
    ) -> Result<usize> {
        let (levels, mut count) = (bank.levels()?, 0);
        let mut offer = |entry: Entry, place: Option<Place>, teaches: Option<Technique>| {
            job.check_cancelled()?;
            let matches = |selector: &Selector| selector.matches(&entry, &levels);
            if Some(count) != self.limit && self.selectors.iter().any(matches) {
                count += 1;
                visit(&entry, place, self.teaches.or(teaches))?;
            }
            anyhow::Ok(())
        };
        let places = match &self.pool {
            Pool::Publication(places) => places,
            &Pool::Stock(scope) => {
                let (selectors, sort, limit) = (&self.selectors, self.sort, self.limit);
                let listing = Listing { selectors, scope, sort, limit };
                bank.each_listed(listing, |entry| offer(entry, None, None))?;
                return Ok(count);
            }
        };
        let offer_placed = |Placement { entry, position, date, slot, teaches, .. }| {
            let date = date.map(|date| date.to_string());
            let (date, slot) = (date.as_deref(), slot.as_deref());
            offer(entry, Some(Place { number: position, date, slot }), teaches)
        };
        match self.sort {
            None => bank.each_placement(places, offer_placed)?,
            Some(sort) => {
                let mut placements = bank.placements(places)?;
                placements.sort_by_cached_key(|it| sort.key(it.position, it.entry.grade.effort));
                placements.into_iter().try_for_each(offer_placed)?;
            }
        }
        Ok(count)
    }
}
