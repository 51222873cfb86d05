//! What readers have had, and how much of that the bank can know.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Puzzle {
    pub id: String,
    pub solution: String,
}

/// A puzzle, and the publication or the date in which readers got it.
pub type Sighting = (Puzzle, String);

/// The back catalogue, whose puzzles may be anything.
const CATALOGUE: &str = "old";

#[derive(Clone, Default)]
struct Knowledge {
    stored: BTreeSet<String>,
    seen: BTreeSet<Sighting>,
    retired: BTreeSet<String>,
    /// The ids that an editor has replaced.
    rejected: BTreeSet<String>,
    /// The puzzles of each book as it was last released.
    editions: BTreeMap<&'static str, Vec<Puzzle>>,
}

#[derive(Default)]
pub struct Model {
    /// A restore takes this back. That is the only excuse for a repeat.
    bank: Knowledge,
    snapshots: BTreeMap<&'static str, Knowledge>,
    served: BTreeSet<Sighting>,
    was_restored: bool,
}

impl Model {
    fn show(&mut self, sighting: &Sighting) {
        if self.bank.seen.insert(sighting.clone()) {
            let Puzzle { id, solution } = &sighting.0;
            let alike =
                Vec::from_iter(self.bank.seen.iter().filter(|it| it.0.solution == *solution));
            assert_eq!(alike, [sighting], "a solution came before readers twice");
            assert!(!self.bank.retired.contains(id), "{sighting:?} was retired");
        }
    }

    /// A whole book or batch has been made.
    pub fn is_made(&self, name: &str, puzzles: &[Puzzle]) {
        let ids = BTreeSet::from_iter(puzzles.iter().map(|it| it.id.clone()));
        assert_eq!(ids.len(), puzzles.len(), "{name} has a puzzle twice");
        if let Some(edition) = self.bank.editions.get(name) {
            assert!(puzzles.starts_with(edition), "the released {name} was renumbered");
        }
    }

    /// And released.
    pub fn readers_get(&mut self, name: &'static str, puzzles: &[Puzzle]) {
        puzzles.iter().for_each(|puzzle| self.show(&(puzzle.clone(), name.to_owned())));
        self.bank.editions.insert(name, puzzles.to_vec());
    }

    /// An editor has had one place changed.
    pub fn replace(&mut self, name: &str, old: &Puzzle, new: &Puzzle, released_in: Option<String>) {
        self.bank.retired.insert(old.id.clone());
        self.bank.rejected.insert(old.id.clone());
        assert!(!self.bank.retired.contains(&new.id), "{new:?} was retired");
        for puzzle in self.bank.editions.get_mut(name).into_iter().flatten() {
            if puzzle == old {
                *puzzle = new.clone();
            }
        }
        if let Some(place) = released_in {
            self.show(&(new.clone(), place));
        }
    }

    /// The folder holds these, after `site` has succeeded or failed.
    pub fn site_serves(&mut self, served: &BTreeSet<Sighting>, has_succeeded: bool) {
        assert!(served.is_superset(&self.served), "a served day lost a puzzle");
        if has_succeeded {
            // `site` can read the folder, so no restore excuses it from knowing that.
            self.bank.seen.extend(self.served.clone());
            served.iter().for_each(|sighting| self.show(sighting));
            self.served = served.clone();
        }
        assert_eq!(*served, self.served);
    }

    pub fn has_forgotten_a_day(&self) -> bool {
        !self.served.is_subset(&self.bank.seen)
    }

    pub fn knows_is_served(&self, place: &str) -> bool {
        self.served.intersection(&self.bank.seen).any(|sighting| sighting.1 == place)
    }

    pub fn was_restored(&self) -> bool {
        self.was_restored
    }

    pub fn retire(&mut self, id: String) {
        self.bank.retired.insert(id);
    }

    pub fn catalogue(&mut self, puzzle: Puzzle) {
        self.bank.seen.insert((puzzle, CATALOGUE.to_owned()));
    }

    /// The bank has these ids after a step. Only a restore may take one away.
    pub fn stores(&mut self, ids: BTreeSet<String>) {
        assert!(ids.is_superset(&self.bank.stored), "a puzzle was lost");
        self.bank.stored = ids;
    }

    pub fn backup(&mut self, name: &'static str) {
        if let Some(old) = self.snapshots.insert(name, self.bank.clone()) {
            let seen = &ids(&self.bank.seen) | &self.bank.rejected;
            assert!(ids(&old.seen).is_subset(&seen), "a better snapshot was lost");
            assert!(old.retired.is_subset(&self.bank.retired), "a retirement was lost");
            assert!(old.stored.is_subset(&self.bank.stored), "a larger snapshot was lost");
        }
    }

    /// False if there is no such snapshot.
    pub fn restore(&mut self, name: &str) -> bool {
        let Some(snapshot) = self.snapshots.get(name) else { return false };
        (self.bank, self.was_restored) = (snapshot.clone(), true);
        true
    }

    /// False if there is no such snapshot.
    pub fn merge(&mut self, name: &str) -> bool {
        let Some(snapshot) = self.snapshots.get(name).cloned() else { return false };
        // Once histories have parted, two editions may have been released, or two corrections.
        if self.was_restored {
            self.bank.editions.clear();
        }
        self.bank.stored.extend(snapshot.stored);
        self.bank.seen.extend(snapshot.seen);
        self.bank.retired.extend(snapshot.retired);
        self.bank.rejected.extend(snapshot.rejected);
        true
    }

    /// Every puzzle that readers had is released, or else was replaced.
    pub fn assert_ledger_has(&self, released: &BTreeSet<String>) {
        let seen = ids(&self.bank.seen);
        assert!(seen.is_subset(&(released | &self.bank.rejected)), "a release was lost");
        // A merge releases the new puzzle of a place that only the other side knew to be released.
        assert!(released.is_subset(&seen) || self.was_restored && !self.bank.rejected.is_empty());
    }
}

fn ids(seen: &BTreeSet<Sighting>) -> BTreeSet<String> {
    seen.iter().map(|(puzzle, _)| puzzle.id.clone()).collect()
}
