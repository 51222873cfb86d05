//! Giving an unreleased place another puzzle, when its own must not reach readers.
//!
//! The `replace` command is in `correct`. It chooses its puzzle in the same way.

use std::fmt;

use gridsmith_catalog::Selector;
use serde::Serialize;

use super::few_grids::{GridUse, has_few_grids};
use super::offer::Screen;
use super::solutions::{HAS_SOLUTION, Solution};
use super::take::each_place;
use super::{Kind, Place, Publication, Shortfall};
use crate::stock::{Predicate, Summary};
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

/// Only these puzzles can have to give way.
const SUSPECTS: &str = "
    SELECT puzzle FROM retirement
    UNION SELECT puzzle FROM placement WHERE repeated
    UNION SELECT puzzle FROM placement WHERE solution IN (
        SELECT solution FROM placement WHERE repeated UNION ALL SELECT solution FROM replacement)";

/// Why a place cannot keep its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Retired,
    AlsoIn(Place),
    /// That place has another puzzle with the same solution.
    SameSolutionAs(Place),
    /// So had the puzzle with this id, until an editor replaced it.
    SameSolutionAsReplaced(String),
    /// An editor has asked for another.
    Rejected,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Retired => write!(f, "is retired"),
            Self::AlsoIn(other) => write!(f, "is also in {other}"),
            Self::SameSolutionAs(other) => write!(f, "has the same solution as {other}"),
            Self::SameSolutionAsReplaced(id) => write!(f, "has the solution of the replaced {id}"),
            Self::Rejected => write!(f, "is rejected"),
        }
    }
}

/// A report that a place has given up its puzzle, whether by itself or at an editor's word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Replacement {
    #[serde(flatten)]
    pub place: Place,
    /// The id of the puzzle that it had.
    pub old: String,
    pub cause: Cause,
    /// Absent if stock has no like puzzle. A day's slot is then empty, and a book or a batch cannot
    /// be published again until there is one.
    pub new: Option<String>,
    /// What a like puzzle is.
    #[serde(skip)]
    pub like: Selector,
}

impl fmt::Display for Replacement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { place, old, cause, new, like } = self;
        write!(f, "{place}: puzzle {old} {cause}")?;
        match new {
            Some(new) => write!(f, ", so {new} takes its place"),
            None => write!(f, ", and stock has none like it ({like})"),
        }
    }
}

/// A place that cannot keep its puzzle.
struct Unfit {
    puzzle: Number,
    place: Place,
    cause: Cause,
}

impl Bank {
    /// The unreleased places of a publication whose puzzles must not reach readers.
    pub fn unfit_places(&self, publication: &Publication) -> Result<Vec<(Place, Cause)>> {
        Ok(self.unfit_in(publication)?.into_iter().map(|it| (it.place, it.cause)).collect())
    }

    fn unfit_in(&self, publication: &Publication) -> Result<Vec<Unfit>> {
        let mut unfit = Vec::new();
        for puzzle in self.column(SUSPECTS, [])? {
            let condition = "puzzle = ? AND placement.publication = ?";
            for place in self.places_where(condition, [puzzle, publication.number])? {
                if let Some(cause) = self.objection(puzzle, &place)? {
                    unfit.push(Unfit { puzzle, place, cause });
                }
            }
        }
        Ok(unfit)
    }

    /// The position and new puzzle of each replacement that [`Transaction::replace_all_in`] would
    /// make. It fails as that would.
    pub(super) fn foresee_replacements(&self, book: &Publication) -> Result<Vec<(i64, Number)>> {
        let (mut positions, mut chosen, mut outcomes) = (Vec::new(), Vec::new(), Vec::new());
        for Unfit { puzzle, place, .. } in self.unfit_in(book)? {
            let (like, new) = self.like_puzzle(book, &place, puzzle, &chosen)?;
            outcomes.push((like, new.is_some()));
            positions.push(place.position);
            chosen.extend(new);
        }
        fail_if_short(outcomes)?;
        Ok(positions.into_iter().zip(chosen).collect())
    }

