//! The keys that choose puzzles, shared by targets, exports, book sections and daily slots.

use std::fmt;
use std::ops::RangeInclusive;

use gridsmith_board::{Grid, Puzzle, Symmetry, Variant};
use gridsmith_logic::{Rung, Technique, teaches};

use crate::{Entry, Levels, Pattern, is_balanced};

/// A description of some puzzles. An absent key filters nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selector {
    pub variant: Variant,
    pub level: Option<String>,
    pub hardest: Option<Rung>,
    /// Only puzzles that [teach](teaches) it.
    pub teaches: Option<Technique>,
    pub clues: Option<RangeInclusive<usize>>,
    /// Matches any pattern that has it.
    pub symmetry: Option<Symmetry>,
    /// In tenths. An unrated puzzle never matches.
    pub se: Option<RangeInclusive<u8>>,
    pub effort: Option<RangeInclusive<u32>>,
    pub pattern: Option<Pattern>,
    /// Only puzzles that pass [`is_balanced`].
    pub balanced: bool,
    /// Puzzles are to be made with no clue to spare. It filters nothing.
    pub minimal: bool,
    /// The rungs that may be the hardest. No key sets this: only a profile does.
    pub rungs: Option<RangeInclusive<Rung>>,
}

impl Selector {
    /// Whether it has a key that says how hard the puzzles are, or which clues they have, other
    /// than `level`.
    pub fn has_particulars(&self) -> bool {
        // Every field is named, so that a new key cannot be forgotten here.
        let Self {
            variant: _,
            level: _,
            symmetry: _,
            balanced: _,
            hardest,
            teaches,
            clues,
            se,
            effort,
            pattern,
            minimal,
            rungs,
        } = self;
        hardest.is_some()
            || teaches.is_some()
            || clues.is_some()
            || se.is_some()
            || effort.is_some()
            || pattern.is_some()
            || rungs.is_some()
            || *minimal
    }

    /// Whether it names a level and leaves the particulars to that level's [profile](crate::profile).
    pub fn is_bare_level(&self) -> bool {
        self.level.is_some() && !self.has_particulars()
    }

    /// The efforts with which a puzzle of this hardest rung passes, if there are any.
    pub fn efforts(&self, rung: Rung, levels: &Levels) -> Option<RangeInclusive<u32>> {
        if self.hardest.is_some_and(|hardest| hardest != rung)
            || self.teaches.is_some_and(|taught| !taught.hardest_rungs().contains(&rung))
            || self.rungs.as_ref().is_some_and(|rungs| !rungs.contains(&rung))
        {
            return None;
        }
        let (mut least, mut most) = self.effort.clone().unwrap_or(0..=u32::MAX).into_inner();
        if let Some(level) = &self.level {
            let of_level = levels.table(self.variant).efforts(level, rung)?;
            least = least.max(*of_level.start());
            most = most.min(*of_level.end());
        }
        (least <= most).then_some(least..=most)
    }

    /// Whether a puzzle with this hardest rung can pass.
    pub fn admits_rung(&self, rung: Rung, levels: &Levels) -> bool {
        self.efforts(rung, levels).is_some()
    }

    pub fn matches(&self, entry: &Entry, levels: &Levels) -> bool {
        let se = entry.se.map(|rating| rating.tenths);
        let efforts = self.efforts(entry.grade.hardest, levels);
        self.variant == entry.puzzle.variant()
            && efforts.is_some_and(|efforts| efforts.contains(&entry.grade.effort))
            && self.clues.as_ref().is_none_or(|clues| clues.contains(&entry.puzzle.clues()))
            && self.symmetry.is_none_or(|symmetry| entry.symmetry.includes(symmetry))
            && self.se.as_ref().is_none_or(|range| se.is_some_and(|se| range.contains(&se)))
            && (!self.balanced || is_balanced(&entry.puzzle))
            && self.pattern.as_ref().is_none_or(|pattern| pattern.matches(entry.puzzle.givens()))
            && self.is_taught_by(&entry.puzzle, &entry.solution, entry.grade.hardest)
    }

    /// Whether a puzzle with this hardest rung passes `teaches`. No stored field tells, so it is
    /// solved again.
    pub fn is_taught_by(&self, puzzle: &Puzzle, solution: &Grid, hardest: Rung) -> bool {
        self.teaches.is_none_or(|technique| teaches(puzzle, solution, hardest, technique))
    }

    /// The technique that it names, by either key.
    pub fn technique(&self) -> Option<Technique> {
        self.teaches.or(self.hardest.map(Rung::technique))
    }
}

/// A short label for messages: `hard, 22-26 clues, rot180`.
impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn span<T: fmt::Display + PartialEq>(start: T, end: T) -> String {
            if start == end { start.to_string() } else { format!("{start}-{end}") }
        }
        let rating = |tenths: &u8| format!("{}.{}", tenths / 10, tenths % 10);
        let parts = [
            (self.variant != Variant::CLASSIC).then(|| self.variant.to_string()),
            self.level.clone(),
            self.hardest.map(|rung| rung.to_string()),
            self.teaches.map(|technique| format!("teaches {technique}")),
            self.rungs.as_ref().map(|r| format!("{} to {}", r.start(), r.end())),
            self.minimal.then(|| "minimal".to_owned()),
            self.clues.as_ref().map(|r| format!("{} clues", span(r.start(), r.end()))),
            self.se.as_ref().map(|r| match *r.end() {
                u8::MAX => format!("se {}+", rating(r.start())),
                _ => format!("se {}", span(rating(r.start()), rating(r.end()))),
            }),
            self.effort.as_ref().map(|r| match *r.end() {
                u32::MAX => format!("effort {}+", r.start()),
                _ => format!("effort {}", span(r.start(), r.end())),
            }),
            self.pattern.as_ref().map(|pattern| format!("pattern of {}", pattern.clues())),
            self.symmetry.map(|symmetry| match symmetry {
                Symmetry::None => "no symmetry".to_owned(),
                _ => symmetry.to_string(),
            }),
            self.balanced.then(|| "balanced".to_owned()),
        ];
        let label = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        f.pad(if label.is_empty() { "any" } else { &label })
    }
}
