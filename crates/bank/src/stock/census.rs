//! How many puzzles there are of each sort.

use std::collections::BTreeMap;
use std::ops::{AddAssign, ControlFlow};

use gridsmith_board::Variant;
use gridsmith_catalog::Levels;
use gridsmith_logic::{Rung, grader_version};
use serde::Serialize;

use super::{STOCK_INDEX, Summary};
use crate::schema::Codes;
use crate::{Bank, BankError, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Count {
    pub total: u64,
    pub published: u64,
    /// In stock.
    pub unpublished: u64,
    /// Or set aside. Not counting those that a publication has.
    pub retired: u64,
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.total += other.total;
        self.published += other.published;
        self.unpublished += other.unpublished;
        self.retired += other.retired;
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
    /// Every level, easiest first.
    pub by_level: Vec<(String, Count)>,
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
        let _frozen = self.freeze()?;
        let levels = self.levels()?;
        let mut tallies = Vec::from_iter((0..self.codes.variants.end()).map(|_| None));
        self.each_block(STOCK_INDEX, 1, |_, block| {
            for summary in block.iter().copied().map(Summary) {
                let code = summary.variant_code();
                let Some(tally) = tallies.get_mut(usize::from(code)) else { continue };
                if tally.is_none() {
                    let variant = self.codes.variants.value(code);
                    *tally = variant.map(|variant| Tally::new(variant, &levels, &self.codes));
                }
                if let Some(tally) = tally {
                    tally.add(summary);
                }
            }
            Ok::<_, BankError>(ControlFlow::Continue(()))
        })?;
        let mut all: Vec<_> =
            tallies.iter().flatten().map(|tally| tally.census(&levels, &self.codes)).collect();
        all.sort_by_key(|census| listing_order(census.variant));
        Ok(all)
    }
}

/// The first release's five, then the other 9 by 9 ones, then the other sizes from the smallest.
fn listing_order(variant: Variant) -> impl Ord {
    let original = Variant::ORIGINAL.iter().position(|&other| other == variant);
    (original.unwrap_or(usize::MAX), variant.size() != 9, variant)
}

/// In stock, published and retired.
type Bin = [u64; 3];

struct Tally {
    variant: Variant,
    cells: usize,
    grader: u32,
    /// For each rung's code, the levels that reach it: their places and their most effort.
    cuts: [Vec<(usize, u32)>; 256],
    levels: Vec<Bin>,
    rungs: [Bin; 256],
    clues: [Bin; 512],
    minutes: [Bin; Census::MINUTES],
    se: [Bin; 256],
    stale: u64,
}

impl Tally {
    fn new(variant: Variant, levels: &Levels, codes: &Codes) -> Box<Self> {
        let limits = || levels.table(variant).limits().enumerate();
        let cuts = |code: usize| {
            let reaches = |up_to| codes.rungs.value(code as u8).is_some_and(|rung| rung <= up_to);
            limits().filter(|(_, cut)| reaches(cut.1)).map(|(at, cut)| (at, cut.2)).collect()
        };
        Box::new(Self {
            variant,
            cells: variant.layout().cells().len(),
            grader: grader_version(variant),
            cuts: std::array::from_fn(cuts),
            levels: vec![Bin::default(); limits().count()],
            rungs: [Bin::default(); _],
            clues: [Bin::default(); _],
            minutes: [Bin::default(); _],
            se: [Bin::default(); _],
            stale: 0,
        })
    }

    fn add(&mut self, summary: Summary) {
        let is_retired =
            summary.has(Summary::RETIRED | Summary::SET_ASIDE) | (summary.clues() == self.cells);
        // The index into a `Bin`. A published puzzle counts as such even if it is retired.
        let side = if summary.has(Summary::PUBLISHED) { 1 } else { 2 * usize::from(is_retired) };
        let (rung, effort) = (usize::from(summary.rung_code()), summary.effort());
        if let Some(&(level, _)) = self.cuts[rung].iter().find(|cut| effort <= cut.1) {
            self.levels[level][side] += 1;
        }
        self.rungs[rung][side] += 1;
        self.clues[summary.clues()][side] += 1;
        self.minutes[(effort as usize / 60).min(Census::MINUTES - 1)][side] += 1;
        self.se[usize::from(summary.se_tenths())][side] += 1;
        self.stale += u64::from(summary.grader() < self.grader);
    }

    fn census(&self, levels: &Levels, codes: &Codes) -> Census {
        let named = |(code, count)| Some((codes.rungs.value(code as u8)?, count));
        let names = levels.table(self.variant).names().map(str::to_owned);
        Census {
            variant: self.variant,
            by_level: names.zip(self.levels.iter().map(count)).collect(),
            by_hardest: counts(&self.rungs).filter_map(named).collect(),
            by_clues: counts(&self.clues).collect(),
            by_effort_minutes: counts(&self.minutes).collect(),
            by_se_tenths: counts(&self.se).filter(|&(tenths, _)| tenths > 0).collect(),
            stale: self.stale,
        }
    }
}

fn count(&[unpublished, published, retired]: &Bin) -> Count {
    Count { total: unpublished + published + retired, published, unpublished, retired }
}

fn counts(bins: &[Bin]) -> impl Iterator<Item = (usize, Count)> {
    bins.iter().map(count).enumerate().filter(|(_, count)| count.total > 0)
}