    /// A day gives way to any other place, since nobody has seen it. An unreleased book or batch
    /// may have been handed out, so it gives way only to a released place or an earlier one of its
    /// own.
    pub(super) fn objection(&self, puzzle: Number, place: &Place) -> Result<Option<Cause>> {
        if place.released {
            return Ok(None);
        }
        if self.is_retired(puzzle)? {
            return Ok(Some(Cause::Retired));
        }
        let prevails = |other: &Place| {
            let is_earlier =
                other.publication == place.publication && other.position < place.position;
            other != place && (other.released || place.date.is_some() || is_earlier)
        };
        if let Some(other) = self.places_of(puzzle)?.into_iter().find(prevails) {
            return Ok(Some(Cause::AlsoIn(other)));
        }
        let variant = self.solution_of(puzzle)?.variant;
        if has_few_grids(variant) {
            return Ok(None);
        }
        let solution = Solution { variant, text: self.printed_solution(place)? };
        let twins = self.places_where(HAS_SOLUTION, solution.values())?;
        if let Some(other) = twins.into_iter().find(prevails) {
            return Ok(Some(Cause::SameSolutionAs(other)));
        }
        let sql = format!(
            "SELECT puzzle FROM (SELECT old AS puzzle, solution FROM replacement) WHERE {HAS_SOLUTION}"
        );
        match self.value(&sql, solution.values())? {
            Some(replaced) => Ok(Some(Cause::SameSolutionAsReplaced(self.id_of(replaced)?))),
            None => Ok(None),
        }
    }

    pub(super) fn printed_solution(&self, place: &Place) -> Result<String> {
        let sql = "SELECT solution FROM placement JOIN publication ON number = publication
                   WHERE name = ? AND position = ?";
        Ok(self.value(sql, (&place.publication, place.position))?.unwrap_or_default())
    }

    /// What a puzzle like the old one is, and the one in stock that is nearest to it in effort.
    /// `chosen` are about to be taken for other places.
    pub(super) fn like_puzzle(
        &self,
        publication: &Publication,
        place: &Place,
        old: Number,
        chosen: &[Number],
    ) -> Result<(Selector, Option<Number>)> {
        // A row that is retired for its damage may be unreadable, and then the index must do.
        let number = old;
        let old = match self.summary_from_row(number)? {
            Some(summary) => summary,
            None => self.summaries(&[number])?[0],
        };
        let like = self.like(publication, place, number, old)?;
        let mut screen = Screen::new(self, chosen)?;
        if has_few_grids(like.variant) {
            let mut grid_use = GridUse::new(self, Some(publication), &publication.selectors()?);
            let new = self.nearest_stock(&like, old.effort(), |it| {
                Ok(screen.admit(it)?.is_some()
                    && grid_use.has_free_grid(&self.stored(it)?.entry)?)
            })?;
            if new.is_some() {
                return Ok((like, new));
            }
        }
        let new = self.nearest_stock(&like, old.effort(), |it| Ok(screen.admit(it)?.is_some()))?;
        Ok((like, new))
    }

    /// What the place asked for, narrowed to the level of the puzzle that it has.
    fn like(
        &self,
        publication: &Publication,
        place: &Place,
        number: Number,
        old: Summary,
    ) -> Result<Selector> {
        let levels = self.levels()?;
        let variant = self.codes.variants.value(old.variant_code()).unwrap_or_default();
        let asked = self.asked_for(publication, place, number, old)?;
        let asked = asked.unwrap_or(Selector { variant, ..Selector::default() });
        let Some(rung) = self.codes.rungs.value(old.rung_code()) else { return Ok(asked) };
        if asked.level.is_some() || asked.variant != variant {
            return Ok(asked);
        }
        let level = Some(levels.table(variant).name_of(rung, old.effort()).to_owned());
        let narrowed = Selector { level, ..asked.clone() };
        Ok(if narrowed.admits_rung(rung, &levels) { narrowed } else { asked })
    }

