//! `explain`: a solution in steps, as text, records or pictures.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use gridsmith_board::Puzzle;
use gridsmith_formats::{Item, PuzzleFields};
use gridsmith_logic::{CandidateGrid, Question, Step, explain_from};
use gridsmith_ops::export::pictures::{self, PictureFormat};
use gridsmith_phrases::Phrases;
use gridsmith_search::count_solutions;

use crate::answers::{AnswerFormat, Answers, push_answer};
use crate::batches::{self, ThreadsArg};
use crate::input::InputArgs;
use crate::outcome::{Outcome, tell};

const BATCH: usize = 8;

/// Solve each puzzle in steps that a person can follow, or give one hint
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith explain puzzle.txt
  gridsmith explain --next half-done.txt
  gridsmith explain --format jsonl puzzles.sdm
  gridsmith explain --format svg --out steps puzzle.txt

A board with no solution, or several, gets an error in its place, and the exit code is 1.")]
pub struct Explain {
    #[command(flatten)]
    input: InputArgs,

    /// Give one hint: only the steps that lead to the next digit
    #[arg(long)]
    next: bool,

    /// How steps are written
    #[arg(long, value_enum, default_value_t)]
    format: StepFormat,

    /// The folder for pictures, which are named puzzle-1-step-001.svg and so on
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadsArg,

    /// Accepted as by every command that grades; explain never works out the rating
    #[arg(long = "no-se")]
    _no_se: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum StepFormat {
    /// One line of text for each step
    #[default]
    #[value(alias = "text")]
    Line,
    /// One JSON record for each puzzle
    Jsonl,
    /// One drawing for each step
    Svg,
    /// One image for each step
    Png,
}

impl Explain {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match (self.format, &self.out) {
            (StepFormat::Line, None) => self.print(AnswerFormat::Line),
            (StepFormat::Jsonl, None) => self.print(AnswerFormat::Jsonl),
            (StepFormat::Svg, Some(folder)) => self.draw(PictureFormat::Svg, folder),
            (StepFormat::Png, Some(folder)) => self.draw(PictureFormat::Png, folder),
            (_, None) => bail!("pictures need a folder: add --out DIR"),
            (_, Some(_)) => bail!("--out is the folder for pictures: add --format svg or png"),
        }
    }

    fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, String> {
        let solution = count_solutions(puzzle, 2).unique().map_err(|cause| cause.to_string())?;
        let symbols = self.input.symbols.unwrap_or_default();
        symbols.check(puzzle.variant()).map_err(|cause| cause.to_string())?;
        let question = if self.next { Question::NextDigit } else { Question::Solution };
        Ok(explain_from(
            &CandidateGrid::new(puzzle),
            &solution,
            question,
            &symbols,
            Phrases::english(),
        ))
    }

    fn print(&self, format: AnswerFormat) -> anyhow::Result<Outcome> {
        let work = |puzzles: &[&Puzzle]| puzzles.iter().map(|puzzle| self.steps(puzzle)).collect();
        let print = |puzzle: &Puzzle, steps: Result<Vec<Step>, String>, out: &mut Vec<u8>| {
            let steps = steps?;
            match format {
                AnswerFormat::Line => out.extend(text(&steps).bytes()),
                AnswerFormat::Jsonl => {
                    let puzzle = PuzzleFields::in_symbols(puzzle, self.input.symbols);
                    push_answer(out, puzzle, BTreeMap::from([("steps", &steps)]));
                }
            }
            Ok(Outcome::Done)
        };
        let answers = Answers { format, threads: self.threads.count(), batch: BATCH };
        answers.give(self.input.open_boards()?, work, print)
    }

    fn draw(&self, format: PictureFormat, folder: &Path) -> anyhow::Result<Outcome> {
        let input = self.input.open_boards()?;
        let name = input.name().to_owned();
        let (mut number, mut drawn, mut outcome) = (0, 0, Outcome::Done);
        let explain =
            |Item { line, puzzle, .. }| (line, puzzle.and_then(|p| Ok((self.steps(&p)?, p))));
        let work = |items: Vec<Item>| items.into_iter().map(explain).collect::<Vec<_>>();
        batches::in_order(input, self.threads.count(), BATCH, work, |results| {
            for (line, result) in results {
                number += 1;
                match result {
                    Ok((steps, puzzle)) => {
                        let prefix = format!("puzzle-{number}-step-");
                        pictures::write_steps(
                            folder,
                            &prefix,
                            format,
                            &puzzle,
                            &steps,
                            self.input.symbols,
                        )
                        .with_context(|| format!("cannot draw the puzzle on line {line}"))?;
                        drawn += steps.len();
                    }
                    Err(cause) => {
                        tell(format_args!("error: {name}: line {line}: {cause}"));
                        outcome = Outcome::FellShort;
                    }
                }
            }
            Ok(())
        })?;
        tell(format_args!("Pictures written to {}: {drawn}", folder.display()));
        Ok(outcome)
    }
}

/// Numbered steps, and a blank line to part them from the next puzzle's.
fn text(steps: &[Step]) -> String {
    if steps.is_empty() {
        return "The board is already solved.\n\n".to_owned();
    }
    let line = |(number, step): (usize, &Step)| {
        format!("{number}. {}: {}\n", step.technique.family(), step.text)
    };
    (1..).zip(steps).map(line).collect::<String>() + "\n"
}
