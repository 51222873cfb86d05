//! Marks as a file states them, before the variant that must have them is known.

use gridsmith_board::{Cell, Mark, MarkKind, Rule, Variant};
use serde_json::Value;

use crate::value::{expected, list, whole_number};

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

    /// Reads `{"kind": "white", "cells": [0, 1]}`.
    pub fn of_record(mark: &Value) -> MarkDraft {
        let Some(kind) = mark["kind"].as_str() else {
            return Err(format!("{}, with no \"kind\"", expected("a mark", mark)));
        };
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
