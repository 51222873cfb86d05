//! Commands that give one result for each input puzzle, in input order.

use std::io::{self, IsTerminal, Write};

use anyhow::Context;
use gridsmith_board::Puzzle;
use gridsmith_formats::{Item, ListedSkips, OwnColumns, PuzzleFields, ResultSheet, push_json};
use serde::Serialize;

use crate::batches;
use crate::input::Input;
use crate::outcome::{Outcome, tell};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum AnswerFormat {
    /// One line of text for each puzzle
    #[default]
    #[value(alias = "text")]
    Line,
    /// One JSON record for each puzzle
    Jsonl,
}

/// How a command answers. A bad line, or a puzzle that has no answer, gets an error in its place.
pub struct Answers {
    pub format: AnswerFormat,
    pub threads: usize,
    /// How many puzzles a thread takes at a time: about a millisecond's work, or more.
    pub batch: usize,
}

/// Appends a puzzle's record, with a command's own fields after the puzzle's.
pub fn push_answer(out: &mut Vec<u8>, puzzle: PuzzleFields, answer: impl Serialize) {
    #[derive(Serialize)]
    struct AnswerFields<T> {
        #[serde(flatten)]
        puzzle: PuzzleFields,
        #[serde(flatten)]
        answer: T,
    }
    push_json(out, &AnswerFields { puzzle, answer });
}

#[derive(Serialize)]
struct ErrorRecord<'a> {
    #[serde(flatten)]
    puzzle: Option<PuzzleFields>,
    error: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<bool>,
}

/// The fields that join a result to its input.
#[derive(Serialize)]
struct InputFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    line: usize,
    extra: serde_json::Map<String, serde_json::Value>,
}

/// Adds the item's [`InputFields`] to the record that ends the output.
fn push_input_fields(
    item: &Item,
    is_read: fn(&str, &serde_json::Value) -> bool,
    out: &mut Vec<u8>,
) {
    let mut extra = item.extra();
    extra.retain(|name, value| !is_read(name, value));
    let end = out.len() - "}\n".len();
    out.truncate(end);
    push_json(out, &InputFields { warning: item.wrong_key(), line: item.line, extra });
    // The brace that opened the second object.
    out[end] = b',';
}

/// What was amiss in some of the input.
#[derive(Default)]
struct Faults {
    /// Each starts with its line.
    errors: Vec<String>,
    /// Wrong answer keys. Unlike an error, they do not show among the results.
    warnings: Vec<String>,
    /// How many puzzles were answered but fell short, and the message for the first.
    short: usize,
    first_short: Option<String>,
}

impl Faults {
    /// Gives the message to show in place of the item's result, if it has none.
    fn note(&mut self, item: &Item, outcome: Result<Outcome, String>) -> Option<String> {
        let placed = |text: String| format!("line {}: {text}", item.line);
        match outcome {
            Ok(Outcome::Done) => self.warnings.extend(item.wrong_key().map(placed)),
            Ok(Outcome::FellShort) => {
                self.short += 1;
                self.first_short.get_or_insert_with(|| placed(item.explain("no unique solution")));
            }
            Err(cause) => {
                let error = placed(item.explain(&cause));
                if !item.is_skipped {
                    self.errors.push(error.clone());
                }
                return Some(error);
            }
        }
        None
    }
}

/// The columns that a table of results has after the command's own.
pub const INPUT_COLUMNS: [&str; 2] = ["line", "error"];

impl Answers {
    /// `work` gives a result for each puzzle of a batch, and `print` appends one's text.
    ///
    /// `print` returns [`Outcome::FellShort`] for a board that lacks a unique solution but has an
    /// answer all the same, and an error, having appended nothing, for one that has no answer.
    pub fn give<T>(
        &self,
        input: Input,
        work: impl Fn(&[&Puzzle]) -> Vec<T> + Sync,
        print: impl Fn(&Puzzle, T, &mut Vec<u8>) -> Result<Outcome, String> + Sync,
    ) -> anyhow::Result<Outcome> {
        self.give_items(input, |_, _| false, |items| work(&puzzles_of(items)), print)
    }

