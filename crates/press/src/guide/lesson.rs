//! The example that teaches a technique, as `data/lessons.toml` gives it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gridsmith_board::{
    Cage, Cell, Digit, Grid, House, Layout, Mark, MarkKind, Puzzle, Rule, Shape, Symbols, Variant,
};
use gridsmith_config::ConfigFile;
use gridsmith_logic::Technique;
use serde::Deserialize;

const SOUND: &str = "the built-in lessons are sound";

/// Every technique has an example on a grid of this size.
pub const USUAL_SIZE: usize = 9;
const SIZES_WITH_MODERN_RULES: [usize; 2] = [6, 9];

/// Cells, each with some digits.
pub type CellDigits = BTreeMap<Cell, String>;

pub struct Lesson {
    pub variant: Variant,
    pub shaded: Vec<&'static House>,
    pub given: CellDigits,
    /// All of each cell's candidates, but for those crossed out.
    pub cells: CellDigits,
    /// A digit, and all of its places in one house.
    pub only: Vec<(char, Vec<Cell>)>,
    pub cages: Vec<Cage>,
    pub marks: Vec<Mark>,
    /// Two cells, and whether the line between them is solid.
    pub lines: Vec<(Cell, Cell, bool)>,
    pub ringed: Vec<Cell>,
    pub crossed: CellDigits,
    pub written: CellDigits,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    rule: Option<String>,
    shade: Vec<String>,
    given: String,
    cells: String,
    only: Vec<String>,
    cages: Vec<String>,
    marks: Vec<String>,
    lines: String,
    ring: String,
    cross: String,
    write: String,
    puzzle: Option<String>,
    solution: Option<String>,
}

static LESSONS: LazyLock<BTreeMap<String, Keys>> = LazyLock::new(|| {
    let file = ConfigFile::new("lessons.toml", include_str!("../../data/lessons.toml"));
    file.read().expect(SOUND)
});

/// The variant with this many digits and no further rules.
pub fn plain(size: usize) -> Variant {
    Shape::of_size(size).and_then(|shape| Variant::new(shape, []).ok()).unwrap_or_default()
}

/// A classic puzzle that teaches the technique, and its solution.
pub fn worked_example(technique: Technique) -> Option<(Puzzle, Grid)> {
    let keys = LESSONS.get(technique.name())?;
    let [givens, solution] = [keys.puzzle.as_ref()?, keys.solution.as_ref()?]
        .map(|text| Grid::parse(Variant::CLASSIC, text).expect(SOUND));
    Some((Puzzle::new(Variant::CLASSIC, givens), solution))
}

impl Lesson {
    /// A technique's examples on a grid of this size: its own, and then those for modern rules.
    pub fn all(technique: Technique, size: usize) -> Vec<Self> {
        let own = match size {
            USUAL_SIZE => technique.to_string(),
            _ => format!("{technique}-{size}"),
        };
        let mut found = Vec::from_iter(LESSONS.get(&own));
        if SIZES_WITH_MODERN_RULES.contains(&size) {
            let prefix = format!("{technique}+");
            for (name, keys) in LESSONS.iter() {
                if name.starts_with(&prefix) && !name.ends_with("-6") {
                    found.push(LESSONS.get(&format!("{name}-{size}")).unwrap_or(keys));
                }
            }
        }
        found.into_iter().map(|keys| Self::read(keys, size)).collect()
    }

    /// Whether a reader of this variant's puzzles knows every cage, mark and rule that it relies on.
    pub fn suits(&self, variant: Variant) -> bool {
        let kinds = Vec::from_iter(variant.rules().flat_map(Rule::marks));
        (self.cages.is_empty() || variant.has(Rule::Killer))
            && self.marks.iter().all(|mark| kinds.contains(&&mark.kind))
            && self.variant.rules().all(|rule| variant.has(rule))
    }

