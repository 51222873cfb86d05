//! Targets that no puzzle can meet, and why.

use std::ops::RangeInclusive;

use gridsmith_board::{
    CellOrder, Digit, Grid, House, HouseKind, Puzzle, Relabelling, Rule, Shape, Symmetry, Variant,
};
use gridsmith_catalog::{EXTREME, Levels, Pattern, Selector};
use gridsmith_logic::{Rung, Tier, grade};
use gridsmith_search::count_solutions;

use super::Target;

/// Ratings, in tenths: the lowest there is, the highest of a puzzle that singles finish, the
/// highest that a run can reach, and the highest that anyone has published. Above what a run can
/// reach, a puzzle needs nested chains, which the rating does not follow.
const LOWEST_SE: u8 = 10;
const HIGHEST_SE_OF_SINGLES: u8 = 23;
const HIGHEST_SE_MADE: u8 = 94;
const HIGHEST_SE_KNOWN: u8 = 119;

/// A target that cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Impossible {
    /// The key that is most to blame.
    pub key: &'static str,
    pub reason: String,
}

fn refuse(key: &'static str, reason: String) -> Result<(), Impossible> {
    Err(Impossible { key, reason })
}

/// Why `level`, `hardest` and `effort` leave no grade.
pub(super) fn no_grade(selector: &Selector, levels: &Levels) -> Impossible {
    let (variant, level) = (selector.variant, selector.level.as_deref().unwrap_or("any"));
    let table = levels.table(variant);
    let untimed = Selector { effort: None, ..selector.clone() };
    let mut efforts = Rung::ALL.into_iter().filter_map(|rung| untimed.efforts(rung, levels));
    // What the easiest rung allows without `effort` tells which of the keys is to blame.
    let (key, reason) = match (selector.hardest, efforts.next()) {
        _ if selector.level.is_some() && table.names().all(|name| name != level) => {
            let names = table.names().filter(|&name| name != EXTREME).collect::<Vec<_>>();
            ("level", format!("{variant} has no level {level}, only {}", names.join(", ")))
        }
        (Some(rung), _) if !rung.applies_to(variant) => {
            ("hardest", rung.technique().check(variant).expect_err("it does not apply"))
        }
        (_, Some(efforts)) if selector.effort.is_some() && selector.level.is_some() => {
            let times = match efforts.into_inner() {
                (least, u32::MAX) => format!("at least {least}"),
                (least, most) => format!("{least} to {most}"),
            };
            ("effort", format!("{variant:#} puzzle of level {level} takes {times} seconds"))
        }
        (_, Some(_)) if selector.effort.is_some() => {
            ("effort", format!("a puzzle that takes so long is {EXTREME}: name that level"))
        }
        (Some(rung), _) => {
            let actual = table.name_of(rung, 0);
            ("hardest", format!("a puzzle that needs {rung} is {actual}, not {level}"))
        }
        (None, _) => ("level", format!("level {level} has no rung that {variant:#} needs")),
    };
    Impossible { key, reason }
}

