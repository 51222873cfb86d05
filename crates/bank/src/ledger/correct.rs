//! An editor's correction: one place gets another puzzle, and nothing else changes.

use jiff::civil::Date;

use super::{Cause, Kind, Place, Places, Publication, Replacement, Shortfall};
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

/// A place, as an editor names it.
#[derive(Clone, Copy, Debug)]
pub enum PlaceName<'a> {
    Number(i64),
    /// The slot may be left out on a day that has only one.
    Day {
        date: Date,
        slot: Option<&'a str>,
    },
}

impl Bank {
    fn find_place(&self, publication: &Publication, wanted: PlaceName) -> Result<Place> {
        let Publication { name, kind, puzzles, .. } = publication;
        let refuse = |why: String| Err(BankError::NoSuchPlace(why));
        match (kind, wanted) {
            (Kind::BackCatalogue, _) => {
                refuse(format!("{name:?} is a back catalogue, which only records what was printed"))
            }
            (Kind::Schedule, PlaceName::Day { date, slot }) => {
                self.find_day(publication, date, slot)
            }
            (Kind::Schedule, _) => {
                refuse(format!("{name:?} is a schedule: name a day with --date"))
            }
            (_, PlaceName::Day { .. }) => {
                refuse(format!("{name:?} is a {kind}, with no dates: name a puzzle with --number"))
            }
            (_, PlaceName::Number(number)) => {
                let condition = "placement.publication = ? AND position = ?";
                match self.places_where(condition, [publication.number, number])?.pop() {
                    Some(place) => Ok(place),
                    None => {
                        refuse(format!("{name:?} has the numbers 1 to {puzzles}, not {number}"))
                    }
                }
            }
        }
    }

    fn find_day(&self, schedule: &Publication, date: Date, slot: Option<&str>) -> Result<Place> {
        let condition = "placement.publication = ? AND date = ?";
        let mut places = self.places_where(condition, (schedule.number, date.to_string()))?;
        let slots =
            Vec::from_iter(places.iter().flat_map(|it| &it.slot).map(|it| format!("{it:?}")));
        places.retain(|place| slot.is_none() || place.slot.as_deref() == slot);
        if places.len() == 1 {
            return Ok(places.remove(0));
        }
        let (name, known) = (&schedule.name, slots.join(", "));
        Err(BankError::NoSuchPlace(match slot {
            _ if slots.is_empty() => {
                format!("{name:?} has no puzzle on {date}: `gridsmith schedule` fills an empty day")
            }
            Some(slot) => format!("on {date}, {name:?} has no slot {slot:?}, only {known}"),
            None => format!("on {date}, {name:?} has {known}: name one with --slot"),
        }))
    }
}

impl Transaction<'_> {
    /// Gives one place a like puzzle, released or not, and retires the old one. It returns that
    /// place, and its replacement followed by those of any unreleased places with the same puzzle.
    ///
    /// Fails with [`BankError::Short`] if stock has none.
    pub fn correct(&mut self, name: &str, wanted: PlaceName) -> Result<(Places, Vec<Replacement>)> {
        let publication = self.existing(name)?;
        let place = self.find_place(&publication, wanted)?;
        let position = place.position;
        let sql = "SELECT puzzle, served FROM placement WHERE publication = ? AND position = ?";
        let rows = self.rows(sql, [publication.number, position], |row| Ok(row.try_into()?))?;
        let (old, is_served): (Number, bool) = rows[0];
        if is_served {
            return Err(BankError::Served(place));
        }
        let (like, new) = self.like_puzzle(&publication, &place, old, &[])?;
        let Some(new) = new else {
            return Err(BankError::Short(vec![Shortfall {
                selector: like,
                wanted: 1,
                missing: 1,
            }]));
        };
        self.note_replacement(name, old, new, &self.printed_solution(&place)?)?;
        self.clear_replaced(&publication, position)?;
        self.place(&publication, position, &[new], |_| place.date.zip(place.slot.as_deref()))?;
        if place.released {
            self.release_place(&publication, position)?;
        }
        let (old_id, new_id) = (self.id_of(old)?, Some(self.id_of(new)?));
        let mut replacements =
            vec![Replacement { place, old: old_id, cause: Cause::Rejected, new: new_id, like }];
        replacements.extend(self.replace_where(vec![old], |_| true)?);
        Ok((Places { positions: position..=position, ..Places::all(&publication) }, replacements))
    }
}
