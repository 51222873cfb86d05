//! Reading and writing the cards.

use std::collections::HashMap;
use std::ops::{ControlFlow, RangeInclusive};

use rusqlite::Row;

use super::Card;
use crate::store::Number;
use crate::{Bank, BankError, Result, Transaction};

pub(super) const CARDS_PER_DRAWER: usize = 4096;

/// The cards of a run of puzzles.
#[derive(Clone, Copy)]
pub(super) struct Drawer<'a> {
    first: Number,
    bytes: &'a [u8],
}

impl<'a> Drawer<'a> {
    fn read(row: &'a Row) -> Result<Self> {
        let first = Number::from(row.get::<_, u32>(0)?) * CARDS_PER_DRAWER as Number + 1;
        Ok(Self { first, bytes: row.get_ref(1)?.as_blob().map_err(|_| no_card(first))? })
    }

    pub(super) fn cards(self) -> impl Iterator<Item = (Number, Card)> {
        (self.first..).zip(self.bytes.as_chunks().0.iter().map(|&bytes| Card(bytes)))
    }
}

/// Which drawer has a puzzle's card, and how many cards come before it there.
fn place_of(number: Number) -> (i64, usize) {
    let size = CARDS_PER_DRAWER as i64;
    ((number - 1).div_euclid(size), (number - 1).rem_euclid(size) as usize)
}

fn no_card(number: Number) -> BankError {
    BankError::Damaged(format!("the stock index does not agree with puzzle {number}"))
}

impl Bank {
    /// Visits the drawers in making order.
    pub(super) fn each_drawer<E: From<BankError>>(
        &self,
        mut visit: impl FnMut(Drawer) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let _frozen = self.freeze()?;
        let sql = "SELECT number, cards FROM drawer ORDER BY number";
        let mut statement = self.connection.prepare_cached(sql).map_err(BankError::from)?;
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next().map_err(BankError::from)? {
            if visit(Drawer::read(row)?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// The cards of a range of puzzles, as far as there are any.
    pub(crate) fn cards(&self, numbers: RangeInclusive<Number>) -> Result<HashMap<Number, Card>> {
        let sql = "SELECT number, cards FROM drawer WHERE number BETWEEN ? AND ?";
        let range = [numbers.start(), numbers.end()].map(|&number| place_of(number).0);
        let mut cards = HashMap::new();
        self.rows(sql, range, |row| {
            cards.extend(Drawer::read(row)?.cards().filter(|(number, _)| numbers.contains(number)));
            Ok(())
        })?;
        Ok(cards)
    }

    fn read_drawer(&self, drawer: i64) -> Result<Vec<u8>> {
        Ok(self.value("SELECT cards FROM drawer WHERE number = ?", [drawer])?.unwrap_or_default())
    }
}

impl Transaction<'_> {
    fn write_drawer(&self, drawer: i64, bytes: &[u8]) -> Result<()> {
        let sql =
            "INSERT INTO drawer VALUES (?1, ?2) ON CONFLICT (number) DO UPDATE SET cards = ?2";
        self.execute(sql, (drawer, bytes)).map(drop)
    }

    /// Files the cards of the puzzles that follow the one numbered `last`.
    pub(crate) fn append_cards(&self, mut last: Number, mut cards: &[Card]) -> Result<()> {
        while !cards.is_empty() {
            let (drawer, filled) = place_of(last + 1);
            let mut bytes = self.read_drawer(drawer)?;
            if bytes.len() != filled * Card::SIZE {
                return Err(no_card(last));
            }
            let (these, rest) = cards.split_at(cards.len().min(CARDS_PER_DRAWER - filled));
            bytes.extend(these.iter().flat_map(|card| card.0));
            self.write_drawer(drawer, &bytes)?;
            (last, cards) = (last + these.len() as Number, rest);
        }
        Ok(())
    }

    pub(crate) fn mark_published(&self, numbers: &[Number]) -> Result<()> {
        self.edit_cards(numbers, |_, card| card.with_published(true))
    }

    /// Replaces the cards of these puzzles. `edit` is given the index in `numbers`.
    pub(crate) fn edit_cards(
        &self,
        numbers: &[Number],
        mut edit: impl FnMut(usize, Card) -> Card,
    ) -> Result<()> {
        let mut order: Vec<usize> = (0..numbers.len()).collect();
        order.sort_unstable_by_key(|&at| numbers[at]);
        let drawer_of = |at: usize| place_of(numbers[at]).0;
        for group in order.chunk_by(|&a, &b| drawer_of(a) == drawer_of(b)) {
            let mut bytes = self.read_drawer(drawer_of(group[0]))?;
            for &at in group {
                let card = bytes.as_chunks_mut().0.get_mut(place_of(numbers[at]).1);
                let card = card.ok_or_else(|| no_card(numbers[at]))?;
                *card = edit(at, Card(*card)).0;
            }
            self.write_drawer(drawer_of(group[0]), &bytes)?;
        }
        Ok(())
    }
}
