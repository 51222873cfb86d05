//! What a file says about a puzzle's rules.

use gridsmith_board::{Cell, Rule, Shape, Variant};
use serde_json::Value;

use crate::cells::{self, quote};
use crate::marks::{StatedMark, StatedMarks};
use crate::names::{self, Mention, Topic};
use crate::outlines::{self, CageDraft, lists_cells};
use crate::role::Role;
use crate::value::{self, expected, list};

/// A shorter text under `region` is a place on Earth.
const SHORTEST_MAP: usize = 30;

#[derive(Clone, Debug, Default)]
pub struct StatedRules {
    /// The variant, where the file gives its whole name.
    pub named: Option<Variant>,
    /// Rules that it states one at a time.
    pub flags: Vec<Rule>,
    /// Rules that it names, but that need cages or marks as well, each with the words used.
    pub promised: Vec<(Rule, String)>,
    pub is_samurai: bool,
    /// A side that it mentions. That may be the size of something else, so it contradicts nothing.
    pub side: Option<usize>,
    pub box_width: Option<usize>,
    pub box_height: Option<usize>,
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
    /// Takes note of whatever a named value says about rules. True if that is all that it is for.
    pub fn state(&mut self, key: &str, role: Role, value: &Value) -> bool {
        let followed = self.follow(key, role, value);
        self.keep_fault(followed).unwrap_or(false)
    }

    /// Takes note of a key, if it is a rule's name.
    pub fn state_name(&mut self, name: &str, role: Role) {
        if let Role::Rule(_) = role {
            self.state(name, role, &Value::Bool(true));
        }
    }

    /// Takes note of the names of rules in a text.
    pub fn state_text(&mut self, text: &str, topic: Topic) {
        let searched = self.search_text(text, topic);
        self.keep_fault(searched);
    }

    /// Follows a comment. One that names a variant starts afresh.
    pub fn restate(&mut self, key: &str, role: Role, text: &str) {
        if role == Role::Variant {
            *self = Self::default();
        }
        self.state(key, role, &text.into());
    }

