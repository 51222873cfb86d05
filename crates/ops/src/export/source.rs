//! Which puzzles an export holds.

use anyhow::Result;
use gridsmith_bank::{Bank, Kind, Placement, Places, Scope};
use gridsmith_board::{Symbols, Variant};
use gridsmith_catalog::{Entry, Schedule, Selector};
use gridsmith_formats::{Heading, Place};

use crate::Job;

pub struct Source {
    /// A puzzle must match one of these. There is one for each variant that may come.
    selectors: Vec<Selector>,
    origin: Origin,
    limit: Option<usize>,
    schedule: Option<Schedule>,
}

enum Origin {
    Stock(Scope),
    Publication(Places),
}

impl Source {
    pub fn stock(selector: Selector, scope: Scope, limit: Option<usize>) -> Self {
        Self { selectors: vec![selector], origin: Origin::Stock(scope), limit, schedule: None }
    }

    /// The puzzles in these places that match a selector, whose own variant counts only if `only`
    /// names it.
    pub fn publication(
        bank: &Bank,
        places: &Places,
        selector: &Selector,
        only: Option<Variant>,
        limit: Option<usize>,
    ) -> Result<Self> {
        let variants = match only {
            Some(only) => vec![only],
            None => bank.variants_in(places)?,
        };
        let selector = |variant| Selector { variant, ..selector.clone() };
        let origin = Origin::Publication(places.clone());
        let schedule = match places.publication.kind {
            Kind::Schedule => Some(places.publication.schedule()?),
            _ => None,
        };
        Ok(Self {
            selectors: variants.into_iter().map(selector).collect(),
            origin,
            limit,
            schedule,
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
        match &self.origin {
            Origin::Stock(_) => Heading::default(),
            Origin::Publication(Places { publication, .. }) => Heading {
                title: Some(publication.name.clone()),
                numbered: true,
                dated: publication.kind == Kind::Schedule,
                symbols: None,
            },
        }
    }

    /// Visits each puzzle with any place that it has in a publication, and returns how many there were.
    pub fn each(
        &self,
        bank: &Bank,
        job: &Job,
        mut visit: impl FnMut(&Entry, Option<Place>) -> Result<()>,
    ) -> Result<usize> {
        let (levels, mut count) = (bank.levels()?, 0);
        let mut offer = |entry: Entry, place: Option<Place>| {
            job.check_cancelled()?;
            let matches = |selector: &Selector| selector.matches(&entry, &levels);
            if Some(count) != self.limit && self.selectors.iter().any(matches) {
                count += 1;
                visit(&entry, place)?;
            }
            anyhow::Ok(())
        };
        match &self.origin {
            Origin::Stock(scope) => {
                bank.each_entry(&self.selectors[0], *scope, self.limit, |entry| offer(entry, None))?
            }
            Origin::Publication(places) => {
                bank.each_placement(places, |Placement { entry, position, date, slot, .. }| {
                    let date = date.map(|date| date.to_string());
                    let (date, slot) = (date.as_deref(), slot.as_deref());
                    offer(entry, Some(Place { number: position, date, slot }))
                })?
            }
        }
        Ok(count)
    }
}
