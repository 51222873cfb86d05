//! The fields of JSON records, in groups that a command flattens into its own.

use std::borrow::Cow;

use gridsmith_board::{Cage, Canonical, Grid, Mark, Puzzle, Rule, Symbols};
use gridsmith_catalog::{Entry, PracticeFields, Technique};
use serde::{Serialize, Serializer};

/// Appends a value as one line of JSON.
pub fn push_json(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *out, value).expect("a record is plain data");
    out.push(b'\n');
}

/// Enough to read a puzzle back.
#[derive(Serialize)]
pub struct PuzzleFields {
    puzzle: String,
    variant: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageFields>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<MarkFields>>,
}

#[derive(Serialize)]
struct MarkFields {
    kind: &'static str,
    cells: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u8>,
}

#[derive(Serialize)]
struct CageFields {
    sum: Option<u8>,
    cells: Vec<usize>,
}

impl PuzzleFields {
    pub fn of(puzzle: &Puzzle) -> Self {
        let cages = puzzle.cages().iter().map(|cage| CageFields {
            sum: cage.sum,
            cells: cage.cells.iter().map(|cell| cell.index()).collect(),
        });
        let marks = puzzle.marks().iter().map(|mark| MarkFields {
            kind: mark.kind.name,
            cells: mark.cells.iter().map(|cell| cell.index()).collect(),
            sum: mark.sum,
        });
        Self {
            puzzle: spelt(puzzle.givens(), None),
            variant: puzzle.variant().name(),
            regions: puzzle.regions().map(ToString::to_string),
            cages: puzzle.variant().has(Rule::Killer).then(|| cages.collect()),
            marks: puzzle.variant().has_marks().then(|| marks.collect()),
        }
    }

    pub fn in_symbols(puzzle: &Puzzle, symbols: Option<Symbols>) -> Self {
        let usual = Self::of(puzzle);
        let Some(symbols) = symbols else { return usual };
        Self { puzzle: symbols.write(puzzle.givens()), ..usual }
    }
}

#[derive(Serialize)]
pub struct Identity {
    canonical: String,
    id: String,
}

impl Identity {
    pub fn of(form: &Canonical) -> Self {
        Self { canonical: text(|out| form.push_text(out)), id: form.id().to_string() }
    }
}

/// Every field of a graded puzzle.
#[derive(Serialize)]
pub struct EntryFields<'a> {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    solution: String,
    #[serde(flatten)]
    identity: Identity,
    clues: usize,
    symmetry: &'static str,
    level: &'a str,
    hardest: &'static str,
    #[serde(rename = "techniques", serialize_with = "rounds")]
    entry: &'a Entry,
    effort: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    se: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    se_exact: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<PracticeFields>,
}

impl<'a> EntryFields<'a> {
    pub fn of(entry: &'a Entry, level: &'a str) -> Self {
        Self::in_symbols(entry, level, None)
    }

    pub fn in_symbols(entry: &'a Entry, level: &'a str, symbols: Option<Symbols>) -> Self {
        Self {
            puzzle: PuzzleFields::in_symbols(&entry.puzzle, symbols),
            solution: spelt(&entry.solution, symbols),
            identity: Identity::of(&entry.canonical),
            clues: entry.puzzle.clues(),
            symmetry: entry.symmetry.name(),
            level,
            hardest: entry.grade.hardest.name(),
            entry,
            effort: entry.grade.effort,
            se: entry.se.map(|se| se.value()),
            se_exact: entry.se.map(|se| se.exact),
            practice: None,
        }
    }

    /// Adds `practice`, for a puzzle that was ordered or selected by `teaches`.
    pub fn teaching(self, teaches: Option<Technique>, symbols: Option<Symbols>) -> Self {
        let entry = self.entry;
        Self { practice: teaches.and_then(|technique| entry.practice(technique, symbols)), ..self }
    }
}

fn rounds<S: Serializer>(entry: &Entry, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(entry.grade.techniques.iter().map(|(rung, count)| (rung.name(), count)))
}

/// The cells, in these symbols or the usual ones.
pub fn spelt(grid: &Grid, symbols: Option<Symbols>) -> String {
    symbols.map_or_else(|| text(|out| grid.push_text(out)), |symbols| symbols.write(grid))
}

/// A puzzle's cages as one field of a table.
pub fn cages_text(puzzle: &Puzzle) -> String {
    text(|out| Cage::push_list(puzzle.cages(), out))
}

/// A puzzle's marks as one field of a table.
pub fn marks_text(puzzle: &Puzzle) -> String {
    text(|out| Mark::push_list(puzzle.marks(), out))
}

fn text(push: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut ascii = Vec::with_capacity(81);
    push(&mut ascii);
    String::from_utf8(ascii).expect("cells and cages are ASCII")
}

/// A field that a spreadsheet shows as text or a number, never as a formula.
pub fn spreadsheet_text(text: &str) -> Cow<'_, [u8]> {
    let is_negative = text.parse().is_ok_and(|number: f64| number.is_finite() && number < 0.0);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_negative;
    if is_formula || text.starts_with(['\t', '\r']) {
        return format!("'{text}").into_bytes().into();
    }
    text.as_bytes().into()
}

#[test]
fn a_formula_is_disarmed_but_a_negative_number_is_left_alone() {
    for (text, written) in [("-5", "-5"), ("-0.5", "-0.5"), ("-5+1", "'-5+1"), ("-inf", "'-inf")] {
        assert_eq!(spreadsheet_text(text), written.as_bytes());
    }
}
