//! Folding another bank's ledger into this one's. "Theirs" is the other bank's throughout.

mod edition;
mod relation;

use gridsmith_board::{Canonical, PuzzleId};

use self::edition::{Edition, Held};
use self::relation::{Pair, Relation};
use super::{Kind, Placement, Places, Publication, Replacement};
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

/// A puzzle that the two banks published separately.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub id: PuzzleId,
    /// The publication that has it in this bank.
    pub here: String,
}

/// What merging did with one of the other bank's publications.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MergedPublication {
    pub name: String,
    /// Its name here: `NAME (2)` or the like if a different publication had its own.
    pub kept_as: String,
    /// How many of its puzzles were not entered under that name before.
    pub added: u64,
    pub repeats: Vec<Repeat>,
}

impl Bank {
    fn number_here(&self, canonical: &Canonical) -> Result<Number> {
        let lost =
            || BankError::Damaged(format!("{} is in the ledger, but not stored", canonical.id()));
        self.number_of(canonical)?.ok_or_else(lost)
    }

    fn is_released(&self, puzzle: Number) -> Result<bool> {
        self.exists("SELECT 1 FROM placement WHERE puzzle = ? AND released", [puzzle])
    }

    /// Our number for one of their puzzles. One that they have written off did not come with the
    /// rest, so it has a number only if we had it already.
    fn translate(&self, other: &Bank, theirs: Number) -> Result<Option<Number>> {
        match other.stored_unless_written_off(theirs)? {
            Some(stored) => self.number_here(&stored.entry.canonical).map(Some),
            None => self.number_of_id(&other.id_of(theirs)?),
        }
    }
}

