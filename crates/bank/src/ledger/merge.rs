//! Folding another bank's publications into this one's.

use gridsmith_board::PuzzleId;

use super::{Kind, Placement, Publication};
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
    fn home_of(&self, placement: &Placement) -> Result<Number> {
        let canonical = &placement.entry.canonical;
        let lost =
            || BankError::Damaged(format!("{} is published, but not stored", canonical.id()));
        self.number_of(canonical)?.ok_or_else(lost)
    }

    /// Whether the two are one publication, of which each bank may know a different part.
    fn agrees(&self, ours: &Publication, other: &Bank, theirs: &Publication) -> Result<bool> {
        let contradiction = match theirs.kind {
            kind if kind != ours.kind => return Ok(false),
            Kind::BackCatalogue => return Ok(true),
            Kind::Book | Kind::Batch if ours.request != theirs.request => return Ok(false),
            Kind::Book | Kind::Batch => {
                "SELECT 1 FROM placement WHERE publication = ?1 AND position = ?5 AND puzzle != ?2"
            }
            Kind::Schedule => {
                "SELECT ?5 FROM placement
                 WHERE publication = ?1 AND date = ?3 AND slot = ?4 AND puzzle != ?2
                 UNION ALL SELECT ?5 FROM placement
                 WHERE publication = ?1 AND puzzle = ?2 AND (date != ?3 OR slot != ?4)"
            }
        };
        let (mut position, mut agrees) = (0, true);
        other.each_placement(&theirs.name, |placement| {
            position += 1;
            let date = placement.date.map(|date| date.to_string());
            let values = (ours.number, self.home_of(&placement)?, date, placement.slot, position);
            agrees &= self.value::<i64>(contradiction, values)?.is_none();
            Ok::<_, BankError>(())
        })?;
        Ok(agrees)
    }
}

impl Transaction<'_> {
    /// Every puzzle of the other bank must already be here.
    pub(crate) fn merge_publication(
        &self,
        other: &Bank,
        theirs: &Publication,
    ) -> Result<MergedPublication> {
        let ours = self.counterpart(other, theirs)?;
        let (mut numbers, mut repeats) = (Vec::new(), Vec::new());
        other.each_placement(&theirs.name, |placement| {
            let number = self.home_of(&placement)?;
            numbers.push(number);
            let also_here = self.adopt(&ours, number, &placement)?;
            if !also_here.is_empty() {
                let known_there = other.other_publications(other.home_of(&placement)?, theirs)?;
                let id = placement.entry.canonical.id();
                let news = also_here.into_iter().filter(|name| !known_there.contains(name));
                repeats.extend(news.map(|here| Repeat { id, here }));
            }
            Ok::<_, BankError>(())
        })?;
        self.mark_published(&numbers)?;
        let added = self.existing(&ours.name)?.puzzles - ours.puzzles;
        Ok(MergedPublication { name: theirs.name.clone(), kept_as: ours.name, added, repeats })
    }

    /// The first of `NAME`, `NAME (2)`, ... that agrees with theirs or is free.
    fn counterpart(&self, other: &Bank, theirs: &Publication) -> Result<Publication> {
        let (mut name, mut tried) = (theirs.name.clone(), 1);
        while let Some(ours) = self.publication(&name)? {
            if self.agrees(&ours, other, theirs)? {
                return Ok(ours);
            }
            tried += 1;
            name = format!("{} ({tried})", theirs.name);
        }
        let ours = self.enter(&name, theirs.kind, &theirs.request)?;
        let sql = "UPDATE publication SET created = ? WHERE number = ?";
        self.execute(sql, (theirs.created.to_string(), ours.number))?;
        Ok(ours)
    }
}
