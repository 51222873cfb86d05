//! Commands that give one result for each input puzzle, in input order.

use std::io::{self, IsTerminal, Write};

use anyhow::Context;
use gridsmith_board::Puzzle;
use gridsmith_formats::{Item, PuzzleFields, push_json};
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
    line: usize,
    error: &'a str,
}

/// A batch's output.
#[derive(Default)]
struct Page {
    text: Vec<u8>,
    errors: Vec<String>,
    /// The lines of the puzzles that were answered, but fell short.
    short: Vec<usize>,
}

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
        let name = input.name().to_owned();
        // On a terminal, an error is already in view among the results.
        let repeats_errors = !(io::stdout().is_terminal() && io::stderr().is_terminal());
        let (mut errors, mut short, mut first_short) = (0, 0, None);
        let answer = |items: Vec<Item>| {
            let puzzles: Vec<&Puzzle> = items.iter().flat_map(|item| &item.puzzle).collect();
            self.page(&items, work(&puzzles), &print)
        };
        batches::in_order(input, self.threads, self.batch, answer, |page| {
            io::stdout().write_all(&page.text).context("cannot write the results")?;
            for error in page.errors.iter().filter(|_| repeats_errors) {
                tell(format_args!("error: {name}: {error}"));
            }
            errors += page.errors.len();
            short += page.short.len();
            first_short = first_short.or(page.short.first().copied());
            Ok(())
        })?;
        if let Some(line) = first_short {
            tell(format_args!("{name}: line {line}: no unique solution ({short} in all)"));
        }
        Ok(if errors + short == 0 { Outcome::Done } else { Outcome::FellShort })
    }

    fn page<T>(
        &self,
        items: &[Item],
        results: Vec<T>,
        print: impl Fn(&Puzzle, T, &mut Vec<u8>) -> Result<Outcome, String>,
    ) -> Page {
        let mut page = Page::default();
        let mut results = results.into_iter();
        for item in items {
            let printed = item.puzzle.as_ref().map_err(String::clone).and_then(|puzzle| {
                print(puzzle, results.next().expect("a result for each puzzle"), &mut page.text)
            });
            match printed {
                Ok(Outcome::Done) => {}
                Ok(Outcome::FellShort) => page.short.push(item.line),
                Err(cause) => {
                    let error = format!("line {}: {cause}", item.line);
                    self.print_error(item, &error, &mut page.text);
                    page.errors.push(error);
                }
            }
        }
        page
    }

    fn print_error(&self, item: &Item, error: &str, out: &mut Vec<u8>) {
        match self.format {
            AnswerFormat::Line => out.extend(format!("error: {error}\n").bytes()),
            AnswerFormat::Jsonl => {
                let puzzle = item.puzzle.as_ref().ok().map(PuzzleFields::of);
                push_json(out, &ErrorRecord { puzzle, line: item.line, error });
            }
        }
    }
}
