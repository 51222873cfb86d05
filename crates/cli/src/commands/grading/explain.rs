//! `explain`: a solution in steps, as text, records or pictures.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use gridsmith_board::{Puzzle, Symbols};
use gridsmith_config::{Named, built_in_language};
use gridsmith_formats::{Item, PuzzleFields};
use gridsmith_logic::{
    CandidateGrid, Mistake, MistakeKind, Question, Step, Technique, explain_from,
};
use gridsmith_ops::export::pictures::{self, PictureFormat};
use gridsmith_phrases::Phrases;
use gridsmith_search::count_solutions;
use serde::Serialize;

use super::progress::{is_progress, progress_of};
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
  gridsmith explain --next --technique skyscraper --language de board.json
  gridsmith explain --format jsonl puzzles.sdm
  gridsmith explain --format svg --out steps puzzle.txt

A JSON record may have a player's `entries` and `notes` beside its `puzzle`. The steps then start
from those, unless they have mistakes.

A board with no solution, or several, gets an error in its place, and the exit code is 1.")]
pub struct Explain {
    #[command(flatten)]
    input: InputArgs,

    /// Give one hint: only the steps that lead to the next digit
    #[arg(long)]
    next: bool,

    /// With --next, list every step of this technique that the board has
    #[arg(long, value_name = "NAME", requires = "next", value_parser = Technique::parse)]
    technique: Option<Technique>,

    /// The language of the steps: en, de, es or fr
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = built_in_language)]
    language: &'static Phrases,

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

/// If there are mistakes, there are no steps.
#[derive(Default, Serialize)]
struct Answer {
    steps: Vec<Step>,
    mistakes: Vec<Mistake>,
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

    fn symbols(&self) -> Symbols {
        self.input.symbols.unwrap_or_default()
    }

    /// With the board that the steps start from, unless it has mistakes.
    fn answer<'a>(&self, item: &'a Item) -> Result<(Answer, Option<CandidateGrid<'a>>), String> {
        let puzzle = item.puzzle.as_ref().map_err(String::clone)?;
        let solution = count_solutions(puzzle, 2).unique().map_err(|cause| cause.to_string())?;
        let symbols = self.symbols();
        symbols.check(puzzle.variant()).map_err(|cause| cause.to_string())?;
        let question = match self.technique {
            Some(technique) => {
                technique.check(puzzle.variant())?;
                Question::Every(technique)
            }
            None if self.next => Question::NextDigit,
            None => Question::Solution,
        };
        let progress = progress_of(&item.extra(), puzzle.variant(), &symbols)?;
        Ok(match progress.on(puzzle, &solution) {
            Ok(board) => {
                let steps = explain_from(&board, &solution, question, &symbols, self.language);
                (Answer { steps, ..Answer::default() }, Some(board))
            }
            Err(mistakes) => (Answer { mistakes, ..Answer::default() }, None),
        })
    }

    fn print(&self, format: AnswerFormat) -> anyhow::Result<Outcome> {
        let work = |items: &[&Item]| items.iter().map(|item| Ok(self.answer(item)?.0)).collect();
        let print = |puzzle: &Puzzle, answer: Result<Answer, String>, out: &mut Vec<u8>| {
            let answer = answer?;
            match format {
                // A blank line parts it from the next puzzle's.
                AnswerFormat::Line => out.extend((self.text(puzzle, &answer) + "\n\n").bytes()),
                AnswerFormat::Jsonl => {
                    push_answer(out, PuzzleFields::in_symbols(puzzle, self.input.symbols), answer);
                }
            }
            Ok(Outcome::Done)
        };
        let answers = Answers { format, threads: self.threads.count(), batch: BATCH };
        answers.give_items(self.input.open_boards()?, is_progress, work, print)
    }

    /// A line for each mistake or step.
    fn text(&self, puzzle: &Puzzle, Answer { steps, mistakes }: &Answer) -> String {
        let (phrases, mut lines) = (self.language, Vec::new());
        for &Mistake { cell, digit, kind } in mistakes {
            let key = match kind {
                MistakeKind::Wrong => "step.wrong_entry",
                MistakeKind::Missing => "step.missing_note",
            };
            let (cell, digit) = (phrases.cell(puzzle.layout(), cell), self.symbols().symbol(digit));
            lines.push(phrases.fill(key, &[("cell", &cell), ("digit", &digit)]));
        }
        for (number, step) in (1..).zip(steps) {
            let technique = self.technique.unwrap_or(step.technique.family());
            lines.push(format!("{number}. {technique}: {}", step.text));
        }
        if lines.is_empty() {
            let key = if self.technique.is_some() { "step.no_step" } else { "step.solved" };
            return phrases.get(key).to_owned();
        }
        lines.join("\n")
    }

    /// Each step with the board that it is taken on.
    fn scenes<'a>(&self, item: &'a Item) -> Result<Vec<(CandidateGrid<'a>, Step)>, String> {
        let (answer, start) = self.answer(item)?;
        let Some(mut board) = start else {
            let puzzle = item.puzzle.as_ref().map_err(String::clone)?;
            return Err(self.text(puzzle, &answer).replace('\n', " "));
        };
        let mut scenes = Vec::new();
        for step in answer.steps {
            let before = board.clone();
            // The steps of one technique are alternatives, all on the same board.
            if self.technique.is_none() {
                board.apply(&step);
            }
            scenes.push((before, step));
        }
        Ok(scenes)
    }

    fn draw(&self, format: PictureFormat, folder: &Path) -> anyhow::Result<Outcome> {
        let input = self.input.open_boards()?;
        let name = input.name().to_owned();
        let (mut drawn, mut outcome) = (0, Outcome::Done);
        let mut numbers = 1..;
        // Drawing takes far longer than explaining, so one thread does both.
        batches::in_order(
            input,
            1,
            BATCH,
            |items| items,
            |items| {
                for (item, number) in items.iter().zip(&mut numbers) {
                    let line = item.line;
                    match self.scenes(item) {
                        Ok(scenes) => {
                            let prefix = format!("puzzle-{number}-step-");
                            pictures::write_steps(
                                folder,
                                &prefix,
                                format,
                                &scenes,
                                self.input.symbols,
                            )
                            .with_context(|| format!("cannot draw the puzzle on line {line}"))?;
                            drawn += scenes.len();
                        }
                        Err(cause) => {
                            tell(format_args!("error: {name}: line {line}: {cause}"));
                            outcome = Outcome::FellShort;
                        }
                    }
                }
                Ok(())
            },
        )?;
        tell(format_args!("Pictures written to {}: {drawn}", folder.display()));
        Ok(outcome)
    }
}