    fn keep_fault<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|fault| self.fault.get_or_insert(fault)).ok()
    }

    /// Adds a part of a variant's name, and refuses any other rule by the words that named it.
    pub fn add_rule(&mut self, name: &str, words: &str) -> Result<(), String> {
        if name == Shape::Samurai.to_string() {
            self.is_samurai = true;
            return Ok(());
        }
        let rule = Rule::from_name(name).ok_or_else(|| unsupported(words))?;
        if !rule.has_cages_or_marks() {
            if !self.flags.contains(&rule) {
                self.flags.push(rule);
            }
        } else if self.promised.iter().all(|&(other, _)| other != rule) {
            self.promised.push((rule, words.to_owned()));
        }
        Ok(())
    }

    fn follow(&mut self, key: &str, role: Role, value: &Value) -> Result<bool, String> {
        let number = || value::whole_number(value).ok().and_then(|it| usize::try_from(it).ok());
        match (role, value) {
            (Role::Marks, Value::String(text)) if text.contains(':') || text.is_empty() => {
                self.marks.get_or_insert_default().text.clone_from(text);
            }
            // A player's pencil marks may have the same key, but are no objects.
            (Role::Marks, Value::Array(items))
                if items.is_empty() || items.iter().any(Value::is_object) =>
            {
                let marks = items.iter().map(StatedMark::of_record).collect();
                self.marks.get_or_insert_default().list = marks;
            }
            (Role::Variant | Role::Regions | Role::Cages | Role::Rule(_), _)
                if !value::is_set(value) => {}
            (Role::Variant, _) => self.named = Some(variant_named(value)?),
            (Role::Rule(name), _) => {
                self.add_rule(name, key)?;
                if Rule::from_name(name).is_some_and(|rule| !rule.marks().is_empty()) {
                    self.search(key, Role::Other, value)?;
                }
            }
            (Role::Regions, Value::String(text)) if cells::is_scientific(text) => {
                return Err(format!("regions: {}", cells::misfit(text, 81)));
            }
            (Role::Regions, Value::String(text))
                if text.len() < SHORTEST_MAP && !cells::is_region_map(text) =>
            {
                return Ok(false);
            }
            (Role::Regions, Value::String(_) | Value::Array(_)) => {
                self.regions = Some(outlines::region_labels(value)?);
            }
            (Role::Regions | Role::Marks, Value::Object(_)) => return Err(unread_cells(key)),
            (Role::Cages, Value::String(text)) => self.cage_text.clone_from(text),
            (Role::Cages, _) => {
                self.cages.extend(list(Some(value), "cages")?.iter().map(outlines::cage));
            }
            _ => {
                match role {
                    Role::Size => {
                        self.side = number().or_else(|| names::side_in(value.as_str()?));
                    }
                    Role::BoxWidth => self.box_width = number(),
                    Role::BoxHeight => self.box_height = number(),
                    Role::Kind | Role::Constraints | Role::Other => {
                        self.search(key, role, value)?
                    }
                    _ => {}
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Looks for rules at any depth of the value that has this key.
    fn search(&mut self, key: &str, role: Role, value: &Value) -> Result<(), String> {
        match value {
            Value::String(text) => {
                let topic = if role == Role::Other { Topic::Unknown } else { Topic::Rules };
                self.search_text(text, topic)?;
            }
            Value::Array(items) if role == Role::Constraints => {
                items.iter().try_for_each(|item| self.search_constraint(key, item))?;
            }
            Value::Array(items) => {
                for item in items {
                    // Here a name is not the puzzle's, and so is no label.
                    if let Some(name) = item["name"].as_str() {
                        self.search_text(name, Topic::Unknown)?;
                    }
                    self.search(key, role, item)?;
                }
            }
            Value::Object(fields) => {
                // The name of a rule makes a better refusal than its cells, so texts go first.
                let (texts, others): (Vec<_>, Vec<_>) =
                    fields.iter().partition(|it| it.1.is_string());
                for (inner_key, inner) in texts.into_iter().chain(others) {
                    match Role::of(inner_key) {
                        // Under an unknown key, numbers are statistics.
                        _ if role == Role::Other && inner.is_number() => {}
                        Role::Variant if role == Role::Other => {
                            self.search(key, Role::Kind, inner)?
                        }
                        Role::Other => self.search(key, Role::Other, inner)?,
                        inner_role => _ = self.follow(inner_key, inner_role, inner)?,
                    }
                }
            }
            _ => {}
        }
        if !lists_cells(value) {
            return Ok(());
        }
        match self.promised.last() {
            Some((_, words)) if words != key => {
                Err(format!("the rule {}: {}", quote(words), unread_cells(key)))
            }
            _ => Err(unread_cells(key)),
        }
    }

    fn search_text(&mut self, text: &str, topic: Topic) -> Result<(), String> {
        self.side = self.side.or_else(|| names::side_in(text));
        let mentions = names::in_text(text, topic);
        mentions.iter().try_for_each(|Mention { rule, words, .. }| self.add_rule(rule, words))
    }

    /// Takes an item of a list of rules: a sentence, a name, or an object with a name.
    fn search_constraint(&mut self, key: &str, item: &Value) -> Result<(), String> {
        let name = ["type", "kind", "name"].into_iter().find_map(|key| item.get(key));
        let Some(name) = name.unwrap_or(item).as_str() else {
            return self.search(key, Role::Kind, item);
        };
        self.search_text(name, Topic::Rules)?;
        match names::listed(name, Topic::Rules) {
            // The cells of a row or a diagonal add nothing to its name.
            Some(_) if self.promised.is_empty() => Ok(()),
            None if !name.contains(' ') => Err(unsupported(name)),
            _ => self.search(key, Role::Kind, item),
        }
    }

    /// Adds what an enclosing record or a comment says, where this says nothing else.
    pub fn inherit(&mut self, outer: &Self) {
        self.named = self.named.or(outer.named);
        self.flags.extend(&outer.flags);
        self.promised.extend_from_slice(&outer.promised);
        self.is_samurai |= outer.is_samurai;
        self.side = self.side.or(outer.side);
        self.box_width = self.box_width.or(outer.box_width);
        self.box_height = self.box_height.or(outer.box_height);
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

fn variant_named(value: &Value) -> Result<Variant, String> {
    if let Some(variant) = value.as_str().and_then(Variant::from_name) {
        return Ok(variant);
    }
    let mut parts = Vec::new();
    for name in value::one_or_many(Some(value)) {
        let name = name.as_str().ok_or_else(|| expected("a variant's name", name))?;
        for part in name.split(['+', ',']) {
            let Some(mentions) = names::listed(part, Topic::Rules) else {
                parts.push(part.to_owned());
                continue;
            };
            parts.extend(names::side_in(part).map(|side| format!("{side}x{side}")));
            parts.extend(mentions.iter().map(|mention| mention.rule.to_owned()));
        }
    }
    if parts.is_empty() {
        return Ok(Variant::CLASSIC);
    }
    parts.join("+").parse::<Variant>().map_err(|error| error.to_string())
}

pub fn unread_cells(key: &str) -> String {
    format!(
        "{} lists cells in a way that is not read, and ignoring it may change the puzzle: \
         give a rule's cells as \"marks\" or \"cages\", or remove the field",
        quote(key)
    )
}

/// The refusal of a rule that gridsmith does not have.
pub fn unsupported(rule: &str) -> String {
    format!(
        "the constraint {} is not supported, and ignoring it would change the puzzle",
        quote(rule)
    )
}
