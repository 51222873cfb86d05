//! What an order gets when it names a level and leaves the rest to us.
//!
//! A level's cut names any puzzle. Its profile is narrower, so that a level outlasts the one before:
//! a band of effort, a range of clues, balance, and no forcing net. The built-in levels have theirs
//! in a table, and a project's own levels take theirs from the rows that they overlap.

mod scale;
mod table;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use gridsmith_board::{Rule, Symmetry, Variant};
use gridsmith_logic::{Rung, Tier};

pub(crate) use self::scale::scaled_time;
use self::table::OPEN;
pub use self::table::Profile;
use crate::{EXTREME, LevelTable, Levels, Selector};

/// The longest that the quickest puzzle of a level may take, for an order with no level to get it.
const ONE_SITTING: u32 = 20 * 60;

/// The narrower selector that an order is made to, and whose stock it takes first. There is none
/// unless the order is a bare level: see [`Selector::is_bare_level`].
///
/// The first of `own_targets` with the order's variant and level stands in for the built-in profile.
pub fn profile(order: &Selector, levels: &Levels, own_targets: &[Selector]) -> Option<Selector> {
    if !order.is_bare_level() {
        return None;
    }
    let is_own = |target: &&Selector| {
        // A pattern has a symmetry of its own, which may not be the order's.
        let fits_symmetry = target.pattern.is_none() || order.symmetry.is_none();
        target.variant == order.variant && target.level == order.level && fits_symmetry
    };
    let Some(own) = own_targets.iter().find(is_own) else {
        return built_in_profile(order, levels);
    };
    let own = Selector {
        symmetry: order.symmetry.or(own.symmetry),
        balanced: order.balanced || own.balanced,
        ..own.clone()
    };
    if own.is_bare_level() { built_in_profile(&own, levels) } else { Some(own) }
}

/// The level that an order is made at if it names none. It has none where the profile of that level
/// would not [serve](Profile::serves) it.
pub fn usual_level<'a>(order: &Selector, levels: &'a Levels) -> Option<&'a str> {
    let level = level_for_one_sitting(order.variant, levels);
    match Span::of(order.variant, level, levels) {
        Some(span) if !span.last.serves(order) => None,
        _ => Some(level),
    }
}

/// The variant's second level, which is `medium` unless others are configured, or its first if the
/// second takes too long.
fn level_for_one_sitting(variant: Variant, levels: &Levels) -> &str {
    let mut names = levels.table(variant).names();
    let first = names.next().unwrap_or(EXTREME);
    let Some(second) = names.next() else { return first };
    // Two rules that both speak of every edge leave little but singles.
    if variant.rules().filter(|rule| rule.absence().is_some()).count() > 1 {
        return first;
    }
    let order = Selector { variant, level: Some(second.to_owned()), ..Selector::default() };
    let Some(profile) = built_in_profile(&order, levels) else { return first };
    let efforts = Rung::ALL.into_iter().filter_map(|rung| profile.efforts(rung, levels));
    match efforts.map(|efforts| *efforts.start()).min() {
        Some(quickest) if quickest <= ONE_SITTING => second,
        _ => first,
    }
}

impl Profile {
    /// The clues of the easiest built-in level that reaches a rung, or else of the last, if its
    /// profile serves the order.
    pub fn usual_clues(order: &Selector, hardest: Rung) -> Option<RangeInclusive<usize>> {
        let rows = Self::all_of(order.variant);
        let row = rows.iter().find(|row| hardest <= *row.rungs.end()).or(rows.last())?;
        row.serves(order).then(|| widened(row.clues.clone(), order.symmetry))
    }

    /// Whether its clues and its band are any guide to what the order wants. Balance takes more
    /// givens than a row without it allows, and so less time too.
    fn serves(&self, order: &Selector) -> bool {
        self.balanced || !order.balanced
    }
}

