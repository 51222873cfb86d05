//! Marks as a file states them, before the variant that must have them is known.

use std::collections::HashSet;

use gridsmith_board::{Cell, CellOrder, Mark, MarkKind, Rule, Variant};
use serde_json::Value;

use crate::value::{list, whole_number};

/// The keys of a record's mark: those that are read, and those that only label it.
const KEYS: [&str; 8] = ["kind", "cells", "sum", "id", "name", "label", "color", "colour"];

#[derive(Clone, Debug)]
pub struct StatedMark {
    pub kind: String,
    pub cells: Vec<i64>,
    pub sum: Option<i64>,
}

/// A mark, or why it is not one.
pub type MarkDraft = Result<StatedMark, String>;

impl StatedMark {
    pub fn new(kind: &str, cells: &[Cell]) -> Self {
        let cells = cells.iter().map(|cell| cell.index() as i64).collect();
        Self { kind: kind.to_owned(), cells, sum: None }
    }

    /// The marks of one drawn line. A line with no direction may close or cross itself, which no
    /// mark does. Each of its steps is then a mark, so that it matters not where the drawing began.
    pub fn along(kind: &str, cells: &[Cell]) -> Vec<MarkDraft> {
        let is_reversible =
            MarkKind::from_name(kind).is_some_and(|it| it.order == CellOrder::Reversible);
        let meets_itself = || cells.iter().collect::<HashSet<_>>().len() < cells.len();
        if is_reversible && meets_itself() {
            return cells.windows(2).map(|step| Ok(Self::new(kind, step))).collect();
        }
        vec![Ok(Self::new(kind, cells))]
    }

    /// A sum outside a row, or else a column, which is counted from 1.
    pub fn outside(kind: &str, side: usize, is_row: bool, line: usize, sum: i64) -> MarkDraft {
        if !(1..=side).contains(&line) {
            return Err(format!("there is no row or column {line}"));
        }
        let cell = |at| if is_row { (line - 1) * side + at } else { at * side + line - 1 };
        let cells = (0..side).map(|at| cell(at) as i64).collect();
        Ok(Self { kind: kind.to_owned(), cells, sum: Some(sum) })
    }

    /// Reads `{"kind": "white", "cells": [0, 1]}`.
    pub fn of_record(mark: &Value) -> MarkDraft {
        let Some(kind) = mark["kind"].as_str() else {
            return Err("it has no \"kind\"".to_owned());
        };
        // Such a key may change what the mark means, as a dot's `value` does in f-puzzles.
        for (key, value) in mark.as_object().into_iter().flatten() {
            if !value.is_null() && !KEYS.contains(&key.as_str()) {
                let key: String = key.chars().take(40).collect();
                return Err(format!(
                    "{key:?} is not supported, and ignoring it could change the puzzle"
                ));
            }
        }
        let cells = list(mark.get("cells"), "cells")?.iter().map(whole_number);
        let cells = cells.collect::<Result<_, _>>()?;
        let sum = if mark["sum"].is_null() { None } else { Some(whole_number(&mark["sum"])?) };
        Ok(Self { kind: kind.trim().to_lowercase(), cells, sum })
    }
}

/// The marks of a file: as a list, or as the text `white:0,1;sandwich=12:0,9,...`.
#[derive(Clone, Debug, Default)]
pub struct StatedMarks {
    pub list: Vec<MarkDraft>,
    pub text: String,
}

impl StatedMarks {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.text.is_empty()
    }

    /// The kinds among them that exist.
    pub fn kinds(&self) -> impl Iterator<Item = &'static MarkKind> {
        let listed = self.list.iter().flatten().map(|mark| mark.kind.as_str());
        let written = self.text.split(';').filter_map(|mark| mark.split([':', '=']).next());
        listed.chain(written).filter_map(|name| MarkKind::from_name(name.trim()))
    }

    pub fn checked(&self, variant: Variant) -> Result<Vec<Mark>, String> {
        let mut marks = Mark::parse_list(variant, &self.text).map_err(|error| error.to_string())?;
        for (number, mark) in (1..).zip(&self.list) {
            let StatedMark { kind, cells, sum } =
                mark.as_ref().map_err(|cause| format!("mark {number}: {cause}"))?;
            let mark = Mark::from_stated(variant, number, kind, cells, *sum);
            marks.push(mark.map_err(|error| error.to_string())?);
        }
        Ok(marks)
    }
}

/// The rule that a mark stands for by itself: the one by which a missing mark says nothing.
pub fn rule_of(kind: &MarkKind) -> Option<Rule> {
    Rule::ALL.into_iter().find(|rule| rule.marks().contains(&kind) && rule.absence().is_none())
}
