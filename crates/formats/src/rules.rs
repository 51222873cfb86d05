//! What a file says about a puzzle's rules, and the names under which it says so.

use gridsmith_board::{Cell, Rule, Variant};
use serde_json::Value;

use crate::cells::{self, quote};
use crate::marks::{StatedMark, StatedMarks};
use crate::value::{self, expected, list, whole_number};

/// What a key, a column or a `key=` field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// A solution or a player's progress, which counts only where there is no puzzle.
    Aside,
    /// It may be shaped like a board, but is never one.
    Ignored,
    Variant,
    /// It may name a variant or hold rules, but is as often about something else.
    Kind,
    /// Like `Kind`, but each item of its list is a rule, so one that is not known is refused.
    Constraints,
    Rule(Rule),
    Regions,
    Cages,
    Marks,
    Unsupported,
    Other,
}

/// Rules that gridsmith does not have, as a key or as any word of one.
const UNSUPPORTED: [&str; 28] = [
    "thermo",
    "thermometer",
    "arrow",
    "knight",
    "antiknight",
    "king",
    "antiking",
    "kropki",
    "dot",
    "sandwich",
    "whisper",
    "renban",
    "palindrome",
    "consecutive",
    "nonconsecutive",
    "xv",
    "evenodd",
    "oddeven",
    "inequalitie",
    "inequality",
    "greaterthan",
    "disjoint",
    "disjointgroup",
    "extraregion",
    "littlekiller",
    "quadruple",
    "skyscraper",
    "betweenline",
];

impl Role {
    /// Goes by the key's words, so that `isDiagonal`, `killer_cages` and `Puzzle 2` are known.
    pub fn of(key: &str) -> Self {
        // These keys are in gridsmith's own records, so they are answered without splitting them
        // into words.
        match key {
            "puzzle" => return Self::Puzzle,
            "variant" => return Self::Variant,
            "solution" => return Self::Aside,
            "canonical" => return Self::Ignored,
            "id" | "clues" | "symmetry" | "level" | "hardest" | "techniques" | "effort" | "se"
            | "se_exact" => return Self::Other,
            _ => {}
        }
        let mut spaced = String::with_capacity(key.len() + 4);
        for (letter, before) in key.chars().zip(" ".chars().chain(key.chars())) {
            spaced.extend((letter.is_uppercase() && before.is_lowercase()).then_some(' '));
            spaced.push(letter.to_ascii_lowercase());
        }
        let words = spaced.split(|glyph: char| !glyph.is_alphabetic());
        let (mut name, mut bare, mut has_unsupported) = (String::new(), Self::Other, false);
        // A final `s` is dropped so that plurals match. That is why the words here include "i" for
        // "is", "ha" for "has", "quizze" and "progres".
        for word in words.map(|word| word.strip_suffix('s').unwrap_or(word)) {
            match word {
                "count" | "num" | "number" | "technique" | "key" => return Self::Other,
                "puzzle" | "board" | "grid" | "sudoku" => bare = Self::Puzzle,
                "rule" | "constraint" => bare = Self::Constraints,
                "i" | "ha" | "game" | "string" | "data" | "list" | "map" | "cell" => {}
                _ => name += word,
            }
            has_unsupported |= UNSUPPORTED.contains(&word);
        }
        match name.as_str() {
            "" => bare,
            "quiz" | "quizze" | "question" | "given" | "input" | "initial" | "original" => {
                Self::Puzzle
            }
            "solution" | "answer" | "solved" | "current" | "state" | "progres" | "user" => {
                Self::Aside
            }
            "canonical" | "minlex" | "candidate" | "pencilmark" | "history" => Self::Ignored,
            "variant" => Self::Variant,
            "type" | "kind" | "mode" | "meta" | "metadata" | "option" | "setting" => Self::Kind,
            "diagonal" | "sudokux" | "xsudoku" => Self::Rule(Rule::Diagonal),
            // By itself, `x` is a coordinate.
            "x" if spaced.contains("sudoku") => Self::Rule(Rule::Diagonal),
            "hyper" | "windoku" => Self::Rule(Rule::Hyper),
            "jigsaw" | "irregular" | "squiggly" => Self::Rule(Rule::Jigsaw),
            "killer" => Self::Rule(Rule::Killer),
            "region" | "jigsawregion" | "area" => Self::Regions,
            "cage" | "killercage" => Self::Cages,
            "mark" => Self::Marks,
            "even" | "odd" => Self::Unsupported,
            name if has_unsupported || UNSUPPORTED.contains(&name) => Self::Unsupported,
            _ => Self::Other,
        }
    }

    /// For a value that may name a variant or a rule.
    fn of_name(name: &str) -> Self {
        Self::of(&format!("sudoku {name}"))
    }

    /// Whether it is the name of one rule.
    pub fn is_rule(self) -> bool {
        matches!(self, Self::Rule(_) | Self::Unsupported)
    }