/// Refuses a technique that `hardest` or `level` rules out.
pub(super) fn check_teaches(selector: &Selector, levels: &Levels) -> Result<(), Impossible> {
    let Some(technique) = selector.teaches else { return Ok(()) };
    let rungs = technique.hardest_rungs();
    if let Some(hardest) = selector.hardest.filter(|hardest| !rungs.contains(hardest)) {
        let reason =
            format!("no puzzle that teaches {technique} has {hardest} as its hardest rung");
        return refuse("hardest", reason);
    }
    let untimed = Selector { effort: None, ..selector.clone() };
    match &selector.level {
        Some(level) if !Rung::ALL.into_iter().any(|rung| untimed.admits_rung(rung, levels)) => {
            let easiest = levels.table(selector.variant).name_of(*rungs.start(), 0);
            refuse("level", format!("no puzzle that teaches {technique} is {level}; try {easiest}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn check(target: &Target) -> Result<(), Impossible> {
    let Target { recipe: selector, rungs, .. } = target;
    if let Some(part) = selector.variant.impossible_part() {
        return refuse("variant", format!("no grid obeys {part}, so it has no puzzles"));
    }
    if let Some(se) = &selector.se {
        check_rating(selector.variant, se, rungs)?;
    }
    if let rung @ (Rung::CageCombination | Rung::Mark) = *rungs.end() {
        let key = match (selector.hardest, selector.teaches) {
            (Some(_), _) => "hardest",
            (None, Some(_)) => "teaches",
            (None, None) => "level",
        };
        return refuse(key, format!("{rung} places no digit, so it finishes no puzzle"));
    }
    check_effort(target)?;
    if selector.balanced {
        check_balance(selector)?;
    }
    match (&selector.pattern, &selector.clues) {
        (Some(_), _) if selector.minimal => {
            refuse("clues", "a pattern fixes the clues, so they cannot also be minimal".into())
        }
        (Some(pattern), _) => check_pattern(selector, pattern),
        (None, Some(clues)) => check_clues(selector, clues),
        (None, None) => Ok(()),
    }
}

/// No puzzle is quicker than a grid with one blank. That takes under a minute on any board.
fn check_effort(target: &Target) -> Result<(), Impossible> {
    let (variant, most) = (target.recipe.variant, target.most_effort());
    if most >= 60 || variant.is_modern() {
        return Ok(());
    }
    let blank = Puzzle::new(variant, Grid::blank(variant));
    let Some(solution) = count_solutions(&blank, 1).first else { return Ok(()) };
    let mut givens = solution.clone();
    givens.values_mut()[0] = 0;
    match grade(&blank.with_givens(givens), &solution).effort {
        least if least > most => refuse("effort", format!("even one blank takes {least} seconds")),
        _ => Ok(()),
    }
}

/// Each box needs a clue and a blank.
fn check_balance(selector: &Selector) -> Result<(), Impossible> {
    let (variant, layout) = (selector.variant, selector.variant.layout());
    let boxes = layout.cells().len() / variant.size();
    let (fewest, most) = (boxes, layout.cells().len() - boxes);
    let clues = match (&selector.pattern, &selector.clues) {
        (Some(pattern), _) => pattern.clues()..=pattern.clues(),
        (None, Some(clues)) => clues.clone(),
        (None, None) if variant.has(Rule::Killer) && !variant.is_modern() => 0..=0,
        (None, None) => return Ok(()),
    };
    if *clues.end() < fewest || *clues.start() > most {
        return refuse("balanced", format!("a balanced {variant} has {fewest} to {most} clues"));
    }
    let Some(pattern) = &selector.pattern else { return Ok(()) };
    let given = |house: &House| pattern.cells().filter(|cell| house.cells.contains(cell)).count();
    let mut boxes = layout.houses().iter().filter(|house| house.kind == HouseKind::Box);
    match boxes.find(|house| !(1..variant.size()).contains(&given(house))) {
        Some(house) => {
            refuse("balanced", format!("the pattern leaves {} empty or full", house.name))
        }
        None => Ok(()),
    }
}

fn check_rating(
    variant: Variant,
    se: &RangeInclusive<u8>,
    rungs: &RangeInclusive<Rung>,
) -> Result<(), Impossible> {
    if variant != Variant::CLASSIC {
        refuse("se", format!("se rates classic puzzles only, not {variant}"))
    } else if *se.end() < LOWEST_SE {
        refuse("se", "no puzzle is rated below 1.0".into())
    } else if *se.start() > HIGHEST_SE_KNOWN {
        refuse("se", "no known puzzle is rated above 11.9".into())
    } else if *se.start() > HIGHEST_SE_MADE {
        let reason =
            "puzzles rated above 9.4 cannot be made, only selected from a bank that has them";
        refuse("se", reason.into())
    } else if *se.start() > HIGHEST_SE_OF_SINGLES && rungs.end().tier() == Tier::Singles {
        refuse("se", "a puzzle that needs only singles is rated 2.3 at most".into())
    } else {
        Ok(())
    }
}

/// Seventeen is proved for the classic grid, so each outer grid of a samurai needs eight outside
/// its shared box. Four and eight are proved for plain 4 by 4 and 6 by 6. Elsewhere, two
/// digits that are never given could swap, as far as the rules let them.
fn fewest_clues(variant: Variant) -> usize {
    let is_plain = variant.rules().next().is_none();
    match variant.size() {
        _ if variant.shape() == Shape::Samurai => 32,
        _ if variant.has(Rule::Killer) => 0,
        4 if is_plain => 4,
        6 if is_plain => 8,
        9 if is_plain => 17,
        size => match Relabelling::of(variant) {
            Relabelling::Any => size - 1,
            Relabelling::KeepingParity => size - 2,
            // Signs turn when the digits do, so they tell the two solutions apart.
            _ if variant.rules().flat_map(Rule::marks).any(|it| it.order == CellOrder::BySize) => 0,
            Relabelling::Complement | Relabelling::ExchangingEnds => 1,
            Relabelling::None => 0,
        },
    }
}

fn check_fewest(key: &'static str, variant: Variant, clues: usize) -> Result<(), Impossible> {
    let fewest = fewest_clues(variant);
    if clues >= fewest {
        return Ok(());
    }
    let unit = if fewest == 1 { "clue" } else { "clues" };
    let reason = format!("{variant:#} puzzle needs at least {fewest} {unit} to have one solution");
    refuse(key, format!("{reason}, and {clues} is too few"))
}

/// A second solution of one grid differs in at least four cells, and there are four outer grids.
fn check_most(key: &'static str, variant: Variant, clues: usize) -> Result<(), Impossible> {
    let most = variant.layout().cells().len() - 16;
    if variant != Variant::SAMURAI || clues <= most {
        return Ok(());
    }
    refuse(key, format!("with more than {most} clues, an outer grid could be finished alone"))
}

fn check_not_full(key: &'static str, variant: Variant, clues: usize) -> Result<(), Impossible> {
    if clues < variant.layout().cells().len() {
        return Ok(());
    }
    refuse(key, format!("{clues} clues leave nothing to solve"))
}

/// The numbers of clues that whole orbits can add up to.
pub(crate) fn possible_clue_counts(variant: Variant, symmetry: Symmetry) -> Vec<usize> {
    let cells = variant.layout().cells().len();
    let mut possible = vec![false; cells + 1];
    possible[0] = true;
    for orbit in symmetry.orbits(variant.layout()) {
        for total in (orbit.len()..=cells).rev() {
            possible[total] |= possible[total - orbit.len()];
        }
    }
    (fewest_clues(variant)..cells).filter(|&total| possible[total]).collect()
}

fn check_clues(selector: &Selector, clues: &RangeInclusive<usize>) -> Result<(), Impossible> {
    check_fewest("clues", selector.variant, *clues.end())?;
    check_most("clues", selector.variant, *clues.start())?;
    check_not_full("clues", selector.variant, *clues.start())?;
    let symmetry = selector.symmetry.unwrap_or(Symmetry::None);
    let possible = possible_clue_counts(selector.variant, symmetry);
    if possible.iter().any(|count| clues.contains(count)) {
        return Ok(());
    }
    let below = possible.iter().rfind(|&count| count < clues.start());
    let above = possible.iter().find(|&count| count > clues.end());
    let nearest: Vec<String> = below.into_iter().chain(above).map(usize::to_string).collect();
    let (start, end) = (clues.start(), clues.end());
    let asked = if start == end { format!("exactly {start}") } else { format!("{start} to {end}") };
    let reason = format!(
        "no {symmetry} pattern has {asked} clues, because they come in whole orbits; try {}",
        nearest.join(" or ")
    );
    refuse("clues", reason)
}

fn check_pattern(selector: &Selector, pattern: &Pattern) -> Result<(), Impossible> {
    let (variant, clues) = (selector.variant, pattern.clues());
    check_fewest("pattern", variant, clues)?;
    check_not_full("pattern", variant, clues)?;
    check_most("pattern", variant, clues)?;
    if selector.clues.as_ref().is_some_and(|range| !range.contains(&clues)) {
        return refuse(
            "clues",
            format!("the pattern has {clues} clues, which is outside this range"),
        );
    }
    let mut shape = Grid::blank(variant);
    pattern.cells().for_each(|cell| shape.set(cell, Digit::new(1)));
    let actual = Symmetry::of(&Puzzle::new(variant, shape));
    if let Some(asked) = selector.symmetry.filter(|&asked| !actual.includes(asked)) {
        return refuse("symmetry", format!("the pattern's symmetry is {actual}, not {asked}"));
    }
    if variant != Variant::SAMURAI && variant.rules().next().is_none() {
        let (side, (high, wide)) = (variant.side(), variant.shape().box_size());
        check_lines(pattern.cells().map(|cell| cell.index() / side), side, high, "rows", "band")?;
        check_lines(
            pattern.cells().map(|cell| cell.index() % side),
            side,
            wide,
            "columns",
            "stack",
        )?;
    }
    Ok(())
}

/// Refuses a pattern with two empty rows in a band, or columns in a stack. `used` has the line of
/// each clue.
fn check_lines(
    used: impl Iterator<Item = usize>,
    side: usize,
    per_chute: usize,
    lines: &str,
    chute: &str,
) -> Result<(), Impossible> {
    let used: Vec<usize> = used.collect();
    let empty: Vec<usize> = (0..side).filter(|line| !used.contains(line)).collect();
    let Some(pair) = empty.windows(2).find(|pair| pair[0] / per_chute == pair[1] / per_chute)
    else {
        return Ok(());
    };
    let reason = format!(
        "the pattern has two empty {lines} in one {chute} ({} and {}), which could be swapped in \
         any solution, so no puzzle on it is unique",
        pair[0] + 1,
        pair[1] + 1
    );
    refuse("pattern", reason)
}