    /// The selector of the section, part or slot that has this place, if there still is one.
    fn asked_for(
        &self,
        publication: &Publication,
        place: &Place,
        number: Number,
        old: Summary,
    ) -> Result<Option<Selector>> {
        if let Some((date, slot)) = place.date.zip(place.slot.as_ref()) {
            return Ok(publication.schedule()?.slot(slot, date).map(|slot| slot.selector.clone()));
        }
        if publication.kind == Kind::Book {
            let sections = publication.parts()?;
            let section = each_place(&sections).nth(place.position as usize - 1);
            return Ok(section.map(|section| section.selector.clone()));
        }
        let levels = self.levels()?;
        let suits = |selector: &Selector| {
            Predicate::new(selector, &levels, &self.codes).passes(old)
                && self.may_teach(number, selector)
        };
        Ok(publication.selectors()?.into_iter().find(suits))
    }
}

/// Takes what each of some places needed, and whether stock had it.
fn fail_if_short(outcomes: Vec<(Selector, bool)>) -> Result<()> {
    let mut shortfalls: Vec<Shortfall> = Vec::new();
    for (selector, is_found) in outcomes {
        let missing = usize::from(!is_found);
        match shortfalls.iter_mut().find(|short| short.selector == selector) {
            Some(short) => {
                short.wanted += 1;
                short.missing += missing;
            }
            None => shortfalls.push(Shortfall { selector, wanted: 1, missing }),
        }
    }
    shortfalls.retain(|short| short.missing > 0);
    if shortfalls.is_empty() { Ok(()) } else { Err(BankError::Short(shortfalls)) }
}

impl Transaction<'_> {
    /// Replaces what must give way in every schedule. It must follow any entry of history.
    pub fn replace_in_schedules(&mut self) -> Result<Vec<Replacement>> {
        self.replace_where(self.column(SUSPECTS, [])?, |place| place.date.is_some())
    }

    /// Replaces what must give way in a book or a batch, or fails with [`BankError::Short`].
    pub(super) fn replace_all_in(&self, publication: &Publication) -> Result<Vec<Replacement>> {
        let is_here = |place: &Place| place.publication == publication.name;
        let replacements = self.replace_where(self.column(SUSPECTS, [])?, is_here)?;
        fail_if_short(replacements.iter().map(|it| (it.like.clone(), it.new.is_some())).collect())?;
        Ok(replacements)
    }

    pub(super) fn replace_where(
        &self,
        puzzles: Vec<Number>,
        is_in_scope: impl Fn(&Place) -> bool,
    ) -> Result<Vec<Replacement>> {
        let mut replacements = Vec::new();
        for puzzle in puzzles {
            // Of two days that share a puzzle, the one that came later gives way.
            for place in self.places_of(puzzle)?.into_iter().rev().filter(&is_in_scope) {
                if let Some(cause) = self.objection(puzzle, &place)? {
                    replacements.push(self.give_way(Unfit { puzzle, place, cause })?);
                }
            }
        }
        Ok(replacements)
    }

    /// With no like puzzle in stock, a day's slot is emptied, and a book or a batch waits.
    fn give_way(&self, Unfit { puzzle, place, cause }: Unfit) -> Result<Replacement> {
        let publication = self.existing(&place.publication)?;
        let (like, new) = self.like_puzzle(&publication, &place, puzzle, &[])?;
        let day = place.date.zip(place.slot.as_deref());
        if let Some(new) = new {
            self.vacate(&publication, place.position, place.position)?;
            self.place(&publication, place.position, &[new], |_| day)?;
        } else if let Some((date, slot)) = day {
            self.vacate(&publication, place.position, place.position)?;
            self.note_due(&publication, slot, date.weekday(), date)?;
        }
        let new = new.map(|number| self.id_of(number)).transpose()?;
        Ok(Replacement { place, old: self.id_of(puzzle)?, cause, new, like })
    }
}