    /// Whether its value is no puzzle, whatever its shape.
    pub fn is_never_puzzle(self) -> bool {
        matches!(self, Self::Ignored | Self::Regions | Self::Cages | Self::Marks)
    }

    pub fn is_about_rules(self) -> bool {
        !matches!(self, Self::Puzzle | Self::Aside | Self::Ignored | Self::Other)
    }
}

/// A cage's cells and its sum, where 0 means none; or why it is not a cage.
pub type CageDraft = Result<(Vec<Cell>, i64), String>;

#[derive(Clone, Debug, Default)]
pub struct StatedRules {
    /// The variant, where the file gives its whole name.
    pub named: Option<Variant>,
    /// Rules that it states one at a time.
    pub flags: Vec<Rule>,
    /// Sets of cells that hold each digit once.
    pub houses: Vec<Vec<Cell>>,
    /// A label for each cell.
    pub regions: Option<Vec<String>>,
    pub cages: Vec<CageDraft>,
    /// Cages as `SUM:CELL,CELL;...`, which can be read once the size is known.
    pub cage_text: String,
    /// Present if the file has a place for marks, even an empty one.
    pub marks: Option<StatedMarks>,
    /// The first statement that could not be followed.
    pub fault: Option<String>,
}

impl StatedRules {
    /// Takes note of a named value, if it is about rules.
    pub fn state(&mut self, key: &str, role: Role, value: &Value) {
        if (role.is_about_rules() || role == Role::Other) && value::is_set(value)
            || role == Role::Marks
        {
            let fault = self.follow(key, role, value).err();
            self.fault = self.fault.take().or(fault);
        }
    }

    /// Takes note of a key or a word, if it is a rule's name.
    pub fn state_name(&mut self, name: &str, role: Role) {
        if role.is_rule() {
            self.state(name, role, &Value::Bool(true));
        }
    }

    /// Follows a comment. One that names a variant starts afresh.
    pub fn restate(&mut self, key: &str, role: Role, text: &str) {
        if role == Role::Variant {
            *self = Self::default();
        }
        self.state(key, role, &text.into());
    }