fn built_in_profile(order: &Selector, levels: &Levels) -> Option<Selector> {
    let (variant, level) = (order.variant, order.level.as_deref()?);
    if level == EXTREME {
        return None;
    }
    let has_givens = !variant.has(Rule::Killer) || variant.is_modern();
    let has_many_givens = !variant.has(Rule::Killer) && !variant.is_modern();
    let balanced = Selector { balanced: order.balanced || has_many_givens, ..order.clone() };
    let Some(span) = Span::of(variant, level, levels) else { return Some(balanced) };
    let mut narrowed = Selector {
        balanced: order.balanced || span.last.balanced,
        rungs: Some(span.rungs()),
        ..order.clone()
    };
    if span.last.serves(order) {
        let clues = span.clues().filter(|_| has_givens);
        narrowed.clues = clues.map(|clues| widened(clues, order.symmetry));
        narrowed.effort = span.band;
    }
    // A level cut by both rung and time may lie where no row does, such as singles that take hours.
    let is_possible = Rung::ALL.into_iter().any(|rung| narrowed.admits_rung(rung, levels));
    Some(if is_possible { narrowed } else { balanced })
}

/// Clues go an orbit at a time, and large orbits seldom get as low as pairs do.
fn widened(clues: RangeInclusive<usize>, symmetry: Option<Symmetry>) -> RangeInclusive<usize> {
    let largest_orbit = symmetry.map_or(1, |symmetry| symmetry.motions().len());
    let extra = if largest_orbit > 2 { largest_orbit } else { 0 };
    *clues.start()..=clues.end() + extra
}

/// The rows of the table that a level overlaps, and its share of their times.
struct Span {
    first: &'static Profile,
    last: &'static Profile,
    /// A level that is cut by time needs no band.
    band: Option<RangeInclusive<u32>>,
}

impl Span {
    fn of(variant: Variant, level: &str, levels: &Levels) -> Option<Self> {
        let (table, rows) = (levels.table(variant), Profile::all_of(variant));
        let built_in = Levels::default();
        if table.limits().eq(built_in.table(variant).limits()) {
            let row = rows.iter().find(|row| row.level == level)?;
            Some(Self { first: row, last: row, band: Some(row.effort.clone()) })
        } else if table.is_timed() || built_in.table(variant).is_timed() {
            Self::by_time(level, table, rows)
        } else {
            Self::by_rung(level, table, rows)
        }
    }

    fn by_time(level: &str, table: LevelTable, rows: &'static [Profile]) -> Option<Self> {
        let times = || Rung::ALL.into_iter().filter_map(|rung| table.efforts(level, rung));
        let least = times().map(|efforts| *efforts.start()).min()?;
        let most = times().map(|efforts| *efforts.end()).max()?;
        let row_at = |seconds| rows.iter().find(|row| seconds <= *row.effort.end()).or(rows.last());
        Some(Self { first: row_at(least)?, last: row_at(most)?, band: None })
    }

    fn by_rung(level: &str, table: LevelTable, rows: &'static [Profile]) -> Option<Self> {
        let first = rows.iter().find(|row| overlaps(level, table, row))?;
        let last = rows.iter().rfind(|row| overlaps(level, table, row))?;
        let band = *share(level, table, first).start()..=*share(level, table, last).end();
        Some(Self { first, last, band: Some(band) })
    }

    fn rungs(&self) -> RangeInclusive<Rung> {
        *self.first.rungs.start()..=*self.last.rungs.end()
    }

    /// The time of singles depends mostly on the clues. So a level that has singles, but not just
    /// one row's band, gets no range here, and a trial finds the clues that suit it.
    fn clues(&self) -> Option<RangeInclusive<usize>> {
        let has_singles = self.first.rungs.start().tier() == Tier::Singles;
        if has_singles && self.band.as_ref() != Some(&self.first.effort) {
            return None;
        }
        Some(*self.last.clues.start()..=*self.first.clues.end())
    }
}

fn overlaps(level: &str, table: LevelTable, row: &Profile) -> bool {
    let Some(rungs) = table.rungs(level) else { return false };
    level != EXTREME && rungs.start() <= row.rungs.end() && row.rungs.start() <= rungs.end()
}

/// The levels that overlap a row divide its band evenly, in their order.
fn share(level: &str, table: LevelTable, row: &Profile) -> RangeInclusive<u32> {
    let sharers = || table.names().filter(|name| overlaps(name, table, row));
    let count = sharers().count() as u32;
    let place = sharers().take_while(|&name| name != level).count() as u32;
    let (start, end) = (*row.effort.start(), *row.effort.end());
    // An open band is divided as if it ended at twice its start, and its last share stays open.
    let width = if end == OPEN { start } else { end - start + 1 };
    let edge = |place: u32| start + width * place / count;
    edge(place)..=if place + 1 == count { end } else { edge(place + 1) - 1 }
}
