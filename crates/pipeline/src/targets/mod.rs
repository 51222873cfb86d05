//! What a run is asked to make.

mod limits;

use std::fmt;
use std::ops::RangeInclusive;

use gridsmith_board::{Grid, Puzzle, Symmetry, Transform, Variant};
use gridsmith_catalog::{
    EXTREME, Entry, Levels, Profile, Selector, is_balanced, profile, usual_level,
};
use gridsmith_logic::{Grade, Rung, SeRating, Tier};
use gridsmith_search::{Census, Fit, Random, Solved};

pub use self::limits::Impossible;
pub(crate) use self::limits::possible_clue_counts;
use crate::Rejection;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    /// Keep at least this many unpublished.
    Stock(u64),
    /// Add this many on each run.
    PerRun(u64),
}

/// A kind of puzzle that can exist, and how many of it are wanted.
#[derive(Clone, Debug)]
pub struct Target {
    /// What was asked for, with the default symmetry. Any puzzle that matches counts as its stock.
    pub selector: Selector,
    /// What is made for it: the same, narrowed to its profile if it has one.
    pub(crate) recipe: Selector,
    pub amount: Amount,
    /// A puzzle's hardest rung must lie in this range.
    pub(crate) rungs: RangeInclusive<Rung>,
    /// For each rung, the efforts that it takes of a puzzle that needs that and no more.
    efforts: [Option<RangeInclusive<u32>>; Rung::COUNT],
}

impl Target {
    /// Gives the order the default symmetry, and makes it to the built-in profile of its level.
    pub fn new(order: Selector, amount: Amount, levels: &Levels) -> Result<Self, Impossible> {
        let plain = Self::exactly(order, amount, levels)?;
        let mut order = plain.selector.clone();
        if gets_the_usual_level(&order) {
            order.level = usual_level(&order, levels).map(str::to_owned);
        }
        Ok(plain.narrowed(profile(&order, levels, &[]), levels))
    }

    /// What a book or a schedule lacks. The project's own target for its level is its profile, if
    /// there is one. A classic puzzle that needs only the basics gets the clues that readers
    /// expect, where [`Target::new`] would make it minimal.
    pub fn for_publication(
        order: Selector,
        amount: Amount,
        levels: &Levels,
        own_targets: &[Selector],
    ) -> Result<Self, Impossible> {
        let own_profile = profile(&order, levels, own_targets);
        let target = Self::new(order, amount, levels)?.narrowed(own_profile, levels);
        let hardest = *target.rungs.end();
        if target.recipe.variant != Variant::CLASSIC
            || target.names_clues()
            || target.is_timed()
            || hardest.tier() > Tier::Basics
        {
            return Ok(target);
        }
        let clues = Profile::usual_clues(&target.recipe, hardest);
        let with_clues = Selector { clues, ..target.recipe.clone() };
        Ok(target.narrowed(Some(with_clues), levels))
    }

    /// The same order, made to a narrower selector. It stays as it is if no puzzle could meet
    /// that, as when the order's symmetry allows none of its numbers of clues.
    fn narrowed(self, narrower: Option<Selector>, levels: &Levels) -> Self {
        let Some(narrower) = narrower else { return self };
        match Self::exactly(narrower, self.amount, levels) {
            Ok(narrow) => Self { selector: self.selector, ..narrow },
            Err(_) => self,
        }
    }

    /// A target that is made just as its selector says.
    fn exactly(
        mut selector: Selector,
        amount: Amount,
        levels: &Levels,
    ) -> Result<Self, Impossible> {
        if selector.pattern.is_none() && selector.symmetry.is_none() {
            // Symmetry would leave too few puzzles of the smallest size.
            let is_tiny = Census::fits(selector.variant);
            selector.symmetry = Some(if is_tiny { Symmetry::None } else { Symmetry::Rot180 });
        }
        limits::check_teaches(&selector, levels)?;
        let efforts = Rung::ALL.map(|rung| efforts_made(&selector, rung, levels));
        let mut rungs = Rung::ALL.into_iter().filter(|&rung| efforts[rung as usize].is_some());
        let Some(lowest) = rungs.next() else { return Err(limits::no_grade(&selector, levels)) };
        let rungs = lowest..=rungs.next_back().unwrap_or(lowest);
        let target = Self { recipe: selector.clone(), selector, amount, rungs, efforts };
        limits::check(&target)?;
        Ok(target)
    }

