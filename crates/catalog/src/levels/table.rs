//! The levels of one variant.

use std::ops::RangeInclusive;

use gridsmith_board::Variant;
use gridsmith_logic::Rung;

use super::{EXTREME, Level};
use crate::profiles::scaled_time;

#[derive(Clone, Copy, Debug)]
pub struct LevelTable<'a> {
    cuts: &'a [Level],
    variant: Variant,
}

impl<'a> LevelTable<'a> {
    pub(super) fn new(cuts: &'a [Level], variant: Variant) -> Self {
        Self { cuts, variant }
    }

    /// Each level's name, last rung and most effort, easiest first, ending with [`EXTREME`].
    pub fn limits(self) -> impl Iterator<Item = (&'a str, Rung, u32)> + Clone {
        let limits = move |cut: &'a Level| (cut.name.as_str(), cut.up_to, self.most_effort(cut));
        self.cuts.iter().map(limits).chain([(EXTREME, Rung::Backtracking, u32::MAX)])
    }

    /// The times of the general table are those of classic puzzles, so they are scaled.
    fn most_effort(self, cut: &Level) -> u32 {
        let most = cut.most_effort();
        if cut.variant.is_some() || most == u32::MAX {
            return most;
        }
        // What is scaled is where the next level starts, since bands are matched by their starts.
        scaled_time(most + 1, self.variant).saturating_sub(1)
    }

    /// Whether any of its cuts is by time.
    pub fn is_timed(self) -> bool {
        self.cuts.iter().any(|cut| cut.effort_up_to.is_some())
    }

    /// Easiest first, ending with [`EXTREME`].
    pub fn names(self) -> impl Iterator<Item = &'a str> + Clone {
        self.limits().map(|(name, ..)| name)
    }

    pub fn name_of(self, hardest: Rung, effort: u32) -> &'a str {
        let within = self.limits().find(|&(_, rung, most)| hardest <= rung && effort <= most);
        within.map_or(EXTREME, |(name, ..)| name)
    }

    /// The efforts with which a puzzle of this hardest rung has this level, if there are any.
    pub fn efforts(self, level: &str, hardest: Rung) -> Option<RangeInclusive<u32>> {
        let mut least = 0;
        for (name, _, most) in self.limits().filter(|&(_, rung, _)| hardest <= rung) {
            if name == level {
                return (least <= most).then_some(least..=most);
            }
            if most == u32::MAX {
                // This earlier level takes every puzzle of the rung, however long.
                return None;
            }
            least = least.max(most + 1);
        }
        None
    }

    /// The rungs that the puzzles of this level can have.
    pub fn rungs(self, level: &str) -> Option<RangeInclusive<Rung>> {
        let mut rungs = Rung::ALL.into_iter().filter(|&rung| self.efforts(level, rung).is_some());
        let first = rungs.next()?;
        Some(first..=rungs.next_back().unwrap_or(first))
    }
}
