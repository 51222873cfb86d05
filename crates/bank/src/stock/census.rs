//! How many puzzles there are of each sort.

use std::collections::BTreeMap;
use std::ops::{AddAssign, ControlFlow};

use gridsmith_board::Variant;
use gridsmith_logic::{GRADER_VERSION, Rung};
use serde::Serialize;

use super::Card;
use crate::schema::RungCodes;
use crate::{Bank, BankError, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Count {
    pub total: u64,
    pub published: u64,
    pub unpublished: u64,
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.total += other.total;
        self.published += other.published;
        self.unpublished += other.unpublished;
    }
}

impl std::iter::Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        let mut sum = Self::default();
        counts.for_each(|count| sum += count);
        sum
    }
}

/// The puzzles of one variant. Each map leaves out the values that no puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    pub variant: Variant,
    pub by_hardest: BTreeMap<Rung, Count>,
    pub by_clues: BTreeMap<usize, Count>,
    /// In whole minutes, rounded down. The last of the [`Census::MINUTES`] holds all beyond it too.
    pub by_effort_minutes: BTreeMap<usize, Count>,
    /// Of the rated puzzles only.
    pub by_se_tenths: BTreeMap<usize, Count>,
    /// Graded by an earlier grader.
    pub stale: u64,
}

impl Census {
    pub const MINUTES: usize = 256;

    pub fn count(&self) -> Count {
        self.by_clues.values().copied().sum()
    }
}

impl Bank {
    /// One census for each variant that the bank has.
    pub fn census(&self) -> Result<Vec<Census>> {
        let mut tallies = vec![Tally::EMPTY; Variant::ALL.len()];
        self.each_drawer(|drawer| {
            for (_, card) in drawer.cards() {
                if let Some(tally) = tallies.get_mut(usize::from(card.variant_code())) {
                    tally.add(card);
                }
            }
            Ok::<_, BankError>(ControlFlow::Continue(()))
        })?;
        let all =
            tallies.iter().zip(Variant::ALL).map(|(it, variant)| it.census(variant, &self.rungs));
        Ok(all.filter(|census| census.count().total > 0).collect())
    }
}

/// Unpublished and published, for each value.
type Bins<const N: usize> = [[u64; 2]; N];

#[derive(Clone)]
struct Tally {
    rungs: Bins<256>,
    clues: Bins<512>,
    minutes: Bins<{ Census::MINUTES }>,
    se: Bins<256>,
    stale: u64,
}

impl Tally {
    const EMPTY: Self = Self {
        rungs: [[0; 2]; _],
        clues: [[0; 2]; _],
        minutes: [[0; 2]; _],
        se: [[0; 2]; _],
        stale: 0,
    };

    fn add(&mut self, card: Card) {
        let side = usize::from(card.is_published());
        self.rungs[usize::from(card.rung_code())][side] += 1;
        self.clues[card.clues() % 512][side] += 1;
        self.minutes[(card.effort() as usize / 60).min(Census::MINUTES - 1)][side] += 1;
        self.se[usize::from(card.se_tenths())][side] += 1;
        self.stale += u64::from(card.grader() < GRADER_VERSION);
    }

    fn census(&self, variant: Variant, rungs: &RungCodes) -> Census {
        let named = |(code, count)| Some((rungs.rung(code as u8)?, count));
        Census {
            variant,
            by_hardest: counts(&self.rungs).filter_map(named).collect(),
            by_clues: counts(&self.clues).collect(),
            by_effort_minutes: counts(&self.minutes).collect(),
            by_se_tenths: counts(&self.se).filter(|&(tenths, _)| tenths > 0).collect(),
            stale: self.stale,
        }
    }
}

fn counts(bins: &[[u64; 2]]) -> impl Iterator<Item = (usize, Count)> {
    let count = |&[unpublished, published]: &[u64; 2]| Count {
        total: unpublished + published,
        published,
        unpublished,
    };
    bins.iter().map(count).enumerate().filter(|(_, count)| count.total > 0)
}