    pub fn count(&self) -> u64 {
        let (Amount::Stock(count) | Amount::PerRun(count)) = self.amount;
        count
    }

    pub(crate) fn symmetry(&self) -> Symmetry {
        self.recipe.symmetry.unwrap_or(Symmetry::None)
    }

    /// Whether the order says how hard. One that does not counts any level but extreme.
    pub fn names_difficulty(&self) -> bool {
        names_difficulty(&self.selector)
    }

    /// Those of the order's keys that can turn a puzzle down.
    pub(crate) fn given_keys(&self) -> Vec<&'static str> {
        let order = &self.selector;
        let keys = [
            ("level", order.level.is_some()),
            ("hardest", order.hardest.is_some()),
            ("teaches", order.teaches.is_some()),
            ("clues", order.clues.is_some() || order.minimal),
            ("pattern", order.pattern.is_some()),
            ("effort", order.effort.is_some()),
            ("se", order.se.is_some()),
            ("balanced", order.balanced),
        ];
        keys.into_iter().filter(|&(_, is_given)| is_given).map(|(key, _)| key).collect()
    }

    /// Whether it says how far removal goes.
    pub(crate) fn names_clues(&self) -> bool {
        self.recipe.clues.is_some() || self.recipe.pattern.is_some() || self.recipe.minimal
    }

    /// Whether the entry counts as its stock, however it was made.
    pub fn counts(&self, entry: &Entry, levels: &Levels) -> bool {
        self.selector.matches(entry, levels)
            && (self.names_difficulty() || levels.name_of(entry) != EXTREME)
    }

    /// Whether the entry is of the kind that is made for it.
    pub(crate) fn accepts(&self, entry: &Entry, levels: &Levels) -> bool {
        self.fit(&entry.grade) == Fit::Right && self.recipe.matches(entry, levels)
    }

    /// Whether it takes only puzzles that no technique finishes.
    pub(crate) fn is_beyond_techniques(&self) -> bool {
        *self.rungs.start() == Rung::Backtracking
    }

    /// Whether effort matters to it, by its own key or by its level.
    pub(crate) fn is_timed(&self) -> bool {
        self.efforts.iter().flatten().any(|efforts| *efforts != (0..=u32::MAX))
    }

    pub(crate) fn least_effort(&self) -> u32 {
        self.efforts.iter().flatten().map(|efforts| *efforts.start()).min().unwrap_or(0)
    }

    pub(crate) fn most_effort(&self) -> u32 {
        self.efforts.iter().flatten().map(|efforts| *efforts.end()).max().unwrap_or(0)
    }

    pub(crate) fn efforts(&self, hardest: Rung) -> Option<&RangeInclusive<u32>> {
        self.efforts[hardest as usize].as_ref()
    }

    pub(crate) fn fit(&self, grade: &Grade) -> Fit {
        let Some(efforts) = self.efforts(grade.hardest) else {
            // The rung is wrong. Fewer clues may yet raise it, but they never shorten the time.
            let may_grow = grade.hardest < *self.rungs.end() && grade.effort <= self.most_effort();
            return if may_grow { Fit::TooEasy } else { Fit::TooHard };
        };
        if grade.effort < *efforts.start() {
            Fit::TooEasy
        } else if grade.effort > *efforts.end() {
            Fit::TooHard
        } else {
            Fit::Right
        }
    }

    /// Why a puzzle with these givens will not do.
    pub(crate) fn refusal_of_clues(&self, puzzle: &Puzzle) -> Option<Rejection> {
        let Selector { clues, pattern, balanced, .. } = &self.recipe;
        // A range may be open, but a full grid is no puzzle.
        let allows = |clues: &RangeInclusive<usize>| {
            clues.contains(&puzzle.clues()) && puzzle.clues() < puzzle.layout().cells().len()
        };
        if !clues.as_ref().is_none_or(allows)
            || pattern.as_ref().is_some_and(|pattern| !pattern.matches(puzzle.givens()))
        {
            Some(Rejection::Clues)
        } else if *balanced && !is_balanced(puzzle) {
            Some(Rejection::Unbalanced)
        } else {
            None
        }
    }

    /// A random equivalent that keeps the symmetry or the pattern.
    pub(crate) fn disguise(&self, puzzle: &Solved, random: &mut Random) -> (Puzzle, Grid) {
        let variant = self.recipe.variant;
        let (puzzle, solution) = puzzle.to_puzzle(variant);
        let transform = match self.recipe.pattern {
            Some(_) => Transform::random_keeping_pattern(&puzzle, random),
            None => Transform::random_keeping_symmetry(variant, self.symmetry(), random),
        };
        (transform.apply(&puzzle), transform.apply_grid(&solution))
    }

    /// Why a puzzle of this grade will not do. `rate` is called only if the answer depends on it.
    pub(crate) fn refusal(
        &self,
        grade: &Grade,
        rate: impl FnOnce() -> Option<SeRating>,
    ) -> Option<Rejection> {
        if grade.hardest < self.lowest_likely_rung() {
            return Some(self.refusal_of_easy(grade.hardest));
        }
        if grade.hardest > *self.rungs.end() {
            return Some(Rejection::TooHard);
        }
        if self.recipe.effort.as_ref().is_some_and(|range| !range.contains(&grade.effort)) {
            return Some(Rejection::Effort);
        }
        match self.fit(grade) {
            Fit::TooEasy => return Some(Rejection::TooEasy),
            Fit::TooHard => return Some(Rejection::TooHard),
            Fit::Right => {}
        }
        let Some(wanted) = &self.recipe.se else { return None };
        match rate() {
            Some(rating) if wanted.contains(&rating.tenths) => None,
            _ => Some(Rejection::Se),
        }
    }

    /// Why a rung below the lowest likely one will not do.
    pub(crate) fn refusal_of_easy(&self, rung: Rung) -> Rejection {
        if self.rungs.contains(&rung) { Rejection::Se } else { Rejection::TooEasy }
    }

    pub(crate) fn needs_more_than_singles(&self) -> bool {
        self.lowest_likely_rung().tier() > Tier::Singles
    }

    /// Below this rung, so few puzzles reach the `se` range that rating them does not pay.
    pub(crate) fn lowest_likely_rung(&self) -> Rung {
        // By the least rating that is wanted, in tenths.
        let likely = match self.recipe.se.as_ref().map_or(0, |se| *se.start()) {
            89.. => Tier::Forcing.hardest(),
            76.. => Tier::Forcing.easiest(),
            41.. => Rung::XWing,
            24.. => Tier::Basics.easiest(),
            _ => Rung::ALL[0],
        };
        if self.rungs.contains(&likely) { likely } else { *self.rungs.start() }
    }
}

/// Classic puzzles of no level are left minimal and unbiased. A 4x4 is left alone so that a run can
/// still go through them all: its method only puts those of the usual level first.
fn gets_the_usual_level(order: &Selector) -> bool {
    let says_nothing = order.level.is_none() && !order.has_particulars();
    says_nothing && order.variant != Variant::CLASSIC && !Census::fits(order.variant)
}

/// The efforts with which a puzzle of this hardest rung is made for a selector, if there are any.
fn efforts_made(selector: &Selector, rung: Rung, levels: &Levels) -> Option<RangeInclusive<u32>> {
    if !rung.applies_to(selector.variant) {
        return None;
    }
    let (least, mut most) = selector.efforts(rung, levels)?.into_inner();
    // Extreme puzzles are made only on request.
    if !names_difficulty(selector)
        && let Some(extreme) = levels.table(selector.variant).efforts(EXTREME, rung)
    {
        if least >= *extreme.start() {
            return None;
        }
        most = most.min(extreme.start() - 1);
    }
    Some(least..=most)
}

fn names_difficulty(selector: &Selector) -> bool {
    selector.level.is_some() || selector.technique().is_some() || selector.se.is_some()
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.selector.fmt(f)
    }
}
