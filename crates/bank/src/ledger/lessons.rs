//! Which technique each place of a publication was taken to teach.

use gridsmith_catalog::{Entry, Levels, Schedule, Selector, Technique};

use super::take::each_place;
use super::{Kind, Placement, Publication};
use crate::store::Number;
use crate::{Bank, Result};

impl Bank {
    pub(super) fn lessons_of(&self, publication: &Publication) -> Result<Lessons> {
        let selectors = publication.selectors()?;
        if selectors.iter().all(|selector| selector.teaches.is_none()) {
            return Ok(Lessons::None);
        }
        Ok(match publication.kind {
            Kind::Book => {
                let sections = publication.parts()?;
                Lessons::ByPosition(each_place(&sections).map(|it| it.selector.teaches).collect())
            }
            Kind::Schedule => Lessons::BySlot(publication.schedule()?),
            Kind::Batch | Kind::BackCatalogue => Lessons::ByPuzzle(selectors, self.levels()?),
        })
    }

    /// Whether a puzzle passes a selector's `teaches`. One whose row cannot be read may well have.
    pub(super) fn may_teach(&self, number: Number, selector: &Selector) -> bool {
        if selector.teaches.is_none() {
            return true;
        }
        let Ok(stored) = self.stored(number) else { return true };
        let Entry { puzzle, solution, grade, .. } = &stored.entry;
        selector.is_taught_by(puzzle, solution, grade.hardest)
    }
}

pub(super) enum Lessons {
    None,
    ByPosition(Vec<Option<Technique>>),
    BySlot(Schedule),
    /// A batch's parts are interleaved, so a puzzle has the first technique that it suits.
    ByPuzzle(Vec<Selector>, Levels),
}

impl Lessons {
    pub(super) fn at(&self, placement: &Placement) -> Option<Technique> {
        match self {
            Self::None => None,
            Self::ByPosition(techniques) => *techniques.get(placement.position as usize - 1)?,
            Self::BySlot(schedule) => {
                schedule.slot(placement.slot.as_ref()?, placement.date?)?.selector.teaches
            }
            Self::ByPuzzle(selectors, levels) => {
                let mut teaching = selectors.iter().filter(|selector| selector.teaches.is_some());
                teaching.find(|selector| selector.matches(&placement.entry, levels))?.teaches
            }
        }
    }
}