    fn read(keys: &'static Keys, size: usize) -> Self {
        let mut variant = plain(size);
        if let Some(name) = &keys.rule {
            let rule = Rule::ALL.into_iter().find(|rule| rule.name() == name).expect(SOUND);
            variant = variant.with(rule).expect(SOUND);
        }
        let layout = variant.layout();
        let cells =
            |names: &str| Vec::from_iter(names.split_whitespace().map(|it| cell(layout, it)));
        let digits_in = |list: &str| -> CellDigits {
            let pairs = list.split_whitespace().map(|pair| halves(pair, "="));
            pairs.map(|(name, digits)| (cell(layout, name), digits.to_owned())).collect()
        };
        let only = keys.only.iter().map(|text| halves(text, ": "));
        let names = Vec::from_iter(
            keys.shade.iter().map(String::as_str).chain(only.clone().map(|it| it.0)),
        );
        let places = |(_, text): (&str, &str)| (char::from(text.as_bytes()[0]), cells(&text[1..]));
        let cage = |(sum, names): (&str, &str)| Cage { sum: sum.parse().ok(), cells: cells(names) };
        let line = |text: &str| (cell(layout, text), cell(layout, &text[5..]), &text[4..5] == "=");
        // A cell's name and the sign after it take five characters.
        let steps =
            |chain: &'static str| (0..chain.len() / 5).map(move |at| line(&chain[5 * at..]));
        Self {
            variant,
            shaded: layout.houses().iter().filter(|house| names.contains(&house.name)).collect(),
            given: digits_in(&keys.given),
            cells: digits_in(&keys.cells),
            only: only.map(places).collect(),
            cages: keys.cages.iter().map(|text| cage(halves(text, " "))).collect(),
            marks: keys.marks.iter().map(|text| mark(layout, text)).collect(),
            lines: keys.lines.split_whitespace().flat_map(steps).collect(),
            ringed: cells(&keys.ring),
            crossed: digits_in(&keys.cross),
            written: digits_in(&keys.write),
        }
    }

    /// Puts these symbols in place of its digits.
    pub fn spell(&mut self, symbols: Symbols) {
        let symbol = |digit: char| symbols.symbol(Digit::from_index(digit as usize - '1' as usize));
        for cells in [&mut self.given, &mut self.cells, &mut self.crossed, &mut self.written] {
            cells.values_mut().for_each(|digits| *digits = digits.chars().map(symbol).collect());
        }
        self.only.iter_mut().for_each(|(digit, _)| *digit = symbol(*digit));
    }

    /// The candidates that make up the pattern.
    pub fn pattern(&self) -> CellDigits {
        let mut pattern = self.cells.clone();
        for (digit, places) in &self.only {
            for &cell in places {
                let digits = pattern.entry(cell).or_default();
                if !digits.contains(*digit) {
                    digits.push(*digit);
                }
            }
        }
        pattern
    }
}

fn halves<'a>(text: &'a str, separator: &str) -> (&'a str, &'a str) {
    text.split_once(separator).expect(SOUND)
}

/// Reads `thermo r1c1 r1c2`, or `sandwich=12 row 2`.
fn mark(layout: &Layout, text: &str) -> Mark {
    let (head, place) = halves(text, " ");
    let (kind, sum) = head.split_once('=').unwrap_or((head, ""));
    let kind = MarkKind::from_name(kind).expect(SOUND);
    let cells = match layout.houses().iter().find(|house| house.name == place) {
        Some(house) => house.cells.iter().copied().collect(),
        None => place.split_whitespace().map(|name| cell(layout, name)).collect(),
    };
    Mark { kind, cells, sum: sum.parse().ok() }
}

