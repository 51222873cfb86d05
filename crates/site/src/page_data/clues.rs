//! Cages, marks and the other things that a puzzle asks, packed for `player/src/clues.js`.
//!
//! A puzzle may have hundreds, most of them alike. So each is only its cells and the number of a
//! *pattern*, which has all that is the same wherever on the board it stands.

use std::collections::{BTreeSet, HashMap};

use gridsmith_board::{Cell, Constraint, Digit, DigitSet, Figures, Puzzle, Site, Source};
use serde::Serialize;
use serde_json::{Value, json};

use super::figures::svg_element;

/// The number of its pattern, and then its cells.
pub type ClueData = Vec<usize>;

/// What the clues of a page's puzzles share.
#[derive(Default, Serialize)]
pub struct Patterns {
    patterns: Numbered,
    /// For each first digit of a pair, the digits that the second may be.
    tables: Numbered,
    /// The groups of phrases that speak of the patterns.
    #[serde(skip)]
    pub phrase_groups: BTreeSet<String>,
}

/// A puzzle's clues.
#[derive(Default)]
pub struct Clues {
    /// Its cages, its marks, and then the edges that have no mark.
    pub own: Vec<ClueData>,
    /// Those that every puzzle of its variant has.
    pub of_variant: Vec<ClueData>,
}

/// One cage, one mark, or two cells that a rule speaks of.
struct Clue<'a> {
    site: &'static str,
    phrase_group: Option<String>,
    cells: &'a [Cell],
    sum: Option<u8>,
    figures: Option<&'a Figures>,
}

impl Patterns {
    /// Adds the patterns that a puzzle's clues need.
    pub fn clues_of(&mut self, puzzle: &Puzzle) -> Clues {
        let (figures, mut clues) = (puzzle.figures(), Clues::default());
        let is_same_mark = |(one, _): &(Source, _), (next, _): &(Source, _)| {
            matches!(one, Source::Mark(_)) && one == next
        };
        for constraints in puzzle.constraints().chunk_by(is_same_mark) {
            let (source, cells) = (constraints[0].0, constraints[0].1.cells());
            let bare =
                Clue { site: "", phrase_group: None, cells: &cells, sum: None, figures: None };
            let unmarked = |rule| Some(format!("unmarked.{rule}"));
            let clue = match source {
                Source::Cage(at) => Clue { site: "cage", sum: puzzle.cages()[at].sum, ..bare },
                Source::Absence(it) => Clue { site: "absence", phrase_group: unmarked(it), ..bare },
                Source::Move(it) => Clue { site: "move", phrase_group: unmarked(it), ..bare },
                Source::Mark(at) => {
                    let mark = &puzzle.marks()[at];
                    Clue {
                        site: site_name(&mark.kind.site),
                        phrase_group: Some(format!("mark.{}", mark.kind.name)),
                        cells: &mark.cells,
                        sum: mark.sum,
                        figures: Some(&figures[at]),
                    }
                }
            };
            let mut packed = vec![self.number(puzzle, &clue, constraints)];
            packed.extend(clue.cells.iter().map(|cell| cell.index()));
            match source {
                Source::Move(rule) | Source::Absence(rule) if rule.marks().is_empty() => {
                    clues.of_variant.push(packed);
                }
                _ => clues.own.push(packed),
            }
        }
        clues
    }

    /// That of a clue's pattern.
    fn number(&mut self, puzzle: &Puzzle, clue: &Clue, lowered: &[(Source, Constraint)]) -> usize {
        let mut constraints = Vec::new();
        for (_, constraint) in lowered {
            constraints.extend(self.constraint_data(constraint, clue.cells));
        }
        self.phrase_groups.extend(clue.phrase_group.clone());
        let mut pattern = vec![json!(clue.site), json!(clue.phrase_group), json!(clue.sum)];
        pattern.push(constraints.into());
        if let Some(figures) = clue.figures {
            let origin = puzzle.layout().position(clue.cells[0]);
            let shapes = figures.shapes.iter().map(|shape| svg_element(shape, origin));
            // No line is as broad as a cell.
            let breadth = (figures.breadth().min(1.0) * 100.0) as u8;
            pattern.extend([shapes.collect(), figures.is_on_top.into(), breadth.into()]);
        }
        self.patterns.number(pattern.into())
    }

    /// Each as its type, its cells by their places among the clue's, and a number.
    fn constraint_data(&mut self, constraint: &Constraint, clue_cells: &[Cell]) -> Vec<Value> {
        let place = |cell: &Cell| clue_cells.iter().position(|other| other == cell);
        let places: Vec<usize> = constraint.cells().iter().filter_map(place).collect();
        match constraint {
            Constraint::Allowed(_, digits) => vec![json!(["allowed", places, digits.bits()])],
            Constraint::Distinct(_) => vec![json!(["distinct", places])],
            Constraint::Pair(_, _, table) => {
                let seconds = |first| table.seconds(DigitSet::only(first)).bits();
                let table = self.tables.number(Digit::all().map(seconds).collect());
                vec![json!(["pair", places, table])]
            }
            Constraint::Sum { minus: None, distinct: true, total, .. } => {
                vec![json!(["distinct", places]), json!(["combination", places, total])]
            }
            Constraint::Sum { plus, minus, total, distinct } => {
                let name = if minus.is_some() { "difference" } else { "sum" };
                let mut data = vec![json!([name, places, total])];
                if *distinct {
                    data.push(json!(["distinct", places[..plus.len()]]));
                }
                data
            }
            Constraint::Sandwich { total, .. } => vec![json!(["sandwich", places, total])],
        }
    }
}

fn site_name(site: &Site) -> &'static str {
    match site {
        Site::Cell => "cell",
        Site::Edge => "edge",
        Site::Line(_) => "line",
        Site::Outside(_) => "outside",
    }
}

/// A list in which no value stands twice.
#[derive(Default, Serialize)]
#[serde(transparent)]
struct Numbered {
    values: Vec<Value>,
    #[serde(skip)]
    numbers: HashMap<Value, usize>,
}

impl Numbered {
    fn number(&mut self, value: Value) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}
