//! How a publication here stands to one of the same name in the other bank.

use std::collections::{HashMap, HashSet};

use super::edition::{Edition, Held};
use crate::ledger::given_up::Successors;
use crate::ledger::{Kind, Publication};
use crate::store::Number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Relation {
    Unrelated,
    /// We had none of that name.
    New,
    /// Ours stands, and gains whatever it has neither had nor given up.
    Shared,
    /// It is a book or a batch, and theirs is what ours has become.
    TheirsIsLater,
}

/// Two editions. Puzzles are compared after the editors' replacements of both sides.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub ours: &'a Edition,
    pub theirs: &'a Edition,
    pub successors: &'a Successors,
}

impl<'a> Pair<'a> {
    pub(super) fn relation(
        self,
        ours: &Publication,
        theirs: &Publication,
        shares_origin: bool,
    ) -> Relation {
        let is_copy = (shares_origin || ours.created == theirs.created) && self.has_common_past();
        let is_one_running_batch = shares_origin && ours.is_running && theirs.is_running;
        match theirs.kind {
            kind if kind != ours.kind => Relation::Unrelated,
            Kind::BackCatalogue => Relation::Shared,
            Kind::Schedule if self.has_same_days(shares_origin) => Relation::Shared,
            Kind::Book | Kind::Batch if self.follows(self.ours, self.theirs) => Relation::Shared,
            Kind::Book | Kind::Batch if self.follows(self.theirs, self.ours) => {
                Relation::TheirsIsLater
            }
            // Both have grown since they parted, as a running batch does across a restore.
            Kind::Batch if is_copy || is_one_running_batch => Relation::Shared,
            // Both have been edited, and only theirs has gone to the printer.
            Kind::Book if is_copy && ours.released == 0 && theirs.released > 0 => {
                Relation::TheirsIsLater
            }
            Kind::Schedule | Kind::Book | Kind::Batch => Relation::Unrelated,
        }
    }

    /// The puzzle that belongs in a place now. A served day never loses its own.
    pub(super) fn puzzle_for(self, place: &Held) -> Number {
        if place.served { place.puzzle } else { self.successors.latest(place.puzzle) }
    }

    pub(super) fn latest_puzzles(self, edition: &Edition) -> HashSet<Number> {
        edition.places.iter().map(|place| self.puzzle_for(place)).collect()
    }

    /// Whether we have withdrawn one of their places, and they have not heard of it.
    pub(super) fn is_withdrawn_here(self, theirs: &Held) -> bool {
        self.has_withdrawn(self.ours, self.theirs, theirs)
    }

    pub(super) fn is_all_withdrawn_here(self) -> bool {
        let our_puzzles = self.latest_puzzles(self.ours);
        let is_gone = |place: &Held| {
            self.is_withdrawn_here(place) && !our_puzzles.contains(&self.puzzle_for(place))
        };
        self.theirs.places.iter().all(is_gone)
    }

    /// Our places whose puzzles they have exchanged for others. The key is the new puzzle.
    pub(super) fn outdated_places(self, kind: Kind) -> HashMap<Number, &'a Held> {
        let our_puzzles = self.latest_puzzles(self.ours);
        let by_position: HashMap<i64, &Held> =
            self.theirs.places.iter().map(|place| (place.position, place)).collect();
        let mut outdated = HashMap::new();
        for place in &self.ours.places {
            if self.puzzle_for(place) != place.puzzle {
                outdated.insert(self.puzzle_for(place), place);
            } else if kind == Kind::Batch
                && self.has_withdrawn(self.theirs, self.ours, place)
                && let Some(theirs) = by_position.get(&place.position)
                && !our_puzzles.contains(&self.puzzle_for(theirs))
            {
                outdated.insert(self.puzzle_for(theirs), place);
            }
        }
        outdated
    }

    /// Whether `later` has withdrawn an unreleased place of `earlier` since that was filled.
    fn has_withdrawn(self, later: &Edition, earlier: &Edition, place: &Held) -> bool {
        let puzzle = self.puzzle_for(place);
        let times = |edition: &Edition| edition.withdrawals.get(&puzzle).copied().unwrap_or(0);
        !place.released && times(later) > times(earlier)
    }

    /// Whether `later` has every puzzle of `earlier` that it has not withdrawn. One that only
    /// `earlier` knows to be released must also have kept its number.
    fn follows(self, later: &Edition, earlier: &Edition) -> bool {
        let by_puzzle: HashMap<Number, &Held> =
            later.places.iter().map(|place| (self.puzzle_for(place), place)).collect();
        earlier.places.iter().all(|place| match by_puzzle.get(&self.puzzle_for(place)) {
            Some(now) => !place.released || now.released || now.position == place.position,
            None => self.has_withdrawn(later, earlier, place),
        })
    }

    fn has_common_past(self) -> bool {
        let mut ours = self.latest_puzzles(self.ours);
        ours.extend(self.ours.withdrawals.keys());
        let theirs = self.latest_puzzles(self.theirs);
        theirs.iter().chain(self.theirs.withdrawals.keys()).any(|puzzle| ours.contains(puzzle))
    }

    /// Whether every slot in which the two differ can be settled without losing a released puzzle.
    fn has_same_days(self, shares_origin: bool) -> bool {
        let by_day: HashMap<_, &Held> =
            self.ours.places.iter().map(|place| ((place.date, &place.slot), place)).collect();
        self.theirs.places.iter().all(|theirs| {
            let Some(ours) = by_day.get(&(theirs.date, &theirs.slot)) else { return true };
            let is_same =
                self.successors.latest(ours.puzzle) == self.successors.latest(theirs.puzzle);
            let is_one_history = shares_origin
                || self.ours.withdrawals.contains_key(&theirs.puzzle)
                || self.theirs.withdrawals.contains_key(&ours.puzzle);
            is_same || is_one_history && !(ours.released && theirs.released)
        })
    }
}