/// The cell that text such as `r2c5` starts with.
fn cell(layout: &Layout, name: &str) -> Cell {
    let [row, column] = [1, 3].map(|at| usize::from(name.as_bytes()[at] - b'1'));
    layout.cell_at(row, column)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ways to meet one demand of a lesson.
    type Choice = Vec<(Cell, u8)>;

    fn values(digits: &str) -> impl Iterator<Item = u8> {
        digits.bytes().map(|digit| digit - b'0')
    }

    fn demands(lesson: &Lesson) -> Vec<Choice> {
        let any =
            |&cell: &Cell| (1..=lesson.variant.size() as u8).map(|digit| (cell, digit)).collect();
        let listed = |(&cell, digits): (&Cell, &String)| {
            let crossed = lesson.crossed.get(&cell).into_iter().flat_map(|it| values(it));
            values(digits).chain(crossed).map(|digit| (cell, digit)).collect()
        };
        let placed = |(digit, cells): &(char, Vec<Cell>)| {
            cells.iter().map(|&cell| (cell, *digit as u8 - b'0')).collect()
        };
        let caged = lesson.cages.iter().flat_map(|cage| &cage.cells);
        let marked = lesson.marks.iter().flat_map(|mark| &mark.cells);
        let free =
            caged.chain(marked).chain(lesson.shaded.iter().flat_map(|house| house.cells.iter()));
        let filled = lesson.given.iter().chain(&lesson.cells).map(listed);
        filled.chain(lesson.only.iter().map(placed)).chain(free.map(any)).collect()
    }

    fn can_meet(lesson: &Lesson, demands: &[Choice], mut grid: [u8; 81]) -> bool {
        let value = |grid: &[u8; 81], cell: &Cell| grid[cell.index()];
        let is_wrong = |cage: &Cage| {
            let digits = cage.cells.iter().map(|cell| value(&grid, cell));
            digits.clone().all(|digit| digit > 0) && Some(digits.sum()) != cage.sum
        };
        let is_broken = |mark: &Mark| {
            let digits = Vec::from_iter(mark.cells.iter().map(|cell| value(&grid, cell)));
            !digits.contains(&0) && !(mark.kind.holds)(&digits, mark.sum)
        };
        if lesson.cages.iter().any(is_wrong) || lesson.marks.iter().any(is_broken) {
            return false;
        }
        let Some((choice, rest)) = demands.split_first() else { return true };
        if choice.iter().any(|(cell, digit)| value(&grid, cell) == *digit) {
            return can_meet(lesson, rest, grid);
        }
        choice.iter().any(|&(cell, digit)| {
            let cage = lesson.cages.iter().filter(|cage| cage.cells.contains(&cell));
            let mut peers =
                lesson.variant.layout().peers(cell).iter().chain(cage.flat_map(|it| &it.cells));
            if value(&grid, &cell) > 0 || peers.any(|peer| value(&grid, peer) == digit) {
                return false;
            }
            grid[cell.index()] = digit;
            let is_met = can_meet(lesson, rest, grid);
            grid[cell.index()] = 0;
            is_met
        })
    }

    /// Whether each cell would then have two candidates, and each candidate two places in each house.
    fn is_deadly_with_the_crossed_digits(lesson: &Lesson) -> bool {
        let mut cells = lesson.cells.clone();
        cells.extend(lesson.crossed.clone());
        let is_paired = |house: &House| {
            let digits: String =
                house.cells.iter().filter_map(|it| cells.get(it)).cloned().collect();
            digits.chars().all(|digit| digits.matches(digit).count() == 2)
        };
        cells.values().all(|digits| digits.len() == 2)
            && lesson.variant.layout().houses().iter().all(is_paired)
    }

    #[test]
    fn every_classic_technique_has_a_puzzle_that_teaches_it() {
        for technique in Technique::ALL.into_iter().filter(|it| it.check(Variant::CLASSIC).is_ok())
        {
            let (puzzle, solution) = worked_example(technique).unwrap();
            assert_eq!(gridsmith_search::count_solutions(&puzzle, 2).unique().unwrap(), solution);
            let hardest = gridsmith_logic::grade(&puzzle, &solution).hardest;
            assert!(
                gridsmith_logic::teaches(&puzzle, &solution, hardest, technique),
                "{technique}"
            );
        }
    }

    #[test]
    fn every_technique_has_an_example_that_can_arise_and_proves_its_conclusion() {
        for technique in Technique::ALL {
            assert!(!Lesson::all(technique, USUAL_SIZE).is_empty(), "{technique} has no example");
            for size in [4, 6, 9] {
                let lessons = Lesson::all(technique, size);
                // With six digits, a smaller pattern always gives the same removals as these.
                let is_too_large = matches!(
                    technique,
                    Technique::NakedQuad | Technique::HiddenQuad | Technique::Jellyfish
                );
                let is_needed = size == 6 && !is_too_large && technique.as_rung().is_some();
                assert!(!is_needed || !lessons.is_empty(), "{technique} has none of six digits");
                lessons.iter().for_each(|lesson| assert_proven(technique, lesson));
            }
        }
    }

    fn assert_proven(technique: Technique, lesson: &Lesson) {
        let (demands, size) = (demands(lesson), lesson.variant.size());
        assert!(can_meet(lesson, &demands, [0; 81]), "{technique} cannot arise");
        assert!(lesson.crossed.len() + lesson.written.len() > 0, "{technique} concludes nothing");
        if matches!(technique, Technique::UniqueRectangle | Technique::Bug) {
            return assert!(is_deadly_with_the_crossed_digits(lesson), "{technique} is not deadly");
        }
        let crossed = lesson.crossed.iter().flat_map(|(&c, it)| values(it).map(move |d| (c, d)));
        let others = lesson.written.iter().flat_map(|(&cell, digit)| {
            (1..=size as u8).filter(|&it| values(digit).all(|d| d != it)).map(move |it| (cell, it))
        });
        for denied in crossed.chain(others) {
            let supposed = [&[vec![denied]], &demands[..]].concat();
            assert!(!can_meet(lesson, &supposed, [0; 81]), "{technique} allows {denied:?}");
        }
    }
}