    /// As [`Answers::give`], for work that needs the fields beside each puzzle. Those that it
    /// `reads` are no longer extra.
    pub fn give_items<T>(
        &self,
        input: Input,
        reads: fn(&str, &serde_json::Value) -> bool,
        work: impl Fn(&[&Item]) -> Vec<T> + Sync,
        print: impl Fn(&Puzzle, T, &mut Vec<u8>) -> Result<Outcome, String> + Sync,
    ) -> anyhow::Result<Outcome> {
        let answer = |items: Vec<Item>| {
            let (mut text, mut faults) = (Vec::new(), Faults::default());
            for (item, result) in items.iter().zip(results(&items, &work)) {
                let printed = result.and_then(|(puzzle, result)| print(puzzle, result, &mut text));
                if let Some(error) = faults.note(item, printed) {
                    self.print_error(item, &error, &mut text);
                }
                if self.format == AnswerFormat::Jsonl {
                    push_input_fields(item, reads, &mut text);
                }
            }
            (text, faults)
        };
        // On a terminal, an error is already in view among the results.
        let tells_errors = !(io::stdout().is_terminal() && io::stderr().is_terminal());
        let write = |text: Vec<u8>| io::stdout().write_all(&text);
        self.run(input.listing(ListedSkips::Rows), answer, write, tells_errors)
    }

    /// Writes a CSV table: the input's own columns, and then `columns`, which end with
    /// [`INPUT_COLUMNS`]. `row` gives the fields before those.
    pub fn tabulate<T>(
        &self,
        input: Input,
        columns: &[&'static str],
        work: impl Fn(&[&Puzzle]) -> Vec<T> + Sync,
        row: impl Fn(T) -> Result<Vec<String>, String> + Sync,
    ) -> anyhow::Result<Outcome> {
        let answer = |items: Vec<Item>| {
            let (mut rows, mut faults) = (Vec::new(), Faults::default());
            for (item, result) in items.iter().zip(results(&items, |it| work(&puzzles_of(it)))) {
                let fields = result.and_then(|(_, result)| row(result));
                let outcome = fields.as_ref().map(|_| Outcome::Done).map_err(String::clone);
                let error = faults.note(item, outcome).or_else(|| item.wrong_key());
                let mut fields = fields.unwrap_or_default();
                fields.resize(columns.len() - INPUT_COLUMNS.len(), String::new());
                fields.extend([item.line.to_string(), error.unwrap_or_default()]);
                rows.push((item.clone(), fields));
            }
            (rows, faults)
        };
        let mut sheet = ResultSheet::new(columns, OwnColumns::First);
        let keep = |rows: Vec<(Item, Vec<String>)>| {
            rows.iter().try_for_each(|(item, fields)| sheet.push(item, fields))
        };
        let outcome = self.run(input.listing(ListedSkips::All), answer, keep, true)?;
        sheet.finish(io::stdout().lock()).context("cannot write the results")?;
        Ok(outcome)
    }

    fn run<Page>(
        &self,
        input: Input,
        answer: impl Fn(Vec<Item>) -> (Page, Faults) + Sync,
        mut write: impl FnMut(Page) -> io::Result<()> + Send,
        tells_errors: bool,
    ) -> anyhow::Result<Outcome> {
        let name = input.name().to_owned();
        let (mut is_clean, mut short, mut first_short) = (true, 0, None);
        batches::in_order(input, self.threads, self.batch, answer, |(page, faults)| {
            write(page).context("cannot write the results")?;
            for error in faults.errors.iter().filter(|_| tells_errors).chain(&faults.warnings) {
                tell(format_args!("error: {name}: {error}"));
            }
            is_clean &= faults.errors.is_empty() && faults.warnings.is_empty();
            short += faults.short;
            first_short = first_short.take().or(faults.first_short);
            Ok(())
        })?;
        if let Some(message) = first_short {
            tell(format_args!("{name}: {message} ({short} in all)"));
        }
        Ok(Outcome::done_if(is_clean && short == 0))
    }

    fn print_error(&self, item: &Item, error: &str, out: &mut Vec<u8>) {
        match self.format {
            AnswerFormat::Line if item.is_skipped => {
                out.extend(format!("skipped: {error}\n").bytes())
            }
            AnswerFormat::Line => out.extend(format!("error: {error}\n").bytes()),
            AnswerFormat::Jsonl => {
                let puzzle = item.puzzle.as_ref().ok().map(PuzzleFields::of);
                let skipped = item.is_skipped.then_some(true);
                push_json(out, &ErrorRecord { puzzle, error, skipped });
            }
        }
    }
}

fn puzzles_of<'a>(items: &[&'a Item]) -> Vec<&'a Puzzle> {
    items.iter().flat_map(|item| &item.puzzle).collect()
}

/// For each item, its puzzle and what `work` made of it, or why it has none.
fn results<T>(
    items: &[Item],
    work: impl FnOnce(&[&Item]) -> Vec<T>,
) -> impl Iterator<Item = Result<(&Puzzle, T), String>> {
    let sound: Vec<&Item> = items.iter().filter(|item| item.puzzle.is_ok()).collect();
    let mut results = work(&sound).into_iter();
    items.iter().map(move |item| match &item.puzzle {
        Ok(puzzle) => Ok((puzzle, results.next().expect("a result for each puzzle"))),
        Err(cause) => Err(cause.clone()),
    })
}
