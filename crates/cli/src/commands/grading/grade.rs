//! `grade`: how hard each puzzle is.

use gridsmith_board::Puzzle;
use gridsmith_catalog::Entry;
use gridsmith_formats::{CSV_COLUMNS, EntryFields, csv_fields, push_json};
use gridsmith_pipeline::appraise;
use gridsmith_search::NotUnique;

use crate::answers::{AnswerFormat, Answers, INPUT_COLUMNS};
use crate::batches::ThreadsArg;
use crate::input::InputArgs;
use crate::outcome::Outcome;
use crate::selection::{Grading, GradingArg};

/// Small enough that a file of very hard puzzles is shared among the threads.
const BATCH: usize = 128;

/// Give each puzzle's level, hardest technique, solving time and Sudoku Explainer rating
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith grade puzzles.sdm
  gridsmith grade --format jsonl --no-se puzzles.sdm
  gridsmith grade --format csv catalogue.xlsx > graded.csv
  gridsmith grade --config config/gentle.toml --variant diagonal puzzles.txt

A board with no solution, or several, gets an error in its place, and the exit code is 1.")]
pub struct Grade {
    #[command(flatten)]
    input: InputArgs,

    /// How results are written
    #[arg(long, value_enum, default_value_t)]
    format: GradeFormat,

    #[command(flatten)]
    grading: GradingArg,

    /// Skip the Sudoku Explainer rating, which is most of the work
    #[arg(long)]
    no_se: bool,

    #[command(flatten)]
    threads: ThreadsArg,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum GradeFormat {
    /// One line of text for each puzzle
    #[default]
    #[value(alias = "text")]
    Line,
    /// One JSON record for each puzzle
    Jsonl,
    /// The input's own columns, and then the grade's
    Csv,
}

impl Grade {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let Grading { levels, rate_se } = self.grading.load()?;
        let format = if self.format == GradeFormat::Jsonl {
            AnswerFormat::Jsonl
        } else {
            AnswerFormat::Line
        };
        let answers = Answers { format, threads: self.threads.count(), batch: BATCH };
        let work = |puzzles: &[&Puzzle]| appraise(puzzles, rate_se && !self.no_se);
        if self.format == GradeFormat::Csv {
            let row = |appraisal: Result<Entry, NotUnique>| {
                let entry = appraisal.map_err(|cause| cause.to_string())?;
                Ok(csv_fields(&entry, levels.name_of(&entry), self.input.symbols).into())
            };
            let columns = [&CSV_COLUMNS[..], &INPUT_COLUMNS].concat();
            return answers.tabulate(self.input.open()?, &columns, work, row);
        }
        let print = |_: &Puzzle, appraisal: Result<Entry, NotUnique>, out: &mut Vec<u8>| {
            let entry = appraisal.map_err(|cause| cause.to_string())?;
            let level = levels.name_of(&entry);
            match format {
                AnswerFormat::Line => out.extend(line(&entry, level).bytes()),
                AnswerFormat::Jsonl => {
                    push_json(out, &EntryFields::in_symbols(&entry, level, self.input.symbols))
                }
            }
            Ok(Outcome::Done)
        };
        answers.give(self.input.open()?, work, print)
    }
}

fn line(Entry { grade, se, .. }: &Entry, level: &str) -> String {
    let se = se.map(|se| format!(", se {se}")).unwrap_or_default();
    format!("{level}, {}, effort {} s{se}\n", grade.hardest, grade.effort)
}
