//! Telling where one puzzle's lines of constraints end and the next one's begin.

use std::collections::HashSet;
use std::io;

use super::{constraints, read, recognises};
use crate::format::Parser;
use crate::found::Found;
use crate::limits::{self, RECORD_BYTES};
use crate::lines::Lines;
use crate::prose;

/// A puzzle may have a line for each constraint, and a file a line for each puzzle.
#[derive(Default)]
pub struct Constraints {
    text: String,
    first_line: usize,
    /// What can be said only once in a puzzle: each constraint, and each given or caged cell.
    said: HashSet<String>,
    last_line_had_several: bool,
}

fn is_line_of_constraints(line: &str) -> bool {
    let is_name = |constraint: &str| {
        let name = constraint.split('~').next().unwrap_or_default();
        // A row of a lettered grid has only one case.
        name.len() > 4
            && name.starts_with(char::is_uppercase)
            && name.contains(char::is_lowercase)
            && name.chars().all(char::is_alphabetic)
    };
    let line = line.trim();
    line.starts_with('.')
        && !line.contains([' ', '\t', ',', ';'])
        && (recognises(line) || constraints(line).next().is_some_and(is_name))
}

/// The things in a line that one puzzle would not say twice.
fn statements(line: &str) -> Vec<String> {
    let mut statements = Vec::new();
    for constraint in constraints(line) {
        match constraint.split('~').collect::<Vec<_>>()[..] {
            ["" | "Given", ref givens @ ..] => {
                let digits = givens.iter().filter_map(|given| given.split_once('_'));
                let cells = digits.filter(|(_, digit)| !digit.contains('_'));
                statements.extend(cells.map(|(cell, _)| format!("given {cell}")));
            }
            ["Cage", _, ref cells @ ..] => {
                statements.extend(cells.iter().map(|it| format!("caged {it}")))
            }
            ["Shape", ..] => statements.push("shape".to_owned()),
            _ => statements.push(constraint.to_owned()),
        }
    }
    statements
}

impl Parser for Constraints {
    fn claims(&mut self, line: &str, _: &Found) -> bool {
        line.len() <= RECORD_BYTES && is_line_of_constraints(line)
    }

    fn continues(&self, line: &str) -> bool {
        !self.text.is_empty() && prose::is_comment(line) && prose::statement(line).is_none()
    }

    fn read(&mut self, lines: &mut Lines, found: &mut Found) -> io::Result<()> {
        let line = lines.rest().trim();
        if !prose::is_comment(line) {
            let (statements, has_several) = (statements(line), constraints(line).count() > 1);
            let repeats = statements.iter().any(|statement| self.said.contains(statement));
            if repeats || (has_several && self.last_line_had_several) {
                self.pause(found);
            }
            if self.text.is_empty() {
                self.first_line = lines.number();
            }
            if self.text.len() <= RECORD_BYTES {
                self.text += line;
                self.said.extend(statements);
            }
            self.last_line_had_several = has_several;
        }
        lines.skip_line();
        Ok(())
    }

    fn pause(&mut self, found: &mut Found) {
        let Self { text, first_line, .. } = std::mem::take(self);
        if text.len() > RECORD_BYTES {
            found.push(first_line, Err(limits::too_large("list of constraints", RECORD_BYTES)));
        } else if !text.is_empty() {
            found.push(first_line, found.finish(read(&text)));
        }
    }

    fn close(&mut self, _: usize, found: &mut Found) {
        self.pause(found);
    }
}