impl Transaction<'_> {
    /// Every puzzle of the other bank must already be here.
    pub(crate) fn merge_ledger(
        &mut self,
        other: &Bank,
    ) -> Result<(Vec<MergedPublication>, Vec<Replacement>)> {
        for (canonical, retirement) in other.retirements()? {
            self.record_retirement(self.number_here(&canonical)?, &retirement)?;
        }
        self.merge_replacements(other)?;
        let mut merged = Vec::new();
        for theirs in other.publications()? {
            if let Some(report) = self.merge_publication(other, &theirs)? {
                merged.push((theirs, report));
            }
        }
        if self.shares_origin(other)? {
            self.merge_withdrawals(other)?;
        }
        let replacements = self.replace_in_schedules()?;
        for (theirs, report) in &mut merged {
            report.repeats = self.repeats(other, theirs, &report.kept_as)?;
        }
        Ok((merged.into_iter().map(|(_, report)| report).collect(), replacements))
    }

    /// Where both sides have replaced one puzzle, our choice stands unless only theirs is released.
    /// The one that stands counts as replacing the other.
    fn merge_replacements(&self, other: &Bank) -> Result<()> {
        let sql = "SELECT publication, old, new, solution FROM replacement ORDER BY rowid";
        let records: Vec<(String, Number, Number, String)> =
            other.rows(sql, [], |row| Ok(row.try_into()?))?;
        for (name, old, new, solution) in records {
            let successors = self.successors(&name)?;
            let Some(old) = self.translate(other, old)? else { continue };
            let Some(new_here) = self.translate(other, new)? else { continue };
            let our_choice = successors.latest(old);
            let their_choice = successors.latest(new_here);
            if our_choice == their_choice {
                continue;
            } else if our_choice == old {
                self.note_replacement(&name, old, their_choice, &solution)?;
            } else {
                let theirs_stands = other.is_released(other.successors(&name)?.latest(new))?
                    && !self.is_released(our_choice)?;
                let (loser, winner) = match theirs_stands {
                    true => (our_choice, their_choice),
                    false => (their_choice, our_choice),
                };
                self.note_replacement(&name, loser, winner, &self.solution_of(loser)?.text)?;
            }
        }
        Ok(())
    }

    /// Learns what they withdrew and we do not have, so that no earlier snapshot brings it back.
    fn merge_withdrawals(&self, other: &Bank) -> Result<()> {
        let sql = "SELECT publication, puzzle, times FROM withdrawal";
        let records: Vec<(String, Number, u32)> = other.rows(sql, [], |row| Ok(row.try_into()?))?;
        for (name, puzzle, times) in records {
            let Some(puzzle) = self.translate(other, puzzle)? else { continue };
            if self.places_of(puzzle)?.iter().all(|place| place.publication != name) {
                self.learn_withdrawals(&name, puzzle, times)?;
            }
        }
        Ok(())
    }

    /// Gives nothing for one that has been withdrawn here.
    fn merge_publication(
        &self,
        other: &Bank,
        theirs: &Publication,
    ) -> Result<Option<MergedPublication>> {
        let their_edition = Edition::read(other, &theirs.name)?.translated(other, self)?;
        let successors = self.successors(&theirs.name)?;
        let shares_origin = self.shares_origin(other)?;
        // It goes to the first of `NAME`, `NAME (2)` and so on that is related to it, or is free.
        let (mut name, mut tried) = (theirs.name.clone(), 1);
        loop {
            let ours = Edition::read(self, &name)?;
            let pair = Pair { ours: &ours, theirs: &their_edition, successors: &successors };
            if pair.is_all_withdrawn_here() {
                return Ok(None);
            }
            let (publication, relation) = match self.publication(&name)? {
                None => (self.adopt(other, theirs, &name)?, Relation::New),
                Some(found) => {
                    let relation = pair.relation(&found, theirs, shares_origin);
                    (found, relation)
                }
            };
            if relation != Relation::Unrelated {
                let added = self.fold(other, theirs, &publication, pair, relation)?;
                let (name, kept_as) = (theirs.name.clone(), name);
                return Ok(Some(MergedPublication { name, kept_as, added, repeats: Vec::new() }));
            }
            tried += 1;
            name = format!("{} ({tried})", theirs.name);
        }
    }

    /// Starts a copy of their publication under this name.
    fn adopt(&self, other: &Bank, theirs: &Publication, name: &str) -> Result<Publication> {
        let sql = "INSERT INTO publication (name, kind, created, request, title, feed_mark,
                       is_running)
                   VALUES (?, ?, ?, ?, ?, ?, ?)";
        let Publication { kind, created, request, title, is_running, .. } = theirs;
        let mark = other.feed_mark(theirs)?;
        self.execute(
            sql,
            (name, kind.name(), created.to_string(), request, title, mark, is_running),
        )?;
        self.existing(name)
    }

    /// Enters their places in our publication, and returns how many were news.
    fn fold(
        &self,
        other: &Bank,
        theirs: &Publication,
        ours: &Publication,
        pair: Pair,
        relation: Relation,
    ) -> Result<u64> {
        // A book's sections count on every one of its places.
        let takes_all = theirs.kind == Kind::Book && relation != Relation::Shared;
        let our_puzzles = pair.latest_puzzles(pair.ours);
        let mut outdated = pair.outdated_places(theirs.kind);
        let (mut held, mut entered, mut added) = (pair.theirs.places.iter(), Vec::new(), 0);
        other.each_placement(&Places::all(theirs), |placement| {
            let place = held.next().expect("an edition has every placement, in this order");
            let puzzle = pair.puzzle_for(place);
            let is_held_again = place.date.is_none() && our_puzzles.contains(&puzzle);
            let is_wanted = takes_all || is_held_again || !pair.is_withdrawn_here(place);
            if !is_wanted {
                return Ok(());
            }
            if let Some(&times) = pair.theirs.withdrawals.get(&puzzle) {
                self.learn_withdrawals(&ours.name, puzzle, times)?;
            }
            let outdated = outdated.remove(&puzzle);
            added += u64::from(self.enter_theirs(ours, placement, place, puzzle, outdated)?);
            entered.push(puzzle);
            Ok::<_, BankError>(())
        })?;
        self.update_status(&entered)?;
        if relation == Relation::TheirsIsLater {
            self.arrange(ours, &entered)?;
            let sql =
                "UPDATE publication SET request = ?, title = coalesce(?, title) WHERE number = ?";
            self.execute(sql, (&theirs.request, &theirs.title, ours.number))?;
        }
        if theirs.kind == Kind::Batch && self.existing(&ours.name)?.is_miscounted()? {
            self.recount_batch(ours, [ours.selectors()?, theirs.selectors()?].concat())?;
        }
        Ok(added)
    }

    /// Enters one of their places with the puzzle that belongs there now, in place of any outdated
    /// one of ours. Says whether that was news.
    fn enter_theirs(
        &self,
        ours: &Publication,
        mut placement: Placement,
        place: &Held,
        puzzle: Number,
        outdated: Option<&Held>,
    ) -> Result<bool> {
        placement.puzzle = puzzle;
        if puzzle != place.puzzle {
            // Their readers had the puzzle that we have replaced, and not this one.
            (placement.entry, placement.released) = (self.stored(puzzle)?.entry, false);
        }
        if let Some(old) = outdated {
            self.vacate(ours, old.position, old.position)?;
            self.clear_replaced(ours, old.position)?;
        }
        let is_news = self.enter_placement(ours, placement, outdated.map(|old| old.position))?;
        // A place that was released stays so under its new puzzle, unless that must give way too.
        let was_released_there = puzzle != place.puzzle && place.released;
        let was_released_here = outdated.is_some_and(|old| old.released);
        if was_released_there || was_released_here {
            for new in self.places_of(puzzle)?.iter().filter(|it| it.publication == ours.name) {
                if new.date == place.date && self.objection(puzzle, new)?.is_none() {
                    self.release_place(ours, new.position)?;
                }
            }
        }
        Ok(is_news)
    }

    /// The other places here that have a merged publication's puzzles or their solutions, of which
    /// the other bank knew nothing.
    fn repeats(&self, other: &Bank, theirs: &Publication, kept_as: &str) -> Result<Vec<Repeat>> {
        let mut repeats = Vec::new();
        other.each_placement(&Places::all(theirs), |Placement { entry, puzzle, .. }| {
            let mut here = self.places_alike(self.number_here(&entry.canonical)?, &entry)?;
            if here.len() < 2 || here.iter().all(|place| place.publication != kept_as) {
                return Ok(());
            }
            here.retain(|place| place.publication != kept_as);
            // Our publication of their name is another one, or theirs would have been kept as it.
            for known in other.places_alike(puzzle, &entry)? {
                here.retain(|it| {
                    it.publication != known.publication || it.publication == theirs.name
                });
            }
            let id = entry.canonical.id();
            repeats.extend(here.into_iter().map(|place| Repeat { id, here: place.publication }));
            Ok::<_, BankError>(())
        })?;
        Ok(repeats)
    }
}