    fn follow(&mut self, key: &str, role: Role, value: &Value) -> Result<(), String> {
        match (role, value) {
            (Role::Variant, _) => self.named = Some(variant_named(value)?),
            (Role::Kind | Role::Constraints, Value::String(names)) => {
                // A sentence that mentions a rule may as well deny it.
                for name in names.split(['+', ',', ';', ':']).filter(|name| name.len() < 20) {
                    self.state_name(name.trim(), Role::of_name(name));
                }
            }
            (Role::Constraints, Value::Array(items)) => {
                for item in items {
                    self.state(key, role, item);
                    let name = ["type", "kind", "name"].into_iter().find_map(|key| item.get(key));
                    let name = name.unwrap_or(item).as_str().unwrap_or_default();
                    let named = Role::of_name(name);
                    if named.is_rule() {
                        self.state_name(name, named);
                    } else if named != Role::Puzzle && !name.contains(' ') && !is_usual(name) {
                        return Err(unsupported(name));
                    }
                }
            }
            (Role::Kind, Value::Array(items)) => {
                items.iter().for_each(|item| self.state(key, role, item));
            }
            (Role::Kind | Role::Constraints | Role::Other, Value::Object(fields)) => {
                // Under an unknown key, numbers and text are statistics and credits.
                let counts = |v: &Value| role != Role::Other || v.is_boolean() || v.is_array();
                for (key, value) in fields.iter().filter(|(_, value)| counts(value)) {
                    self.state(key, Role::of(key), value);
                }
            }
            (Role::Rule(rule), _) => self.flags.push(rule),
            (Role::Regions, Value::String(text)) if cells::is_scientific(text) => {
                return Err(format!("regions: {}", cells::misfit(text, 81)));
            }
            // A region can also be a place on Earth.
            (Role::Regions, Value::String(text)) if text.len() < 30 => {}
            (Role::Regions, Value::String(_) | Value::Array(_)) => {
                self.regions = Some(region_labels(value)?);
            }
            (Role::Cages, Value::String(text)) => self.cage_text.clone_from(text),
            (Role::Cages, _) => self.cages.extend(list(Some(value), "cages")?.iter().map(cage)),
            (Role::Marks, Value::String(text)) if text.contains(':') => {
                self.marks.get_or_insert_default().text.clone_from(text);
            }
            (Role::Marks, Value::Array(items)) if items.iter().all(Value::is_object) => {
                self.marks.get_or_insert_default().list =
                    items.iter().map(StatedMark::of_record).collect();
            }
            (Role::Regions, Value::Object(_)) | (Role::Unsupported, _) => {
                return Err(unsupported(key));
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds what an enclosing record or a comment says, where this says nothing else.
    pub fn inherit(&mut self, outer: &Self) {
        self.named = self.named.or(outer.named);
        self.flags.extend(&outer.flags);
        self.regions = self.regions.take().or_else(|| outer.regions.clone());
        if self.cages.is_empty() && self.cage_text.is_empty() {
            (self.cages, self.cage_text) = (outer.cages.clone(), outer.cage_text.clone());
        }
        self.marks = self.marks.take().or_else(|| outer.marks.clone());
        self.fault = self.fault.take().or_else(|| outer.fault.clone());
    }

    /// Adds a cage for each label that cells share, in reading order.
    pub fn add_labelled_cages(
        &mut self,
        labels: &[usize],
        sum_of: impl Fn(&[Cell]) -> Result<i64, String>,
    ) {
        self.flags.push(Rule::Killer);
        for first in (0..labels.len()).filter(|&at| !labels[..at].contains(&labels[at])) {
            let members = (first..labels.len()).filter(|&at| labels[at] == labels[first]);
            let cells: Vec<Cell> = members.map(Cell::new).collect();
            match sum_of(&cells) {
                // This is how such formats write a cell that is in no cage.
                Ok(0) if cells.len() == 1 => {}
                sum => self.cages.push(sum.map(|sum| (cells, sum))),
            }
        }
    }

    /// Adds the diagonal from the top left if `falling`, or else the other.
    pub fn add_diagonal(&mut self, side: usize, falling: bool) {
        let cell = |row| Cell::new(row * side + if falling { row } else { side - 1 - row });
        self.houses.push((0..side).map(cell).collect());
    }
}

/// Whether it names only what every Sudoku has.
fn is_usual(name: &str) -> bool {
    let name = name.trim().to_lowercase();
    let usual = ["classic", "standard", "normal", "row", "col", "column", "box", "boxe", "block"];
    usual.contains(&name.trim_end_matches('s'))
}

fn variant_named(names: &Value) -> Result<Variant, String> {
    if let Some(variant) = names.as_str().and_then(Variant::from_name) {
        return Ok(variant);
    }
    let mut parts = Vec::new();
    for name in value::one_or_many(Some(names)) {
        let name = name.as_str().ok_or_else(|| expected("a variant's name", name))?;
        parts.extend(name.split(['+', ',']).map(|part| match Role::of_name(part) {
            Role::Rule(rule) => rule.name(),
            _ if is_usual(part) => "classic",
            _ => part,
        }));
    }
    parts.join("+").parse::<Variant>().map_err(|error| error.to_string())
}

/// Reads a label for each cell, as text, a list or rows; or a list of cells for each region.
fn region_labels(regions: &Value) -> Result<Vec<String>, String> {
    let letters = |text: &str| cells::groups(text).flat_map(str::chars).map(String::from).collect();
    let labels = |value: &Value| value.as_str().map_or_else(|| vec![value.to_string()], letters);
    let rows = value::one_or_many(Some(regions)).iter().map(|row| value::one_or_many(Some(row)));
    let members: Vec<(usize, String)> = (1..)
        .zip(rows)
        .flat_map(|(number, row)| row.iter().flat_map(labels).map(move |label| (number, label)))
        .collect();
    if members.iter().any(|(_, label)| label.len() > 4) {
        return Err("expected a label for each cell of the regions".to_owned());
    }
    // If every cell's number is among the labels, the rows were lists of cells, and each cell
    // belongs to the row that lists it. Otherwise the labels are already one for each cell.
    let owner = |cell: usize| members.iter().find(|(_, label)| label.parse() == Ok(cell));
    let cells = 0..members.len().min(cells::SAMURAI_SIDE.pow(2));
    let owners: Option<_> = cells.map(|cell| Some(owner(cell)?.0.to_string())).collect();
    Ok(owners.unwrap_or_else(|| members.into_iter().map(|(_, label)| label).collect()))
}

fn cage(cage: &Value) -> CageDraft {
    let fields = cage.as_object().ok_or_else(|| expected("\"sum\" and \"cells\"", cage))?;
    // A misspelt sum must not pass for a cage that has none.
    if let Some(key) = fields.keys().find(|key| *key != "cells" && !fields.contains_key("sum")) {
        return Err(format!("unknown key {}; did you mean \"sum\"?", quote(key)));
    }
    let cell = |cell| match whole_number(cell)? {
        number @ 0..1000 => Ok(Cell::new(number as usize)),
        number => Err(format!("cell {number} is out of range")),
    };
    let cells = list(fields.get("cells"), "cells")?.iter().map(cell);
    Ok((cells.collect::<Result<_, String>>()?, value::sum(fields.get("sum"))?))
}

/// The refusal of a rule that gridsmith does not have.
pub fn unsupported(rule: &str) -> String {
    format!(
        "the constraint {} is not supported, and ignoring it would change the puzzle",
        quote(rule)
    )
}
